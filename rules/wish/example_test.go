package wish_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/longodds/longodds/chance"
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
