#include "app/features/drawing/geometry_bar.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>

#include "app/canvas/canvas_view.h"
#include "app/widgets/fields.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

/// Selects backwards, so that a number too long for its field shows its first digits and not its last.
void typeOver(NumberField& field) {
    const auto size = static_cast<int>(field.text().size());
    field.setFocus(Qt::TabFocusReason);
    field.setSelection(size, -size);
}

}  // namespace

GeometryBar::GeometryBar(CanvasView& canvas) : QFrame(&canvas), canvas_(canvas), title_(new QLabel(this)) {
    setObjectName("geometry-bar");
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(title_);
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);

    const NumberRange place{-limits::coordinate, limits::coordinate};
    const NumberRange size{0, limits::coordinate, true};
    // A whole turn has no chord.
    constexpr double widestSweep = 359;
    addCell(Quantity::Length, "length", tr("Length"), size);
    addCell(Quantity::Angle, "angle", tr("Angle"), {-limits::degrees, limits::degrees});
    addCell(Quantity::Sweep, "sweep", tr("Bend"), {-widestSweep, widestSweep});
    addCell(Quantity::Width, "width", tr("Width"), size);
    addCell(Quantity::Height, "height", tr("Height"), size);
    addCell(Quantity::Radius, "radius", tr("Radius"), size);
    addCell(Quantity::X, "x", tr("X"), place);
    addCell(Quantity::Y, "y", tr("Y"), place);

    canvas.installEventFilter(this);
    connect(&canvas, &CanvasView::zoomChanged, this, &GeometryBar::dock);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* old, QWidget* now) {
        if (old && now && isAncestorOf(old) && !isAncestorOf(now)) {
            Q_EMIT dismissed();
        }
    });
    hide();
}

void GeometryBar::addCell(Quantity quantity, const char* name, const QString& text, const NumberRange& range) {
    auto* label = new QLabel(text, this);
    auto* field = new NumberField(range, NumberField::Empty::Refused, this);
    field->setObjectName(QStringLiteral("geometry-") + name);
    field->setAccessibleName(text);
    field->setFixedWidth(fontMetrics().horizontalAdvance("-0000.00") + 8);
    field->installEventFilter(this);
    layout()->addWidget(label);
    layout()->addWidget(field);
    cells_[quantity] = {label, field};
    connect(field, &NumberField::numberEntered, this, [this, quantity](std::optional<double> value) {
        // A copy, because setting a value presents the fields anew.
        if (const auto set = cells_[quantity].set; set && value) {
            set(*value);
        }
    });
    connect(field, &TextField::refusalChanged, this, [this](const QString& reason) {
        if (!reason.isEmpty()) {
            Q_EMIT refused(reason);
        }
    });
    connect(field, &TextField::finished, this, [this] {
        if (!escaped_) {
            Q_EMIT accepted();
        }
        parentWidget()->setFocus();
    });
}

void GeometryBar::present(const QString& title, const std::vector<Field>& fields, std::vector<Vec2> subject) {
    if (fields.empty() && shown_.empty()) {
        return;
    }
    subject_ = std::move(subject);
    title_->setText(title);
    shown_.clear();
    for (auto& [quantity, cell] : cells_) {
        cell.set = nullptr;
    }
    for (const Field& field : fields) {
        Cell& cell = cells_[field.quantity];
        cell.set = field.set;
        cell.field->display(shownNumber(field.value + 0.0));
        shown_.push_back(cell.field);
    }
    for (const auto& [quantity, cell] : cells_) {
        if (!cell.set && cell.field->hasFocus()) {
            parentWidget()->setFocus();
        }
        cell.label->setVisible(cell.set != nullptr);
        cell.field->setVisible(cell.set != nullptr);
    }
    setVisible(!shown_.empty());
    dock();
}

void GeometryBar::startTyping(const QString& text) {
    if (shown_.empty()) {
        return;
    }
    NumberField* field = shown_.front();
    typeOver(*field);
    if (!text.isEmpty()) {
        field->insert(text);
    }
}

void GeometryBar::dock() {
    constexpr int margin = 8;
    layout()->activate();
    resize(sizeHint());
    const auto hiddenAt = [this](int top) {
        const QRectF covered = QRectF(margin, top, width(), height()).adjusted(-margin, -margin, margin, margin);
        return std::ranges::count_if(subject_, [&](Vec2 point) { return covered.contains(canvas_.toViewport(point)); });
    };
    const int foot = canvas_.height() - height() - margin;
    placeCard(*this, {QPoint(margin, hiddenAt(margin) < hiddenAt(foot) ? margin : foot), size()});
}

bool GeometryBar::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize) {
        dock();
    } else if (watched != parent() && event->type() == QEvent::KeyPress) {
        escaped_ = static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    }
    return false;
}

// Tab goes round the fields, so that it never ends the typing.
bool GeometryBar::focusNextPrevChild(bool next) {
    const auto at = static_cast<std::size_t>(std::ranges::find(shown_, focusWidget()) - shown_.begin());
    if (at == shown_.size()) {
        return QFrame::focusNextPrevChild(next);
    }
    typeOver(*shown_[(at + (next ? 1 : shown_.size() - 1)) % shown_.size()]);
    return true;
}

}  // namespace carom

#include "moc_geometry_bar.cpp"
