#include <optional>
#include <utility>

#include <QActionGroup>
#include <QCoreApplication>

#include "app/features/drawing/geometry_bar.h"
#include "app/shell/shell.h"
#include "app/tools/node_commands.h"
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
    Fields nodeFields(const Wall& wall, std::size_t node) const;
    Fields pieceFields(const Wall& wall, std::size_t piece) const;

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
double withoutNoise(double value) {
    return std::round(value * 1e9) / 1e9;
}

std::vector<GeometryBar::Field> polarFields(Vec2 from, Vec2 to, const PlacePoint& place) {
    const Vec2 direction = from == to ? Vec2{1, 0} : normalized(to - from);
    const double size = distance(from, to);
    return {{Quantity::Length, withoutNoise(size), [=](double value) { place(from + value * direction); }},
            {Quantity::Angle, withoutNoise(portable::degreesOf(direction)),
             [=](double value) { place(from + size * portable::direction(value)); }}};
}

void addCoordinateFields(std::vector<GeometryBar::Field>& fields, Vec2 point, const PlacePoint& place) {
    fields.push_back({Quantity::X, point.x, [=](double value) { place({value, point.y}); }});
    fields.push_back({Quantity::Y, point.y, [=](double value) { place({point.x, value}); }});
}

PlacePoint nodePlacer(ToolContext& context, Id wall, std::size_t node) {
    return [&context, wall, node](Vec2 point) { NodeCommands::place(context, wall, node, point); };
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
        toolbox_.pinPointer(lead_->to);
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
    const Wall* wall = context.pickedWall();
    if (lead_ && !toolbox_.isBusy()) {
        dismiss();
    } else if (lead_) {
        bar_->present(tr("Next point"), leadFields(*lead_), {lead_->from, lead_->to});
    } else if (asksRadius_) {
        bar_->present(tr("Round corners"), {{Quantity::Radius, radius_, [this](double value) { radius_ = value; }}});
    } else if (wall && context.picks.piece) {
        const Piece piece = wall->outline.piece(*context.picks.piece);
        bar_->present(tr("Piece"), pieceFields(*wall, *context.picks.piece), {piece.from, piece.to});
    } else if (wall && context.picks.nodes.size() == 1) {
        const std::size_t node = *context.picks.nodes.begin();
        bar_->present(tr("Node"), nodeFields(*wall, node), {wall->outline.nodes[node].point});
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
    const PlacePoint place = [this, lead](Vec2 point) {
        lead_ = {lead.kind, lead.from, point};
        toolbox_.pinPointer(point);
    };
    const Vec2 from = lead.from;
    const Vec2 span = lead.to - from;
    if (lead.kind == Lead::Kind::Radius) {
        return {{Quantity::Radius, withoutNoise(length(span)), [=](double value) { place(from + Vec2{value, 0}); }}};
    }
    if (lead.kind == Lead::Kind::Diagonal) {
        return {{Quantity::Width, withoutNoise(std::abs(span.x)),
                 [=](double value) {
                     place(from + Vec2{std::copysign(value, span.x), span.y});
                 }},
                {Quantity::Height, withoutNoise(std::abs(span.y)), [=](double value) {
                     place(from + Vec2{span.x, std::copysign(value, span.y)});
                 }}};
    }
    Fields fields = polarFields(from, lead.to, place);
    addCoordinateFields(fields, lead.to, place);
    return fields;
}

TypedGeometry::Fields TypedGeometry::nodeFields(const Wall& wall, std::size_t node) const {
    const std::vector<Node>& nodes = wall.outline.nodes;
    const std::size_t before = node == 0 && !wall.outline.closed ? 1 : node + nodes.size() - 1;
    const PlacePoint place = nodePlacer(toolbox_.context(), wall.id, node);
    const Fields polar = polarFields(nodes[before % nodes.size()].point, nodes[node].point, place);
    // Typing starts in the first field.
    Fields fields;
    addCoordinateFields(fields, nodes[node].point, place);
    fields.insert(fields.end(), polar.begin(), polar.end());
    return fields;
}

TypedGeometry::Fields TypedGeometry::pieceFields(const Wall& wall, std::size_t piece) const {
    ToolContext* context = &toolbox_.context();
    const Piece shape = wall.outline.piece(piece);
    Fields fields =
        polarFields(shape.from, shape.to, nodePlacer(*context, wall.id, (piece + 1) % wall.outline.nodes.size()));
    fields.push_back(
        {Quantity::Sweep, withoutNoise(shape.sweepDegrees()), [context, id = wall.id, piece](double degrees) {
             // The tangent of a quarter of the sweep, in a form that is exact for a half circle.
             const Vec2 half = portable::direction(degrees / 2);
             NodeCommands::bend(*context, id, piece, half.y / (1 + half.x));
         }});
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
