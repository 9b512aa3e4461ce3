# Bash completion for terrain-planner. The options and the rule sets come from the program itself.

# The chosen rule set's options as KEY=, or the values of the one whose key is typed.
_terrain_planner_settings() {
  local system=blood-and-plunder settings i
  for ((i = 1; i < cword; ++i)); do
    [[ ${words[i]} == --system ]] && system=${words[i + 1]}
    [[ ${words[i]} == --system=* ]] && system=${words[i]#*=}
  done
  settings=$("${words[0]}" systems | awk -v heading="$system:" '/^[^ ]/ { chosen = $1 == heading } chosen && $2 == "(usually"')
  if [[ $cur == *=* ]]; then
    awk -v key="${cur%%=*}" '$1 == key && !/: a number/ {
      sub(/^[^:]*: (a list, with commas, of )?/, ""); sub(/;.*/, ""); gsub(/,| or /, " "); print
    }' <<<"$settings"
  else
    awk '{ print $1 "=" }' <<<"$settings"
  fi
}

_terrain_planner() {
  local cur prev words cword choices
  _init_completion -n = || return
  if [[ $cur == --*=* ]]; then
    prev=${cur%%=*}
    cur=${cur#*=}
  fi
  case $prev in
    --system) choices=$("${words[0]}" systems | sed -n 's/^\([a-z-]*\):.*/\1/p'; compgen -f -X '!*.toml' -- "$cur") ;;
    --paper) choices='a4 letter a3' ;;
    --style) choices='colour pale line' ;;
    --units) choices='in cm' ;;
    --set)
      choices=$(_terrain_planner_settings)
      [[ $cur == *=* ]] || compopt -o nospace
      cur=${cur#*=}
      ;;
    --seed | --count | --jobs | --tables | --table | --where | --max-gap | --ppi | --title | --notes | --name | --date) return ;;
    *)
      if [[ $cur == -* ]]; then
        choices=$("${words[0]}" "${words[@]:1:cword > 1}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*')
      else
        _filedir
        ((cword > 1)) || choices='systems generate event odds score balance sight check export cards'
      fi
      ;;
  esac
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "${choices-}" -- "$cur")
}

complete -F _terrain_planner terrain-planner
