#include "app/features/help/manual_window.h"

#include <algorithm>
#include <utility>

#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QSplitter>
#include <QTextDocument>
#include <QToolButton>
#include <QTreeWidget>

#include "app/features/help/manual.h"
#include "app/features/help/manual_view.h"
#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

enum ManualRole { ManualLinkRole = Qt::UserRole, ManualTextRole, ManualMatchRole, ManualPhraseRole };

/// A page or a passage. Those that hold the searched words as one phrase come first.
class ManualEntry : public QTreeWidgetItem {
public:
    explicit ManualEntry(int place) : place_(place) {}

    bool operator<(const QTreeWidgetItem& other) const override {
        return rank() < static_cast<const ManualEntry&>(other).rank();
    }

private:
    std::pair<bool, int> rank() const {
        bool hasPhrase = data(0, ManualPhraseRole).toBool();
        for (int row = 0; row < childCount(); ++row) {
            hasPhrase = hasPhrase || child(row)->data(0, ManualPhraseRole).toBool();
        }
        return {!hasPhrase, place_};
    }

    int place_;
};

}  // namespace

ManualWindow::ManualWindow(QWidget& editor)
    : QWidget(&editor, Qt::Window),
      field_(new QLineEdit),
      contents_(new QTreeWidget),
      nothing_(makeNote("no-passage", tr("No passage has all these words."))),
      view_(new ManualView) {
    setWindowTitle(tr("Carom Manual"));
    resize(QSize(1040, 760).boundedTo(editor.size()));
    field_->setPlaceholderText(tr("Search the manual"));
    field_->setAccessibleName(field_->placeholderText());
    field_->setClearButtonEnabled(true);
    setUpPanelList(*contents_, 1, tr("Contents"));
    contents_->setRootIsDecorated(true);
    contents_->setIndentation(14);
    view_->setAccessibleName(windowTitle());
    nothing_->hide();
    QToolButton* back = makeHistoryButton("manual-back", tr("Back"), QKeySequence::Back);
    QToolButton* forward = makeHistoryButton("manual-forward", tr("Forward"), QKeySequence::Forward);

    auto* side = new QWidget;
    fillPanel(side, {6, 6, 2, 6}, 6, {makeRow({back, forward, {field_, 1}}), nothing_, contents_});
    auto* splitter = new QSplitter;
    splitter->addWidget(side);
    splitter->addWidget(view_);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({260, width() - 260});
    fillPanel(this, {}, 0, {splitter});

    connect(back, &QToolButton::clicked, view_, &ManualView::backward);
    connect(forward, &QToolButton::clicked, view_, &ManualView::forward);
    connect(view_, &ManualView::backwardAvailable, back, &QWidget::setEnabled);
    connect(view_, &ManualView::forwardAvailable, forward, &QWidget::setEnabled);
    connect(view_, &ManualView::placeChanged, this, &ManualWindow::showPlaceInContents);
    connect(field_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(field_, &QLineEdit::returnPressed, this, &ManualWindow::showNextMatch);
    connect(contents_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item) {
            view_->follow(item->data(0, ManualLinkRole).toUrl());
        }
    });
    new QShortcut(QKeySequence::Find, this, [this] { field_->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(Qt::CTRL | Qt::Key_W, this, [this] { close(); });
    new QShortcut(Qt::Key_Escape, this, [this] { field_->text().isEmpty() ? hide() : field_->clear(); });

    listContents();
    view_->follow(contents_->topLevelItem(0)->data(0, ManualLinkRole).toUrl());
    field_->setFocus();
}

QToolButton* ManualWindow::makeHistoryButton(const QString& name, const QString& text, QKeySequence::StandardKey keys) {
    QToolButton* button = makePanelButton(name, name, text);
    new QShortcut(keys, this, button, &QToolButton::click);
    return button;
}

void ManualWindow::listContents() {
    for (const QString& page : manual::pages()) {
        QTextDocument document;
        manual::load(page, document);
        QTreeWidgetItem* top = nullptr;
        for (const manual::Passage& passage : manual::passagesOf(document)) {
            QTreeWidgetItem* holder = top ? top : contents_->invisibleRootItem();
            auto* item = new ManualEntry(holder->childCount());
            holder->addChild(item);
            item->setText(0, passage.title);
            item->setSizeHint(0, {0, fontMetrics().height() + 8});
            item->setData(0, ManualLinkRole, QUrl(top ? page + '#' + passage.anchor : page));
            item->setData(0, ManualTextRole, passage.text);
            top = top ? top : item;
        }
    }
}

void ManualWindow::showPlaceInContents() {
    const QSignalBlocker quiet(contents_);
    QTreeWidgetItem* current = nullptr;
    for (QTreeWidgetItemIterator at(contents_); *at; ++at) {
        current = (*at)->data(0, ManualLinkRole).toUrl() == view_->place() ? *at : current;
    }
    contents_->setCurrentItem(current);
}

void ManualWindow::search() {
    // Hiding the current row would make another current, and so turn the page.
    const QSignalBlocker quiet(contents_);
    const QStringList words = field_->text().split(' ', Qt::SkipEmptyParts);
    bool any = false;
    for (QTreeWidgetItemIterator at(contents_); *at; ++at) {
        const QString text = (*at)->data(0, ManualTextRole).toString();
        const bool matches =
            std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        (*at)->setData(0, ManualMatchRole, matches);
        (*at)->setData(0, ManualPhraseRole, text.contains(words.join(' '), Qt::CaseInsensitive));
        (*at)->setHidden(!matches);
        (*at)->setExpanded(!words.isEmpty());
        if (matches && (*at)->parent()) {
            (*at)->parent()->setHidden(false);
        }
        any = any || matches;
    }
    contents_->sortItems(0, Qt::AscendingOrder);
    nothing_->setVisible(!any);
    view_->mark(words);
    showPlaceInContents();
}

void ManualWindow::showNextMatch() {
    QList<QTreeWidgetItem*> matches;
    for (QTreeWidgetItemIterator at(contents_); *at; ++at) {
        if ((*at)->data(0, ManualMatchRole).toBool()) {
            matches << *at;
        }
    }
    std::stable_partition(matches.begin(), matches.end(),
                          [](const QTreeWidgetItem* item) { return item->data(0, ManualPhraseRole).toBool(); });
    if (!matches.isEmpty()) {
        // New words start at the best match, wherever the reader is.
        const qsizetype next = field_->isModified() ? 0 : matches.indexOf(contents_->currentItem()) + 1;
        field_->setModified(false);
        contents_->setCurrentItem(matches[next % matches.size()]);
    }
}

}  // namespace carom

#include "moc_manual_window.cpp"
