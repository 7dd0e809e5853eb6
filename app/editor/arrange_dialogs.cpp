#include "app/editor/arrange_dialogs.h"

#include "app/canvas/canvas_state.h"
#include "app/canvas/canvas_view.h"
#include "app/editor/editor_parts.h"
#include "app/exchange/typed_properties.h"
#include "app/panels/preview_dialog.h"
#include "app/tools/edit_commands.h"
#include "app/tools/scene_edits.h"
#include "core/scene/arrangement.h"
#include "core/scene/excerpt.h"
#include "core/scene/limits.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

constexpr NumberRange anyPlace{-limits::coordinate, limits::coordinate};
constexpr NumberRange anyShift{-2 * limits::coordinate, 2 * limits::coordinate};
constexpr NumberRange anyPercentage{-1e6, 1e6};
constexpr NumberRange anyTurn{-360, 360};
constexpr int mostInLine = 10'000;
constexpr int mostInGridLine = 500;

Box selectedBounds(const Document& document) {
    return boundsOf(document.committedScene(), editableSelection(document).ids());
}

/// Whole grid cells that leave a clear gap between copies.
Vec2 roomyStep(const EditorParts& parts) {
    const Vec2 size = selectedBounds(parts.document).size();
    const double cell = parts.canvas.state().camera.gridStep();
    return cell * Vec2{std::ceil(size.x / cell) + 3, std::ceil(size.y / cell) + 3};
}

void startRepeating(PreviewDialog& dialog, const Document& document,
                    const std::function<std::vector<Affine>(const PreviewDialog&)>& pattern) {
    dialog.start([&document, pattern](const PreviewDialog& asked) -> std::optional<PreviewDialog::Outcome> {
        std::vector<Id> ids = editableSelection(document).ids();
        const Scene& scene = document.committedScene();
        const std::vector<Affine> placements = pattern(asked);
        auto repeated = withLinkedCopies(scene, ids, placements);
        if (!repeated) {
            return PreviewDialog::Outcome{
                {}, {}, EditCommands::beyondLimits(scene, excerptOf(scene, ids), placements.size())};
        }
        ids.insert(ids.end(), repeated->copies.begin(), repeated->copies.end());
        return PreviewDialog::Outcome{std::move(repeated->scene), Selection(std::move(ids))};
    });
}

}  // namespace

void ArrangeDialogs::transform(const EditorParts& parts) {
    const Document& document = parts.document;
    const Vec2 middle = clampedToLimits(selectedBounds(document).center());
    auto* dialog = new PreviewDialog(parts.document, parts.canvas, tr("Transform"));
    dialog->addNumber("moveX", tr("Move right"), 0, anyShift);
    dialog->addNumber("moveY", tr("Move down"), 0, anyShift);
    dialog->addNumber("angle", tr("Rotate clockwise (°)"), 0, anyTurn);
    dialog->addNumber("scale", tr("Scale (%)"), 100, anyPercentage);
    dialog->addNumber("width", tr("Stretch width (%)"), 100, anyPercentage);
    dialog->addNumber("height", tr("Stretch height (%)"), 100, anyPercentage);
    dialog->addNumber("centerX", tr("Centre x"), middle.x, anyPlace);
    dialog->addNumber("centerY", tr("Centre y"), middle.y, anyPlace);
    dialog->start([&document](const PreviewDialog& asked) -> std::optional<PreviewDialog::Outcome> {
        const Vec2 center{asked.number("centerX"), asked.number("centerY")};
        const Vec2 factors = asked.number("scale") * Vec2{asked.number("width"), asked.number("height")} / 1e4;
        const Affine affine = Affine::translation({asked.number("moveX"), asked.number("moveY")}) *
                              Affine::rotation(asked.number("angle"), center) * Affine::scaling(factors, center);
        auto scene = withTransformed(document.committedScene(), editableSelection(document).ids(), affine);
        if (!scene) {
            return {};
        }
        return PreviewDialog::Outcome{std::move(*scene), document.selection()};
    });
}

void ArrangeDialogs::repeatInRow(const EditorParts& parts) {
    auto* dialog = new PreviewDialog(parts.document, parts.canvas, tr("Repeat in a Row"));
    dialog->addCount("count", tr("Number in all"), 5, mostInLine);
    dialog->addNumber("stepX", tr("Step right"), roomyStep(parts).x, anyShift);
    dialog->addNumber("stepY", tr("Step down"), 0, anyShift);
    startRepeating(*dialog, parts.document, [](const PreviewDialog& asked) {
        return rowPattern(asked.count("count"), {asked.number("stepX"), asked.number("stepY")});
    });
}

void ArrangeDialogs::repeatInGrid(const EditorParts& parts) {
    const Vec2 step = roomyStep(parts);
    auto* dialog = new PreviewDialog(parts.document, parts.canvas, tr("Repeat in a Grid"));
    dialog->addCount("columns", tr("Columns"), 4, mostInGridLine);
    dialog->addCount("rows", tr("Rows"), 3, mostInGridLine);
    dialog->addNumber("stepX", tr("Step right"), step.x, anyShift);
    dialog->addNumber("stepY", tr("Step down"), step.y, anyShift);
    dialog->addSwitch("staggered", tr("Stagger every second row"), true);
    dialog->addSwitch("shorter", tr("One fewer in staggered rows"), true);
    startRepeating(*dialog, parts.document, [](const PreviewDialog& asked) {
        return gridPattern({.columns = asked.count("columns"),
                            .rows = asked.count("rows"),
                            .step = {asked.number("stepX"), asked.number("stepY")},
                            .staggered = asked.isOn("staggered"),
                            .shortensShiftedRows = asked.isOn("shorter")});
    });
}

void ArrangeDialogs::repeatInRing(const EditorParts& parts) {
    const Vec2 middle = selectedBounds(parts.document).center();
    const Vec2 step = roomyStep(parts);
    const Vec2 center = clampedToLimits(middle + Vec2{0, 1.5 * std::max(step.x, step.y)});
    auto* dialog = new PreviewDialog(parts.document, parts.canvas, tr("Repeat in a Ring"));
    dialog->addCount("count", tr("Number in all"), 8, mostInLine);
    dialog->addNumber("centerX", tr("Centre x"), center.x, anyPlace);
    dialog->addNumber("centerY", tr("Centre y"), center.y, anyPlace);
    dialog->addNumber("angle", tr("Sweep clockwise (°)"), 360, anyTurn);
    dialog->addSwitch("turned", tr("Turn the copies"), true);
    startRepeating(*dialog, parts.document, [middle](const PreviewDialog& asked) {
        return ringPattern({.count = asked.count("count"),
                            .center = {asked.number("centerX"), asked.number("centerY")},
                            .degrees = asked.number("angle"),
                            .uprightAbout = asked.isOn("turned") ? std::nullopt : std::optional(middle)});
    });
}

}  // namespace carom
