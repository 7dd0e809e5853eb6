#include "app/features/properties/custom_properties_editor.h"

#include <optional>
#include <unordered_set>
#include <utility>

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QToolButton>

#include "app/document/document.h"
#include "app/widgets/panel_parts.h"
#include "core/io/custom_properties.h"
#include "core/scene/layers.h"

namespace carom {
namespace {

/// More than anyone reads here. Bounds the work where each of many objects has keys of its own.
constexpr std::size_t mostCustomKeys = 500;
constexpr int customPlaceholderRole = Qt::UserRole;

/// Shows a grey placeholder in an empty cell, and writes back only what the user changed.
class CustomCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        if (const auto* line = qobject_cast<QLineEdit*>(editor); line && line->isModified()) {
            QStyledItemDelegate::setModelData(editor, model, index);
        }
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->text.isEmpty()) {
            option->text = index.data(customPlaceholderRole).toString();
            option->palette.setBrush(QPalette::Text, option->palette.placeholderText());
        }
    }
};

struct CustomSummary {
    struct Row {
        JsonMember first;
        std::size_t agreeing = 0;
    };

    std::vector<Row> rows;
    /// How many different texts there are. A row with fewer that agree is mixed.
    std::size_t texts = 0;
    bool hasOtherJson = false;
};

CustomSummary summarizeCustom(const Scene& scene, const Selection& selection) {
    CustomSummary summary;
    std::unordered_set<std::string_view> seen;
    std::optional<std::string_view> last;
    for (const Id id : selection) {
        const std::string& text = scene.findObject(id)->properties;
        // Neighbours are mostly alike, and need no hashing.
        if (std::exchange(last, text) == text || !seen.insert(text).second) {
            continue;
        }
        const auto members = splitProperties(text);
        summary.hasOtherJson = summary.hasOtherJson || !members;
        for (const JsonMember& member : members.value_or(std::vector<JsonMember>())) {
            const auto row =
                std::ranges::find_if(summary.rows, [&](const auto& r) { return r.first.key == member.key; });
            if (row != summary.rows.end()) {
                row->agreeing += row->first.json == member.json ? 1 : 0;
            } else if (summary.rows.size() < mostCustomKeys) {
                summary.rows.push_back({member, 1});
            }
        }
    }
    summary.texts = seen.size();
    return summary;
}

}  // namespace

CustomPropertiesEditor::CustomPropertiesEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      table_(new QTableWidget(0, 2)),
      removeButton_(makePanelButton("custom.remove", "list-remove", tr("Delete the custom property"))),
      refusal_(makeRefusalLabel()) {
    setUpPanelTable(*table_, "custom.table", tr("Custom properties"));
    table_->setToolTip(tr("Your game's own data. A value is text, unless it reads as JSON."));
    table_->setHorizontalHeaderLabels({tr("Key"), tr("Value")});
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setShowGrid(true);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(table_->editTriggers() | QAbstractItemView::SelectedClicked);
    table_->setItemDelegate(new CustomCellDelegate(this));
    claimKey(*table_, Qt::Key_Delete, [this] { removeButton_->click(); });
    // Its height must not follow its width: see PropertyEditor::hasHeightForWidth().
    refusal_->setWordWrap(false);
    refusal_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* row = makeRow({table_});
    row->addWidget(removeButton_, 0, Qt::AlignTop);
    fillPanel(this, {}, 2, {row, refusal_});
    connect(table_, &QTableWidget::itemChanged, this, &CustomPropertiesEditor::takeEdit);
    connect(table_, &QTableWidget::itemClicked, this, [this](QTableWidgetItem* item) {
        if (item->row() == std::ssize(keys_)) {
            table_->setCurrentCell(item->row(), 0);
            table_->editItem(table_->currentItem());
        }
    });
    connect(table_, &QTableWidget::currentCellChanged, this,
            [this](int current) { removeButton_->setEnabled(current >= 0 && current < std::ssize(keys_)); });
    connect(removeButton_, &QToolButton::clicked, this, &CustomPropertiesEditor::removeKey);
}

