# shellcheck shell=bash
# Completion for rulefuzz. Commands and options are read from --help, so they cannot drift from the program.

_rulefuzz() {
  local program=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} words=""
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --format) words="plain oj kattis domjudge qduoj dmoj cph" ;;
    --compare) words="tokens lines exact" ;;
    --engine) words="reference optimized" ;;
    --locale) words="en ko" ;;
    --mix) words="swarm uniform sparse few" ;;
    --sandbox) words="bubblewrap landlock" ;;
    --lang) words=$("$program" doctor --quick | awk '$1 == "language" { print $2 }') ;;
    --target) words=$("$program" doctor --quick | awk '$1 == "target" { print $2 }') ;;
    --inject) words=$({ "$program" faults 12100 && "$program" faults 14499; } | awk '{ print $1 }') ;;
    *)
      if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help | awk '$1 == "rulefuzz" { print $2 }')"
      elif [[ $current == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null | grep -E '^ +-' | grep -oE -- '--[a-z-]+')
      elif ((COMP_CWORD == 2)); then
        case $command in
          fuzz) words="merge search dice" ;;
          check | shrink | solve | validate | gen | score | faults) words="12100 12094 14499 2048 dice" ;;
        esac
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _rulefuzz rulefuzz
