site:
  en: Manuscript review
  ko: 원고 검토
other_language:
  en: 한국어
  ko: English
log_in:
  en: Log in
  ko: 로그인
log_out:
  en: Log out
  ko: 로그아웃
name:
  en: Name
  ko: 이름
password:
  en: Password
  ko: 비밀번호
accounts_are_made:
  en: The operator of this site makes accounts and resets passwords.
  ko: 계정 발급과 비밀번호 재설정은 운영자에게 문의하세요.
wrong_login:
  en: The name or the password is wrong.
  ko: 이름이나 비밀번호가 맞지 않습니다.
wrong_password:
  en: The current password is wrong.
  ko: 지금 비밀번호가 맞지 않습니다.
throttled:
  en: Too many logins have failed. Try again in {login_pause_minutes} minutes.
  ko: 로그인에 여러 번 실패했습니다. {login_pause_minutes}분 뒤에 다시 시도하세요.
change_password:
  en: Change password
  ko: 비밀번호 바꾸기
current_password:
  en: Current password
  ko: 지금 비밀번호
new_password:
  en: New password, {shortest} characters or more
  ko: 새 비밀번호({shortest}자 이상)
new_password_again:
  en: New password again
  ko: 새 비밀번호 확인
passwords_differ:
  en: The two new passwords differ.
  ko: 새 비밀번호 두 개가 서로 다릅니다.
password_too_short:
  en: The new password is too short.
  ko: 새 비밀번호가 너무 짧습니다.
password_changed:
  en: Your password is changed.
  ko: 비밀번호를 바꿨습니다.
upload_title:
  en: Upload a manuscript
  ko: 원고 올리기
formats:
  en: TXT, Markdown, DOCX, PDF, HWP, HWPX, Fountain or FDX, up to {upload_megabytes} MB
  ko: TXT, Markdown, DOCX, PDF, HWP, HWPX, Fountain, FDX · {upload_megabytes}MB까지
upload:
  en: Upload
  ko: 올리기
credits:
  en: "{credits_left} of {credits} reviews left today. They renew at midnight, {zone}."
  ko: 오늘 {credits}회 중 {credits_left}회 남았습니다. 자정({zone})에 다시 채워집니다.
before_you_upload:
  en: Before you upload
  ko: 올리기 전에
sent_to:
  en: The text is sent to the language model {destination}.
  ko: 원고는 언어 모델 {destination}에 전송됩니다.
kept_for:
  en: The text and its result are deleted here after {retention_days} days, or sooner if you wish.
  ko: 원고와 결과는 {retention_days}일 뒤 이곳에서 삭제되며, 그 전에도 직접 삭제할 수 있습니다.
who_sees:
  en: Only you can open your ticket. The operator's page shows the model's yes or no answers and its short reasons, without your name or the manuscript. The answers alone may be kept.
  ko: 접수 내역은 본인만 열 수 있습니다. 운영자 화면에는 모델의 예/아니오 판정과 짧은 이유만 나오고, 이름과 원고는 나오지 않습니다. 판정만은 보관될 수 있습니다.
no_statement:
  en: The operator has made no statement on whether the text is used for training.
  ko: 원고가 모델 학습에 쓰이는지는 운영자가 밝히지 않았습니다.
your_tickets:
  en: Your tickets
  ko: 내 접수 내역
no_tickets:
  en: No manuscript of yours is kept here.
  ko: 보관 중인 원고가 없습니다.
no_file:
  en: Choose a file first.
  ko: 먼저 파일을 고르세요.
no_credit:
  en: You have used today's reviews. Come back tomorrow.
  ko: 오늘 검토 횟수를 모두 썼습니다. 내일 다시 올려 주세요.
no_model:
  en: This site takes no uploads now, since its operator has set no model.
  ko: 운영자가 모델을 설정하지 않아 지금은 원고를 받지 않습니다.
not_ready:
  en: The operator has not set up the review yet. No credit was used.
  ko: 운영자가 아직 검토 기준을 등록하지 않았습니다. 횟수는 차감되지 않았습니다.
too_large:
  en: The file is larger than {upload_megabytes} MB. Save it without pictures. No credit was used.
  ko: 파일이 {upload_megabytes}MB보다 큽니다. 그림을 빼고 저장해 주세요. 횟수는 차감되지 않았습니다.
too_long:
  en: The manuscript is too long. Upload up to {upload_characters:,} characters at a time. No credit was used.
  ko: 원고가 너무 깁니다. 한 번에 {upload_characters:,}자까지 올려 주세요. 횟수는 차감되지 않았습니다.
old_hwp:
  en: This HWP file is protected, damaged or too old. In Hangul choose File > Save As, and save it as HWPX, unprotected. No credit was used.
  ko: 보호되었거나 손상되었거나 너무 오래된 HWP 파일입니다. 한글에서 파일 > 다른 이름으로 저장하기를 눌러 보호 없이 HWPX로 저장해 주세요. 횟수는 차감되지 않았습니다.
