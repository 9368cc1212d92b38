import pytest

from tests.support.moderators import new_moderator


async def test_a_moderator_finds_no_trace_of_a_report_about_them(steps):
    subject, colleague = await new_moderator(steps), await new_moderator(steps)
    reporter = await steps.member()
    await reporter.post("/api/reports", {"username": subject.username, "reason": "other"})
    (report,) = await colleague.get("/api/moderation/reports")

    async def seen():
        lists = [
            await subject.get(f"/api/moderation/{each}")
            for each in ("reports", "reports?closed=true", "log")
        ]
        dossier = await subject.get(f"/api/moderation/players/{subject.username}")
        return [
            *lists,
            dossier["reports"],
            dossier["log"],
            (await subject.get("/api/me/data"))["moderation"],
        ]

    assert not any(await seen())
    await colleague.post(f"/api/moderation/reports/{report['id']}/close")
    assert not any(await seen())
    dossier = await colleague.get(f"/api/moderation/players/{subject.username}")
    assert (len(dossier["reports"]), len(dossier["log"])) == (1, 1)


@pytest.mark.sqlite_only
async def test_the_operator_reads_reports_about_the_only_moderator(server):
    moderator, reporter, other = await new_moderator(server), *await server.members()
    await moderator.post("/api/reports", {"username": other.username, "reason": "name"})
    report = {"username": moderator.username, "reason": "other", "details": "Rude.\x1b[2J"}
    await reporter.post("/api/reports", report)
    heading, details = server.cuttle("reports").stdout.splitlines()
    assert heading.endswith(f"{reporter.username} reported {moderator.username}: other")
    assert details == r"  'Rude.\x1b[2J'"


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"note": "  "}, "“note” cannot be left empty."),
        ({"note": "x" * 1001}, "“note” can have at most 1000 characters."),
        ({"days": 0}, "“days” must be at least 1."),
        ({"days": 1.5}, "“days” must be a whole number."),
    ],
)
async def test_what_a_moderator_mistypes_is_said_in_plain_words(steps, fault, message):
    moderator, player = await new_moderator(steps), await steps.member(connect=False)
    path = f"/api/moderation/players/{player.username}/actions"
    answer = await moderator.http.post(path, json={"action": "suspend", "note": "Why.", **fault})
    assert (answer.status_code, answer.json()["error"]["message"]) == (422, message)
