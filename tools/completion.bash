# shellcheck shell=bash
# Bash completion for foldcheck. Commands, flags and ops come from the program.

_foldcheck() {
  local program=${1/#\~/$HOME} line=${COMP_LINE:0:COMP_POINT}
  # Bash cuts --ops=a at the equals sign: $2 is the part that it replaces.
  local word=${line##*[[:space:]]} kept choices
  if ((COMP_CWORD == 1)); then
    choices="--help --version $("$program" --help 2>/dev/null |
      sed -n '/^COMMANDS:/,/^[A-Z]/s/^  \([a-z-]\+\)  *[A-Z].*/\1/p')"
  elif [[ $word == --ops=* ]]; then
    kept=${word%"${word##*[=,]}"}
    choices=$("$program" ops 2>/dev/null | awk -v kept="$kept" \
      '$3 == "yes" { print kept $1; sub(/\..*/, "", $1); print kept $1 }')
  elif [[ $word == -* && $word != *=* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
      sed -n 's/^ \+\(--\?[a-z][a-z0-9-]*=\?\).*/\1/p')
  fi

  # With no match, bash completes a file name.
  COMPREPLY=()
  local choice
  for choice in $choices; do
    [[ $choice != "$word"* ]] || COMPREPLY+=("${choice:${#word}-${#2}}")
  done
  if [[ ${COMPREPLY[0]-} == *= ]]; then
    compopt -o nospace 2>/dev/null
  fi
}

complete -o default -F _foldcheck foldcheck
