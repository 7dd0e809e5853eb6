#include "app/features/parts/parts_palette.h"

#include <utility>

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QInputDialog>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextDocument>
#include <QUndoStack>
#include <QWindow>

#include "app/base/saving.h"
#include "app/document/image_path.h"
#include "app/features/parts/part_library.h"
#include "app/features/parts/part_placer.h"
#include "app/features/parts/stand_ins.h"
#include "app/picture/thumbnail.h"
#include "app/shell/shell.h"
#include "app/widgets/messages.h"
#include "core/scene/groups.h"
#include "core/scene/prefabs.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

/// Around the user's text, so that a tooltip does not take it for markup.
QString partToolTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString suggestedPartName(const Document& document) {
    const std::vector<Id> roots = rootsOf(document.scene(), document.selection().ids());
    const std::string name = roots.size() == 1 ? document.scene().findObject(roots.front())->name : std::string();
    return name.empty() ? PartsPalette::tr("My part") : QString::fromStdString(name);
}

}  // namespace

PartsPalette::PartsPalette(Shell& shell)
    : shell_(shell),
      placer_(new PartPlacer(shell)),
      menu_(shell.menu(Menu::Tools, 150).addMenu(tr("Add &Part"))),
      prefabBadge_(themedIcon("make-prefab")) {
    setObjectName("parts-palette");
    setAccessibleName(tr("Parts"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setViewportMargins(2, 4, 0, 0);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setIconSize({56, 36});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    // A click leaves the keys with the canvas.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAttribute(Qt::WA_Hover);
    addCommands();

    addShippedParts();
    readOwnParts();
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &PartsPalette::readOwnParts);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &PartsPalette::readOwnParts);
    // Another window may have made the folder.
    connect(qApp, &QApplication::focusWindowChanged, this, [this] {
        if (watcher_.directories().isEmpty()) {
            readOwnParts();
        }
    });
    connect(&shell.document, &Document::sceneReset, this, &PartsPalette::followPrefabs);
    connect(shell.document.undoStack(), &QUndoStack::indexChanged, this, &PartsPalette::followPrefabs);
    connect(placer_, &PartPlacer::handEmptied, this, &QListWidget::clearSelection);
}

