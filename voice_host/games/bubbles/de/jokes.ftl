# The page that keeps the evening's jokes.

jokes-heading = Unsere besten Sprüche
jokes-played-by = Sprechblasen, mit { $players }
jokes-place = Platz
jokes-player = Name
jokes-points = Punkte
jokes-title = Titel
jokes-round = Runde { $round }, Jury { $judge }: { $awards }
