#include "explain/ask/vocabulary.h"

#include "chess/types.h"

static const VocabularyEntry ENTRIES[] = {
    {SENSE_PLAYER, PLAYER_ME, "i|im|id|ive|my|me|mine|we|our|us|myself"},
    {SENSE_PLAYER, PLAYER_THEM,
     "he|his|him|she|her|they|theyre|their|them|opponent|my opponent|our opponent|opp|my opp|"
     "enemy|other side|other player"},
    {SENSE_PLAYER, PLAYER_WHITE, "white"},
    {SENSE_PLAYER, PLAYER_BLACK, "black"},
    {SENSE_PIECE, PAWN, "pawn"},
    {SENSE_PIECE, KNIGHT, "knight|horse|horsey|n|kt"},
    {SENSE_PIECE, BISHOP, "bishop|b"},
    {SENSE_PIECE, ROOK, "rook|r"},
    {SENSE_PIECE, QUEEN, "queen|q"},
    {SENSE_PIECE, KING, "king|k"},
    {SENSE_PIECE, NO_PIECE_TYPE, "piece|man|men"},
    {SENSE_WING, 1, "kingside|king side|kings side|short"},
    {SENSE_WING, 0, "queenside|queen side|queens side|long"},
    {SENSE_SHADE, 1, "light squared|light square|white squared|light"},
    {SENSE_SHADE, 0, "dark squared|dark square|black squared|dark"},
    {SENSE_ON, 0, "on|at|from"},
    {SENSE_TO, 0, "to|onto|into|for"},
    {SENSE_WITH, 0, "with|using|by"},
    {SENSE_PLAY, 0,
     "play|playing|move|moving|push|pushes|pushing|put|putting|go|goes|going|bring|develop|"
     "retreat|developing|save|advance|jump|place|try|continue"},
    {SENSE_TAKE, 0,
     "take|taking|took|capture|capturing|captured|grab|grabbing|eat|x|sacrifice on|sac on|"
     "win the|win a pawn on|winning the"},
    {SENSE_TAKE, 1, "take back|takes back|taking back|recapture|recapturing|retake"},
    {SENSE_TRADE, 0, "trade|trading|swap|swapping|simplify|exchange|exchanging"},
    {SENSE_CASTLE, 0, "castle|castling"},
    {SENSE_PROMOTE, 0, "promote|promoting|make a queen|get a queen|queen the pawn|queen my pawn"},
    {SENSE_CHECK, 0, "check|checking"},

    {SENSE_OR, 0, "or|vs|versus|than|instead of|rather than|over|compared to|compared with"},
    {SENSE_COMPARE, 0, "compare|between|which|which way|difference|choose|prefer"},
    {SENSE_AFTER, 0, "after|following|then|against|once"},
    {SENSE_IF, 0, "if|suppose|say|when"},
    {SENSE_PLAYED, 0, "did|played|moved"},

    {SENSE_WHY, 0, "why|how come|how so|reason"},
    {SENSE_WHO, 0, "who|whose|which side"},
    {SENSE_SHOULD, 0,
     "should|must|shall|ought|to do|do i do|do i play|would you play|would you do|what now|"
     "now what|what next|to play|stuck|help me|advice|tip"},
    {SENSE_BEST, 0,
     "best|strongest|right move|correct move|top move|good move|next move|hint|recommend|"
     "suggest|suggestion|only move|candidate|top|main line|happens next|my options|the options|"
     "get out of the pin|break the pin|hold the draw|how do i draw|how can i draw|"
     "how to draw|get out of check|get out of the check|escape check|escape the check"},
    {SENSE_WORST, 0, "worst|weakest|badly|poorly|least active|passive|misplaced|inactive"},
    {SENSE_BETTER, 0, "better|worse|stronger"},
    {SENSE_REPLY, 0,
     "reply|answer|respond|response|meet|deal with|stop|parry|prevent|refute|refutation|punish"},
    {SENSE_VERDICT, 0,
     "winning|losing|lost|won|wins|ahead|advantage|eval|evaluation|evaluate|score|assessment|"
     "assess|equal|balanced|draw|drawn|chances|stand|verdict|resign|am i doing|upper hand|"
     "tablebase say|tablebases say|theoretical|theoretically|"
     "how bad|how good is it|is it over|still win|hopeless"},
    {SENSE_OVERVIEW, 0,
     "position|explain|going on|happening|analyse|analyze|analysis|describe|overview|summary|"
     "situation|summarise|summarize|sum up|focus|thinking about|think about here|look at here"},
    {SENSE_THREAT, 0,
     "threat|threaten|threatening|threatened|watch out|look out|worry|worried|afraid|up to|"
     "careful|save the exchange|lose the exchange|losing the exchange"},
    {SENSE_PLAN, 0,
     "plan|planning|idea|strategy|aim|aiming|goal|want|trying|intend|intention|proceed|"
     "play for|playing for|make progress|how to win|how do i win|how can i win|convert|improve|"
     "pawn break should"},
    {SENSE_SAFE, 0,
     "safe|safely|safety|unsafe|danger|dangerous|exposed|secure|risky|trouble|vulnerable|"
     "under attack|ok|okay|alright|fine"},
    {SENSE_KING_SAFETY, 0,
     "in check|mate me|checkmate me|mate threat|getting mated|get mated|being mated|back rank weak|"
     "back rank safe"},
    {SENSE_DOING, 0,
     "doing|do|does|role|job|purpose|point|placed|useful|active|about|good|bad|strong|pinned|"
     "trapped|belong|unpin|pinning|achieve|accomplish"},
    {SENSE_CONTROL, 0,
     "control|controlling|attack|attacking|defend|defending|guard|guarding|protect|protecting|"
     "cover|square"},
    {SENSE_LOOSE, 0,
     "hanging|hang|loose|undefended|unprotected|en prise|attacked|defended|protected|free"},
    {SENSE_WEAK, 0, "weak|weakness|weaknesses|target|pawn structure|structure"},
    {SENSE_MATERIAL, 0,
     "material|more pieces|pawn up|pawn down|piece up|piece down|exchange up|exchange down|"
     "up the exchange|down the exchange|up an exchange|down an exchange"},
    {SENSE_TACTIC, 0,
     "tactic|tactical|combination|combo|shot|mate|checkmate|mating|win material|win something|"
     "win anything|win a piece|win a pawn|forced win|trick|trap|win the exchange|"
     "win an exchange|sacrifice the exchange|sac the exchange|give up the exchange"},
    {SENSE_OPENING, 0,
     "what opening|which opening|whats the opening|whats this opening|what is the opening|"
     "what is this opening|opening name|opening called|name of the opening|name of this opening|"
     "name the opening|what variation|which variation|eco code|eco"},

    {SENSE_FILLER, 0,
     "what|wat|wht|how|where|is|isnt|are|arent|am|was|wasnt|were|be|being|been|it|this|that|"
     "the|a|an|of|in|and|but|so|not|no|dont|doesnt|cant|cannot|can|could|couldnt|would|wouldnt|"
     "will|wont|shouldnt|may|might|have|has|had|there|here|now|right now|any|anything|"
     "something|some|just|simply|please|pls|thanks|you|your|u|tell|tell me|show|show me|give|"
     "giving|give me|think|see|know|need|get|make|really|actually|exactly|very|too|well|still|"
     "yet|enough|currently|current|main|next|first|immediately|instead|again|also|even|all|one|"
     "two|both|more|most|much|many|out|up|off|down|back|away|behind|happen|wrong|right|work|"
     "fail|lose|win|legal|illegal|allowed|possible|able|playable|sound|blunder|mistake|error|"
     "inaccuracy|problem|option|choice|line|side|board|game|chess|engine|computer|kibitz|like|"
     "look|maybe|perhaps|hey|hi|hmm|let|worth|with check|en passant|in this position|"
     "in the position|good idea|bad idea|sacrifice|sac|s|thinking|thought|wanted|offer|last|"
     "pawn ending|pawn endgame|rook ending|rook endgame|queen ending|queen endgame|"
     "the two bishops|called|1|2|3|4|5|three|four|five"},
};

const VocabularyEntry *vocabulary_entry(size_t index) {
    return index < ARRAY_LENGTH(ENTRIES) ? &ENTRIES[index] : NULL;
}
