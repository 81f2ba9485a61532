#include "ui/workspace/works/page_table.h"

#include "ui/workspace/works/attack_work.h"
#include "ui/workspace/works/audit_work.h"
#include "ui/workspace/works/point_work.h"
#include "ui/workspace/works/study_work.h"
#include "ui/workspace/works/topology_work.h"
#include "ui/workspace/works/typo_work.h"

namespace faultline::ui {
namespace {

template <typename Kind>
std::unique_ptr<PageWork> make([[maybe_unused]] const WorkList& earlier) {
    if constexpr (std::is_default_constructible_v<Kind>)
        return std::make_unique<Kind>();
    else
        return std::make_unique<Kind>(earlier);
}

template <const Page& page>
void goTo(Session& session) {
    session.page = page;
}

void inspectAttack(Session& session) {
    session.perturbed.reset();
    session.attentionFiles.reset();
    session.pairFromAttack = true;
    session.page = Page::topology;
}

void showTokens(Session& session) {
    session.topology.view = TopologyView::tokens;
    session.page = Page::topology;
}

} // namespace

std::span<const PageKind> pageTable() {
    static const std::vector<PageKind> table{
        {Page::typos,
         make<TypoWork>,
         QT_TRANSLATE_NOOP("Pages", "Typos"),
         QT_TRANSLATE_NOOP("Pages", "Click a typo to make it a seed, or double-click to open it in Topology. Scroll to "
                                    "zoom, and drag to pan."),
         {QT_TRANSLATE_NOOP("Pages", "Attack the Sentence"), goTo<Page::attack>,
          QT_TRANSLATE_NOOP("Pages", "Each dot is a typo. The model was asked only about the squares, and orange dots "
                                     "are inferred to change its answer. Press play.")}},
        {Page::audit,
         make<AuditWork>,
         QT_TRANSLATE_NOOP("Pages", "Audit"),
         QT_TRANSLATE_NOOP("Pages", "Double-click one of the worst typos to open it in Topology."),
         {QT_TRANSLATE_NOOP("Pages", "Attack the Sentence"), goTo<Page::attack>}},
        {Page::attack,
         make<AttackWork>,
         QT_TRANSLATE_NOOP("Pages", "Attack"),
         QT_TRANSLATE_NOOP("Pages", "Click a word or a dot to see its replacements. Veto one, or use another, and "
                                    "the search goes on from there."),
         {QT_TRANSLATE_NOOP("Pages", "Look Inside the Model"), inspectAttack,
          QT_TRANSLATE_NOOP("Pages", "An attack looks for a small edit that changes the answer. Read both sentences: "
                                     "it only counts if they still mean the same.")}},
        {Page::topology,
         make<TopologyWork>,
         QT_TRANSLATE_NOOP("Pages", "Topology"),
         QT_TRANSLATE_NOOP("Pages", "Click a cell of the heatmap, or use the arrow keys there. Click a loop in the "
                                    "diagram to light up its words."),
         {QT_TRANSLATE_NOOP("Pages", "Study Many Sentences"), goTo<Page::study>,
          QT_TRANSLATE_NOOP("Pages", "Each cell on the left is an attention head, brighter if the edit moved it more. "
                                     "Any edit moves them, so open Controls before you conclude anything.")}},
        {Page::study,
         make<StudyWork>,
         QT_TRANSLATE_NOOP("Pages", "Study"),
         QT_TRANSLATE_NOOP("Pages",
                           "Under Pairs, strike out an attack that changed the meaning, or open one in Topology."),
         {QT_TRANSLATE_NOOP("Pages", "Audit a Data File"), goTo<Page::audit>}},
        {Page::points,
         make<PointWork>,
         QT_TRANSLATE_NOOP("Pages", "Points"),
         QT_TRANSLATE_NOOP("Pages", "Drag a point, or choose one with the space bar and move it with the arrow keys. "
                                    "Double-click to add or remove one."),
         {QT_TRANSLATE_NOOP("Pages", "From Points to Tokens"), showTokens}},
    };
    return table;
}

std::size_t indexOf(Page page) {
    return static_cast<std::size_t>(std::ranges::find(pageTable(), page, &PageKind::page) - pageTable().begin());
}

} // namespace faultline::ui
