from toolconform.cli import main

raise SystemExit(main())
