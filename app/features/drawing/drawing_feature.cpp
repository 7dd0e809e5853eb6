#include <optional>
#include <utility>

#include <QActionGroup>
#include <QCoreApplication>

#include "app/features/drawing/geometry_bar.h"
#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "app/tools/node_commands.h"
#include "app/tools/shape_tools.h"
#include "app/tools/tool.h"
#include "core/geometry/portable_math.h"

namespace carom {

/// Fills the geometry bar: with the picked node or piece, the next point of a drawing, or the radius for corners.
class TypedGeometry : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::TypedGeometry)

public:
    explicit TypedGeometry(Shell& shell);
    ~TypedGeometry() override;

    /// Starts typing for the next point or the pick. False where there is neither.
    bool start(const QString& text = {});
    void askRadius();

private:
    using Fields = std::vector<GeometryBar::Field>;

    void refresh();
    void accept();
    void dismiss();
    Fields leadFields(const Lead& lead);
    Fields nodeFields(const Outline& outline, std::size_t node);
    Fields pieceFields(const Outline& outline, std::size_t piece);
    /// Moves a node of the picked outline.
    std::function<void(Vec2)> nodePlacer(std::size_t node);
    void report(const QString& refusal);

    Shell& shell_;
    Toolbox& toolbox_;
    GeometryBar* bar_;
    /// While the next point is being typed.
    std::optional<Lead> lead_;
    bool asksRadius_ = false;
    double radius_ = 20;
};

namespace {

using Quantity = GeometryBar::Quantity;
using PlacePoint = std::function<void(Vec2)>;

/// A length or an angle is worked out from coordinates, whose rounding would show a typed 30 as 29.999999999999996.
double toNineDecimals(double value) {
    return std::round(value * 1e9) / 1e9;
}

std::vector<GeometryBar::Field> polarFields(Vec2 from, Vec2 to, const PlacePoint& place) {
    const Vec2 direction = from == to ? Vec2{1, 0} : normalized(to - from);
    const double size = distance(from, to);
    return {{Quantity::Length, toNineDecimals(size), [=](double value) { place(from + value * direction); }},
            {Quantity::Angle, toNineDecimals(portable::degreesOf(direction)),
             [=](double value) { place(from + size * portable::direction(value)); }}};
}

void addCoordinateFields(std::vector<GeometryBar::Field>& fields, Vec2 point, const PlacePoint& place) {
    fields.push_back({Quantity::X, point.x, [=](double value) { place({value, point.y}); }});
    fields.push_back({Quantity::Y, point.y, [=](double value) { place({point.x, value}); }});
}

GeometryBar::Field bendField(const Piece& piece, const std::function<void(double)>& bend) {
    return {Quantity::Sweep, toNineDecimals(piece.sweepDegrees()),
            [=](double degrees) { bend(bulgeOfSweep(degrees)); }};
}

}  // namespace

TypedGeometry::TypedGeometry(Shell& shell)
    : QObject(&shell), shell_(shell), toolbox_(shell.toolbox), bar_(new GeometryBar(shell.canvas)) {
    connect(&toolbox_, &Toolbox::stateChanged, this, &TypedGeometry::refresh);
    connect(&shell.document, &Document::selectionChanged, this, &TypedGeometry::refresh);
    connect(&toolbox_, &Toolbox::numberTyped, this, &TypedGeometry::start);
    connect(bar_, &GeometryBar::accepted, this, &TypedGeometry::accept);
    connect(bar_, &GeometryBar::dismissed, this, &TypedGeometry::dismiss);
    connect(bar_, &GeometryBar::refused, this, [this](const QString& reason) { shell_.notify(reason); });
}

// The bar's fields call the toolbox, which goes before the canvas does.
TypedGeometry::~TypedGeometry() {
    bar_->disconnect(this);
    bar_->present({}, {});
}