void PartsPalette::addCommands() {
    menu_->menuAction()->setObjectName("add-part");
    for (const int rank : {150, 250, 350}) {
        Section(*menu_, rank).addSeparator();
    }
    const Section last(*menu_, 400);
    QAction* save =
        addCommand(last, "parts-save", tr("&Save Selection as Part..."), {}, this, &PartsPalette::saveSelection);
    QAction* open = addCommand(last, "parts-folder", tr("&Open Parts Folder"), {}, this, [this] {
        if (makeFolder() && !QDesktopServices::openUrl(QUrl::fromLocalFile(ownPartsFolder()))) {
            showMessage(shell_.window, QMessageBox::Information,
                        tr("Your parts are in %1.").arg(QDir::toNativeSeparators(ownPartsFolder())));
        }
    });
    save->setEnabled(false);
    connect(&shell_.document, &Document::selectionChanged, this,
            [this, save] { save->setEnabled(!shell_.document.selection().empty()); });
    addActions({save, open});
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void PartsPalette::addShippedParts() {
    QMenu* menu = nullptr;
    for (const Part& part : shippedParts()) {
        if (!menu || menu->title() != part.genre) {
            menu = Section(*menu_, 100).addMenu(part.genre);
            addHeading(part.genre);
        }
        replaceRows(count(), 0, {part}, *menu);
    }
    addHeading(tr("Your own"));
    shippedCount_ = count();
}

void PartsPalette::addHeading(const QString& text) {
    auto* heading = new QListWidgetItem(this);
    heading->setFlags(Qt::NoItemFlags);
    heading->setData(Qt::AccessibleTextRole, text);
    rows_.emplace_back(Part{.title = text}, nullptr);
}

void PartsPalette::readOwnParts() {
    const std::vector<Part> parts = ownParts();
    replaceRows(shippedCount_, std::exchange(ownCount_, static_cast<int>(parts.size())), parts, {*menu_, 200});
    if (const QDir folder(ownPartsFolder()); folder.exists()) {
        // A file that is written in place does not change its folder.
        watcher_.addPath(folder.path());
        for (const QString& name : folder.entryList({"*.carom"}, QDir::Files)) {
            watcher_.addPath(folder.filePath(name));
        }
    }
}

void PartsPalette::followPrefabs() {
    std::vector<Part> parts;
    for (const auto& entry : prefabsOf(shell_.document.committedScene())) {
        parts.push_back(Part::ofPrefab(entry.first));
    }
    const int first = shippedCount_ + ownCount_;
    // Or each edit would lay out and paint the whole palette again.
    if (parts.empty() && first == count()) {
        return;
    }
    const auto isNew = [&](const Part& part) {
        return std::ranges::none_of(rows_, [&](const auto& row) { return row.first.prefab == part.prefab; });
    };
    const int added = first + static_cast<int>(std::ranges::find_if(parts, isNew) - parts.begin());
    replaceRows(first, count() - first, parts, {*menu_, 300});
    // Those that a level is opened with are no news.
    if (added < count() && shell_.document.undoStack()->count() > 0) {
        scrollToItem(item(added));
    }
}

void PartsPalette::replaceRows(int first, int count, const std::vector<Part>& parts, const Section& menu) {
    // Rows are used again, so that an edit neither scrolls the list nor deletes a command that is running.
    const int wanted = static_cast<int>(parts.size());
    for (int row = first + count - 1; row >= first + wanted; --row) {
        delete takeItem(row);
        delete rows_[row].second;
        rows_.erase(rows_.begin() + row);
    }
    for (int row = first + count; row < first + wanted; ++row) {
        auto* tile = new QListWidgetItem;
        insertItem(row, tile);
        QAction* command = addCommand(menu, {}, {}, {}, this, [this, tile] {
            pickUp(this->row(tile));
            placer_->show();
        });
        rows_.insert(rows_.begin() + row, {Part(), command});
    }
    for (int row = first; row < first + wanted; ++row) {
        auto& [part, command] = rows_[row];
        part = parts[row - first];
        command->setObjectName(part.id);
        command->setText(QString(part.title).replace('&', "&&").replace('\t', ' '));
        command->setIcon(pictureOf(part));
        const QString title = part.prefab.empty()
                                  ? part.title
                                  : tr("The prefab %1 gives linked copies: editing one changes all.").arg(part.title);
        item(row)->setText(part.caption);
        item(row)->setIcon(command->icon());
        item(row)->setToolTip(
            partToolTip(part.fault.isEmpty() ? QString(title + '\n' + part.tip).trimmed() : part.fault));
        command->setStatusTip(part.tip);
    }
    sizeRows();
}

QIcon PartsPalette::pictureOf(const Part& part) const {
    if (!part.fault.isEmpty()) {
        return themedIcon("problem");
    }
    // A part whose objects would not show what it does has a drawing.
    if (QIcon drawing = themedIcon(part.id); !drawing.isNull()) {
        return drawing;
    }
    const Scene shown = part.withoutStandIns(part.scene);
    if (part.prefab.empty() && boundsOf(shown, idsOf(shown)).isEmpty()) {
        return themedIcon("object-rule");
    }
    return thumbnailIcon(
        [part, shown, level = part.prefab.empty() ? Scene() : shell_.document.committedScene()] {
            return part.prefab.empty() ? shown : fittedPart(level, part).value_or(Scene());
        },
        ThumbnailKind::Part);
}

QSize PartsPalette::leastTileSize() const {
    int width = iconSize().width();
    for (int row = 0; row < shippedCount_; ++row) {
        width = std::max(width, fontMetrics().horizontalAdvance(item(row)->text()));
    }
    return {width + 8, iconSize().height() + fontMetrics().height() + 8};
}

QSize PartsPalette::sizeHint() const {
    return {4 * leastTileSize().width() + verticalScrollBar()->sizeHint().width() + 4,
            3 * leastTileSize().height() + headingHeight() + 4};
}

void PartsPalette::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    for (int row = 0; row < shippedCount_; ++row) {
        if (!rows_[row].second && !isRowHidden(row)) {
            paintHeading(painter, row);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Highlight));
    painter.setBrush(palette().base());
    for (int row = shippedCount_ + ownCount_; row < count(); ++row) {
        const QRect badge(visualItemRect(item(row)).topRight() + QPoint(-22, 2), QSize(20, 20));
        painter.drawEllipse(badge);
        prefabBadge_.paint(&painter, badge.adjusted(2, 2, -2, -2));
    }
}

void PartsPalette::paintHeading(QPainter& painter, int row) const {
    const QRect place = visualItemRect(item(row)).adjusted(6, 0, -4, 0);
    QRect text;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(place, Qt::AlignLeft | Qt::AlignVCenter, rows_[row].first.title, &text);
    painter.setPen(palette().color(QPalette::Window));
    painter.drawLine(text.right() + 8, place.center().y() + 1, place.right(), place.center().y() + 1);
}

