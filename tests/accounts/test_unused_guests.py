from tests.support.moderators import new_moderator

WEEK = 7 * 86400


async def is_known(steps, guest):
    return (await steps.visitor().http.get(f"/api/users/{guest.username}")).is_success


async def test_a_guest_stays_while_a_report_by_or_about_them_is_open(steps):
    moderator = await new_moderator(steps)
    reporter, subject, idle = [await steps.guest(connect=False) for _ in range(3)]
    await reporter.post("/api/reports", {"username": subject.username, "reason": "name"})
    await steps.advance(WEEK + 1)
    assert [await is_known(steps, each) for each in (reporter, subject, idle)] == [
        True,
        True,
        False,
    ]

    (report,) = await moderator.get("/api/moderation/reports")
    await moderator.post(f"/api/moderation/reports/{report['id']}/close")
    await steps.tick()
    assert [await is_known(steps, each) for each in (reporter, subject)] == [False, False]


async def test_an_old_guests_new_invitation_keeps_them(steps):
    guest = await steps.guest()
    await steps.advance(WEEK + 1)
    link = await guest.ok("challenge:create")
    await guest.disconnect()
    await steps.tick()
    await (await steps.member()).ok("challenge:accept", link)
