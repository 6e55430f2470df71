## The frame of every help page

help-heading-usage = Usage
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-general = General options
help-heading-examples = Examples
help-default = default: { $value }
help-choices = values: { $values }
help-value-options = OPTIONS
help-value-command = COMMAND
help-value-dir = DIR
help-value-file = FILE
help-value-name = NAME
help-value-lang = LANG
help-value-key-value = KEY=VALUE
help-value-action = ACTION
help-value-depth = DEPTH

## Arguments that several commands share

help-arg-help = Print this help
help-arg-version = Print the version
help-arg-lang = Language; without it, the system's
help-arg-data = Folder where games are kept (or the DAMAS_DATA variable)
help-arg-json = Print the result as JSON
help-arg-variant = Variant: deluxe, english, international… ("damas rules" lists them)
help-arg-rule = House rule, such as capture=huff; may be repeated
help-arg-fen = Starting position, such as W:W1,K14:B19,32

## Bad usage

usage-error = error
usage-warning = warning
usage-unknown-argument = "{ $argument }" was not expected.
usage-unknown-command = There is no command "{ $command }".
usage-missing-command = A command is missing.
usage-missing = { $count ->
        [one] An argument is missing
       *[other] Some arguments are missing
    }: { $arguments }.
usage-missing-value = { $argument } needs a value.
usage-invalid-value = "{ $value }" is not valid for { $argument }.
usage-unexpected-value = { $argument } does not take the value "{ $value }".
usage-whole-number = It must be a whole number.
usage-range = It must be a whole number from { $least } to { $most }.
usage-choices = Possible values: { $values }.
usage-conflict = { $argument } cannot be used together with { $other }.
usage-repeated = { $argument } may be given only once.
usage-not-utf8 = An argument is not valid UTF-8 text.
usage-other = The arguments cannot be understood.
usage-suggestion = Did you mean "{ $name }"?
usage-see-help = More information: { $command } --help

## Failures that any command may meet

cli-output-failed = Input or output failed: { $cause }.
cli-file-failed = Cannot use { $path }: { $cause }.
cli-io-not-found = it does not exist
cli-io-denied = permission is denied
cli-io-is-folder = it is a folder
cli-io-not-folder = it is not a folder
cli-io-full = the disk is full
cli-io-read-only = the disk is read-only
cli-no-data-folder = Your home folder cannot be found. Say where to keep data with --data DIR.
cli-press-enter = Press Enter to close.