void CustomPropertiesEditor::refresh() {
    constexpr int mostRowsShown = 8;
    const QScopedValueRollback guard(refreshing_, true);
    const CustomSummary summary = summarizeCustom(document_.scene(), document_.selection());
    keys_.clear();
    table_->setRowCount(static_cast<int>(summary.rows.size()) + 1);
    for (const auto& [first, agreeing] : summary.rows) {
        showRow(static_cast<int>(keys_.size()), QString::fromStdString(first.key),
                QString::fromStdString(typedOfJson(first.json)), agreeing < summary.texts);
        keys_.push_back(first.key);
    }
    const int last = table_->rowCount() - 1;
    showRow(last, {}, {}, false);
    table_->item(last, 0)->setData(customPlaceholderRole, tr("add a key"));
    table_->item(last, 1)->setFlags(Qt::ItemIsEnabled);
    table_->setFixedHeight(std::min(last + 1, mostRowsShown) * table_->rowHeight(0) + 2 * table_->frameWidth());
    removeButton_->setEnabled(table_->currentRow() >= 0 && table_->currentRow() < last);
    showRefusal(*refusal_, summary.hasOtherJson ? tr("Data without keys is left as it is.") : QString());
}

QStringList CustomPropertiesEditor::keys() const {
    QStringList texts;
    for (const std::string& key : keys_) {
        texts << QString::fromStdString(key);
    }
    return texts;
}

void CustomPropertiesEditor::revert() {
    table_->reset();
}

void CustomPropertiesEditor::showRow(int row, const QString& key, const QString& value, bool mixed) {
    for (const int column : {0, 1}) {
        if (!table_->item(row, column)) {
            table_->setItem(row, column, new QTableWidgetItem);
        }
        table_->item(row, column)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
        table_->item(row, column)->setData(customPlaceholderRole, column == 1 && mixed ? tr("mixed") : QString());
    }
    table_->item(row, 0)->setText(key);
    table_->item(row, 1)->setText(mixed ? QString() : value);
}

void CustomPropertiesEditor::takeEdit(const QTableWidgetItem* item) {
    if (refreshing_) {
        return;
    }
    const auto row = static_cast<std::size_t>(item->row());
    if (item->column() == 0) {
        renameKey(row, item->text().trimmed().toStdString());
        return;
    }
    const JsonMember set{keys_.at(row), jsonOfTyped(item->text().toStdString())};
    changeAll(tr("Set Custom Property"), [&](Members& members) {
        const auto found = std::ranges::find(members, set.key, &JsonMember::key);
        (found == members.end() ? members.emplace_back() : *found) = set;
    });
}

void CustomPropertiesEditor::renameKey(std::size_t row, const std::string& key) {
    if (key.empty() || std::ranges::find(keys_, key) != keys_.end()) {
        refresh();
        showRefusal(*refusal_, key.empty() ? tr("A key needs a name.") : tr("That key is there already."));
    } else if (row == keys_.size()) {
        changeAll(tr("Add Custom Property"), [&](Members& members) {
            if (std::ranges::find(members, key, &JsonMember::key) == members.end()) {
                members.push_back({key, jsonOfTyped({})});
            }
        });
    } else {
        changeAll(tr("Rename Custom Property"), [&key, old = keys_[row]](Members& members) {
            for (JsonMember& member : members) {
                member.key = member.key == old ? key : member.key;
            }
        });
    }
}

void CustomPropertiesEditor::removeKey() {
    changeAll(tr("Delete Custom Property"),
              [key = keys_.at(static_cast<std::size_t>(table_->currentRow()))](Members& members) {
                  std::erase_if(members, [&](const JsonMember& member) { return member.key == key; });
              });
}

void CustomPropertiesEditor::changeAll(const QString& undoText, const std::function<void(Members&)>& change) {
    Scene scene = document_.committedScene();
    for (const Id id : document_.selection()) {
        const Object* object = scene.findObject(id);
        if (const auto before = object ? splitProperties(object->properties) : std::nullopt) {
            Members after = *before;
            change(after);
            if (after != *before) {
                editObject(scene, id)->properties = joinProperties(after);
            }
        }
    }
    document_.apply(undoText, scene);
    refresh();
}

}  // namespace carom