bool TypedGeometry::start(const QString& text) {
    asksRadius_ = false;
    lead_ = toolbox_.lead();
    if (lead_) {
        toolbox_.pinPointer(lead_->to, lead_->bulge);
    }
    refresh();
    bar_->startTyping(text);
    return !bar_->isHidden();
}

void TypedGeometry::askRadius() {
    toolbox_.finishGesture();
    asksRadius_ = true;
    refresh();
    bar_->startTyping();
}

void TypedGeometry::refresh() {
    const ToolContext& context = toolbox_.context();
    const Outline* outline = context.pickedOutline();
    const bool isFirst = lead_ && lead_->kind == Lead::Kind::Point;
    if (lead_ && (!toolbox_.lead() || isFirst == toolbox_.isBusy())) {
        dismiss();
    } else if (lead_) {
        const QString title = lead_->kind == Lead::Kind::Bend ? tr("Piece") : tr("Next point");
        bar_->present(isFirst ? tr("First point") : title, leadFields(*lead_), {lead_->from, lead_->to});
    } else if (asksRadius_) {
        bar_->present(tr("Round corners"), {{Quantity::Radius, radius_, [this](double value) { radius_ = value; }}});
    } else if (outline && context.picks.piece) {
        const Piece piece = outline->piece(*context.picks.piece);
        bar_->present(tr("Piece"), pieceFields(*outline, *context.picks.piece), {piece.from, piece.to});
    } else if (outline && context.picks.nodes.size() == 1) {
        const std::size_t node = *context.picks.nodes.begin();
        bar_->present(tr("Node"), nodeFields(*outline, node), {outline->nodes[node].point});
    } else {
        bar_->present({}, {});
    }
}

void TypedGeometry::accept() {
    if (std::exchange(lead_, std::nullopt)) {
        toolbox_.clickPinnedPointer();
    } else if (std::exchange(asksRadius_, false)) {
        shell_.notify(NodeCommands::round(toolbox_.context(), radius_));
    }
    refresh();
}

void TypedGeometry::dismiss() {
    asksRadius_ = false;
    if (std::exchange(lead_, std::nullopt)) {
        toolbox_.pinPointer({});
    }
    refresh();
}

TypedGeometry::Fields TypedGeometry::leadFields(const Lead& lead) {
    const auto pin = [this, lead](Vec2 point, double bulge) {
        lead_ = {lead.kind, lead.from, clampedToLimits(point), bulge};
        toolbox_.pinPointer(point, bulge);
    };
    const PlacePoint place = [=](Vec2 point) { pin(point, lead.bulge); };
    const Vec2 from = lead.from;
    const Vec2 span = lead.to - from;
    if (lead.kind == Lead::Kind::Radius) {
        return {{Quantity::Radius, toNineDecimals(length(span)), [=](double value) { place(from + Vec2{value, 0}); }}};
    }
    if (lead.kind == Lead::Kind::Diagonal) {
        return {{Quantity::Width, toNineDecimals(std::abs(span.x)),
                 [=](double value) {
                     place(from + Vec2{std::copysign(value, span.x), span.y});
                 }},
                {Quantity::Height, toNineDecimals(std::abs(span.y)), [=](double value) {
                     place(from + Vec2{span.x, std::copysign(value, span.y)});
                 }}};
    }
    Fields fields;
    if (lead.kind == Lead::Kind::Line || lead.kind == Lead::Kind::Piece) {
        fields = polarFields(from, lead.to, place);
    }
    if (lead.kind == Lead::Kind::Piece || lead.kind == Lead::Kind::Bend) {
        fields.push_back(bendField({from, lead.to, lead.bulge}, [=](double bulge) { pin(lead.to, bulge); }));
    }
    if (lead.kind != Lead::Kind::Bend) {
        addCoordinateFields(fields, lead.to, place);
    }
    return fields;
}

void TypedGeometry::report(const QString& refusal) {
    if (!refusal.isEmpty()) {
        shell_.notify(refusal);
        refresh();
    }
}

