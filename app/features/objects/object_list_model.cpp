#include "app/features/objects/object_list_model.h"

#include <utility>

#include <QApplication>
#include <QMouseEvent>
#include <QPalette>

#include "app/base/object_words.h"
#include "app/base/rule_words.h"
#include "app/canvas/scene_index.h"
#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "core/scene/excerpt.h"
#include "core/scene/groups.h"
#include "core/scene/layers.h"

namespace carom {
namespace {

QRect foldArrowRect(const QStyleOptionViewItem& option, const QModelIndex& index) {
    const int step = option.fontMetrics.height();
    return {option.rect.left() + step * index.data(ObjectListModel::DepthRole).toInt(), option.rect.top(), step,
            option.rect.height()};
}

}  // namespace

ObjectListModel::ObjectListModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {
    for (const char* name : {"tool-wall", "tool-ball", "object-zone", "object-launcher", "tool-art", "group",
                             "object-rule", "make-prefab"}) {
        icons_.push_back(themedIcon(name));
    }
}

std::vector<Id> ObjectListModel::searched() const {
    const Scene& scene = document_.committedScene();
    const QStringList lists{tr("Wall"), tr("Ball"), tr("Zone"), tr("Launcher"), tr("Art"), tr("Group"), tr("Rule")};
    std::vector<Id> ids;
    qsizetype place = 0;
    forEachList([&](auto list) {
        for (const auto& object : scene.*list) {
            std::string own = object.name + ' ' + object.layer + ' ' + std::to_string(object.id);
            if constexpr (requires { object.surface; }) {
                own += ' ' + object.surface.material;
            } else if constexpr (requires { object.follows; }) {
                own += ' ' + object.look->text;
            } else if constexpr (requires { object.prefab; }) {
                own += ' ' + object.prefab;
            } else if constexpr (requires { object.actions; }) {
                own += ' ' + RuleWords::sentenceOf(scene, object).toStdString();
            }
            const QString text =
                QString::fromStdString(own) + ' ' + lists[place] + ' ' + ObjectWords::kindOf(scene, object.id);
            if (std::ranges::all_of(words_,
                                    [&](const QString& it) { return text.contains(it, Qt::CaseInsensitive); })) {
                ids.push_back(object.id);
            }
        }
        ++place;
    });
    return ids;
}

void ObjectListModel::addRows(std::vector<Id>& rows, const GroupTree& tree, const std::vector<Id>& members) const {
    const ObjectList<Group>& groups = document_.committedScene().groups;
    const auto isGroup = [&](Id id) { return groups.find(id) != nullptr; };
    // Groups stand first, as folders do.
    const auto firstGroup = std::ranges::find_if(members, isGroup);
    const auto firstRule = std::find_if_not(firstGroup, members.end(), isGroup);
    for (auto group = firstGroup; group != firstRule; ++group) {
        rows.push_back(*group);
        if (unfolded_.contains(*group)) {
            addRows(rows, tree, tree.membersOf(*group));
        }
    }
    rows.insert(rows.end(), members.begin(), firstGroup);
    rows.insert(rows.end(), firstRule, members.end());
}

void ObjectListModel::refresh(const QString& search) {
    const Scene& scene = document_.committedScene();
    words_ = search.split(' ', Qt::SkipEmptyParts);
    std::vector<Id> ids = words_.isEmpty() ? idsOf(scene) : searched();
    if (words_.isEmpty() && !scene.groups.empty()) {
        std::erase_if(ids, [&](Id id) { return groupOf(scene, id) != 0; });
        const std::vector<Id> outermost = std::exchange(ids, {});
        addRows(ids, GroupTree(scene), outermost);
    }
    if (ids != ids_) {
        beginResetModel();
        ids_ = std::move(ids);
        endResetModel();
    } else if (!ids_.empty()) {
        Q_EMIT dataChanged(index(0, NameColumn), index(rowCount({}) - 1, LayerColumn));
    }
}

void ObjectListModel::reveal(const std::vector<Id>& ids) {
    const Scene& scene = document_.committedScene();
    for (const Id id : rootsOf(scene, ids)) {
        for (Id group = groupOf(scene, id); group != 0; group = groupOf(scene, group)) {
            unfolded_.insert(group);
        }
    }
}

int ObjectListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int ObjectListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const {
    const Scene& scene = document_.committedScene();
    const Object* object = objectAt(index);
    if (!object) {
        return {};
    }
    if (role == Qt::ForegroundRole && !isEditable(scene, *object)) {
        return QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    }
    if (index.column() == LayerColumn) {
        return role == Qt::DisplayRole ? QString::fromStdString(object->layer) : QVariant();
    }
    const bool isTree = words_.isEmpty() && !scene.groups.empty();
    switch (role) {
        case Qt::DisplayRole:
            return ObjectWords::titleOf(scene, object->id);
        case Qt::ToolTipRole:
            if (const Rule* rule = scene.rules.find(object->id)) {
                return QString("<p>" + RuleWords::sentenceOf(scene, *rule).toHtmlEscaped() + "</p>");
            }
            return {};
        case Qt::EditRole:
            return QString::fromStdString(object->name);
        case Qt::DecorationRole:
            return iconOf(object->id);
        case DepthRole:
            return isTree ? static_cast<int>(depthOf(scene, object->group)) : QVariant();
        case UnfoldedRole:
            return isTree && scene.groups.find(object->id) ? unfolded_.contains(object->id) : QVariant();
        default:
            return {};
    }
}

QVariant ObjectListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return section == NameColumn ? tr("Name") : tr("Layer");
    }
    return {};
}

