#pragma once

#include <QFutureWatcher>
#include <QLockFile>
#include <QObject>
#include <memory>
#include <optional>
#include "app/window/kit/unsaved_text.h"
#include "app/window/state/preferences.h"
#include "app/window/state/session.h"

namespace terrain {

/// Keeps the open plan or event, any unsaved text and any settings that could not be written in a file of this window's
/// own, written in the background after each change. The file goes when the window is closed, so one that no running
/// program holds is from a crash.
class Recovery : public QObject {
  Q_OBJECT

 public:
  Recovery(Session& session, UnsavedText& text, Preferences& preferences);
  Q_DISABLE_COPY_MOVE(Recovery)
  ~Recovery() override;

  /// Opens the newest board that a crash has left, if there is one. A file that cannot be read is set aside.
  bool restore();

  static QString folder();

 signals:
  /// Once, until a write succeeds again.
  void failed(const QString& message);

 private:
  void save();
  bool adopt(const QString& path);

  Session& session_;
  UnsavedText& text_;
  Preferences& preferences_;
  QString path_;
  std::unique_ptr<QLockFile> lock_;
  QFutureWatcher<QString> writing_;
  bool is_writing_ = false;
  bool is_behind_ = false;
  bool has_failed_ = false;
};

}  // namespace terrain
