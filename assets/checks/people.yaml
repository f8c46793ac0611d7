# Things that only come whole: a story may not have 2.5 of them, nor hurt them.
[people, persons, children, kids, students, pupils, classmates, friends, boys, girls, men, women, adults, babies,
 teachers, parents, brothers, sisters, cousins, neighbors, players, teammates, coaches, fans, guests, visitors,
 customers, passengers, riders, runners, swimmers, dancers, singers, campers, workers, volunteers, members,
 dogs, puppies, cats, kittens, horses, ponies, cows, goats, rabbits, bunnies, birds, hamsters, pets, animals]
