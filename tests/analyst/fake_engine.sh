#!/bin/sh
# A UCI engine that misbehaves on request. It knows one position, the start.
#   option Fault  what goes wrong at "go"
#   option Once   a file: if set, the fault happens only until the file has been created
#   option Log    a file that receives every command
fault=none
once=
log=/dev/null

answer() {
    echo "info depth 1 score cp 20 nodes 10 pv e2e4 e7e5"
    echo "bestmove e2e4"
}

babble() {
    printf '\033[2J\377\376 garbage\n\ninfo\ninfo depth x score cp 900 pv a2a3\n'
    printf 'info depth 1 score cp 20 wdl 7 7 7 pv e2e4 e7e5 e4e5 g8f6\r\n'
    printf 'info depth 2 score cp 99999999999999999999 pv a2a3\n'
    printf 'info string depth 2 score cp 900 pv a2a3\n'
    printf 'info depth 2 score mate 1 pv a2a3\n'
    printf 'info depth 2 score cp 900 lowerbound pv a2a3\n'
    printf 'info depth 2 score cp 900 pv a2a3 %40000s\n' ''
    echo "bestmove e2e4"
}

search() {
    if [ -n "$once" ]; then
        if [ -e "$once" ]; then fault=none; else : >"$once"; fi
    fi
    case $fault in
    none) answer ;;
    exits) echo "info string ERROR: no network" && exit 3 ;;
    is-killed) kill -KILL $$ ;;
    hangs) sleep 600 ;;
    chatters) while :; do echo "info depth 1 score cp 20 pv e2e4" && sleep 0.01; done ;;
    floods) yes "info string still here" ;;
    never-ends-line) exec cat /dev/zero ;;
    waits-for-stop) echo "info depth 1 score cp 20 pv e2e4 e7e5" ;;
    illegal-move) echo "info depth 1 score cp 20 pv e2e4" && echo "bestmove e2e5" ;;
    illegal-line) echo "info depth 1 score cp 20 pv e7e5" && echo "bestmove e2e4" ;;
    no-move) echo "bestmove (none)" ;;
    bounds-only) echo "info depth 1 score cp 20 upperbound pv e2e4" && echo "bestmove e2e4" ;;
    no-line) echo "info depth 1 score cp 20" && echo "bestmove e2e4" ;;
    babbles) babble ;;
    esac
}

while read -r line; do
    echo "$line" >>"$log"
    case $line in
    uci)
        echo "id name Fake"
        for name in Fault Once Log; do echo "option name $name type string default"; done
        echo "option name Style type combo default Solid var Solid var Very Wild"
        echo "uciok"
        ;;
    isready) echo "readyok" ;;
    "setoption name Fault value "*) fault=${line#* value } ;;
    "setoption name Once value "*) once=${line#* value } ;;
    "setoption name Log value "*) log=${line#* value } ;;
    go*) search ;;
    stop) echo "bestmove e2e4" ;;
    quit) exit 0 ;;
    esac
done
