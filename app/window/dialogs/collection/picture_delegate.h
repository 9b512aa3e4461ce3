#pragma once

#include <QStyledItemDelegate>

namespace terrain {

/// The cell that shows what a row of a collection is drawn as, and offers every other picture. Its text is the
/// player's pick, and is empty while the program picks.
class PictureDelegate : public QStyledItemDelegate {
  Q_OBJECT

 public:
  /// Holds the id of the picture that the row is drawn as.
  static constexpr int kDrawnAsRole = Qt::UserRole + 1;

  using QStyledItemDelegate::QStyledItemDelegate;

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void setEditorData(QWidget* editor, const QModelIndex& index) const override;
  void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

}  // namespace terrain
