# What each rival says. "won", "lost" and "drew" are the player's result.

rival-chick-name = Pío
rival-chick-title = Pío the chick
rival-chick-about = Fresh out of the egg. Plays the first thing he sees.
rival-chick-hello = Hello! This is my first game… Will you show me?
rival-chick-hello-again = Again, again! I nearly know the rules now.
rival-chick-won = Cheep, cheep! You play so well!
rival-chick-lost = I won? I have no idea how!
rival-chick-drew = A draw? Then we both win!

rival-rabbit-name = Lola
rival-rabbit-title = Lola the rabbit
rival-rabbit-about = Loves to jump, and does not always look where she lands.
rival-rabbit-hello = A game of jumping? That is just my thing!
rival-rabbit-hello-again = Come on! This time I will look before I leap.
rival-rabbit-won = What jumps! You have earned a carrot.
rival-rabbit-lost = Hop, hop, and I won! Shall we jump again?
rival-rabbit-drew = All that jumping… and it is a tie!

rival-dog-name = Canelo
rival-dog-title = Canelo the dog
rival-dog-about = Plays with all his heart, until something distracts him.
rival-dog-hello = Woof! I have been waiting all day to play.
rival-dog-hello-again = Another? Yes, yes, yes!
rival-dog-won = Well played! A butterfly distracted me.
rival-dog-lost = Woof, I won! We are still friends, right?
rival-dog-drew = Half a bone each.

rival-tortoise-name = Tomasa
rival-tortoise-title = Tomasa the tortoise
rival-tortoise-about = Seldom gives a piece away, but never sees a trap coming.
rival-tortoise-hello = Sit down, dear. Nobody is in a hurry here.
rival-tortoise-hello-again = One more, and then we shall have tea.
rival-tortoise-won = In a hundred years I never saw the like.
rival-tortoise-lost = Slow and steady goes a long way, dear.
rival-tortoise-drew = Neither yours nor mine. How pleasant.

rival-cat-name = Mora
rival-cat-title = Mora the cat
rival-cat-about = Looks asleep, but pounces on any piece you leave loose.
rival-cat-hello = Leave one piece loose, and see what happens.
rival-cat-hello-again = I still have a few lives left.
rival-cat-won = Miaow. I let you win… All right, I did not.
rival-cat-lost = Purrr. Watch your pieces next time.
rival-cat-drew = A draw. Time for my nap.

rival-fox-name = Zacarías
rival-fox-title = Zacarías the fox
rival-fox-about = If he gives you a piece, ask yourself why.
rival-fox-hello = I may have a little present for you. Do trust me.
rival-fox-hello-again = I still have a trick or two.
rival-fox-won = Outfoxed! I take my hat off to you.
rival-fox-lost = Before you capture, look at what comes next.
rival-fox-drew = You did not fall for it, and nor did I.

rival-bear-name = Úrsula
rival-bear-title = Úrsula the bear
rival-bear-about = Solid and patient. It takes a plan to shift her.
rival-bear-hello = I spent all winter thinking about this game.
rival-bear-hello-again = Now I am wide awake.
rival-bear-won = Such strength! Come here and have a hug.
rival-bear-lost = A good fight. Your pieces are stronger together.
rival-bear-drew = Neither of us gave an inch. I like that.

rival-bull-name = Fermín
rival-bull-title = Fermín the bull
rival-bull-about = The club champion. He hardly ever forgives a mistake.
rival-bull-hello = Nobody at the club beats me. Show me what you can do.
rival-bull-hello-again = Set them up: I am charging again.
rival-bull-won = You stopped me in my tracks. Welcome to the club!
rival-bull-lost = A good try. Review the game and come back.
rival-bull-drew = You withstood the charge. My respects.

rival-owl-name = Minerva
rival-owl-title = Minerva the owl
rival-owl-about = Sees many moves ahead, even in the dark.
rival-owl-hello = I have seen how this ends. Surprise me.
rival-owl-hello-again = The night is long. Let us go on.
rival-owl-won = That was not in my books. Extraordinary.
rival-owl-lost = Every defeat is a lesson. This was a good one.
rival-owl-drew = A balance worthy of study.

rival-lion-name = Aurelio
rival-lion-title = Aurelio the lion
rival-lion-about = Plays at full strength. Even a draw is a feat.
rival-lion-hello = Few come this far. I shall hold nothing back.
rival-lion-hello-again = Courage deserves another game.
rival-lion-won = I bow to you. The crown is yours.
rival-lion-lost = You fought with honour. I shall be waiting.
rival-lion-drew = A draw against me. Tell it with pride.
