#include <functional>
#include <vector>

#include <QCoreApplication>

#include "app/base/typed_properties.h"
#include "app/shell/preview_dialog.h"
#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "core/geometry/noise.h"
#include "core/scene/arrangement.h"
#include "core/scene/excerpt.h"
#include "core/scene/limits.h"
#include "core/scene/transform.h"

namespace carom {

/// The commands of the Arrange menu that ask for numbers. Each needs a selection.
class ArrangeDialogs {
    Q_DECLARE_TR_FUNCTIONS(ArrangeDialogs)

public:
    static void transform(Shell& shell);
    static void transformEach(Shell& shell);
    static void repeatInRow(Shell& shell, PreviewDialog::Memory& memory);
    static void repeatInGrid(Shell& shell, PreviewDialog::Memory& memory);
    static void repeatInRing(Shell& shell, PreviewDialog::Memory& memory);

private:
    static void askTurnAndScale(PreviewDialog& dialog);
};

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
Vec2 roomyStep(Shell& shell) {
    const Vec2 size = selectedBounds(shell.document).size();
    const double cell = shell.canvas.state().camera.gridStep();
    return withoutNoise(cell * Vec2{std::ceil(size.x / cell) + 3, std::ceil(size.y / cell) + 3});
}

Vec2 factorsOf(const PreviewDialog& asked) {
    return asked.number("scale") * Vec2{asked.number("width"), asked.number("height")} / 1e4;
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

void ArrangeDialogs::askTurnAndScale(PreviewDialog& dialog) {
    dialog.addNumber("angle", tr("Rotate clockwise (°)"), 0, anyTurn);
    dialog.addNumber("scale", tr("Scale (%)"), 100, anyPercentage);
    dialog.addNumber("width", tr("Stretch width (%)"), 100, anyPercentage);
    dialog.addNumber("height", tr("Stretch height (%)"), 100, anyPercentage);
}

void ArrangeDialogs::transform(Shell& shell) {
    const Document& document = shell.document;
    const Vec2 middle = clampedToLimits(selectedBounds(document).center());
    auto* dialog = new PreviewDialog(shell.document, shell.canvas, tr("Transform"));
    dialog->addNumber("moveX", tr("Move right"), 0, anyShift);
    dialog->addNumber("moveY", tr("Move down"), 0, anyShift);
    askTurnAndScale(*dialog);
    dialog->addNumber("centerX", tr("Centre x"), middle.x, anyPlace);
    dialog->addNumber("centerY", tr("Centre y"), middle.y, anyPlace);
    dialog->start([&document](const PreviewDialog& asked) -> std::optional<PreviewDialog::Outcome> {
        const Vec2 center{asked.number("centerX"), asked.number("centerY")};
        const Affine affine = Affine::translation({asked.number("moveX"), asked.number("moveY")}) *
                              Affine::rotation(asked.number("angle"), center) *
                              Affine::scaling(factorsOf(asked), center);
        auto scene = withTransformed(document.committedScene(), editableSelection(document).ids(), affine);
        if (!scene) {
            return {};
        }
        return PreviewDialog::Outcome{std::move(*scene), document.selection()};
    });
}

void ArrangeDialogs::transformEach(Shell& shell) {
    auto* dialog = new PreviewDialog(shell.document, shell.canvas, tr("Transform Each"));
    askTurnAndScale(*dialog);
    dialog->start([&document = shell.document](const PreviewDialog& asked) -> std::optional<PreviewDialog::Outcome> {
        const Affine affine = Affine::rotation(asked.number("angle")) * Affine::scaling(factorsOf(asked));
        auto scene = withEachTransformed(document.committedScene(), editableSelection(document).ids(), affine);
        if (!scene) {
            return {};
        }
        return PreviewDialog::Outcome{std::move(*scene), document.selection()};
    });
}

void ArrangeDialogs::repeatInRow(Shell& shell, PreviewDialog::Memory& memory) {
    auto* dialog = new PreviewDialog(shell.document, shell.canvas, tr("Repeat in a Row"));
    dialog->addCount("count", tr("Number in all"), 5, mostInLine);
    dialog->addNumber("stepX", tr("Step right"), roomyStep(shell).x, anyShift);
    dialog->addNumber("stepY", tr("Step down"), 0, anyShift);
    dialog->remember(memory);
    startRepeating(*dialog, shell.document, [](const PreviewDialog& asked) {
        return rowPattern(asked.count("count"), {asked.number("stepX"), asked.number("stepY")});
    });
}

void ArrangeDialogs::repeatInGrid(Shell& shell, PreviewDialog::Memory& memory) {
    const Vec2 step = roomyStep(shell);
    auto* dialog = new PreviewDialog(shell.document, shell.canvas, tr("Repeat in a Grid"));
    dialog->addCount("columns", tr("Columns"), 4, mostInGridLine);
    dialog->addCount("rows", tr("Rows"), 3, mostInGridLine);
    dialog->addNumber("stepX", tr("Step right"), step.x, anyShift);
    dialog->addNumber("stepY", tr("Step down"), step.y, anyShift);
    dialog->addSwitch("staggered", tr("Stagger every second row"), true);
    dialog->addSwitch("shorter", tr("One fewer in staggered rows"), true);
    dialog->remember(memory);
    startRepeating(*dialog, shell.document, [](const PreviewDialog& asked) {
        return gridPattern({.columns = asked.count("columns"),
                            .rows = asked.count("rows"),
                            .step = {asked.number("stepX"), asked.number("stepY")},
                            .staggered = asked.isOn("staggered"),
                            .shortensShiftedRows = asked.isOn("shorter")});
    });
}

void ArrangeDialogs::repeatInRing(Shell& shell, PreviewDialog::Memory& memory) {
    const Vec2 middle = selectedBounds(shell.document).center();
    const Vec2 step = roomyStep(shell);
    const Vec2 center = clampedToLimits(middle + Vec2{0, 1.5 * std::max(step.x, step.y)});
    auto* dialog = new PreviewDialog(shell.document, shell.canvas, tr("Repeat in a Ring"));
    dialog->addCount("count", tr("Number in all"), 8, mostInLine);
    dialog->addNumber("centerX", tr("Centre x"), center.x, anyPlace);
    dialog->addNumber("centerY", tr("Centre y"), center.y, anyPlace);
    dialog->addNumber("angle", tr("Sweep clockwise (°)"), 360, anyTurn);
    dialog->addSwitch("turned", tr("Turn the copies"), true);
    dialog->remember(memory);
    startRepeating(*dialog, shell.document, [middle](const PreviewDialog& asked) {
        return ringPattern({.count = asked.count("count"),
                            .center = {asked.number("centerX"), asked.number("centerY")},
                            .degrees = asked.number("angle"),
                            .uprightAbout = asked.isOn("turned") ? std::nullopt : std::optional(middle)});
    });
}

/// The Arrange menu: transforming, lining up and repeating the selection.
class ArrangeActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::ArrangeActions)

public:
    explicit ArrangeActions(Shell& shell);

private:
    using Change = std::function<std::optional<Scene>(const Scene&, std::span<const Id>)>;

