#pragma once

#include <set>
#include <vector>

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <QIcon>
#include <QStyledItemDelegate>

#include "core/scene/scene.h"

namespace carom {

class Document;
class GroupTree;

/// The tree of groups and objects as rows of name and layer, or the flat list of what a search finds. It holds only
/// their ids, as of the last refresh(). A table shows it, since a QTreeView lays out every row at each change.
class ObjectListModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(carom::ObjectListModel)

public:
    enum Column { NameColumn, LayerColumn, ColumnCount };
    /// How many groups are around a row, and whether its own is unfolded, which is null for any other row.
    enum Role { DepthRole = Qt::UserRole, UnfoldedRole };

    explicit ObjectListModel(Document& document, QObject* parent = nullptr);

    /// A search lists what has each of its words in its name, kind, id, layer, material, prefab or sentence.
    void refresh(const QString& search);
    /// Has the next refresh() unfold the groups around these.
    void reveal(const std::vector<Id>& ids);
    const std::vector<Id>& ids() const { return ids_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    std::vector<Id> searched() const;
    void addRows(std::vector<Id>& rows, const GroupTree& tree, const std::vector<Id>& members) const;
    const Object* objectAt(const QModelIndex& index) const;
    const QIcon& iconOf(Id id) const;

    Document& document_;
    QStringList words_;
    std::vector<Id> ids_;
    std::set<Id> unfolded_;
    /// In the order of forEachList, and then that of a linked copy.
    std::vector<QIcon> icons_;
};

/// Indents the model's names, and gives a group the arrow that folds it.
class ObjectTreeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

}  // namespace carom
