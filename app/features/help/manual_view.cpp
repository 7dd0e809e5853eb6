#include "app/features/help/manual_view.h"

#include <algorithm>

#include <QFile>
#include <QMouseEvent>
#include <QPointer>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "app/canvas/theme.h"
#include "app/features/help/manual.h"

namespace carom {
namespace {

constexpr int manualMargin = 24;

QColor manualShade(const QPalette& palette, float share) {
    return blended(palette.color(QPalette::Base), palette.color(QPalette::Text), share);
}

/// A cursor that selects each run of one format. Unlike fragments, these survive a change of format.
QList<QTextCursor> formatRunsOf(QTextDocument& document) {
    QList<QTextCursor> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto at = block.begin(); !at.atEnd(); ++at) {
            QTextCursor& run = runs.emplace_back(&document);
            run.setPosition(at.fragment().position());
            run.setPosition(run.position() + at.fragment().length(), QTextCursor::KeepAnchor);
        }
    }
    return runs;
}

void styleManualBlocks(QTextDocument& document, const QPalette& palette) {
    const auto isCode = [](const QTextBlock& block) {
        return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block.position() == 0 ? 0 : 24);
            format.setBottomMargin(8);
        } else if (isCode(block)) {
            format.setBackground(manualShade(palette, 0.06F));
            format.setNonBreakableLines(false);
            format.setTopMargin(isCode(block.previous()) ? 0 : 10);
            format.setBottomMargin(isCode(block.next()) ? 0 : 10);
        } else if (!cursor.currentTable()) {
            format.setTopMargin(block.textList() ? 4 : 10);
            format.setBottomMargin(block.textList() ? 4 : 10);
            format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        }
        cursor.setBlockFormat(format);
    }
}

void styleManualTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(manualShade(palette, row == 0 ? 0.45F : 0.15F));
            cell.setFormat(look);
        }
    }
}

void styleManualRuns(QTextDocument& document, const QPalette& palette) {
    for (QTextCursor& run : formatRunsOf(document)) {
        QTextCharFormat format = run.charFormat();
        const QUrl link(format.anchorHref());
        if (format.isAnchor() && link.isRelative() && QFile::exists(manual::folder + link.path())) {
            format.setForeground(Theme::of(palette).legible(palette.color(QPalette::Link)));
            format.setFontUnderline(true);
        } else if (format.isAnchor()) {
            // It leads out of the manual, as to a source file.
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.clearForeground();
            format.setFontUnderline(false);
        }
        run.setCharFormat(format);
    }
}

}  // namespace

ManualView::ManualView() {
    setOpenLinks(false);
    setFrameShape(NoFrame);
    // A bar that came and went would change the width that the pictures have just been fitted to.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.1);
    setFont(larger);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
}

void ManualView::follow(const QUrl& link) {
    Visit next{link};
    if (link.path().isEmpty()) {
        next.place.setPath(place().path());
    }
    QTextDocument page;
    manual::load(next.place.path(), page);
    for (const manual::Passage& passage : manual::passagesOf(page)) {
        next.top = passage.anchor == link.fragment() ? passage.position : next.top;
    }
    if (!visits_.empty()) {
        leaveVisit();
        visits_.resize(next.place == place() ? visit_ : visit_ + 1);
    }
    visits_.push_back(next);
    showVisit(visits_.size() - 1);
}

void ManualView::backward() {
    if (visit_ > 0) {
        leaveVisit();
        showVisit(visit_ - 1);
    }
}

void ManualView::forward() {
    if (visit_ + 1 < visits_.size()) {
        leaveVisit();
        showVisit(visit_ + 1);
    }
}

void ManualView::leaveVisit() {
    visits_[visit_].top = topPosition();
}

void ManualView::showVisit(std::size_t visit) {
    visit_ = visit;
    // A document that is on show would be laid out again after each of the many edits.
    QTextDocument& page = *new QTextDocument(this);
    page.setUndoRedoEnabled(false);
    page.setDefaultFont(font());
    manual::load(place().path(), page);
    page.setDocumentMargin(manualMargin);
    styleManualBlocks(page, palette());
    styleManualRuns(page, palette());
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleManualTable(*table, palette());
        }
    }
    fitPictures(page);
    const QPointer<QTextDocument> old = document();
    setDocument(&page);
    if (old) {
        old->deleteLater();
    }
    mark(marked_);

    QTextCursor start(&page);
    start.setPosition(visits_[visit].top);
    setTextCursor(start);
    scrollToPosition(start.position());
    Q_EMIT backwardAvailable(visit > 0);
    Q_EMIT forwardAvailable(visit + 1 < visits_.size());
    Q_EMIT placeChanged();
}

void ManualView::mark(const QStringList& words) {
    marked_ = words;
    QTextCharFormat marker;
    marker.setBackground(QColor(0xffe27a));
    marker.setForeground(Qt::black);
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        for (QTextCursor at = document()->find(word); !at.isNull(); at = document()->find(word, at)) {
            marks.append({at, marker});
        }
    }
    setExtraSelections(marks);
}

void ManualView::fitPictures(QTextDocument& page) {
    const int room = std::max(viewport()->width() - 2 * manualMargin - 2, 1);
    for (QTextCursor& run : formatRunsOf(page)) {
        QTextImageFormat format = run.charFormat().toImageFormat();
        if (const QImage whole = format.isValid() ? QImage(manual::folder + format.name()) : QImage();
            !whole.isNull()) {
            const int width = std::min(whole.width(), room);
            // The document would scale it without smoothing.
            const QImage fitted = whole.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation);
            page.addResource(QTextDocument::ImageResource, format.name(), QPixmap::fromImage(fitted));
            format.setWidth(width);
            format.setHeight(qRound(1.0 * width * whole.height() / whole.width()));
            run.setCharFormat(format);
        }
    }
}

int ManualView::topPosition() const {
    return verticalScrollBar()->value() == 0 ? 0 : cursorForPosition({manualMargin, manualMargin / 2}).position();
}

void ManualView::scrollToPosition(int position) {
    // A long page is laid out bit by bit, unless its size is asked for.
    verticalScrollBar()->setMaximum(qCeil(document()->size().height()) - viewport()->height());
    QTextCursor cursor(document());
    cursor.setPosition(position);
    const int top = verticalScrollBar()->value() + cursorRect(cursor).top();
    verticalScrollBar()->setValue(position == 0 ? 0 : top - manualMargin / 3);
}

void ManualView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton) {
        backward();
    } else if (event->button() == Qt::ForwardButton) {
        forward();
    } else {
        QTextBrowser::mouseReleaseEvent(event);
    }
}

void ManualView::resizeEvent(QResizeEvent* event) {
    const int top = topPosition();
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitPictures(*document());
        scrollToPosition(top);
    }
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !visits_.empty()) {
        leaveVisit();
        showVisit(visit_);
    }
}

}  // namespace carom

#include "moc_manual_view.cpp"
