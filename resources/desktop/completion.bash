# Bash completion for terrain-planner. The options and the rule sets come from the program itself.

_terrain_planner() {
  local cur prev words cword choices
  _init_completion || return
  case $prev in
    --system) choices=$("${words[0]}" systems | sed -n 's/^\([a-z-]*\):.*/\1/p') ;;
    --paper) choices='a4 letter a3' ;;
    --style) choices='colour line' ;;
    --units) choices='in cm' ;;
    --seed | --count | --jobs | --tables | --table | --set | --where | --max-gap | --ppi | --title | --notes) return ;;
    *)
      if [[ $cur == -* ]]; then
        choices=$("${words[0]}" "${words[@]:1:cword > 1}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*')
      else
        _filedir
        ((cword > 1)) || choices='systems generate event odds score balance sight export'
      fi
      ;;
  esac
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "${choices-}" -- "$cur")
}

complete -F _terrain_planner terrain-planner
