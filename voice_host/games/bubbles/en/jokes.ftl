# The page that keeps the evening's jokes.

jokes-heading = Our best jokes
jokes-played-by = Bubbles, with { $players }
jokes-place = Place
jokes-player = Player
jokes-points = Points
jokes-title = Title
jokes-round = Round { $round }, judged by { $judge }: { $awards }
