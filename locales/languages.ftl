### Part of every language's messages. Each language has its own name for itself.

language-name = { $code ->
       *[en] English
        [nl] Nederlands
        [fr] Français
        [de] Deutsch
    }
