#include "app/window/dialogs/collection/picture_delegate.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QPixmapCache>
#include <algorithm>
#include <tuple>

#include "app/render/map/board_painter.h"
#include "app/window/kit/fields.h"
#include "core/base/find.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/rules/catalogue.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

constexpr QSize kSampleSize(96, 64);

QIcon icon_of(const PieceType& picture) {
  const QString key = "picture/" + to_qt(picture.id);
  QPixmap sample;
  if (QPixmapCache::find(key, &sample)) return sample;
  sample = QPixmap(kSampleSize);
  sample.fill(Qt::transparent);
  QPainter painter(&sample);
  painter.setRenderHint(QPainter::Antialiasing);
  const Piece piece = loose_piece({}, {}, picture, 1);
  paint_sample(painter, {0, 0, kSampleSize.width(), kSampleSize.height()}, &piece,
               picture.needs == Needs::Water ? "sea" : "");
  painter.end();
  QPixmapCache::insert(key, sample);
  return sample;
}

class PictureDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                        const QModelIndex& index) const override {
    const PieceType* drawn = picture_named(index.data(kDrawnAsRole).toString().toStdString());
    std::vector<const PieceType*> pictures = mapped(built_in_catalogue(), [](const PieceType& type) { return &type; });
    // Those most like the present one come first.
    std::ranges::sort(pictures, {}, [drawn](const PieceType* picture) {
      return std::tuple{drawn != nullptr ? likeness_of(*drawn, *picture) : Likeness::Unlike, group_of(*picture),
                        std::string_view(picture->name)};
    });
    auto* list = new QComboBox(parent);
    list->setIconSize(kSampleSize / 2);
    list->addItem(tr("By its name"), "");
    for (const PieceType* picture : pictures)
      list->addItem(icon_of(*picture), to_qt(picture->name), to_qt(picture_words(*picture)));
    list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + ems(*list, 2));
    connect(list, &QComboBox::activated, list, &QWidget::clearFocus);
    return list;
  }

  void setEditorData(QWidget* editor, const QModelIndex& index) const override {
    const PieceType* picked = picture_named(index.data().toString().toStdString());
    auto* list = qobject_cast<QComboBox*>(editor);
    list->setCurrentIndex(picked != nullptr ? list->findData(to_qt(picture_words(*picked))) : 0);
  }

  void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
    model->setData(index, qobject_cast<QComboBox*>(editor)->currentData());
  }

  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    const PieceType* drawn = picture_named(index.data(kDrawnAsRole).toString().toStdString());
    if (drawn == nullptr) return;
    if (option->text.isEmpty()) option->palette.setColor(QPalette::Text, current_theme().quiet);
    option->features |= QStyleOptionViewItem::HasDecoration | QStyleOptionViewItem::HasDisplay;
    option->text = to_qt(drawn->name) + " ▾";
    option->icon = icon_of(*drawn);
    option->decorationSize = kSampleSize.scaled(option->rect.size() - QSize(2, 2), Qt::KeepAspectRatio);
  }
};

}  // namespace

QStyledItemDelegate* new_picture_delegate(QObject* parent) { return new PictureDelegate(parent); }

}  // namespace terrain
