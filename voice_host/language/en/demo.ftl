demo-introduction = Synthetic players speak this game, and the host really listens to them.
demo-misheard = (That was misheard.)
demo-unheard = (The host didn't hear a command.)
demo-types = { $player } types
demo-result = Understood the first time: { $understood } of { $lines } lines.
