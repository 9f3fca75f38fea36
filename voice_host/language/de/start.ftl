# The start page.

web-start-title = Startseite
web-start-link = Startseite: Spiele, Karten und Andenken
web-start-back = Zurück zum Tisch
web-start-in-progress = Gerade läuft ein Spiel. Wenn ihr ein anderes startet oder fortsetzt, bleibt es gespeichert, und ihr könnt es hier weiterspielen.
web-start-meanwhile = Seit du diese Seite geöffnet hast, hat ein Spiel begonnen. Drück noch einmal, um es für später aufzuheben.
web-start-new = Ein neues Spiel
web-start-game = Spiel
web-start-players = Wer mitspielt
web-start-players-note = So wie ihr sitzt, mit Kommas zwischen den Namen. Oder lass das Feld leer, und alle melden sich am Handy an.
web-start-language = Sprache
web-start-deck = Kartensatz
web-start-built-in = Der eingebaute Kartensatz
web-start-own-cards = Unsere eigene Schachtel, die der Spielleiter nicht kennt
web-start-keepsake = Ein Andenken machen: ein Geschichtenbuch oder eine Seite mit den besten Witzen
web-start-begin = Spiel starten
web-start-bad-number = „{ $label }“ braucht eine Zahl von 1 bis { NUMBER($most, useGrouping: 0) } oder bleibt leer.
web-start-cannot-deal = Karten aus eurer eigenen Schachtel kann ich nicht auf die Handys austeilen. Wählt einen Kartensatz, oder spielt ohne Austeilen.
web-start-earlier = Angefangene Spiele
web-start-no-earlier = Es gibt keine.
web-start-occasion = { $count ->
        [0] { $game }, { $when }
       *[other] { $game } mit { $players }, { $when }
    }
web-start-some-game = Ein Spiel
web-start-resume = Weiterspielen: { $game }
web-start-keepsakes = Geschichtenbücher und andere Andenken
web-start-no-keepsakes = Es gibt noch keine.
web-start-read = Lesen: { $game }
web-start-download = Herunterladen: { $game }
web-start-decks = Kartensätze
web-start-file = Die Datei eines Kartensatzes, oder seine beiden Dateien
web-start-upload = Kartensatz hinzufügen
web-start-uploading = Ich lese den Kartensatz …
web-start-no-file = Wähl zuerst eine Datei.
web-start-too-large = Ein Kartensatz darf bis zu 64 MB haben.
web-start-too-many-files = Ein Kartensatz darf aus bis zu { $most } Dateien bestehen.
web-start-too-many-decks = Für noch einen Kartensatz ist kein Platz. Es gehen { $most } Kartensätze und zusammen 1 GB.
web-start-same-file-name = Zwei dieser Dateien haben denselben Namen.
web-start-imported = Der Kartensatz „{ $deck }“ ist hinzugefügt und oben im Formular gewählt. { $report }
web-start-not-imported = Daraus konnte ich keinen Kartensatz machen. { $reason }
web-start-not-printed = Dieses PDF konnte ich nicht machen. { $reason }
web-start-not-stored = Das konnte ich nicht speichern. Vielleicht ist mein Speicher voll.
web-start-too-slow = Das hat länger als { $minutes } Minuten gedauert, deshalb habe ich aufgegeben.
web-start-busy = Ich bin gerade mit einem anderen Kartensatz beschäftigt. Versuch es gleich noch einmal.
web-start-paper = Papier
web-start-large = Großdruck
web-start-built-in-deck = eingebaut, { $language }
web-start-print = PDF zum Drucken: { $game } ({ $deck })
web-start-printing = Ich mache das PDF. Das kann eine Minute dauern.
web-start-printed = Das PDF liegt in deinen Downloads. Druck es in Originalgröße, beidseitig, an der langen Kante gewendet.
web-start-memory = Was sich der Spielleiter merkt
web-start-forget = Unsere Namen und Einstellungen vergessen
