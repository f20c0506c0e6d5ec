# Prints what an interactive zsh offers for a line. Usage: zsh -f complete.zsh FUNCTION_DIR LINE
zmodload zsh/zpty
export ZDOTDIR=$PWD FUNCTIONS=$1 LINE=$2 OFFERS=$PWD/.offers TERM=dumb
: >$OFFERS
cat >.zshrc <<'END'
fpath=($FUNCTIONS $fpath)
autoload -U compinit && compinit -u
# Every match goes through compadd; calls with -O, -A or -D only ask questions.
compadd() {
    local -a matches
    if [[ ${@[1,(i)(-|--)]} != *-[OAD]\ * ]]; then
        builtin compadd -O matches "$@"
        print -rl -- $matches >>$OFFERS
    fi
    builtin compadd "$@"
}
zle-line-init() {
    LBUFFER=$LINE
    zle complete-word
    kill -KILL $$
}
zle -N zle-line-init
END
zpty shell zsh -d -i
zpty -r shell >/dev/null
grep . $OFFERS