wrong_format:
  en: This type of file is not accepted. Save it as TXT, Markdown, DOCX, PDF, HWP, HWPX, Fountain or FDX. No credit was used.
  ko: 받지 않는 파일 형식입니다. TXT, Markdown, DOCX, PDF, HWP, HWPX, Fountain, FDX 중 하나로 저장해 주세요. 횟수는 차감되지 않았습니다.
unreadable:
  en: The file is damaged, has a password, or is not what its name says. Open it and save a new copy. No credit was used.
  ko: 파일이 손상되었거나, 암호가 걸려 있거나, 확장자와 내용이 다릅니다. 열어서 새로 저장해 주세요. 횟수는 차감되지 않았습니다.
no_text:
  en: The file has no text. A scan needs text recognition first. No credit was used.
  ko: 파일에 글이 없습니다. 스캔본은 먼저 문자 인식을 거쳐야 합니다. 횟수는 차감되지 않았습니다.
queued:
  en: Waiting
  ko: 대기 중
running:
  en: Being read
  ko: 읽는 중
done:
  en: Ready
  ko: 완료
failed:
  en: Failed
  ko: 실패
deleted:
  en: Deleted
  ko: 삭제됨
place:
  en: You are number {place} in the queue.
  ko: 대기 순서는 {place}번째입니다.
step:
  en: Step {step} of {steps}
  ko: "{steps}단계 중 {step}단계"
may_leave:
  en: You can close this page and come back. It updates by itself.
  ko: 이 페이지를 닫았다가 다시 와도 됩니다. 진행 상황은 저절로 갱신됩니다.
delayed:
  en: Waiting for the model
  ko: 모델을 기다리는 중
outage_why:
  en: The language model is not answering just now. Please wait. Your manuscript is kept and is tried again by itself, so there is no need to upload it again.
  ko: 지금 언어 모델이 응답하지 않습니다. 기다려 주세요. 원고는 보관되어 있고 저절로 다시 시도하므로 새로 올리지 않아도 됩니다.
slow_why:
  en: The language model has not answered for some minutes. You can wait, or delete the manuscript, which stops the review and uses no credit.
  ko: 언어 모델이 몇 분째 답하지 않고 있습니다. 기다리셔도 되고, 원고를 삭제하면 횟수 차감 없이 검토가 멈춥니다.
failed_why:
  en: The review could not be finished. No credit was used.
  ko: 검토를 끝내지 못했습니다. 횟수는 차감되지 않았습니다.
operator_cure:
  en: Nothing is wrong with your file, and uploading it again will not help yet. Ask the operator of this site to look at job {job}.
  ko: 파일에는 문제가 없으며, 지금 다시 올려도 해결되지 않습니다. 운영자에게 작업 {job}번을 확인해 달라고 알려 주세요.
declined_cure:
  en: The language model refused to read this text. Change the file, leaving out what its filter may object to, and upload that.
  ko: 언어 모델이 이 원고를 읽기를 거부했습니다. 필터에 걸릴 만한 대목을 빼거나 고친 파일을 올려 주세요.
too_much_cure:
  en: The text is too much for the language model. Upload a shorter file. If that fails too, ask the operator of this site to look at job {job}.
  ko: 언어 모델이 감당하기에 원고가 너무 깁니다. 더 짧은 파일을 올려 주세요. 그래도 안 되면 운영자에게 작업 {job}번을 확인해 달라고 알려 주세요.
unusable_cure:
  en: The language model's replies could not be used. If the file holds the text that you meant, ask the operator of this site to look at job {job}.
  ko: 언어 모델의 답을 쓸 수 없었습니다. 올린 파일의 내용이 맞다면 운영자에게 작업 {job}번을 확인해 달라고 알려 주세요.
deleted_why:
  en: The manuscript and its result are deleted.
  ko: 원고와 결과가 삭제되었습니다.
next_step:
  en: Next step
  ko: 다음 할 일
restructure:
  en: Restructure
  ko: 구조 다시 짜기
polish:
  en: Polish
  ko: 다듬기
proceed:
  en: Proceed
  ko: 이대로 진행
restructure_why:
  en: There is a problem in the whole. Mend that before working on single scenes.
  ko: 전체 구조에 문제가 있습니다. 개별 씬보다 구조를 먼저 손보세요.
polish_why:
  en: No problem was established that calls for a new structure. Go over it scene by scene.
  ko: 구조를 다시 짜야 할 문제는 확인되지 않았습니다. 씬 단위로 다듬어 보세요.
weigh:
  en: Weigh the structure, then polish
  ko: 구조를 살핀 뒤 다듬기
weigh_why:
  en: A remark below finds a flaw in the whole. Decide on that first, and then go over it scene by scene.
  ko: 아래에 전체 구조에 대한 지적이 있습니다. 그것부터 판단한 뒤 씬 단위로 다듬어 보세요.
proceed_why:
  en: Nothing was found that should hold it back.
  ko: 진행을 막을 만한 문제는 찾지 못했습니다.
partly_undecided:
  en: Some points could not be decided.
  ko: 일부 항목은 판단하지 못했습니다.
flaw:
  en: What to work on
  ko: 손볼 곳
