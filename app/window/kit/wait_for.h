#pragma once

#include <QString>
#include <QWidget>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

#include "app/window/kit/job.h"

namespace terrain {

/// What Stop does while work is waited for.
enum class Stopping : std::uint8_t {
  /// The wait goes on to the work's next check, so the work may use the caller's variables and write files.
  AtNextCheck,
  /// The wait ends, and the work is left to end by itself. It must own all that it uses.
  AtOnce
};

/// Runs a job to its end, while the window is painted but takes no input. Work that is slow shows its progress, and
/// Stop or Esc stops it. Returns false if it was stopped, and throws what the work threw.
bool wait_for(QWidget& window, const QString& label, std::function<void(const Progress&)> work,
              Stopping stopping = Stopping::AtNextCheck);

/// Waits for what `work(progress)` returns. It stops at once, so the work must own all that it uses.
template <typename Work>
auto wait_for_result(QWidget& window, const QString& label, Work work) {
  using Result = std::optional<std::invoke_result_t<Work&, const Progress&>>;
  const auto result = std::make_shared<Result>();
  auto keep = [result, work = std::move(work)](const Progress& progress) mutable { result->emplace(work(progress)); };
  return wait_for(window, label, std::move(keep), Stopping::AtOnce) ? std::move(*result) : Result();
}

}  // namespace terrain
