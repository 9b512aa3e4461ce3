#pragma once

#include <QSlider>
#include <functional>

#include "app/render/pages/pages.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/job.h"

namespace terrain {

/// Shows one page, two or all at a time. They are laid out and drawn off the window's thread, so typing never waits for
/// them.
class PagePreview : public QWidget {
  Q_OBJECT

 public:
  struct Content {
    Pages pages;
    /// Shown where there are no pages.
    QString text;
    /// What is worth knowing of them, or why they cannot be made.
    QString caption;
    bool is_possible = true;
  };
  /// Fills in the content, and throws UserError if it cannot be made. It must own all that it uses.
  using LayOut = std::function<void(Content&, const Progress&)>;

  explicit PagePreview(QWidget* parent);

  void show_content(LayOut lay_out);
  /// Says why nothing can be made, under the pages as they were.
  void refuse(const QString& reason);
  [[nodiscard]] bool is_up_to_date() const { return !job_->is_running(); }
  [[nodiscard]] const Content& content() const { return content_; }

 signals:
  void laid_out();

 private:
  QPushButton* new_turner(const QString& text, int by, Qt::Key key);
  void take(Content content);
  /// How many pages the chosen view has room for.
  [[nodiscard]] int at_a_time() const;
  void show_pages();
  void draw_pages(QSize pixels);
  void paint_desk();

  /// What the pages lie on, which is larger than its frame when it is zoomed.
  QWidget* desk_ = new QWidget(this);
  QScrollArea* scroller_ = new_scroller(desk_);
  QSlider* page_ = with_name(new QSlider(Qt::Horizontal, this), "", tr("Page"));
  QLabel* caption_ = with_name(new_label("quiet", this), "caption");
  QPushButton* back_ = new_turner(tr("‹ Back"), -1, Qt::Key_PageUp);
  QPushButton* on_ = new_turner(tr("Next ›"), 1, Qt::Key_PageDown);
  QComboBox* view_ =
      with_name(new_list({tr("One page"), tr("Two pages"), tr("All pages")}, 0, this), "view", tr("Pages on show"));
  QPushButton* zoom_ = new_tool(tr("&Zoom"), this, [] {});
  Content content_;
  Pages shown_;
  /// One for each page on show. It is null or out of date until that has been drawn within `pixels_`.
  std::vector<QImage> pictures_;
  QSize pixels_;
  LooseJob job_{new Job};
  LooseJob drawing_{new Job};
};

}  // namespace terrain
