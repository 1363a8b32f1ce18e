settings = Instellingen
settings-gist = Taal, uiterlijk, bediening, back-up
language = Taal
language-device = Automatisch
language-not-loaded = Die taal staat nog niet op je apparaat. Controleer je verbinding.
theme = Thema
theme-system = Systeem
theme-light = Licht
theme-dark = Donker
symbols-setting = Symbolen
symbols-digits = Cijfers
symbols-shapes = Vormen
symbols-letters = X en O
input = Bediening
input-cycle = Tik en wissel
input-pick = Kies en tik
errors = Overtredingen markeren
errors-as-i-play = Meteen
errors-when-full = Als alles vol is
show-counts = Tellers naast elke lijn
show-clock = Klok tonen

## This app

this-app = Deze app
ready-offline = Werkt offline
ready-offline-detail = Nuleen staat op dit apparaat en werkt zonder netwerk.
not-offline = Werkt nog niet offline
not-offline-detail = Daarvoor moet je even online zijn, op een adres dat met https begint.
update-now = Werk bij naar de nieuwe versie
version = Nuleen { $version }, build { $build }. De app werkt zonder account en verstuurt niets.

## Storage

storage-problem-title = Opslagprobleem
storage-problem = { $fault ->
        [full] De opslag is vol: { $subjects } worden niet bewaard.
        [blocked] De opslag is geblokkeerd: { $subjects } worden niet bewaard.
        [timed-out] De opslag reageert niet: { $subjects } worden niet bewaard.
        [damaged] Sommige bewaarde { $subjects } zijn onleesbaar. Ze zijn apart gezet en gaan mee in een back-up.
        [newer] Sommige bewaarde { $subjects } komen uit een nieuwere versie. Ze blijven zoals ze zijn tot je Nuleen bijwerkt.
       *[disconnected] De verbinding met de opslag is weg: { $subjects } worden niet bewaard.
    }
storage-cause = de opslag { $fault ->
        [full] vol is
        [blocked] geblokkeerd is
        [timed-out] niet reageert
       *[other] onbereikbaar is
    }
subject-games = spellen
subject-settings = instellingen
subject-draft = concepten
subject-learning = oefenscores
subject-results = resultaten
subject-favorites = favorieten
subject-own-puzzles = eigen puzzels

## Backups

your-data = Je gegevens
your-data-detail = Alles blijft op dit apparaat. Verwijder je de app, dan zijn ook de gegevens weg, dus maak eerst een back-up. Een back-up inlezen vult aan wat er al staat.
tally = { $results ->
        [one] { $results } resultaat
       *[other] { $results } resultaten
    }, { $favorites ->
        [one] { $favorites } favoriet
       *[other] { $favorites } favorieten
    }, { $puzzles ->
        [one] { $puzzles } eigen puzzel
       *[other] { $puzzles } eigen puzzels
    } en { $games ->
        [one] { $games } lopend spel
       *[other] { $games } lopende spellen
    }
export-backup = Back-up maken
export-contents = Het bestand bevat { $contents }, plus je instellingen, concept en oefenscores.
export-contents-several = De { $count } bestanden bevatten { $contents }, plus je instellingen, concept en oefenscores. Bewaar ze allemaal en lees ze één voor één in.
export-file = Bestand { $number } van { $count }
export-incomplete = Mogelijk onvolledig
export-incomplete-detail = Wat niet uit de opslag te halen is, ontbreekt en blijft op dit apparaat.
export-failed = Het bestand is niet doorgegeven
export-failed-detail = De browser weigerde. Probeer het opnieuw.
share-file = Deel bestand
download = Downloaden
import-backup = Back-up inlezen
import-reading = Bestand lezen…
import-checking = Controleren: { $done } van { $total }
import-adding = Toevoegen: { $done } van { $total }
import-done = Back-up ingelezen
import-added = Toegevoegd: { $contents }.
import-nothing-new = Alle resultaten, favorieten, puzzels en spellen stonden er al.
import-preferences = Er is iets overgenomen in je instellingen, concept of oefenscores.
import-no-memory = Dit apparaat heeft te weinig werkgeheugen voor het bestand. Er is niets gewijzigd.
import-bounded-dates = { $count ->
        [one] Eén datum lag na 2199 en is teruggezet naar dat jaar.
       *[other] { $count } datums lagen na 2199 en zijn teruggezet naar dat jaar.
    }
import-bounded-names = { $count ->
        [one] Eén naam was langer dan 80 tekens en is ingekort.
       *[other] { $count } namen waren langer dan 80 tekens en zijn ingekort.
    }
import-waiting = Een deel is nog niet bewaard. Dat gebeurt zodra de opslag werkt, als Nuleen open blijft.
import-failed = Niet ingelezen
import-stopped = Het inlezen is gestopt, omdat { storage-cause }. Er is niets verloren: lees het bestand opnieuw in om de rest toe te voegen.
refusal-too-large = Het bestand is groter dan { $megabytes } MB, te groot voor een back-up. Er is niets gewijzigd.
refusal-not-a-backup = Het bestand is geen back-up van Nuleen. Er is niets gewijzigd.
refusal-newer = De back-up komt uit een nieuwere versie, dus werk Nuleen eerst bij. Er is niets gewijzigd.
refusal-cut-short = De back-up houdt te vroeg op, alsof hij is afgebroken. Er is niets gewijzigd.
refusal-not-unicode = De back-up is opnieuw opgeslagen in een codering die de letters verandert. Sla hem op als UTF-8, of neem het origineel. Er is niets gewijzigd.
refusal-missing-field = De back-up is beschadigd: het veld ‘{ $name }’ ontbreekt op regel { $line }. Er is niets gewijzigd.
refusal-malformed = De back-up is beschadigd op regel { $line }, bij: …{ $near }. Er is niets gewijzigd.
refusal-bad-game = De back-up is beschadigd: spel { $number } heeft een onmogelijke zet of oplossing. Er is niets gewijzigd.
refusal-bad-result = De back-up is beschadigd: de startcijfers van resultaat { $number } passen niet bij de familie. Er is niets gewijzigd.
refusal-bad-favorite = De back-up is beschadigd: de startcijfers van favoriet { $number } passen niet bij de familie. Er is niets gewijzigd.

## Erasing

erase-everything = Alles wissen
erase-question = Alles wissen?
erase-consequence = Hiermee verdwijnen alle spellen, resultaten, favorieten, eigen puzzels en instellingen van dit apparaat. Dat is definitief, dus maak eerst een back-up als je ze misschien nog wilt.
erase = Wissen
erase-failed = Niet alles kon worden gewist, omdat { storage-cause }.