std::function<void(Vec2)> TypedGeometry::nodePlacer(std::size_t node) {
    return [this, object = toolbox_.context().picks.object, node](Vec2 point) {
        report(NodeCommands::place(toolbox_.context(), object, node, point));
    };
}

TypedGeometry::Fields TypedGeometry::nodeFields(const Outline& outline, std::size_t node) {
    const std::vector<Node>& nodes = outline.nodes;
    const std::size_t before = node == 0 && !outline.closed ? 1 : node + nodes.size() - 1;
    const PlacePoint place = nodePlacer(node);
    const Fields polar = polarFields(nodes[before % nodes.size()].point, nodes[node].point, place);
    // Typing starts in the first field.
    Fields fields;
    addCoordinateFields(fields, nodes[node].point, place);
    fields.insert(fields.end(), polar.begin(), polar.end());
    return fields;
}

TypedGeometry::Fields TypedGeometry::pieceFields(const Outline& outline, std::size_t piece) {
    const Piece shape = outline.piece(piece);
    Fields fields = polarFields(shape.from, shape.to, nodePlacer((piece + 1) % outline.nodes.size()));
    fields.push_back(bendField(shape, [this, object = toolbox_.context().picks.object, piece](double bulge) {
        report(NodeCommands::bend(toolbox_.context(), object, piece, bulge));
    }));
    return fields;
}

namespace {

void addNodeCommands(Shell& shell) {
    auto* typed = new TypedGeometry(shell);
    Toolbox* toolbox = &shell.toolbox;

    QMenu& menu = *shell.menu(Menu::Edit, 400).addMenu(QObject::tr("&Nodes"));
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, auto command) {
        showKeysInToolTip(*addCommand(menu, name, text, {key}, &shell, command));
    };
    const auto running = [=, &shell](QString (*command)(ToolContext&)) {
        return [=, &shell] {
            toolbox->finishGesture();
            shell.notify(command(toolbox->context()));
        };
    };
    add("node-add", QObject::tr("&Add Node"), Qt::Key_Insert, running(&NodeCommands::halvePiece));
    add("node-round", QObject::tr("&Round Corners…"), Qt::SHIFT | Qt::Key_R, [typed] { typed->askRadius(); });
    add("node-split", QObject::tr("&Split Wall"), Qt::SHIFT | Qt::Key_B, running(&NodeCommands::split));
    add("node-join", QObject::tr("&Join Walls"), Qt::SHIFT | Qt::Key_J, running(&NodeCommands::join));
    add("node-type", QObject::tr("&Type Values…"), Qt::Key_N, [=, &shell] {
        if (!typed->start()) {
            shell.notify(QObject::tr("Start drawing, or click a node or a piece with the Nodes tool first."));
        }
    });
}

void addMirrorCommands(Shell& shell) {
    const Section mainBar = shell.bar(Bar::Main, 300);
    auto* group = new QActionGroup(&shell);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, Mirror::Axis axis) {
        QAction* action = addCommand(
            shell.menu(Menu::Tools, 200), name, text, {key}, &shell,
            [toolbox = &shell.toolbox, axis](bool on) { toolbox->setMirror(on ? axis : Mirror::Axis::None); });
        action->setCheckable(true);
        group->addAction(action);
        addButton(mainBar, action);
    };
    mainBar.addSeparator();
    add("mirror-vertical", QObject::tr("Mirror &Left and Right"), Qt::SHIFT | Qt::Key_V, Mirror::Axis::Vertical);
    add("mirror-horizontal", QObject::tr("Mirror &Top and Bottom"), Qt::SHIFT | Qt::Key_H, Mirror::Axis::Horizontal);
}

}  // namespace

/// The commands for nodes and typed values, and the mirror.
void addDrawingFeature(Shell& shell) {
    addNodeCommands(shell);
    addMirrorCommands(shell);
}

}  // namespace carom
