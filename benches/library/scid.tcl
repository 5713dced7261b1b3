# Imports a file into a new Scid database, and searches it for the position after some moves.
# Prints the import's microseconds, the median search's, and how many games were found.
lassign $argv file folder moves
set base [sc_base create SCID4 $folder/base]
set import [lindex [time {sc_base import $base $file}] 0]
sc_game new
foreach move $moves {sc_move addSan $move}
for {set round 0} {$round < 9} {incr round} {
    lappend searches [lindex [time {sc_search board RESET Exact false 0}] 0]
}
puts "$import [lindex [lsort -real $searches] 4] [sc_filter count $base dbfilter]"
sc_base close $base
exit