    void addTransforms(QMenu& menu);
    void addAlignments(QMenu& menu);
    /// A command that is on offer while at least `least` objects are selected.
    void add(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys, std::size_t least,
             const std::function<void()>& command);
    void apply(const QString& undoText, const Change& change);
    /// `affine` is given about the origin, and acts about the middle of the selection.
    void applyAboutCenter(const QString& undoText, const Affine& affine);

    Shell& shell_;
    PreviewDialog::Memory lastRow_;
    PreviewDialog::Memory lastGrid_;
    PreviewDialog::Memory lastRing_;
};

ArrangeActions::ArrangeActions(Shell& shell) : QObject(&shell), shell_(shell) {
    QMenu* menu = shell.menuBar(250).addMenu(tr("&Arrange"));
    menu->setObjectName("arrange");

    addTransforms(*menu);
    menu->addSeparator();
    QMenu* align = menu->addMenu(tr("&Align and Distribute"));
    align->menuAction()->setObjectName("arrange-align");
    addAlignments(*align);
    menu->addSeparator();
    add(*menu, "repeat-row", tr("Repeat in a Ro&w..."), {}, 1,
        [this] { ArrangeDialogs::repeatInRow(shell_, lastRow_); });
    add(*menu, "repeat-grid", tr("Repeat in a &Grid..."), {}, 1,
        [this] { ArrangeDialogs::repeatInGrid(shell_, lastGrid_); });
    add(*menu, "repeat-ring", tr("Repeat in a Ri&ng..."), {}, 1,
        [this] { ArrangeDialogs::repeatInRing(shell_, lastRing_); });
}

