web-option-laps = Wie oft jeder die Jury ist
web-option-minutes = Oder nach der Uhr spielen, so viele Minuten
web-option-phones = Der Spielleiter teilt auf die Handys aus, ihr braucht keine Karten
web-option-score_limit = Wer zuerst so viele Punkte hat, gewinnt
web-option-computer = Der Computer spielt mit, so geht es auch zu zweit
web-option-trading = Einmal pro Runde darf eine Karte getauscht werden
web-option-blanks = Blankokarten zum Beschriften
