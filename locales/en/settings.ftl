### Settings, storage and backups

settings = Settings
settings-gist = Language, look, input, backup
language = Language
# Follows the device’s language.
language-device = Automatic
language-not-loaded = That language is not on your device yet. Check your connection.
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
symbols-setting = Symbols
symbols-digits = Digits
symbols-shapes = Shapes
symbols-letters = X and O
input = Input
input-cycle = Tap to cycle
input-pick = Pick, then tap
errors = Mark broken rules
errors-as-i-play = As I play
errors-when-full = When the grid is full
show-counts = Counts beside each line
show-clock = Show the clock

## This app

this-app = This app
ready-offline = Ready offline
ready-offline-detail = Nuleen is stored on this device and works without a network.
not-offline = Not stored for offline use yet
not-offline-detail = That takes a moment online, and an address that starts with https.
update-now = Update to the new version
version = Nuleen { $version }, build { $build }. It has no account and sends nothing anywhere.

## Storage

storage-problem-title = Storage problem
storage-problem = { $fault ->
        [full] Storage is full: { $subjects } are not being saved.
        [blocked] Storage is blocked: { $subjects } are not being saved.
        [timed-out] Storage is not answering: { $subjects } are not being saved.
        [damaged] Some stored { $subjects } cannot be read. They are set aside, and a backup includes them.
        [newer] Some stored { $subjects } are from a newer Nuleen. They are kept untouched until you update.
       *[disconnected] Storage is disconnected: { $subjects } are not being saved.
    }
storage-cause = { $fault ->
        [full] storage is full
        [blocked] storage is blocked
        [timed-out] storage is not answering
       *[other] storage cannot be reached
    }
subject-games = games
subject-settings = settings
subject-draft = editor drafts
subject-learning = drill results
subject-results = results
subject-favorites = favorites
subject-own-puzzles = own puzzles

## Backups

your-data = Your data
your-data-detail = Everything stays on this device. Removing the app removes its data, so export a backup first. Importing one adds to what is here.
tally = { $results ->
        [one] { $results } result
       *[other] { $results } results
    }, { $favorites ->
        [one] { $favorites } favorite
       *[other] { $favorites } favorites
    }, { $puzzles ->
        [one] { $puzzles } own puzzle
       *[other] { $puzzles } own puzzles
    } and { $games ->
        [one] { $games } unfinished game
       *[other] { $games } unfinished games
    }
export-backup = Export backup
export-contents = The file holds { $contents }, with your settings, draft and drill progress.
export-contents-several = The { $count } files hold { $contents }, with your settings, draft and drill progress. Keep them all, and import each.
export-file = File { $number } of { $count }
export-incomplete = It may be incomplete
export-incomplete-detail = Whatever storage cannot give us is left out, and stays on this device.
export-failed = The file was not handed over
export-failed-detail = The browser refused. Try again.
share-file = Share file
download = Download
import-backup = Import backup
import-reading = Reading the file…
import-checking = Checking { $done } of { $total }
import-adding = Adding { $done } of { $total }
import-done = Backup imported
import-added = Added { $contents }.
import-nothing-new = Its results, favorites, puzzles and games were all here already.
import-preferences = Your settings, draft or drill progress took something from it.
import-no-memory = This device has too little memory for the file. Nothing was changed.
import-bounded-dates = { $count ->
        [one] One date was after the year 2199, and was moved back to that year.
       *[other] { $count } dates were after the year 2199, and were moved back to that year.
    }
import-bounded-names = { $count ->
        [one] One name was over 80 characters, and was shortened.
       *[other] { $count } names were over 80 characters, and were shortened.
    }
import-waiting = Some of it is not saved yet. It will be as soon as storage works, if Nuleen stays open.
import-failed = Not imported
import-stopped = The import stopped, because { storage-cause }. Nothing is lost: import the file again to add the rest.
refusal-too-large = The file is over { $megabytes } MB, which is too large for a backup. Nothing was changed.
refusal-not-a-backup = The file is not a Nuleen backup. Nothing was changed.
refusal-newer = The backup is from a newer Nuleen, so update this one first. Nothing was changed.
refusal-cut-short = The backup ends too early, as if it was cut off. Nothing was changed.
refusal-not-unicode = The backup was saved again in an encoding that changes its letters. Save it as UTF-8, or use the original. Nothing was changed.
refusal-missing-field = The backup is damaged: the field “{ $name }” is missing at line { $line }. Nothing was changed.
refusal-malformed = The backup is damaged at line { $line }, where it reads: …{ $near }. Nothing was changed.
refusal-bad-game = The backup is damaged: game { $number } has an impossible move or solution. Nothing was changed.
refusal-bad-result = The backup is damaged: the clues of result { $number } do not fit its family. Nothing was changed.
refusal-bad-favorite = The backup is damaged: the clues of favorite { $number } do not fit its family. Nothing was changed.

## Erasing

erase-everything = Erase everything
erase-question = Erase everything?
erase-consequence = This removes all games, results, favorites, own puzzles and settings from this device. It cannot be undone, so export a backup first if you may want them.
erase = Erase
erase-failed = Not everything could be erased, because { storage-cause }.