Qt::ItemFlags ObjectListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == NameColumn);
}

bool ObjectListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Object* object = objectAt(index);
    if (const QVariant old = data(index, role); !old.isValid() || old == value) {
        return false;
    }
    if (role == UnfoldedRole) {
        if (unfolded_.erase(object->id) == 0) {
            unfolded_.insert(object->id);
        }
        refresh({});
    } else if (role == Qt::EditRole) {
        Scene scene = document_.committedScene();
        editObject(scene, object->id)->name = value.toString().toStdString();
        document_.apply(tr("Rename"), scene);
    }
    return true;
}

const Object* ObjectListModel::objectAt(const QModelIndex& index) const {
    return index.isValid() ? document_.committedScene().findObject(ids_[static_cast<std::size_t>(index.row())])
                           : nullptr;
}

const QIcon& ObjectListModel::iconOf(Id id) const {
    const Scene& scene = document_.committedScene();
    std::size_t place = 0;
    std::size_t found = 0;
    forEachList([&](auto list) {
        found = (scene.*list).find(id) ? place : found;
        ++place;
    });
    const Group* group = scene.groups.find(id);
    return group && group->isCopy() ? icons_.back() : icons_[found];
}

void ObjectTreeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem part = option;
    if (index.data(ObjectListModel::DepthRole).isValid()) {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        part.rect = foldArrowRect(option, index);
        if (const QVariant unfolded = index.data(ObjectListModel::UnfoldedRole); unfolded.isValid()) {
            QStyleOptionViewItem arrow = part;
            arrow.state = QStyle::State_Enabled | QStyle::State_Children;
            arrow.state.setFlag(QStyle::State_Open, unfolded.toBool());
            QApplication::style()->drawPrimitive(QStyle::PE_IndicatorBranch, &arrow, painter, option.widget);
        }
        part.rect = QRect(part.rect.topRight(), option.rect.bottomRight());
    }
    QStyledItemDelegate::paint(painter, part, index);
}

bool ObjectTreeDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const QVariant unfolded = index.data(ObjectListModel::UnfoldedRole);
    if (!mouse || !unfolded.isValid() || !foldArrowRect(option, index).contains(mouse->position().toPoint())) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        model->setData(index, !unfolded.toBool(), ObjectListModel::UnfoldedRole);
    }
    return true;
}

}  // namespace carom
