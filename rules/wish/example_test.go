package wish_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/item"
	"github.com/longodds/longodds/rules/wish"
)

func Example() {
	request, err := wish.Parse("blessed elite splint mail")
	if err != nil {
		log.Fatal(err)
	}
	odds := request.Odds(wish.Wisher{})
	fmt.Println("as asked:", odds.AsAsked())
	for quality, p := range odds.Values(wish.Quality).All() {
		fmt.Println(quality, p.Percent())
	}
	// Output:
	// as asked: 1/2
	// normal 50%
	// elite 50%
}

func ExampleRequest_Grant() {
	request, err := wish.Parse("blessed +1 fixed long sword")
	if err != nil {
		log.Fatal(err)
	}
	src := chance.New("any seed", "wishes")
	fmt.Println(request.Grant(src, wish.Wisher{}))
	fmt.Println(request.Grant(src, wish.Wisher{Luck: -1}))
	// Output:
	// a blessed rustproof +1 long sword
	// a cursed +1 long sword
}

func ExampleRefusal() {
	_, err := wish.Parse("long sword +3")
	if refusal, ok := errors.AsType[*wish.Refusal](err); ok {
		fmt.Println(refusal)
		fmt.Println("Try:", refusal.Suggestions[0])
	}
	// Output:
	// Nothing fitting that description exists in the game. "+3" must come before "long".
	// Try: +3 long sword
}

// A game that has only some of the catalogue narrows an ambiguous name to what it has.
func ExampleRequest_Among() {
	request, err := wish.Parse("blessed identify")
	if err != nil {
		log.Fatal(err)
	}
	request, ok := request.Among(func(t *item.Type) bool { return t.Class == item.Scroll })
	fmt.Println(request, ok)
	// Output: a blessed scroll of identify true
}

func ExampleOdds_Likeliest() {
	request, err := wish.Parse("3 elite daggers")
	if err != nil {
		log.Fatal(err)
	}
	for _, likely := range request.Odds(wish.Wisher{}).Likeliest(2) {
		fmt.Println(likely.Chance, likely)
	}
	// Output:
	// 2/5 an elite dagger
	// 2/5 3 elite daggers
}