void ArrangeActions::addTransforms(QMenu& menu) {
    add(menu, "arrange-transform", tr("&Transform..."), {Qt::CTRL | Qt::Key_T}, 1,
        [this] { ArrangeDialogs::transform(shell_); });
    add(menu, "arrange-transform-each", tr("Transform &Each..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}, 1,
        [this] { ArrangeDialogs::transformEach(shell_); });
    add(menu, "flip-horizontal", tr("Flip &Horizontally"), {Qt::Key_X}, 1, [this] {
        applyAboutCenter(tr("Flip"), Affine::scaling({-1, 1}));
    });
    add(menu, "flip-vertical", tr("Flip &Vertically"), {Qt::Key_Y}, 1, [this] {
        applyAboutCenter(tr("Flip"), Affine::scaling({1, -1}));
    });
    add(menu, "rotate-right", tr("Rotate &Right"), {Qt::Key_Z}, 1,
        [this] { applyAboutCenter(tr("Rotate"), Affine::rotation(90)); });
    add(menu, "rotate-left", tr("Rotate &Left"), {Qt::SHIFT | Qt::Key_Z}, 1,
        [this] { applyAboutCenter(tr("Rotate"), Affine::rotation(-90)); });
}

void ArrangeActions::addAlignments(QMenu& menu) {
    const auto align = [&](const QString& name, const QString& text, Coordinate axis, double share) {
        add(menu, name, text, {}, 2, [this, axis, share] {
            apply(tr("Align"), [&](const Scene& scene, auto ids) { return withAligned(scene, ids, axis, share); });
        });
    };
    const auto distribute = [&](const QString& name, const QString& text, Coordinate axis) {
        add(menu, name, text, {}, 3, [this, axis] {
            apply(tr("Distribute"), [&](const Scene& scene, auto ids) { return withDistributed(scene, ids, axis); });
        });
    };
    align("align-left", tr("Align &Left"), &Vec2::x, 0);
    align("align-center", tr("Align &Centres in a Column"), &Vec2::x, 0.5);
    align("align-right", tr("Align &Right"), &Vec2::x, 1);
    menu.addSeparator();
    align("align-top", tr("Align &Top"), &Vec2::y, 0);
    align("align-middle", tr("Align Centres in a Ro&w"), &Vec2::y, 0.5);
    align("align-bottom", tr("Align &Bottom"), &Vec2::y, 1);
    menu.addSeparator();
    distribute("distribute-horizontal", tr("Distribute &Horizontally"), &Vec2::x);
    distribute("distribute-vertical", tr("Distribute &Vertically"), &Vec2::y);
}

void ArrangeActions::add(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                         std::size_t least, const std::function<void()>& command) {
    QAction* action = addCommand(menu, name, text, keys, this, [this, command] {
        shell_.toolbox.finishGesture();
        if (editableSelection(shell_.document).empty()) {
            shell_.notify(tr("What is selected is on a locked or hidden layer."));
        } else if (selectedBounds(shell_.document).isEmpty()) {
            shell_.notify(tr("Rules have no place of their own. Select objects to arrange."));
        } else {
            command();
        }
    });
    const auto enable = [this, action, least] { action->setEnabled(shell_.document.selection().size() >= least); };
    connect(&shell_.document, &Document::selectionChanged, this, enable);
    enable();
}

void ArrangeActions::apply(const QString& undoText, const Change& change) {
    if (const auto scene = change(shell_.document.committedScene(), editableSelection(shell_.document).ids())) {
        shell_.document.apply(undoText, *scene);
    } else {
        shell_.notify(EditCommands::beyondLimits());
    }
}

void ArrangeActions::applyAboutCenter(const QString& undoText, const Affine& affine) {
    apply(undoText, [&](const Scene& scene, std::span<const Id> ids) {
        const Vec2 center = boundsOf(scene, ids).center();
        return withTransformed(scene, ids, Affine::translation(center) * affine * Affine::translation(-center));
    });
}

void addArrangeFeature(Shell& shell) {
    new ArrangeActions(shell);
}

}  // namespace carom
