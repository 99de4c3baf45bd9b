#include "render/narrative_json.h"

#include "chess/fen.h"
#include "render/explanation_json.h"
#include "render/json_build.h"

json_t *render_narrative_json(const Review *review, const StoryClaim *told, int count) {
    Buffer text = {0};
    json_t *claims = json_array();
    for (int i = 0; i < count; i++) {
        const Position *root = &review->moves[told[i].ply].position;
        json_t *place = json_pack("{si ss}", "ply", told[i].ply + 1, "fen", fen_format(root).text);
        claims = render_json_append(
            claims, render_json_join(render_claim_json(&told[i].claim, root), place));
        buffer_printf(&text, "%s%s", i > 0 ? " " : "", told[i].claim.text);
    }
    return json_pack("{so so}", "text", render_json_take_text(&text), "claims", claims);
}
