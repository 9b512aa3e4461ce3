#pragma once

#include <optional>

#include "app/render/map/side_painter.h"
#include "app/window/kit/job.h"
#include "app/window/state/session.h"

namespace terrain {

/// How the two sides compare, and which comparison the board shows. During a drag it is as letting go would leave it.
class SidesModel : public QObject {
  Q_OBJECT

 public:
  explicit SidesModel(const Session& session);

  [[nodiscard]] const PlanStatus& status() const { return dragged_status_ ? *dragged_status_ : session_.status(); }
  [[nodiscard]] const std::optional<SidePicture>& picture() const { return picture_; }
  [[nodiscard]] bool is_working() const { return job_.is_running(); }
  /// Players have asked to see the comparison.
  [[nodiscard]] bool is_open() const { return is_open_; }
  /// It stays on the board while the pointer is elsewhere.
  [[nodiscard]] std::optional<SideTopic> pinned() const { return pinned_; }

  void set_open(bool open);
  void point_at(std::optional<SideTopic> topic);
  /// Pinning it a second time takes it off.
  void pin(SideTopic topic);
  /// Takes what letting go would do, or nothing once a drag is over.
  void follow_drag(const std::optional<Action>& drop);

 signals:
  void changed();

 private:
  void start_again();
  void work();

  const Session& session_;
  bool is_open_ = false;
  std::optional<SideTopic> pointed_at_;
  std::optional<SideTopic> pinned_;
  std::optional<Action> drop_;
  /// The pointer has moved on since the work began.
  bool is_behind_ = false;
  std::optional<PlanStatus> dragged_status_;
  std::optional<SidePicture> picture_;
  Job job_;
};

/// What is most amiss: the scores, and then the sides. It is empty for a board that is judged by neither.
QString headline_of(const PlanStatus& status);

}  // namespace terrain
