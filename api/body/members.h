/* The members of a body that is a JSON object or a form. */
#ifndef API_BODY_MEMBERS_H
#define API_BODY_MEMBERS_H

#include "call.h"

/* Whether the body's head is name=value pairs, with one of the route's members among them. */
bool form_detect(const api_call *call);

/* Makes the body's JSON an object of strings. */
luoshu_status form_parse(api_call *call);

luoshu_status members_check(api_call *call);

#endif
