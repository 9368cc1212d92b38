from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from cuttle.fairplay.log import mark_read
from cuttle.services.accounts import credentials
from cuttle.services.accounts.data_download import download
from cuttle.services.accounts.me import Account, Me, account_of, me_of
from cuttle.services.accounts.personal_data import PersonalData
from cuttle.web.context import Address, AnyPlayer, Jar, Member, RowId, SignedIn, TheSite
from cuttle.web.schemas.answers import Done
from cuttle.web.schemas.requests import Deletion, EmailChange, PasswordChange

router = APIRouter(prefix="/api/me", tags=["My account"])


@router.get("")
async def me(site: TheSite, user: AnyPlayer) -> Me:
    """Who I am and what awaits me. The `me:changed` event says when to ask again."""
    return await site.read(me_of, user, site.heartbeat.estimate())


@router.get("/account")
async def account(site: TheSite, user: AnyPlayer) -> Account:
    return await site.read(account_of, user, site.wall)


@router.post("/password")
async def change_password(
    _: Member, body: PasswordChange, site: TheSite, current: SignedIn, address: Address
) -> Done:
    """Every other device is signed out, and an address that one of them left unconfirmed goes."""
    await credentials.change_password(site, current, body.password, body.new_password, address)
    return Done()


@router.post("/email")
async def change_email(
    _: Member, body: EmailChange, site: TheSite, current: SignedIn, address: Address
) -> Done:
    """Mail a confirmation link to a new address, or remove the address with null."""
    await credentials.set_email(site, current, body.email, body.password, address)
    return Done()


@router.get("/data", response_model=PersonalData)
async def download_data(site: TheSite, user: AnyPlayer, response: Response) -> Response:
    response.headers["Content-Disposition"] = 'attachment; filename="cuttle-club-data.json"'
    parts = await download(site, user)
    return StreamingResponse(parts, headers=response.headers, media_type="application/json")


@router.post("/delete")
async def delete(
    current: SignedIn, body: Deletion, site: TheSite, address: Address, jar: Jar
) -> Done:
    """Delete my account. An unfinished game is resigned, and finished ones become anonymous."""
    await credentials.delete_account(site, current, body.password, address)
    jar.clear()
    return Done()


@router.post("/notices/{notice_id}/read")
async def read_notice(site: TheSite, user: AnyPlayer, notice_id: RowId) -> Done:
    await site.run(mark_read, user.id, notice_id)
    return Done()
