#include "app/features/rules/counter_editor.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QToolButton>

#include "app/base/rule_words.h"
#include "app/base/typed_number.h"
#include "app/document/document.h"
#include "app/document/rule_edits.h"
#include "app/widgets/messages.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/limits.h"
#include "core/scene/named.h"
#include "core/scene/validation.h"

namespace carom {
namespace {

bool isBuiltInCounter(const std::string& name) {
    return std::ranges::count(Counter::builtIn, name) > 0;
}

double usualStartOf(std::string_view name) {
    return name == Counter::multiplier ? 1 : 0;
}

}  // namespace

CounterEditor::CounterEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      table_(new QTableWidget(0, 2)),
      remove_(makePanelButton("counter.remove", "list-remove", tr("Delete the counter"))),
      refusal_(makeRefusalLabel()) {
    QToolButton* addButton = makePanelButton("counter.add", "list-add", tr("Add a counter"));
    setUpPanelTable(*table_, "counter.list", tr("Counters"));
    table_->setHorizontalHeaderLabels({tr("Counter"), tr("Starts at")});
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(table_->editTriggers() | QAbstractItemView::SelectedClicked);
    QBoxLayout* buttons = makeColumn({addButton, remove_});
    buttons->addStretch();
    fillPanel(this, {}, 2, {makeRow({{table_, 1}, buttons}), refusal_});

    claimKey(*table_, Qt::Key_Delete, [this] { remove(); });
    connect(addButton, &QToolButton::clicked, this, &CounterEditor::add);
    connect(remove_, &QToolButton::clicked, this, &CounterEditor::remove);
    connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) { enter(*item); });
    connect(table_, &QTableWidget::currentCellChanged, this, [this] { remove_->setEnabled(!currentOwn().empty()); });
    connect(&document, &Document::sceneReset, this, [this] {
        // Ends any typing, which must not land in the new scene.
        table_->reset();
        relist();
    });
    connect(&document, &Document::sceneChanged, this, [this](const Edit& edit) {
        if (edit.settings && edit.settings->before.counters != edit.settings->after.counters) {
            relist();
        }
    });
    relist();
}

void CounterEditor::relist() {
    const std::vector<Counter>& counters = document_.scene().counters;
    listed_ = counters;
    std::erase_if(listed_, [](const Counter& counter) { return isBuiltInCounter(counter.name); });
    for (const std::string_view name : {Counter::score, Counter::multiplier, Counter::putts}) {
        const auto given = std::ranges::find(counters, name, &Counter::name);
        listed_.push_back(given == counters.end() ? Counter{std::string(name), usualStartOf(name)} : *given);
    }
    const QSignalBlocker quiet(table_);
    table_->setRowCount(static_cast<int>(listed_.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Counter& counter = listed_[static_cast<std::size_t>(row)];
        for (int column = 0; column < 2 && !table_->item(row, column); ++column) {
            table_->setItem(row, column, new QTableWidgetItem);
        }
        QTableWidgetItem& name = *table_->item(row, 0);
        const bool isBuiltIn = isBuiltInCounter(counter.name);
        QFont style = font();
        style.setItalic(isBuiltIn);
        name.setText(QString::fromStdString(counter.name));
        name.setFont(style);
        name.setFlags(name.flags().setFlag(Qt::ItemIsEditable, !isBuiltIn));
        name.setToolTip(isBuiltIn ? tr("Every game has this counter.") : QString());
        table_->item(row, 1)->setText(shownNumber(counter.value));
    }
    remove_->setEnabled(!currentOwn().empty());
    showRefusal(*refusal_, {});
}

std::string CounterEditor::currentOwn() const {
    const auto row = static_cast<std::size_t>(table_->currentRow());
    return row < listed_.size() && !isBuiltInCounter(listed_[row].name) ? listed_[row].name : std::string();
}

void CounterEditor::enter(const QTableWidgetItem& item) {
    const std::string name = listed_.at(static_cast<std::size_t>(item.row())).name;
    const QString refusal =
        item.column() == 0 ? rename(name, item.text().simplified().toStdString()) : setStart(name, item.text());
    relist();
    showRefusal(*refusal_, refusal);
}

QString CounterEditor::rename(const std::string& from, const std::string& to) {
    Scene scene = document_.committedScene();
    if (from == to) {
        return {};
    }
    if (isBuiltInCounter(to) || placeOfName(scene.counters, to) >= 0) {
        return tr("Another counter has that name.");
    }
    if (!complaintOfCounterName(to, {}).empty()) {
        return tr("A counter's name cannot be empty or a number.");
    }
    renameCounter(scene, from, to);
    document_.apply(tr("Rename Counter"), scene);
    return {};
}

QString CounterEditor::setStart(const std::string& name, const QString& typed) {
    const TypedNumber number = readNumber(typed, {-limits::score, limits::score});
    Scene scene = document_.committedScene();
    if (!number.refusal.isEmpty()) {
        return number.refusal;
    }
    if (const auto given = std::ranges::find(scene.counters, name, &Counter::name); given != scene.counters.end()) {
        given->value = number.value;
    } else if (scene.counters.size() >= limits::counters) {
        return tr("The level has no room for more counters.");
    } else if (number.value != usualStartOf(name)) {
        scene.counters.push_back({name, number.value});
    }
    document_.apply(tr("Set Counter"), scene);
    return {};
}

void CounterEditor::add() {
    Scene scene = document_.committedScene();
    if (scene.counters.size() >= limits::counters) {
        showRefusal(*refusal_, tr("The level has no room for more counters."));
        return;
    }
    const std::string name = unusedName(scene.counters, tr("counter").toStdString());
    scene.counters.push_back({name});
    document_.apply(tr("Add Counter"), scene);
    table_->setFocus();
    table_->setCurrentCell(placeOfName(listed_, name), 0);
    table_->editItem(table_->currentItem());
}

void CounterEditor::remove() {
    constexpr std::size_t mostQuoted = 6;
    constexpr int longestQuote = 160;
    const std::string name = currentOwn();
    if (name.empty()) {
        showRefusal(*refusal_, tr("Choose one of the level's own counters first."));
        return;
    }
    const Scene& before = document_.committedScene();
    const std::vector<Id> users = rulesOfCounter(before, name);
    QString text = tr("Rules that use \"%1\": %2. Those that test or watch it will be deleted, and the others lose the "
                      "actions that change it.")
                       .arg(QString::fromStdString(name), QString::number(users.size())) +
                   '\n';
    for (std::size_t i = 0; i < std::min(users.size(), mostQuoted); ++i) {
        text += "\n• " + RuleWords::sentenceOf(before, *before.rules.find(users[i])).left(longestQuote);
    }
    text += users.size() > mostQuoted ? "\n…" : "";
    if (users.empty() || ask(*this, QMessageBox::Question, text,
                             {{QMessageBox::Cancel}, {QMessageBox::Yes, tr("Delete Counter")}}) == QMessageBox::Yes) {
        Scene scene = document_.committedScene();
        removeCounter(scene, name);
        document_.apply(tr("Delete Counter"), scene);
    }
}

}  // namespace carom

#include "moc_counter_editor.cpp"