void PartsPalette::sizeRows() {
    // The list keeps the room for its scroll bar, shown or not.
    const int room = std::max(maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 1, 1);
    const QSize least = leastTileSize();
    const QSize tile(room / std::max(room / least.width(), 1), least.height());
    for (int row = 0; row < count(); ++row) {
        item(row)->setSizeHint(rows_[row].second ? tile : QSize(room, headingHeight()));
    }
    if (shippedCount_ > 0) {
        setRowHidden(shippedCount_ - 1, count() == shippedCount_);
    }
}

void PartsPalette::resizeEvent(QResizeEvent* event) {
    sizeRows();
    QListWidget::resizeEvent(event);
}

void PartsPalette::pickUp(int row) {
    placer_->pickUp(rows_.at(row).first);
    if (placer_->isHolding() && row < count()) {
        setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

bool PartsPalette::passToCanvas(const QMouseEvent& event) const {
    QWidget* target = shell_.canvas.viewport();
    const QPointF at = target->mapFromGlobal(event.globalPosition());
    if (!QRectF(target->rect()).contains(at)) {
        return false;
    }
    QMouseEvent passed(event.type(), at, event.globalPosition(), event.button(), event.buttons(), event.modifiers());
    QApplication::sendEvent(target, &passed);
    return true;
}

void PartsPalette::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    isDragging_ = event->button() == Qt::LeftButton && index.flags().testFlag(Qt::ItemIsEnabled);
    if (isDragging_) {
        pickUp(index.row());
    } else {
        placer_->putAway();
    }
}

// The list has the mouse for as long as its button is down, so a drag reaches the canvas from here.
void PartsPalette::mouseMoveEvent(QMouseEvent* event) {
    if (isDragging_ && placer_->isHolding() && !passToCanvas(*event)) {
        placer_->leave();
    }
}

void PartsPalette::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(isDragging_, false) || !placer_->isHolding() || passToCanvas(*event)) {
        return;
    }
    if (indexAt(event->position().toPoint()) == currentIndex()) {
        placer_->show();
    } else {
        placer_->putAway();
    }
}

void PartsPalette::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0 &&
        rows_.at(currentRow()).second) {
        rows_.at(currentRow()).second->trigger();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

bool PartsPalette::makeFolder() {
    if (!QDir().mkpath(ownPartsFolder())) {
        showMessage(shell_.window, QMessageBox::Warning,
                    tr("The folder %1 could not be made.").arg(QDir::toNativeSeparators(ownPartsFolder())));
        return false;
    }
    readOwnParts();
    return true;
}

void PartsPalette::saveSelection() {
    shell_.toolbox.finishGesture();
    const Scene file = partFileOf(shell_.document.committedScene(), shell_.document.selection().ids());
    const bool namesOthers = !namedOutside(shell_.document.committedScene(), shell_.document.selection().ids()).empty();
    bool accepted = false;
    QString name = QInputDialog::getText(&shell_.window, tr("Save Selection as Part"), tr("Name:"), QLineEdit::Normal,
                                         suggestedPartName(shell_.document), &accepted)
                       .simplified();
    // It is a file's name too, on any system, and one that starts with a dot would be hidden.
    name.replace(QRegularExpression(R"([/\\:*?"<>|]|^\.)"), "-");
    if (!accepted || name.isEmpty() || !makeFolder()) {
        return;
    }
    const QString path = ownPartsFolder() + '/' + name + ".carom";
    if (QFileInfo::exists(path) &&
        ask(shell_.window, QMessageBox::Question, tr("You have a part named \"%1\" already. Replace it?").arg(name),
            {{QMessageBox::No}, {QMessageBox::Yes}}) != QMessageBox::Yes) {
        return;
    }
    try {
        saveScene(withRelativeImagePath(file, {}, path), path.toStdU16String());
        readOwnParts();
        scrollToItem(findItems(name, Qt::MatchExactly).value(0, item(0)));
        shell_.notify((namesOthers ? tr("\"%1\" is now among the parts, with stand-ins for the other things that its "
                                        "rules name.")
                                   : tr("\"%1\" is now among the parts."))
                          .arg(name));
    } catch (const FileError& error) {
        showMessage(shell_.window, QMessageBox::Warning,
                    tr("The part could not be saved.") + "\n\n" + QString::fromUtf8(error.what()));
    }
}

}  // namespace carom

#include "moc_parts_palette.cpp"
