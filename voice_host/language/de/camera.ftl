# Karten aus Bildern lesen.

camera-on = Die Kamera ist bereit. Legt die gespielten Karten offen nebeneinander, dann lese ich sie vor.
camera-not-installed = Ich kann noch keine Karten aus Bildern lesen. Startet mich mit script/run, um das zu installieren. Nennt mir bis dahin bitte die Karten.
camera-missing = Ich finde die Kamera nicht. Schließt eine Webcam an und startet mich neu, oder macht Fotos mit einem Handy. Nennt mir bis dahin bitte die Karten.
camera-trouble = Kamera: { $reason }.{ $keyboard ->
        [yes] { " " }Mit --camera display wird die Kamera der Tischanzeige benutzt.
       *[no] { "" }
    }
camera-lost = Die Kamera liefert kein Bild. Prüft bitte das Kabel, und nennt mir so lange die Karten.
web-camera-looking = Die Kamera sucht nach Karten.
web-camera-failed = Die Kamera dieses Bildschirms geht nicht. Erlaube sie im Browser. Auf einem anderen Gerät als dem des Spielleiters braucht sie --https.
web-no-reader = Ohne Code kann ich keine Karte lesen, weil die Texterkennung nicht installiert ist. Wer den Spielleiter gestartet hat, bekommt sie mit script/run.
web-no-card-read = Ich kann da keine Karte lesen. { $advice }
web-one-card = Ich sehe mehrere Karten. Zeig sie mir einzeln.
web-unsure-number = Das könnte Karte { NUMBER($number, useGrouping: 0) } sein, aber ich bin nicht sicher. { $advice }
