demo-introduction = Künstliche Stimmen sprechen dieses Spiel, und der Spielleiter hört ihnen wirklich zu.
demo-misheard = (Da hat er sich verhört.)
demo-unheard = (Der Spielleiter hat keinen Befehl gehört.)
demo-types = { $player } tippt
demo-result = Auf Anhieb verstanden: { $understood } von { $lines } Ansagen.