praise:
  en: What works
  ko: 좋은 점
episode:
  en: Structure
  ko: 구조
scene:
  en: Scene
  ko: 씬
by_a_model:
  en: A language model wrote this, and can be wrong. Each quotation is checked against your text.
  ko: 언어 모델이 쓴 의견이라 틀릴 수 있습니다. 인용문은 모두 원고와 대조했습니다.
kept_until:
  en: Kept until {day}.
  ko: "{day}까지 보관됩니다."
delete:
  en: Delete now
  ko: 지금 삭제
delete_title:
  en: Delete this manuscript?
  ko: 이 원고를 삭제할까요?
delete_why:
  en: Its text and its result are deleted for good.
  ko: 원고와 결과가 완전히 삭제되며 되돌릴 수 없습니다.
still_counts:
  en: A finished review still uses its credit.
  ko: 이미 끝난 검토의 횟수는 돌려드리지 않습니다.
stops_free:
  en: The review stops, and uses no credit.
  ko: 검토는 멈추고, 횟수는 차감되지 않습니다.
keep:
  en: Keep it
  ko: 그대로 두기
back:
  en: Back to your tickets
  ko: 접수 내역으로
candidates:
  en: Candidates
  ko: 판정 후보
candidates_why:
  en: What you accept enters the ledger for good, as answers and scene numbers with no text.
  ko: 받아들인 판정은 답과 씬 번호만 장부에 남으며, 되돌릴 수 없습니다. 원고의 글은 들어가지 않습니다.
no_candidates:
  en: No verdict is waiting.
  ko: 기다리는 판정이 없습니다.
ticket_number:
  en: Ticket {number}
  ko: 접수 {number}번
votes:
  en: yes {yes_votes}, no {no_votes}
  ko: 예 {yes_votes}, 아니오 {no_votes}
answer_yes:
  en: "Yes"
  ko: 예
answer_no:
  en: "No"
  ko: 아니오
answer_tied:
  en: Tied
  ko: 동수
series:
  en: Series, if you know it
  ko: 시리즈(아는 경우)
accept:
  en: Accept the chosen
  ko: 고른 판정 받아들이기
reject:
  en: Reject the chosen
  ko: 고른 판정 버리기
accepted:
  en: The verdicts are in the ledger.
  ko: 판정을 장부에 기록했습니다.
rejected:
  en: The verdicts are rejected.
  ko: 판정을 버렸습니다.
none_chosen:
  en: Choose at least one verdict.
  ko: 판정을 하나 이상 고르세요.
press_a_button:
  en: Nothing is decided yet. Press one of the buttons at the end.
  ko: 아직 처리하지 않았습니다. 맨 아래의 버튼을 눌러 주세요.
series_changed:
  en: "Nothing was changed: someone has set a series meanwhile. Its box now shows it."
  ko: 그사이 시리즈가 지정되어 아무것도 바꾸지 않았습니다. 지정된 시리즈를 입력란에서 확인하세요.
not_decided:
  en: "Nothing was changed, for this reason:"
  ko: 다음 이유로 아무것도 바꾸지 않았습니다.
no_longer_waiting:
  en: "Nothing was changed: some of these verdicts are already decided or deleted."
  ko: 이미 처리되었거나 삭제된 판정이라 바뀐 것이 없습니다.
sorry:
  en: That did not work
  ko: 처리하지 못했습니다
not_found:
  en: There is no such page for this account.
  ko: 이 계정으로 볼 수 있는 페이지가 아닙니다.
stale_form:
  en: The form has expired. Open the page again.
  ko: 입력 화면이 만료되었습니다. 페이지를 다시 열어 주세요.
upload_lost:
  en: Your login had ended, so your file was not uploaded, and no credit was used. Once logged in, choose it again.
  ko: 로그인이 만료되어 파일을 올리지 못했습니다. 횟수는 차감되지 않았습니다. 로그인한 뒤 파일을 다시 골라 주세요.
form_lost:
  en: Your login had ended, so nothing was changed. Once logged in, do it again.
  ko: 로그인이 만료되어 아무것도 바뀌지 않았습니다. 로그인한 뒤 다시 해 주세요.
database_away:
  en: The site cannot reach its database just now, and is reconnecting. What was stored is safe.
  ko: 지금 데이터베이스에 연결할 수 없어 다시 연결하는 중입니다. 저장된 내용은 그대로 있습니다.
will_reload:
  en: This page tries again by itself.
  ko: 이 페이지는 저절로 다시 시도합니다.
send_again:
  en: What you just sent may not have arrived. In a minute, reload this page to send it again. It will not count twice.
  ko: 방금 보낸 내용은 전달되지 않았을 수 있습니다. 잠시 뒤 이 페이지를 새로 고쳐 다시 보내 주세요. 두 번 처리되지는 않습니다.
bad_request:
  en: The request could not be understood.
  ko: 요청을 이해하지 못했습니다.
broken:
  en: The service is not available just now. Try again later.
  ko: 지금은 서비스를 쓸 수 없습니다. 잠시 뒤에 다시 시도하세요.
