#!/bin/sh
# A Hub engine that knows one move, 14x23, and misbehaves as its parameter `fault` says.
# With the parameter `once`, a file's name, it misbehaves only until that file exists.
fault=none
once=
while read -r command first second; do
    case $command in
    hub) printf 'id name="Mock Engine" version=1\r\nwait\r\n' ;;
    set-param)
        case $first in
        name=fault) fault=${second#value=} ;;
        name=once) once=${second#value=} ;;
        *) echo 'error message="no such parameter"' ;;
        esac
        ;;
    init) echo ready ;;
    ping) [ "$fault" = deaf ] || echo pong ;;
    level) level="$first $second" ;;
    quit) [ "$fault" = stubborn ] && sleep 1000; exit ;;
    go)
        if [ -e "$once" ]; then fault=none; elif [ -n "$once" ]; then : >"$once"; fi
        case $fault in
        crash) kill -KILL $$ ;;
        quit) exit ;;
        hang) sleep 1000 ;;
        busy) echo thinking >&2 && sleep 200 ;;
        flood) yes 'info depth=1' ;;
        error) echo "error message=\"$level\"" ;;
        illegal) echo 'done move=14-17' ;;
        greedy) echo 'done move=14x23x18x5' ;;
        nonsense) printf 'done move=\377"]\n' ;;
        slow) sleep 1 && echo 'done move=14x23x18' ;;
        pdn) echo 'done move=14x23' ;;
        *) echo 'done move=14x23x18' ;;
        esac
        ;;
    esac
done
