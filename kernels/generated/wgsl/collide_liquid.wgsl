@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(37) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(38) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(40) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(41) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(42) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(43) var<storage, read_write> contacts_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<u32>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 3>;
	var local2: array<u32, 3>;
	var stack: array<u32, 128>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[19u].z;
		if (v6 == 0u) {
			state_[v7 + 2u].x = 0u;
		}
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[18u].z;
			let v10 = (signature_[9u].x == 0u);
			let v11 = (!v10);
			let v12 = (signature_[9u].z == 0u);
			let v13 = select(v12, true, v10);
			let v14 = (!v13);
			let v15 = signature_[20u].z;
			let v16 = signature_[10u].x;
			let v17 = signature_[21u].x;
			let v18 = (signature_[21u].y != 0u);
			let v19 = signature_[21u].z;
			let v20 = signature_[18u].x;
			let v21 = signature_[20u].x;
			let v22 = signature_[13u].x;
			let v23 = bitcast<f32>(signature_[0u].z);
			let v24 = signature_[14u].x;
			let v25 = (bitcast<f32>(signature_[16u].x) * 0.25f);
			let v26 = signature_[19u].x;
			let v27 = signature_[15u].x;
			let v28 = bitcast<f32>(signature_[1u].x);
			let v29 = (v23 * 2f);
			let v30 = (v23 * 0.98f);
			let v31 = bitcast<f32>(signature_[1u].y);
			let v32 = (v23 * 0.1f);
			let v33 = (signature_[8u].z != 0u);
			let v34 = bitcast<f32>(signature_[6u].z);
			let v35 = bitcast<f32>(signature_[6u].w);
			let v36 = bitcast<f32>(signature_[7u].x);
			let v37 = (((v34 * v34) + (v35 * v35)) + (v36 * v36));
			let v38 = (!((abs(v31) * v37) < 1e-20f));
			let v39 = sqrt(v37);
			let v40 = (v39 * (-v31));
			let v41 = (1f / v39);
			let v42 = (v34 * v41);
			let v43 = (v35 * v41);
			let v44 = (v36 * v41);
			let v45 = (abs(v40) < 0.03f);
			let v46 = bitcast<f32>(signature_[2u].w);
			let v47 = bitcast<f32>(signature_[3u].x);
			let v48 = bitcast<f32>(signature_[3u].y);
			let v49 = ((v48 * v43) - (v47 * v44));
			let v50 = ((v46 * v44) - (v48 * v42));
			let v51 = ((v47 * v42) - (v46 * v43));
			let v52 = ((v43 * v51) - (v44 * v50));
			let v53 = ((v44 * v49) - (v42 * v51));
			let v54 = ((v42 * v50) - (v43 * v49));
			let v55 = bitcast<f32>(signature_[3u].z);
			let v56 = bitcast<f32>(signature_[3u].w);
			let v57 = bitcast<f32>(signature_[4u].x);
			let v58 = ((v43 * v57) - (v44 * v56));
			let v59 = ((v55 * v44) - (v42 * v57));
			let v60 = ((v42 * v56) - (v55 * v43));
			let v61 = ((v43 * v60) - (v44 * v59));
			let v62 = ((v44 * v58) - (v42 * v60));
			let v63 = ((v42 * v59) - (v43 * v58));
			let v64 = bitcast<f32>(signature_[4u].y);
			let v65 = bitcast<f32>(signature_[4u].z);
			let v66 = bitcast<f32>(signature_[4u].w);
			let v67 = ((v43 * v66) - (v44 * v65));
			let v68 = ((v44 * v64) - (v42 * v66));
			let v69 = ((v42 * v65) - (v43 * v64));
			let v70 = ((v43 * v69) - (v44 * v68));
			let v71 = ((v44 * v67) - (v42 * v69));
			let v72 = ((v42 * v68) - (v43 * v67));
			let v73 = bitcast<f32>(signature_[5u].x);
			let v74 = bitcast<f32>(signature_[5u].y);
			let v75 = bitcast<f32>(signature_[5u].z);
			let v76 = bitcast<f32>(signature_[5u].w);
			let v77 = bitcast<f32>(signature_[6u].x);
			let v78 = bitcast<f32>(signature_[6u].y);
			let v79 = (v73 - (v31 * v76));
			let v80 = (v74 - (v31 * v77));
			let v81 = (v75 - (v31 * v78));
			let v82 = bitcast<f32>(signature_[7u].y);
			let v83 = bitcast<f32>(signature_[7u].z);
			let v84 = bitcast<f32>(signature_[7u].w);
			let v85 = (v23 * 0.25f);
			let v86 = (signature_[13u].z != 0u);
			let v87 = bitcast<f32>(signature_[10u].z);
			let v88 = bitcast<f32>(signature_[10u].w);
			let v89 = bitcast<f32>(signature_[11u].x);
			let v90 = bitcast<f32>(signature_[11u].y);
			let v91 = bitcast<f32>(signature_[11u].z);
			let v92 = bitcast<f32>(signature_[11u].w);
			let v93 = signature_[12u].x;
			let v94 = (!(v10 & v12));
			let v95 = (v28 > 0f);
			let v96 = (v30 * 1.1f);
			let v97 = (v28 + v31);
			let v98 = (!((abs(v97) * v37) < 1e-20f));
			let v99 = (v39 * (-v97));
			let v100 = (abs(v99) < 0.03f);
			let v101 = (v73 - (v97 * v76));
			let v102 = (v74 - (v97 * v77));
			let v103 = (v75 - (v97 * v78));
			let v104 = (v82 - v96);
			let v105 = (v83 - v96);
			let v106 = (v84 - v96);
			let v107 = (-v104);
			let v108 = (-v105);
			let v109 = (-v106);
			let v110 = select(sin(v99), (v99 * (1f - ((v99 * v99) / 6f))), v100);
			let v111 = select((1f - cos(v99)), (v99 * (v110 * 0.5f)), v100);
			let v112 = ((v46 + (v49 * v110)) + (v52 * v111));
			let v113 = ((v47 + (v50 * v110)) + (v53 * v111));
			let v114 = ((v48 + (v51 * v110)) + (v54 * v111));
			let v115 = ((v55 + (v58 * v110)) + (v61 * v111));
			let v116 = ((v56 + (v59 * v110)) + (v62 * v111));
			let v117 = ((v57 + (v60 * v110)) + (v63 * v111));
			let v118 = ((v64 + (v110 * v67)) + (v111 * v70));
			let v119 = ((v65 + (v110 * v68)) + (v111 * v71));
			let v120 = ((v66 + (v110 * v69)) + (v111 * v72));
			let v121 = (1f / v28);
			let v122 = (signature_[22u].x != 0u);
			let v123 = (0.5f / v23);
			let v124 = (signature_[2u].z == 0u);
			let v125 = bitcast<f32>(signature_[1u].z);
			let v126 = (v23 * 0.16f);
			let v127 = (v23 * 1.5f);
			let v128 = (0.23f / v23);
			let v129 = select(sin(v40), (v40 * (1f - ((v40 * v40) / 6f))), v45);
			let v130 = select((1f - cos(v40)), (v40 * (v129 * 0.5f)), v45);
			let v131 = ((v46 + (v49 * v129)) + (v52 * v130));
			let v132 = ((v47 + (v50 * v129)) + (v53 * v130));
			let v133 = ((v48 + (v51 * v129)) + (v54 * v130));
			let v134 = ((v55 + (v58 * v129)) + (v61 * v130));
			let v135 = ((v56 + (v59 * v129)) + (v62 * v130));
			let v136 = ((v57 + (v60 * v129)) + (v63 * v130));
			let v137 = ((v64 + (v129 * v67)) + (v130 * v70));
			let v138 = ((v65 + (v129 * v68)) + (v130 * v71));
			let v139 = ((v66 + (v129 * v69)) + (v130 * v72));
			var v140 = v6;
			loop {
				let v141 = v140;
				let v142 = v9 * 4u + v141;
				let v143 = near_colliders_[v142];
				var v144 = v13;
				if v14 {
					let v145 = v15 + v143;
					let v146 = motion_[v145];
					let v147 = v16 + ((v146.w >> 24u) & 15u) * 6u;
					v144 = (materials_[v147 + 4u].x == 0u);
				}
				if v144 {
					var v148 = 0u;
					var v149 = 0f;
					var v150 = 0u;
					var v151 = 0u;
					if v18 {
						let v152 = v17 * 2u + v143;
						let v153 = v19 + v143 * 2u;
						let v154 = nearby_[v152];
						v148 = v154.x;
						v149 = bitcast<f32>(v154.y);
						v150 = v20;
						v151 = v153;
					}
					let v155 = v21 + v143;
					let v156 = point_[v155];
					let v157 = bitcast<f32>(v156.x);
					let v158 = bitcast<f32>(v156.y);
					let v159 = bitcast<f32>(v156.z);
					let v160 = v15 + v143;
					let v161 = motion_[v160];
					let v162 = bitcast<f32>(v161.x);
					let v163 = bitcast<f32>(v161.y);
					let v164 = bitcast<f32>(v161.z);
					let v165 = v16 + ((v161.w >> 24u) & 15u) * 6u;
					let v166 = bitcast<f32>(materials_[v165 + 1u].x);
					let v167 = (v148 != 0u);
					var v168 = v162;
					var v169 = v163;
					var v170 = v164;
					if v167 {
						var v171 = 0u;
						var v172 = v164;
						var v173 = v163;
						var v174 = v162;
						var v175 = f32();
						var v176 = f32();
						var v177 = f32();
						loop {
							let v178 = v171;
							let v179 = v172;
							let v180 = v173;
							let v181 = v174;
							let v182 = v151 + (v178 * v150) * 2u;
							let v183 = contacts_[v182 + 1u];
							let v184 = v22 + (v183.w & 4095u) * 27u;
							let v185 = colliders_[v184 + 24u];
							var v186 = 0f;
							var v187 = 0f;
							var v188 = 0f;
							if (v185.w != 4294967295u) {
								let v189 = contacts_[v182];
								let v190 = min(max(((1.25f - ((bitcast<f32>(v189.w) * 0.5f) / v23)) * 1.3333334f), 0f), 1f);
								let v191 = v24 * 2u + v185.w * 77u;
								let v192 = bodies_[v191 + 71u];
								let v193 = bodies_[v191 + 72u];
								v186 = (bitcast<f32>(v192.y) * v190);
								v187 = (bitcast<f32>(v193.x) * v190);
								v188 = (bitcast<f32>(v193.y) * v190);
							}
							let v194 = (v181 + v186);
							let v195 = (v180 + v187);
							let v196 = (v179 + v188);
							let v197 = (v178 + 1u);
							if (v197 == v148) {
								v175 = v194;
								v176 = v195;
								v177 = v196;
								break;
							}
							else {
								v171 = v197;
								v172 = v196;
								v173 = v195;
								v174 = v194;
								continue;
							}
						}
						v168 = v175;
						v169 = v176;
						v170 = v177;
					}
					var v198 = v170;
					var v199 = v169;
					var v200 = v168;
					if v167 {
						let v201 = contacts_[v151 + 1u];
						let v202 = (v201.w & 4095u);
						let v203 = v22 + v202 * 27u;
						let v204 = colliders_[v203 + 22u];
						let v205 = colliders_[v203 + 23u];
						let v206 = bitcast<f32>(v205.y);
						let v207 = bitcast<f32>(v205.z);
						let v208 = bitcast<f32>(v205.w);
						let v209 = colliders_[v203 + 21u];
						let v210 = (v157 - bitcast<f32>(v209.w));
						let v211 = (v158 - bitcast<f32>(v204.x));
						let v212 = (v159 - bitcast<f32>(v204.y));
						let v213 = (bitcast<f32>(v204.z) + ((v207 * v212) - (v208 * v211)));
						let v214 = (bitcast<f32>(v204.w) + ((v208 * v210) - (v206 * v212)));
						let v215 = (bitcast<f32>(v205.x) + ((v206 * v211) - (v207 * v210)));
						let v216 = colliders_[v203 + 2u];
						var v217 = 0f;
						var v218 = 0f;
						var v219 = 0f;
						if (!(bitcast<f32>(v216.z) == 0f)) {
							let v220 = colliders_[v203 + 19u];
							let v221 = bitcast<f32>(v220.z);
							let v222 = bitcast<f32>(v220.w);
							let v223 = colliders_[v203 + 20u];
							let v224 = bitcast<f32>(v223.x);
							let v225 = (((v210 * v221) + (v211 * v222)) + (v212 * v224));
							let v226 = bitcast<f32>(v223.y);
							let v227 = bitcast<f32>(v223.z);
							let v228 = bitcast<f32>(v223.w);
							let v229 = (((v210 * v226) + (v211 * v227)) + (v212 * v228));
							let v230 = colliders_[v203 + 21u];
							let v231 = bitcast<f32>(v230.x);
							let v232 = bitcast<f32>(v230.y);
							let v233 = bitcast<f32>(v230.z);
							let v234 = (((v210 * v231) + (v211 * v232)) + (v212 * v233));
							let v235 = colliders_[v203 + 2u];
							let v236 = bitcast<f32>(v235.w);
							let v237 = colliders_[v203];
							let v238 = ((v201.w >> 12u) * 3u);
							let v239 = v237.z + v238;
							let v240 = pool_[v239 * 4u];
							let v241 = bitcast<f32>(v240);
							let v242 = pool_[v239 * 4u + 1u];
							let v243 = bitcast<f32>(v242);
							let v244 = pool_[v239 * 4u + 2u];
							let v245 = bitcast<f32>(v244);
							let v246 = pool_[v239 * 4u + 4u];
							let v247 = bitcast<f32>(v246);
							let v248 = pool_[v239 * 4u + 5u];
							let v249 = bitcast<f32>(v248);
							let v250 = pool_[v239 * 4u + 6u];
							let v251 = bitcast<f32>(v250);
							let v252 = pool_[v239 * 4u + 8u];
							let v253 = bitcast<f32>(v252);
							let v254 = pool_[v239 * 4u + 9u];
							let v255 = bitcast<f32>(v254);
							let v256 = pool_[v239 * 4u + 10u];
							let v257 = bitcast<f32>(v256);
							var v258 = v241;
							var v259 = v243;
							var v260 = v245;
							var v261 = v247;
							var v262 = v249;
							var v263 = v251;
							var v264 = v253;
							var v265 = v255;
							var v266 = v257;
							if (!(v236 == 0f)) {
								let v267 = colliders_[v203 + 2u];
								let v268 = v267.x + v238;
								let v269 = pool_[v268 * 4u];
								let v270 = pool_[v268 * 4u + 1u];
								let v271 = pool_[v268 * 4u + 2u];
								let v272 = pool_[v268 * 4u + 4u];
								let v273 = pool_[v268 * 4u + 5u];
								let v274 = pool_[v268 * 4u + 6u];
								let v275 = pool_[v268 * 4u + 8u];
								let v276 = pool_[v268 * 4u + 9u];
								let v277 = pool_[v268 * 4u + 10u];
								v258 = (v241 - (v236 * bitcast<f32>(v269)));
								v259 = (v243 - (v236 * bitcast<f32>(v270)));
								v260 = (v245 - (v236 * bitcast<f32>(v271)));
								v261 = (v247 - (v236 * bitcast<f32>(v272)));
								v262 = (v249 - (v236 * bitcast<f32>(v273)));
								v263 = (v251 - (v236 * bitcast<f32>(v274)));
								v264 = (v253 - (v236 * bitcast<f32>(v275)));
								v265 = (v255 - (v236 * bitcast<f32>(v276)));
								v266 = (v257 - (v236 * bitcast<f32>(v277)));
							}
							let v278 = colliders_[v203 + 7u];
							let v279 = colliders_[v203 + 8u];
							let v280 = colliders_[v203 + 9u];
							let v281 = (((v225 * bitcast<f32>(v278.y)) + (v229 * bitcast<f32>(v279.x))) + (v234 * bitcast<f32>(v279.w)));
							let v282 = (((v225 * bitcast<f32>(v278.z)) + (v229 * bitcast<f32>(v279.y))) + (v234 * bitcast<f32>(v280.x)));
							let v283 = (((v225 * bitcast<f32>(v278.w)) + (v229 * bitcast<f32>(v279.z))) + (v234 * bitcast<f32>(v280.y)));
							let v284 = (v261 - v258);
							let v285 = (v262 - v259);
							let v286 = (v263 - v260);
							let v287 = (v264 - v258);
							let v288 = (v265 - v259);
							let v289 = (v266 - v260);
							let v290 = ((v285 * v289) - (v286 * v288));
							let v291 = ((v286 * v287) - (v284 * v289));
							let v292 = ((v284 * v288) - (v285 * v287));
							let v293 = (v258 - v281);
							let v294 = (v259 - v282);
							let v295 = (v260 - v283);
							let v296 = (v261 - v281);
							let v297 = (v262 - v282);
							let v298 = (v263 - v283);
							let v299 = (v264 - v281);
							let v300 = (v265 - v282);
							let v301 = (v266 - v283);
							let v302 = max(((v292 * ((v296 * v300) - (v299 * v297))) + ((v290 * ((v297 * v301) - (v300 * v298))) + (v291 * ((v299 * v298) - (v296 * v301))))), 1e-30f);
							let v303 = max(((v292 * ((v299 * v294) - (v293 * v300))) + ((v290 * ((v300 * v295) - (v294 * v301))) + (v291 * ((v293 * v301) - (v299 * v295))))), 1e-30f);
							let v304 = max(((v292 * ((v293 * v297) - (v296 * v294))) + ((v290 * ((v294 * v298) - (v297 * v295))) + (v291 * ((v296 * v295) - (v293 * v298))))), 1e-30f);
							let v305 = (1f / (v304 + (v302 + v303)));
							let v306 = (v302 * v305);
							let v307 = (v303 * v305);
							let v308 = (v304 * v305);
							let v309 = colliders_[v203 + 2u];
							let v310 = v309.x + v238;
							let v311 = pool_[v310 * 4u];
							let v312 = pool_[v310 * 4u + 1u];
							let v313 = pool_[v310 * 4u + 2u];
							let v314 = pool_[v310 * 4u + 4u];
							let v315 = pool_[v310 * 4u + 5u];
							let v316 = pool_[v310 * 4u + 6u];
							let v317 = pool_[v310 * 4u + 8u];
							let v318 = pool_[v310 * 4u + 9u];
							let v319 = pool_[v310 * 4u + 10u];
							let v320 = ((bitcast<f32>(v317) * v308) + ((bitcast<f32>(v311) * v306) + (bitcast<f32>(v314) * v307)));
							let v321 = ((bitcast<f32>(v318) * v308) + ((bitcast<f32>(v312) * v306) + (bitcast<f32>(v315) * v307)));
							let v322 = ((bitcast<f32>(v319) * v308) + ((bitcast<f32>(v313) * v306) + (bitcast<f32>(v316) * v307)));
							let v323 = colliders_[v203 + 5u];
							let v324 = colliders_[v203 + 6u];
							let v325 = (((bitcast<f32>(v323.x) * v320) + (bitcast<f32>(v323.w) * v321)) + (v322 * bitcast<f32>(v324.z)));
							let v326 = (((bitcast<f32>(v323.y) * v320) + (bitcast<f32>(v324.x) * v321)) + (v322 * bitcast<f32>(v324.w)));
							let v327 = (((bitcast<f32>(v323.z) * v320) + (bitcast<f32>(v324.y) * v321)) + (v322 * bitcast<f32>(v278.x)));
							v217 = (((v224 * v325) + (v228 * v326)) + (v233 * v327));
							v218 = (((v222 * v325) + (v227 * v326)) + (v232 * v327));
							v219 = (((v221 * v325) + (v226 * v326)) + (v231 * v327));
						}
						let v328 = (v213 + v219);
						let v329 = (v214 + v218);
						let v330 = (v215 + v217);
						let v331 = (v168 - v328);
						let v332 = (v169 - v329);
						let v333 = (v170 - v330);
						let v334 = v26 + v143;
						let v335 = motion_before_[v334];
						let v336 = (bitcast<f32>(v335.x) - v328);
						let v337 = (bitcast<f32>(v335.y) - v329);
						let v338 = (bitcast<f32>(v335.z) - v330);
						let v339 = max(v25, sqrt((((v336 * v336) + (v337 * v337)) + (v338 * v338))));
						let v340 = (((v331 * v331) + (v332 * v332)) + (v333 * v333));
						var v341 = v331;
						var v342 = v332;
						var v343 = v333;
						if (v340 > (v339 * v339)) {
							let v344 = (v339 * inverseSqrt(v340));
							v341 = (v331 * v344);
							v342 = (v332 * v344);
							v343 = (v333 * v344);
						}
						let v345 = (v341 - v331);
						let v346 = (v342 - v332);
						let v347 = (v343 - v333);
						let v348 = (v168 + v345);
						let v349 = (v169 + v346);
						let v350 = (v170 + v347);
						let v351 = (v166 * v345);
						let v352 = (v166 * v346);
						let v353 = (v166 * v347);
						let v354 = colliders_[v203 + 24u];
						let v355 = bitcast<f32>(v354.z);
						if (!(v355 == 0f)) {
							if (!((((v351 * v351) + (v352 * v352)) + (v353 * v353)) == 0f)) {
								let v356 = (1f / v355);
								let v357 = (v356 * ((v212 * v352) - (v211 * v353)));
								let v358 = (v356 * ((v210 * v353) - (v212 * v351)));
								let v359 = (v356 * ((v211 * v351) - (v210 * v352)));
								let v360 = v27 * 2u + v202 * 31u;
								let v361 = wide_from_float(min(max((v351 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v362 = u32(atomicAdd(&impulse_sums_[v360 * 2u], u32(v361.x)));
								let v363 = (u32((v362 > (v361.x ^ 4294967295u))) + vec2u(v361.y >> 0u, 0u).x);
								if (v363 != 0u) {
									atomicAdd(&impulse_sums_[v360 * 2u + 1u], u32(v363));
								}
								let v364 = wide_from_float(min(max((v352 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v365 = u32(atomicAdd(&impulse_sums_[v360 * 2u + 2u], u32(v364.x)));
								let v366 = (u32((v365 > (v364.x ^ 4294967295u))) + vec2u(v364.y >> 0u, 0u).x);
								if (v366 != 0u) {
									atomicAdd(&impulse_sums_[v360 * 2u + 3u], u32(v366));
								}
								let v367 = wide_from_float(min(max((v353 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v368 = u32(atomicAdd(&impulse_sums_[v360 * 2u + 4u], u32(v367.x)));
								let v369 = (u32((v368 > (v367.x ^ 4294967295u))) + vec2u(v367.y >> 0u, 0u).x);
								if (v369 != 0u) {
									atomicAdd(&impulse_sums_[v360 * 2u + 5u], u32(v369));
								}
								let v370 = wide_from_float(min(max((v357 * 16777216f), (-1e+15f)), 1e+15f));
								let v371 = u32(atomicAdd(&impulse_sums_[v360 * 2u + 6u], u32(v370.x)));
								let v372 = (u32((v371 > (v370.x ^ 4294967295u))) + vec2u(v370.y >> 0u, 0u).x);
								if (v372 != 0u) {
									atomicAdd(&impulse_sums_[v360 * 2u + 7u], u32(v372));
								}
								let v373 = wide_from_float(min(max((v358 * 16777216f), (-1e+15f)), 1e+15f));
								let v374 = u32(atomicAdd(&impulse_sums_[v360 * 2u + 8u], u32(v373.x)));
								let v375 = (u32((v374 > (v373.x ^ 4294967295u))) + vec2u(v373.y >> 0u, 0u).x);
								if (v375 != 0u) {
									atomicAdd(&impulse_sums_[v360 * 2u + 9u], u32(v375));
								}
								let v376 = wide_from_float(min(max((v359 * 16777216f), (-1e+15f)), 1e+15f));
								let v377 = u32(atomicAdd(&impulse_sums_[v360 * 2u + 10u], u32(v376.x)));
								let v378 = (u32((v377 > (v376.x ^ 4294967295u))) + vec2u(v376.y >> 0u, 0u).x);
								if (v378 != 0u) {
									atomicAdd(&impulse_sums_[v360 * 2u + 11u], u32(v378));
								}
							}
						}
						v198 = v350;
						v199 = v349;
						v200 = v348;
					}
					let v379 = (v161.w > 3221225471u);
					let v380 = (!v379);
					var v381 = v200;
					var v382 = v199;
					var v383 = v198;
					if v379 {
						let v384 = v26 + v143;
						let v385 = motion_before_[v384];
						v381 = bitcast<f32>(v385.x);
						v382 = bitcast<f32>(v385.y);
						v383 = bitcast<f32>(v385.z);
					}
					let v386 = (v157 + (v28 * v381));
					let v387 = (v158 + (v28 * v382));
					let v388 = (v159 + (v28 * v383));
					let v389 = min(v148, 2u);
					var v390 = v383;
					var v391 = v382;
					var v392 = v381;
					var v393 = v388;
					var v394 = v387;
					var v395 = v386;
					if v167 {
						var v396 = 0u;
						var v397 = v383;
						var v398 = v382;
						var v399 = v381;
						var v400 = v388;
						var v401 = v387;
						var v402 = v386;
						var v403 = f32();
						var v404 = f32();
						var v405 = f32();
						var v406 = f32();
						var v407 = f32();
						var v408 = f32();
						loop {
							let v409 = v396;
							let v410 = v397;
							let v411 = v398;
							let v412 = v399;
							let v413 = v400;
							let v414 = v401;
							let v415 = v402;
							var v416 = 0u;
							var v417 = v410;
							var v418 = v411;
							var v419 = v412;
							var v420 = v413;
							var v421 = v414;
							var v422 = v415;
							var v423 = f32();
							var v424 = f32();
							var v425 = f32();
							var v426 = f32();
							var v427 = f32();
							var v428 = f32();
							loop {
								let v429 = v416;
								let v430 = v417;
								let v431 = v418;
								let v432 = v419;
								let v433 = v420;
								let v434 = v421;
								let v435 = v422;
								let v436 = v151 + (v429 * v150) * 2u;
								let v437 = contacts_[v436];
								let v438 = bitcast<f32>(v437.x);
								let v439 = bitcast<f32>(v437.y);
								let v440 = bitcast<f32>(v437.z);
								let v441 = bitcast<f32>(v437.w);
								let v442 = contacts_[v436 + 1u];
								var v443 = v435;
								var v444 = v434;
								var v445 = v433;
								var v446 = v432;
								var v447 = v431;
								var v448 = v430;
								if (!(v441 > v29)) {
									let v449 = contacts_[v436 + 1u];
									let v450 = bitcast<f32>(v449.z);
									let v451 = bitcast<f32>(v449.y);
									let v452 = bitcast<f32>(v449.x);
									let v453 = (((v450 * v450) + ((v451 * v451) + (v452 * v452))) > 0f);
									var v454 = false;
									var v455 = (!v453);
									if v453 {
										let v456 = contacts_[v151];
										v454 = true;
										v455 = (!(v441 > bitcast<f32>(v456.w)));
									}
									var v457 = false;
									var v458 = v454;
									if v455 {
										v457 = (!(v441 < 0f));
										v458 = false;
									}
									var v459 = v457;
									if v458 {
										let v460 = contacts_[v151];
										v459 = (!((v441 < 0f) | ((((v438 * bitcast<f32>(v460.x)) + (v439 * bitcast<f32>(v460.y))) + (v440 * bitcast<f32>(v460.z))) > 0.48f)));
									}
									var v461 = v430;
									var v462 = v431;
									var v463 = v432;
									var v464 = v433;
									var v465 = v434;
									var v466 = v435;
									if v459 {
										let v467 = (v442.w & 4095u);
										let v468 = v22 + v467 * 27u;
										let v469 = colliders_[v468 + 16u];
										let v470 = colliders_[v468 + 17u];
										let v471 = (((v438 * bitcast<f32>(v469.z)) + (v439 * bitcast<f32>(v469.w))) + (v440 * bitcast<f32>(v470.x)));
										let v472 = (((v438 * bitcast<f32>(v470.y)) + (v439 * bitcast<f32>(v470.z))) + (v440 * bitcast<f32>(v470.w)));
										let v473 = colliders_[v468 + 18u];
										let v474 = (((v438 * bitcast<f32>(v473.x)) + (v439 * bitcast<f32>(v473.y))) + (v440 * bitcast<f32>(v473.z)));
										let v475 = colliders_[v468 + 19u];
										let v476 = bitcast<f32>(v475.z);
										let v477 = bitcast<f32>(v475.w);
										let v478 = colliders_[v468 + 20u];
										let v479 = bitcast<f32>(v478.x);
										let v480 = bitcast<f32>(v478.y);
										let v481 = bitcast<f32>(v478.z);
										let v482 = bitcast<f32>(v478.w);
										let v483 = colliders_[v468 + 21u];
										let v484 = bitcast<f32>(v483.x);
										let v485 = bitcast<f32>(v483.y);
										let v486 = bitcast<f32>(v483.z);
										let v487 = (((v471 * v476) + (v472 * v480)) + (v474 * v484));
										let v488 = (((v471 * v477) + (v472 * v481)) + (v474 * v485));
										let v489 = (((v471 * v479) + (v472 * v482)) + (v474 * v486));
										let v490 = colliders_[v468 + 2u];
										let v491 = (!(bitcast<f32>(v490.z) == 0f));
										var v492 = 0f;
										var v493 = 0f;
										var v494 = 0f;
										if v491 {
											let v495 = colliders_[v468 + 21u];
											let v496 = colliders_[v468 + 22u];
											let v497 = (v435 - bitcast<f32>(v495.w));
											let v498 = (v434 - bitcast<f32>(v496.x));
											let v499 = (v433 - bitcast<f32>(v496.y));
											let v500 = (((v476 * v497) + (v477 * v498)) + (v479 * v499));
											let v501 = (((v480 * v497) + (v481 * v498)) + (v482 * v499));
											let v502 = (((v484 * v497) + (v485 * v498)) + (v486 * v499));
											let v503 = colliders_[v468 + 2u];
											let v504 = bitcast<f32>(v503.w);
											let v505 = colliders_[v468];
											let v506 = ((v442.w >> 12u) * 3u);
											let v507 = v505.z + v506;
											let v508 = pool_[v507 * 4u];
											let v509 = bitcast<f32>(v508);
											let v510 = pool_[v507 * 4u + 1u];
											let v511 = bitcast<f32>(v510);
											let v512 = pool_[v507 * 4u + 2u];
											let v513 = bitcast<f32>(v512);
											let v514 = pool_[v507 * 4u + 4u];
											let v515 = bitcast<f32>(v514);
											let v516 = pool_[v507 * 4u + 5u];
											let v517 = bitcast<f32>(v516);
											let v518 = pool_[v507 * 4u + 6u];
											let v519 = bitcast<f32>(v518);
											let v520 = pool_[v507 * 4u + 8u];
											let v521 = bitcast<f32>(v520);
											let v522 = pool_[v507 * 4u + 9u];
											let v523 = bitcast<f32>(v522);
											let v524 = pool_[v507 * 4u + 10u];
											let v525 = bitcast<f32>(v524);
											var v526 = v509;
											var v527 = v511;
											var v528 = v513;
											var v529 = v515;
											var v530 = v517;
											var v531 = v519;
											var v532 = v521;
											var v533 = v523;
											var v534 = v525;
											if (!(v504 == 0f)) {
												let v535 = colliders_[v468 + 2u];
												let v536 = v535.x + v506;
												let v537 = pool_[v536 * 4u];
												let v538 = pool_[v536 * 4u + 1u];
												let v539 = pool_[v536 * 4u + 2u];
												let v540 = pool_[v536 * 4u + 4u];
												let v541 = pool_[v536 * 4u + 5u];
												let v542 = pool_[v536 * 4u + 6u];
												let v543 = pool_[v536 * 4u + 8u];
												let v544 = pool_[v536 * 4u + 9u];
												let v545 = pool_[v536 * 4u + 10u];
												v526 = (v509 - (v504 * bitcast<f32>(v537)));
												v527 = (v511 - (v504 * bitcast<f32>(v538)));
												v528 = (v513 - (v504 * bitcast<f32>(v539)));
												v529 = (v515 - (v504 * bitcast<f32>(v540)));
												v530 = (v517 - (v504 * bitcast<f32>(v541)));
												v531 = (v519 - (v504 * bitcast<f32>(v542)));
												v532 = (v521 - (v504 * bitcast<f32>(v543)));
												v533 = (v523 - (v504 * bitcast<f32>(v544)));
												v534 = (v525 - (v504 * bitcast<f32>(v545)));
											}
											let v546 = colliders_[v468 + 7u];
											let v547 = colliders_[v468 + 8u];
											let v548 = colliders_[v468 + 9u];
											let v549 = (((v500 * bitcast<f32>(v546.y)) + (v501 * bitcast<f32>(v547.x))) + (v502 * bitcast<f32>(v547.w)));
											let v550 = (((v500 * bitcast<f32>(v546.z)) + (v501 * bitcast<f32>(v547.y))) + (v502 * bitcast<f32>(v548.x)));
											let v551 = (((v500 * bitcast<f32>(v546.w)) + (v501 * bitcast<f32>(v547.z))) + (v502 * bitcast<f32>(v548.y)));
											let v552 = (v529 - v526);
											let v553 = (v530 - v527);
											let v554 = (v531 - v528);
											let v555 = (v532 - v526);
											let v556 = (v533 - v527);
											let v557 = (v534 - v528);
											let v558 = ((v553 * v557) - (v554 * v556));
											let v559 = ((v554 * v555) - (v552 * v557));
											let v560 = ((v552 * v556) - (v553 * v555));
											let v561 = (v526 - v549);
											let v562 = (v527 - v550);
											let v563 = (v528 - v551);
											let v564 = (v529 - v549);
											let v565 = (v530 - v550);
											let v566 = (v531 - v551);
											let v567 = (v532 - v549);
											let v568 = (v533 - v550);
											let v569 = (v534 - v551);
											let v570 = max(((v560 * ((v564 * v568) - (v567 * v565))) + ((v558 * ((v565 * v569) - (v568 * v566))) + (v559 * ((v567 * v566) - (v564 * v569))))), 1e-30f);
											let v571 = max(((v560 * ((v567 * v562) - (v561 * v568))) + ((v558 * ((v568 * v563) - (v562 * v569))) + (v559 * ((v561 * v569) - (v567 * v563))))), 1e-30f);
											let v572 = max(((v560 * ((v561 * v565) - (v564 * v562))) + ((v558 * ((v562 * v566) - (v565 * v563))) + (v559 * ((v564 * v563) - (v561 * v566))))), 1e-30f);
											let v573 = (1f / (v572 + (v570 + v571)));
											let v574 = (v570 * v573);
											let v575 = (v571 * v573);
											let v576 = (v572 * v573);
											let v577 = colliders_[v468 + 2u];
											let v578 = v577.x + v506;
											let v579 = pool_[v578 * 4u];
											let v580 = pool_[v578 * 4u + 1u];
											let v581 = pool_[v578 * 4u + 2u];
											let v582 = pool_[v578 * 4u + 4u];
											let v583 = pool_[v578 * 4u + 5u];
											let v584 = pool_[v578 * 4u + 6u];
											let v585 = pool_[v578 * 4u + 8u];
											let v586 = pool_[v578 * 4u + 9u];
											let v587 = pool_[v578 * 4u + 10u];
											let v588 = ((bitcast<f32>(v585) * v576) + ((bitcast<f32>(v579) * v574) + (bitcast<f32>(v582) * v575)));
											let v589 = ((bitcast<f32>(v586) * v576) + ((bitcast<f32>(v580) * v574) + (bitcast<f32>(v583) * v575)));
											let v590 = ((bitcast<f32>(v587) * v576) + ((bitcast<f32>(v581) * v574) + (bitcast<f32>(v584) * v575)));
											let v591 = colliders_[v468 + 5u];
											let v592 = colliders_[v468 + 6u];
											let v593 = (((bitcast<f32>(v591.x) * v588) + (bitcast<f32>(v591.w) * v589)) + (v590 * bitcast<f32>(v592.z)));
											let v594 = (((bitcast<f32>(v591.y) * v588) + (bitcast<f32>(v592.x) * v589)) + (v590 * bitcast<f32>(v592.w)));
											let v595 = (((bitcast<f32>(v591.z) * v588) + (bitcast<f32>(v592.y) * v589)) + (v590 * bitcast<f32>(v546.x)));
											v492 = (((v479 * v593) + (v482 * v594)) + (v486 * v595));
											v493 = (((v477 * v593) + (v481 * v594)) + (v485 * v595));
											v494 = (((v476 * v593) + (v480 * v594)) + (v484 * v595));
										}
										let v596 = colliders_[v468 + 18u];
										let v597 = bitcast<f32>(v596.w);
										let v598 = colliders_[v468 + 19u];
										let v599 = bitcast<f32>(v598.x);
										let v600 = bitcast<f32>(v598.y);
										let v601 = (((v489 * ((v433 - v159) - (v28 * v492))) + ((v487 * ((v435 - v157) - (v28 * v494))) + (v488 * ((v434 - v158) - (v28 * v493))))) + ((((v487 - v438) * (v157 - v597)) + ((v488 - v439) * (v158 - v599))) + ((v489 - v440) * (v159 - v600))));
										let v602 = colliders_[v468 + 21u];
										let v603 = bitcast<f32>(v602.w);
										let v604 = colliders_[v468 + 22u];
										let v605 = bitcast<f32>(v604.x);
										let v606 = bitcast<f32>(v604.y);
										let v607 = ((v30 - v441) - (v601 - (((v487 * (v603 - v597)) + (v488 * (v605 - v599))) + (v489 * (v606 - v600)))));
										var v608 = v430;
										var v609 = v431;
										var v610 = v432;
										var v611 = v433;
										var v612 = v434;
										var v613 = v435;
										if (!(v607 <= 0f)) {
											let v614 = (v435 + (v487 * v607));
											let v615 = (v434 + (v488 * v607));
											let v616 = (v433 + (v489 * v607));
											let v617 = colliders_[v468 + 22u];
											let v618 = colliders_[v468 + 23u];
											let v619 = bitcast<f32>(v618.y);
											let v620 = bitcast<f32>(v618.z);
											let v621 = bitcast<f32>(v618.w);
											let v622 = (v614 - v603);
											let v623 = (v615 - v605);
											let v624 = (v616 - v606);
											let v625 = (bitcast<f32>(v617.z) + ((v624 * v620) - (v623 * v621)));
											let v626 = (bitcast<f32>(v617.w) + ((v622 * v621) - (v624 * v619)));
											let v627 = (bitcast<f32>(v618.x) + ((v623 * v619) - (v622 * v620)));
											var v628 = 0f;
											var v629 = 0f;
											var v630 = 0f;
											if v491 {
												let v631 = ((v479 * v624) + ((v476 * v622) + (v477 * v623)));
												let v632 = ((v482 * v624) + ((v480 * v622) + (v481 * v623)));
												let v633 = ((v486 * v624) + ((v484 * v622) + (v485 * v623)));
												let v634 = colliders_[v468 + 2u];
												let v635 = bitcast<f32>(v634.w);
												let v636 = colliders_[v468];
												let v637 = ((v442.w >> 12u) * 3u);
												let v638 = v636.z + v637;
												let v639 = pool_[v638 * 4u];
												let v640 = bitcast<f32>(v639);
												let v641 = pool_[v638 * 4u + 1u];
												let v642 = bitcast<f32>(v641);
												let v643 = pool_[v638 * 4u + 2u];
												let v644 = bitcast<f32>(v643);
												let v645 = pool_[v638 * 4u + 4u];
												let v646 = bitcast<f32>(v645);
												let v647 = pool_[v638 * 4u + 5u];
												let v648 = bitcast<f32>(v647);
												let v649 = pool_[v638 * 4u + 6u];
												let v650 = bitcast<f32>(v649);
												let v651 = pool_[v638 * 4u + 8u];
												let v652 = bitcast<f32>(v651);
												let v653 = pool_[v638 * 4u + 9u];
												let v654 = bitcast<f32>(v653);
												let v655 = pool_[v638 * 4u + 10u];
												let v656 = bitcast<f32>(v655);
												var v657 = v640;
												var v658 = v642;
												var v659 = v644;
												var v660 = v646;
												var v661 = v648;
												var v662 = v650;
												var v663 = v652;
												var v664 = v654;
												var v665 = v656;
												if (!(v635 == 0f)) {
													let v666 = colliders_[v468 + 2u];
													let v667 = v666.x + v637;
													let v668 = pool_[v667 * 4u];
													let v669 = pool_[v667 * 4u + 1u];
													let v670 = pool_[v667 * 4u + 2u];
													let v671 = pool_[v667 * 4u + 4u];
													let v672 = pool_[v667 * 4u + 5u];
													let v673 = pool_[v667 * 4u + 6u];
													let v674 = pool_[v667 * 4u + 8u];
													let v675 = pool_[v667 * 4u + 9u];
													let v676 = pool_[v667 * 4u + 10u];
													v657 = (v640 - (v635 * bitcast<f32>(v668)));
													v658 = (v642 - (v635 * bitcast<f32>(v669)));
													v659 = (v644 - (v635 * bitcast<f32>(v670)));
													v660 = (v646 - (v635 * bitcast<f32>(v671)));
													v661 = (v648 - (v635 * bitcast<f32>(v672)));
													v662 = (v650 - (v635 * bitcast<f32>(v673)));
													v663 = (v652 - (v635 * bitcast<f32>(v674)));
													v664 = (v654 - (v635 * bitcast<f32>(v675)));
													v665 = (v656 - (v635 * bitcast<f32>(v676)));
												}
												let v677 = colliders_[v468 + 7u];
												let v678 = colliders_[v468 + 8u];
												let v679 = colliders_[v468 + 9u];
												let v680 = (((v631 * bitcast<f32>(v677.y)) + (v632 * bitcast<f32>(v678.x))) + (v633 * bitcast<f32>(v678.w)));
												let v681 = (((v631 * bitcast<f32>(v677.z)) + (v632 * bitcast<f32>(v678.y))) + (v633 * bitcast<f32>(v679.x)));
												let v682 = (((v631 * bitcast<f32>(v677.w)) + (v632 * bitcast<f32>(v678.z))) + (v633 * bitcast<f32>(v679.y)));
												let v683 = (v660 - v657);
												let v684 = (v661 - v658);
												let v685 = (v662 - v659);
												let v686 = (v663 - v657);
												let v687 = (v664 - v658);
												let v688 = (v665 - v659);
												let v689 = ((v684 * v688) - (v685 * v687));
												let v690 = ((v685 * v686) - (v683 * v688));
												let v691 = ((v683 * v687) - (v684 * v686));
												let v692 = (v657 - v680);
												let v693 = (v658 - v681);
												let v694 = (v659 - v682);
												let v695 = (v660 - v680);
												let v696 = (v661 - v681);
												let v697 = (v662 - v682);
												let v698 = (v663 - v680);
												let v699 = (v664 - v681);
												let v700 = (v665 - v682);
												let v701 = max(((v691 * ((v695 * v699) - (v698 * v696))) + ((v689 * ((v696 * v700) - (v699 * v697))) + (v690 * ((v698 * v697) - (v695 * v700))))), 1e-30f);
												let v702 = max(((v691 * ((v698 * v693) - (v692 * v699))) + ((v689 * ((v699 * v694) - (v693 * v700))) + (v690 * ((v692 * v700) - (v698 * v694))))), 1e-30f);
												let v703 = max(((v691 * ((v692 * v696) - (v695 * v693))) + ((v689 * ((v693 * v697) - (v696 * v694))) + (v690 * ((v695 * v694) - (v692 * v697))))), 1e-30f);
												let v704 = (1f / (v703 + (v701 + v702)));
												let v705 = (v701 * v704);
												let v706 = (v702 * v704);
												let v707 = (v703 * v704);
												let v708 = colliders_[v468 + 2u];
												let v709 = v708.x + v637;
												let v710 = pool_[v709 * 4u];
												let v711 = pool_[v709 * 4u + 1u];
												let v712 = pool_[v709 * 4u + 2u];
												let v713 = pool_[v709 * 4u + 4u];
												let v714 = pool_[v709 * 4u + 5u];
												let v715 = pool_[v709 * 4u + 6u];
												let v716 = pool_[v709 * 4u + 8u];
												let v717 = pool_[v709 * 4u + 9u];
												let v718 = pool_[v709 * 4u + 10u];
												let v719 = ((bitcast<f32>(v716) * v707) + ((bitcast<f32>(v710) * v705) + (bitcast<f32>(v713) * v706)));
												let v720 = ((bitcast<f32>(v717) * v707) + ((bitcast<f32>(v711) * v705) + (bitcast<f32>(v714) * v706)));
												let v721 = ((bitcast<f32>(v718) * v707) + ((bitcast<f32>(v712) * v705) + (bitcast<f32>(v715) * v706)));
												let v722 = colliders_[v468 + 5u];
												let v723 = colliders_[v468 + 6u];
												let v724 = (((bitcast<f32>(v722.x) * v719) + (bitcast<f32>(v722.w) * v720)) + (v721 * bitcast<f32>(v723.z)));
												let v725 = (((bitcast<f32>(v722.y) * v719) + (bitcast<f32>(v723.x) * v720)) + (v721 * bitcast<f32>(v723.w)));
												let v726 = (((bitcast<f32>(v722.z) * v719) + (bitcast<f32>(v723.y) * v720)) + (v721 * bitcast<f32>(v677.x)));
												v628 = (((v479 * v724) + (v482 * v725)) + (v486 * v726));
												v629 = (((v477 * v724) + (v481 * v725)) + (v485 * v726));
												v630 = (((v476 * v724) + (v480 * v725)) + (v484 * v726));
											}
											let v727 = (v432 - (v625 + v630));
											let v728 = (v431 - (v626 + v629));
											let v729 = (v430 - (v627 + v628));
											let v730 = (((v487 * v727) + (v488 * v728)) + (v489 * v729));
											var v731 = 0f;
											var v732 = 0f;
											var v733 = 0f;
											var v734 = v430;
											var v735 = v431;
											var v736 = v432;
											if (!(v730 >= 0f)) {
												let v737 = colliders_[v468 + 24u];
												let v738 = ((max(bitcast<f32>(v737.y), 0f) + 1f) * (-v730));
												let v739 = (v727 - (v487 * v730));
												let v740 = (v728 - (v488 * v730));
												let v741 = (v729 - (v489 * v730));
												let v742 = (max(bitcast<f32>(v737.x), 0f) * v738);
												let v743 = ((v741 * v741) + ((v739 * v739) + (v740 * v740)));
												var v744 = v739;
												var v745 = v740;
												var v746 = v741;
												if (v743 > (v742 * v742)) {
													let v747 = (v742 * inverseSqrt(v743));
													v744 = (v739 * v747);
													v745 = (v740 * v747);
													v746 = (v741 * v747);
												}
												let v748 = ((v487 * v738) - v744);
												let v749 = ((v488 * v738) - v745);
												let v750 = ((v489 * v738) - v746);
												let v751 = (v432 + v748);
												let v752 = (v431 + v749);
												let v753 = (v430 + v750);
												let v754 = (((v748 * v748) + (v749 * v749)) + (v750 * v750));
												if (!(v754 == 0f)) {
													let v755 = (v166 * v748);
													let v756 = (v166 * v749);
													let v757 = (v166 * v750);
													let v758 = colliders_[v468 + 24u];
													let v759 = bitcast<f32>(v758.z);
													if (!(v759 == 0f)) {
														if (!((((v755 * v755) + (v756 * v756)) + (v757 * v757)) == 0f)) {
															let v760 = (1f / v759);
															let v761 = (((v624 * v756) - (v623 * v757)) * v760);
															let v762 = (((v622 * v757) - (v624 * v755)) * v760);
															let v763 = (((v623 * v755) - (v622 * v756)) * v760);
															let v764 = v27 * 2u + v467 * 31u;
															let v765 = wide_from_float(min(max((v755 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v766 = u32(atomicAdd(&impulse_sums_[v764 * 2u], u32(v765.x)));
															let v767 = (u32((v766 > (v765.x ^ 4294967295u))) + vec2u(v765.y >> 0u, 0u).x);
															if (v767 != 0u) {
																atomicAdd(&impulse_sums_[v764 * 2u + 1u], u32(v767));
															}
															let v768 = wide_from_float(min(max((v756 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v769 = u32(atomicAdd(&impulse_sums_[v764 * 2u + 2u], u32(v768.x)));
															let v770 = (u32((v769 > (v768.x ^ 4294967295u))) + vec2u(v768.y >> 0u, 0u).x);
															if (v770 != 0u) {
																atomicAdd(&impulse_sums_[v764 * 2u + 3u], u32(v770));
															}
															let v771 = wide_from_float(min(max((v757 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v772 = u32(atomicAdd(&impulse_sums_[v764 * 2u + 4u], u32(v771.x)));
															let v773 = (u32((v772 > (v771.x ^ 4294967295u))) + vec2u(v771.y >> 0u, 0u).x);
															if (v773 != 0u) {
																atomicAdd(&impulse_sums_[v764 * 2u + 5u], u32(v773));
															}
															let v774 = wide_from_float(min(max((v761 * 16777216f), (-1e+15f)), 1e+15f));
															let v775 = u32(atomicAdd(&impulse_sums_[v764 * 2u + 6u], u32(v774.x)));
															let v776 = (u32((v775 > (v774.x ^ 4294967295u))) + vec2u(v774.y >> 0u, 0u).x);
															if (v776 != 0u) {
																atomicAdd(&impulse_sums_[v764 * 2u + 7u], u32(v776));
															}
															let v777 = wide_from_float(min(max((v762 * 16777216f), (-1e+15f)), 1e+15f));
															let v778 = u32(atomicAdd(&impulse_sums_[v764 * 2u + 8u], u32(v777.x)));
															let v779 = (u32((v778 > (v777.x ^ 4294967295u))) + vec2u(v777.y >> 0u, 0u).x);
															if (v779 != 0u) {
																atomicAdd(&impulse_sums_[v764 * 2u + 9u], u32(v779));
															}
															let v780 = wide_from_float(min(max((v763 * 16777216f), (-1e+15f)), 1e+15f));
															let v781 = u32(atomicAdd(&impulse_sums_[v764 * 2u + 10u], u32(v780.x)));
															let v782 = (u32((v781 > (v780.x ^ 4294967295u))) + vec2u(v780.y >> 0u, 0u).x);
															if (v782 != 0u) {
																atomicAdd(&impulse_sums_[v764 * 2u + 11u], u32(v782));
															}
														}
													}
													let v783 = inverseSqrt((v754 + 1e-30f));
													let v784 = colliders_[v468 + 24u];
													if (v784.w != 4294967295u) {
														let v785 = (v750 * v783);
														let v786 = (v749 * v783);
														let v787 = (v748 * v783);
														let v788 = v24 * 2u + v784.w * 77u;
														let v789 = bodies_[v788 + 4u];
														let v790 = bodies_[v788 + 5u];
														let v791 = (v614 - bitcast<f32>(v789.y));
														let v792 = (v615 - bitcast<f32>(v790.x));
														let v793 = (v616 - bitcast<f32>(v790.y));
														let v794 = ((v785 * v792) - (v786 * v793));
														let v795 = ((v787 * v793) - (v785 * v791));
														let v796 = ((v786 * v791) - (v787 * v792));
														let v797 = bodies_[v788 + 66u];
														let v798 = bodies_[v788 + 67u];
														let v799 = bodies_[v788 + 68u];
														let v800 = bodies_[v788 + 69u];
														let v801 = bodies_[v788 + 70u];
														let v802 = ((v794 * (((bitcast<f32>(v797.y) * v794) + (v795 * bitcast<f32>(v799.x))) + (v796 * bitcast<f32>(v800.y)))) + (v795 * (((bitcast<f32>(v798.x) * v794) + (v795 * bitcast<f32>(v799.y))) + (v796 * bitcast<f32>(v801.x)))));
														let v803 = v27 * 2u + v467 * 31u;
														let v804 = ((v166 * (bitcast<f32>(v797.x) + (v802 + (v796 * (((v794 * bitcast<f32>(v798.y)) + (v795 * bitcast<f32>(v800.x))) + (v796 * bitcast<f32>(v801.y))))))) * 16777216f);
														let v805 = wide_from_float(min(max(v804, (-1e+15f)), 1e+15f));
														let v806 = u32(atomicAdd(&impulse_sums_[v803 * 2u + 12u], u32(v805.x)));
														let v807 = (u32((v806 > (v805.x ^ 4294967295u))) + vec2u(v805.y >> 0u, 0u).x);
														if (v807 != 0u) {
															atomicAdd(&impulse_sums_[v803 * 2u + 13u], u32(v807));
														}
													}
												}
												v731 = v746;
												v732 = v745;
												v733 = v744;
												v734 = v753;
												v735 = v752;
												v736 = v751;
											}
											v608 = v734;
											v609 = v735;
											v610 = v736;
											v611 = (v616 - (v28 * v731));
											v612 = (v615 - (v28 * v732));
											v613 = (v614 - (v28 * v733));
										}
										v461 = v608;
										v462 = v609;
										v463 = v610;
										v464 = v611;
										v465 = v612;
										v466 = v613;
									}
									v443 = v466;
									v444 = v465;
									v445 = v464;
									v446 = v463;
									v447 = v462;
									v448 = v461;
								}
								let v808 = (v429 + 1u);
								if (v808 == v148) {
									v423 = v443;
									v424 = v444;
									v425 = v445;
									v426 = v446;
									v427 = v447;
									v428 = v448;
									break;
								}
								else {
									v416 = v808;
									v417 = v448;
									v418 = v447;
									v419 = v446;
									v420 = v445;
									v421 = v444;
									v422 = v443;
									continue;
								}
							}
							let v809 = (v409 + 1u);
							if (v809 == v389) {
								v403 = v423;
								v404 = v424;
								v405 = v425;
								v406 = v426;
								v407 = v427;
								v408 = v428;
								break;
							}
							else {
								v396 = v809;
								v397 = v428;
								v398 = v427;
								v399 = v426;
								v400 = v425;
								v401 = v424;
								v402 = v423;
								continue;
							}
						}
						v390 = v408;
						v391 = v407;
						v392 = v406;
						v393 = v405;
						v394 = v404;
						v395 = v403;
					}
					let v810 = select(v30, v32, v379);
					var v811 = v390;
					var v812 = v391;
					var v813 = v392;
					var v814 = v393;
					var v815 = v394;
					var v816 = v395;
					if v33 {
						var v817 = v48;
						var v818 = v47;
						var v819 = v46;
						var v820 = v55;
						var v821 = v56;
						var v822 = v57;
						var v823 = v64;
						var v824 = v65;
						var v825 = v66;
						if v38 {
							v817 = v133;
							v818 = v132;
							v819 = v131;
							v820 = v134;
							v821 = v135;
							v822 = v136;
							v823 = v137;
							v824 = v138;
							v825 = v139;
						}
						let v826 = (v395 - v79);
						let v827 = (v394 - v80);
						let v828 = (v393 - v81);
						let v829 = ((v828 * v817) + ((v827 * v818) + (v826 * v819)));
						let v830 = (((v826 * v820) + (v827 * v821)) + (v828 * v822));
						let v831 = (((v826 * v823) + (v827 * v824)) + (v828 * v825));
						let v832 = max((v82 - v810), 0f);
						let v833 = max((v83 - v810), 0f);
						let v834 = max((v84 - v810), 0f);
						var v835 = v390;
						var v836 = v391;
						var v837 = v392;
						var v838 = v393;
						var v839 = v394;
						var v840 = v395;
						if (((!(abs(v829) <= v832)) | (!(abs(v830) <= v833))) | (!(abs(v831) <= v834))) {
							let v841 = min(max(v829, (-v832)), v832);
							let v842 = min(max(v830, (-v833)), v833);
							let v843 = min(max(v831, (-v834)), v834);
							let v844 = (((v819 * v841) + (v820 * v842)) + (v823 * v843));
							let v845 = (((v818 * v841) + (v821 * v842)) + (v824 * v843));
							let v846 = (((v817 * v841) + (v822 * v842)) + (v825 * v843));
							let v847 = (v76 + ((v35 * v846) - (v36 * v845)));
							let v848 = (v77 + ((v36 * v844) - (v34 * v846)));
							let v849 = (v78 + ((v34 * v845) - (v35 * v844)));
							let v850 = (v392 - v847);
							let v851 = (v391 - v848);
							let v852 = (v390 - v849);
							let v853 = (select((-0f), 1f, (v841 == v829)) * ((v817 * v852) + ((v819 * v850) + (v818 * v851))));
							let v854 = (select((-0f), 1f, (v842 == v830)) * ((v822 * v852) + ((v820 * v850) + (v821 * v851))));
							let v855 = (select((-0f), 1f, (v843 == v831)) * ((v825 * v852) + ((v823 * v850) + (v824 * v851))));
							v835 = (v849 + ((v825 * v855) + ((v817 * v853) + (v822 * v854))));
							v836 = (v848 + ((v824 * v855) + ((v818 * v853) + (v821 * v854))));
							v837 = (v847 + ((v823 * v855) + ((v819 * v853) + (v820 * v854))));
							v838 = (v81 + v846);
							v839 = (v80 + v845);
							v840 = (v79 + v844);
						}
						v811 = v835;
						v812 = v836;
						v813 = v837;
						v814 = v838;
						v815 = v839;
						v816 = v840;
					}
					let v856 = (v816 - v157);
					let v857 = (v815 - v158);
					let v858 = (v814 - v159);
					var v859 = v811;
					var v860 = v812;
					var v861 = v813;
					var v862 = v814;
					var v863 = v815;
					var v864 = v816;
					if (sqrt((((v856 * v856) + (v857 * v857)) + (v858 * v858))) > (v149 - v85)) {
						let v865 = (v23 * select(0.25f, 0.1f, v379));
						let v866 = (v865 * v865);
						let v867 = (v865 * 2f);
						let v868 = (v865 * 0.99f);
						var v869 = 0u;
						var v870 = v811;
						var v871 = v812;
						var v872 = v813;
						var v873 = v814;
						var v874 = v815;
						var v875 = v816;
						var v876 = 4294967295u;
						var v877 = u32();
						var v878 = f32();
						var v879 = f32();
						var v880 = f32();
						var v881 = f32();
						var v882 = f32();
						var v883 = f32();
						var v884 = u32();
						loop {
							let v885 = v869;
							let v886 = v870;
							let v887 = v871;
							let v888 = v872;
							let v889 = v873;
							let v890 = v874;
							let v891 = v875;
							let v892 = v876;
							let v893 = min(v157, v891);
							let v894 = min(v158, v890);
							let v895 = min(v159, v889);
							let v896 = max(v157, v891);
							let v897 = max(v158, v890);
							let v898 = max(v159, v889);
							var v899 = 4294967295u;
							var v900 = 0f;
							var v901 = 0f;
							var v902 = 0f;
							var v903 = v891;
							var v904 = v890;
							var v905 = v889;
							var v906 = 3145725u;
							if v86 {
								let v907 = max(max((v87 - v896), ((v893 - v90) + 0f)), 0f);
								let v908 = max(max((v88 - v897), ((v894 - v91) + 0f)), 0f);
								let v909 = max(max((v89 - v898), ((v895 - v92) + 0f)), 0f);
								var v910 = 3145725u;
								var v911 = v889;
								var v912 = v890;
								var v913 = v891;
								var v914 = 0f;
								var v915 = 0f;
								var v916 = 0f;
								var v917 = 4294967295u;
								if (!(((v909 * v909) + ((v908 * v908) + (v907 * v907))) >= v866)) {
									let v918 = collider_bvh_[v93];
									let v919 = collider_bvh_[v93 + 1u];
									let v920 = max(max((bitcast<f32>(v918.x) - v896), ((v893 - bitcast<f32>(v919.x)) + 0f)), 0f);
									let v921 = max(max((bitcast<f32>(v918.y) - v897), ((v894 - bitcast<f32>(v919.y)) + 0f)), 0f);
									let v922 = max(max((bitcast<f32>(v918.z) - v898), ((v895 - bitcast<f32>(v919.z)) + 0f)), 0f);
									let v923 = (v892 != 4294967295u);
									let v924 = v22 + v892 * 27u;
									let v925 = (v885 != 3u);
									var v926 = 4294967295u;
									var v927 = 1f;
									var v928 = 0f;
									var v929 = 0f;
									var v930 = 0f;
									var v931 = v891;
									var v932 = v890;
									var v933 = v889;
									var v934 = 0u;
									var v935 = (((v920 * v920) + (v921 * v921)) + (v922 * v922));
									var v936 = (v919.w | (v918.w << 3u));
									var v937 = 0u;
									var v938 = u32();
									var v939 = f32();
									var v940 = f32();
									var v941 = f32();
									var v942 = f32();
									var v943 = f32();
									var v944 = f32();
									var v945 = u32();
									loop {
										let v946 = v926;
										let v947 = v927;
										let v948 = v928;
										let v949 = v929;
										let v950 = v930;
										let v951 = v931;
										let v952 = v932;
										let v953 = v933;
										let v954 = v934;
										let v955 = v935;
										let v956 = v936;
										let v957 = v937;
										let v958 = (v955 < v866);
										let v959 = (v956 & 7u);
										var v960 = v956;
										var v961 = v957;
										var v962 = v958;
										var v963 = v959;
										if (v958 & (v959 == 0u)) {
											var v964 = v957;
											var v965 = v956;
											var v966 = u32();
											var v967 = bool();
											var v968 = u32();
											var v969 = u32();
											loop {
												let v970 = v964;
												let v971 = v965;
												let v972 = v93 + (v971 >> 3u) * 2u;
												let v973 = collider_bvh_[v972];
												let v974 = collider_bvh_[v972 + 1u];
												let v975 = (v974.w | (v973.w << 3u));
												let v976 = max(max((bitcast<f32>(v973.x) - v896), ((v893 - bitcast<f32>(v974.x)) + 0f)), 0f);
												let v977 = max(max((bitcast<f32>(v973.y) - v897), ((v894 - bitcast<f32>(v974.y)) + 0f)), 0f);
												let v978 = max(max((bitcast<f32>(v973.z) - v898), ((v895 - bitcast<f32>(v974.z)) + 0f)), 0f);
												let v979 = (((v976 * v976) + (v977 * v977)) + (v978 * v978));
												let v980 = collider_bvh_[v972 + 2u];
												let v981 = collider_bvh_[v972 + 3u];
												let v982 = (v981.w | (v980.w << 3u));
												let v983 = max(max((bitcast<f32>(v980.x) - v896), ((v893 - bitcast<f32>(v981.x)) + 0f)), 0f);
												let v984 = max(max((bitcast<f32>(v980.y) - v897), ((v894 - bitcast<f32>(v981.y)) + 0f)), 0f);
												let v985 = max(max((bitcast<f32>(v980.z) - v898), ((v895 - bitcast<f32>(v981.z)) + 0f)), 0f);
												let v986 = (((v983 * v983) + (v984 * v984)) + (v985 * v985));
												let v987 = (v979 <= v986);
												let v988 = select(v979, v986, v987);
												let v989 = select(v982, v975, v987);
												let v990 = select(v986, v979, v987);
												var v991 = v970;
												if (v988 < v866) {
													stack[v970 * 2u + 64u] = select(v975, v982, v987);
													stack[v970 * 2u + 65u] = bitcast<u32>(v988);
													v991 = (v970 + 1u);
												}
												let v992 = (v990 < v866);
												let v993 = (v989 & 7u);
												if (!(v992 & (v993 == 0u))) {
													v966 = v991;
													v967 = v992;
													v968 = v993;
													v969 = v989;
													break;
												}
												else {
													v964 = v991;
													v965 = v989;
													continue;
												}
											}
											v960 = v969;
											v961 = v966;
											v962 = v967;
											v963 = v968;
										}
										var v994 = v954;
										var v995 = v953;
										var v996 = v952;
										var v997 = v951;
										var v998 = v950;
										var v999 = v949;
										var v1000 = v948;
										var v1001 = v947;
										var v1002 = v946;
										if (v962 & (v963 != 0u)) {
											let v1003 = (v960 >> 3u);
											var v1004 = 0u;
											var v1005 = v954;
											var v1006 = v953;
											var v1007 = v952;
											var v1008 = v951;
											var v1009 = v950;
											var v1010 = v949;
											var v1011 = v948;
											var v1012 = v947;
											var v1013 = v946;
											var v1014 = u32();
											var v1015 = f32();
											var v1016 = f32();
											var v1017 = f32();
											var v1018 = f32();
											var v1019 = f32();
											var v1020 = f32();
											var v1021 = f32();
											var v1022 = u32();
											loop {
												let v1023 = v1004;
												let v1024 = v1005;
												let v1025 = v1006;
												let v1026 = v1007;
												let v1027 = v1008;
												let v1028 = v1009;
												let v1029 = v1010;
												let v1030 = v1011;
												let v1031 = v1012;
												let v1032 = v1013;
												let v1033 = (v1023 + v1003);
												var v1034 = true;
												if v923 {
													var v1035 = false;
													if (v1033 != v892) {
														let v1036 = v22 + v1033 * 27u;
														let v1037 = colliders_[v1036 + 22u];
														let v1038 = bitcast<f32>(v1037.z);
														let v1039 = bitcast<f32>(v1037.w);
														let v1040 = colliders_[v1036 + 23u];
														let v1041 = bitcast<f32>(v1040.x);
														let v1042 = bitcast<f32>(v1040.y);
														let v1043 = bitcast<f32>(v1040.z);
														let v1044 = bitcast<f32>(v1040.w);
														let v1045 = colliders_[v1036 + 2u];
														let v1046 = colliders_[v1036 + 24u];
														let v1047 = ((v1046.w == 4294967295u) & ((bitcast<f32>(v1045.z) + ((((v1038 * v1038) + (v1039 * v1039)) + (v1041 * v1041)) + (((v1042 * v1042) + (v1043 * v1043)) + (v1044 * v1044)))) == 0f));
														var v1048 = 3e+38f;
														if (!v1047) {
															let v1049 = colliders_[v1036 + 26u];
															let v1050 = bitcast<f32>(v1049.y);
															let v1051 = bitcast<f32>(v1049.z);
															let v1052 = bitcast<f32>(v1049.w);
															let v1053 = (((v1050 * v1050) + (v1051 * v1051)) + (v1052 * v1052));
															v1048 = select(1.5e+38f, sqrt(v1053), (v1053 > 0f));
														}
														let v1054 = colliders_[v924 + 22u];
														let v1055 = bitcast<f32>(v1054.z);
														let v1056 = bitcast<f32>(v1054.w);
														let v1057 = colliders_[v924 + 23u];
														let v1058 = bitcast<f32>(v1057.x);
														let v1059 = bitcast<f32>(v1057.y);
														let v1060 = bitcast<f32>(v1057.z);
														let v1061 = bitcast<f32>(v1057.w);
														let v1062 = colliders_[v924 + 2u];
														let v1063 = colliders_[v924 + 24u];
														let v1064 = ((v1063.w == 4294967295u) & ((bitcast<f32>(v1062.z) + ((((v1055 * v1055) + (v1056 * v1056)) + (v1058 * v1058)) + (((v1059 * v1059) + (v1060 * v1060)) + (v1061 * v1061)))) == 0f));
														var v1065 = 3e+38f;
														if (!v1064) {
															let v1066 = colliders_[v924 + 26u];
															let v1067 = bitcast<f32>(v1066.y);
															let v1068 = bitcast<f32>(v1066.z);
															let v1069 = bitcast<f32>(v1066.w);
															let v1070 = (((v1067 * v1067) + (v1068 * v1068)) + (v1069 * v1069));
															v1065 = select(1.5e+38f, sqrt(v1070), (v1070 > 0f));
														}
														v1035 = (!(v1048 < v1065));
													}
													v1034 = v1035;
												}
												var v1071 = v1032;
												var v1072 = v1031;
												var v1073 = v1030;
												var v1074 = v1029;
												var v1075 = v1028;
												var v1076 = v1027;
												var v1077 = v1026;
												var v1078 = v1025;
												var v1079 = v1024;
												if v1034 {
													let v1080 = v22 + v1033 * 27u;
													var v1081 = bool();
													var v1082 = bool();
													var v1083 = false;
													var v1084 = false;
													var v1085 = false;
													var v1086 = true;
													if v94 {
														let v1087 = colliders_[v1080 + 25u];
														var v1088 = false;
														var v1089 = false;
														var v1090 = true;
														if (!(bitcast<f32>(v1087.y) > 0f)) {
															v1088 = true;
															v1089 = v379;
															v1090 = false;
														}
														var v1091 = bool();
														var v1092 = bool();
														var v1093 = false;
														if v1090 {
															let v1094 = select((materials_[v165 + 4u].w == 2u), true, (materials_[v165 + 4u].x != 0u));
															v1091 = v1094;
															v1092 = v1094;
															v1093 = true;
														}
														v1081 = v1091;
														v1082 = v1092;
														v1083 = v1088;
														v1084 = v1089;
														v1085 = v1093;
														v1086 = false;
													}
													var v1095 = v1081;
													var v1096 = v1082;
													var v1097 = v1085;
													if v1086 {
														let v1098 = colliders_[v1080 + 25u];
														let v1099 = (v1098.x != 0u);
														v1095 = v1099;
														v1096 = v1099;
														v1097 = true;
													}
													var v1100 = v1095;
													var v1101 = false;
													var v1102 = v1084;
													if v1097 {
														v1100 = v1096;
														v1101 = true;
														v1102 = (v379 & v1096);
													}
													var v1103 = v1100;
													var v1104 = v1083;
													var v1105 = v1101;
													if v1102 {
														let v1106 = colliders_[v1080 + 18u];
														let v1107 = colliders_[v1080 + 19u];
														let v1108 = (v157 - bitcast<f32>(v1106.w));
														let v1109 = (v158 - bitcast<f32>(v1107.x));
														let v1110 = (v159 - bitcast<f32>(v1107.y));
														let v1111 = colliders_[v1080 + 16u];
														let v1112 = colliders_[v1080 + 17u];
														let v1113 = (((v1108 * bitcast<f32>(v1111.z)) + (v1109 * bitcast<f32>(v1111.w))) + (v1110 * bitcast<f32>(v1112.x)));
														let v1114 = (((v1108 * bitcast<f32>(v1112.y)) + (v1109 * bitcast<f32>(v1112.z))) + (v1110 * bitcast<f32>(v1112.w)));
														let v1115 = (((v1108 * bitcast<f32>(v1106.x)) + (v1109 * bitcast<f32>(v1106.y))) + (v1110 * bitcast<f32>(v1106.z)));
														let v1116 = colliders_[v1080 + 21u];
														let v1117 = bitcast<f32>(v1116.w);
														let v1118 = colliders_[v1080 + 22u];
														let v1119 = bitcast<f32>(v1118.x);
														let v1120 = bitcast<f32>(v1118.y);
														let v1121 = bitcast<f32>(v1107.z);
														let v1122 = bitcast<f32>(v1107.w);
														let v1123 = colliders_[v1080 + 20u];
														let v1124 = bitcast<f32>(v1123.x);
														let v1125 = bitcast<f32>(v1123.y);
														let v1126 = bitcast<f32>(v1123.z);
														let v1127 = bitcast<f32>(v1123.w);
														let v1128 = bitcast<f32>(v1116.x);
														let v1129 = bitcast<f32>(v1116.y);
														let v1130 = bitcast<f32>(v1116.z);
														let v1131 = (v1117 + (((v1113 * v1121) + (v1114 * v1125)) + (v1115 * v1128)));
														let v1132 = (v1119 + (((v1113 * v1122) + (v1114 * v1126)) + (v1115 * v1129)));
														let v1133 = (v1120 + (((v1113 * v1124) + (v1114 * v1127)) + (v1115 * v1130)));
														let v1134 = colliders_[v1080 + 4u];
														var v1135 = bool();
														var v1136 = true;
														if (v1134.x != 5u) {
															let v1137 = (v1131 - v1117);
															let v1138 = (v1132 - v1119);
															let v1139 = (v1133 - v1120);
															let v1140 = (((v1121 * v1137) + (v1122 * v1138)) + (v1124 * v1139));
															let v1141 = (((v1125 * v1137) + (v1126 * v1138)) + (v1127 * v1139));
															let v1142 = (((v1128 * v1137) + (v1129 * v1138)) + (v1130 * v1139));
															let v1143 = colliders_[v1080 + 4u];
															let v1144 = bitcast<f32>(v1143.y);
															let v1145 = bitcast<f32>(v1143.z);
															let v1146 = bitcast<f32>(v1143.w);
															var v1147 = f32();
															var v1148 = false;
															var v1149 = true;
															if (i32(v1134.x) >= i32(2u)) {
																var v1150 = f32();
																var v1151 = false;
																var v1152 = true;
																if (i32(v1134.x) >= i32(3u)) {
																	var v1153 = f32();
																	var v1154 = true;
																	if (v1134.x == 3u) {
																		let v1155 = (v1141 - min(max(v1141, (v1144 - v1145)), (v1145 - v1144)));
																		v1153 = (sqrt(((v1142 * v1142) + ((v1140 * v1140) + (v1155 * v1155)))) - v1144);
																		v1154 = false;
																	}
																	v1150 = v1153;
																	v1151 = v1154;
																	v1152 = false;
																}
																var v1156 = v1150;
																if v1152 {
																	let v1157 = (abs(sqrt(((v1140 * v1140) + (v1142 * v1142)))) - v1144);
																	let v1158 = (abs(v1141) - v1145);
																	let v1159 = max(v1157, 0f);
																	let v1160 = max(v1158, 0f);
																	let v1161 = sqrt(((v1159 * v1159) + (v1160 * v1160)));
																	var v1162 = v1161;
																	if (!(v1161 > 1e-12f)) {
																		v1162 = select(v1158, select((-1e+30f), v1157, (v1157 >= (-1e+30f))), ((!(v1158 >= v1157)) | (!(v1158 >= (-1e+30f)))));
																	}
																	v1156 = v1162;
																}
																v1147 = v1156;
																v1148 = v1151;
																v1149 = false;
															}
															var v1163 = v1147;
															var v1164 = false;
															var v1165 = v1148;
															if v1149 {
																var v1166 = f32();
																var v1167 = true;
																if (i32(v1134.x) >= i32(1u)) {
																	let v1168 = (abs(v1140) - v1144);
																	let v1169 = (abs(v1141) - v1145);
																	let v1170 = (abs(v1142) - v1146);
																	let v1171 = max(v1168, 0f);
																	let v1172 = max(v1169, 0f);
																	let v1173 = max(v1170, 0f);
																	let v1174 = sqrt((((v1171 * v1171) + (v1172 * v1172)) + (v1173 * v1173)));
																	var v1175 = v1174;
																	if (!(v1174 > 1e-12f)) {
																		v1175 = select(v1169, select(v1170, v1168, (v1168 >= v1170)), select((!(v1169 >= v1170)), true, (!(v1169 >= v1168))));
																	}
																	v1166 = v1175;
																	v1167 = false;
																}
																var v1176 = false;
																var v1177 = v1148;
																if v1167 {
																	v1176 = true;
																	v1177 = (v1134.x != 0u);
																}
																v1163 = v1166;
																v1164 = v1176;
																v1165 = v1177;
															}
															var v1178 = v1163;
															var v1179 = v1164;
															if v1165 {
																v1178 = (((v1140 * v1144) + (v1141 * v1145)) + (v1142 * v1146));
																v1179 = false;
															}
															var v1180 = v1178;
															if v1179 {
																v1180 = (sqrt(((v1142 * v1142) + ((v1140 * v1140) + (v1141 * v1141)))) - v1144);
															}
															v1135 = (v1180 <= 0f);
															v1136 = false;
														}
														var v1181 = v1135;
														if v1136 {
															let v1182 = colliders_[v1080 + 10u];
															let v1183 = (v1182.y == 0u);
															var v1184 = (!v1183);
															if v1183 {
																let v1185 = colliders_[v1080 + 15u];
																v1184 = (v1185.w == 1u);
															}
															var v1186 = false;
															if v1184 {
																var v1187 = v1033;
																var v1188 = 0f;
																var v1189 = f32();
																loop {
																	let v1190 = v1187;
																	let v1191 = v1188;
																	let v1192 = v22 + v1190 * 27u;
																	let v1193 = colliders_[v1192 + 21u];
																	let v1194 = colliders_[v1192 + 22u];
																	let v1195 = (v1131 - bitcast<f32>(v1193.w));
																	let v1196 = (v1132 - bitcast<f32>(v1194.x));
																	let v1197 = (v1133 - bitcast<f32>(v1194.y));
																	let v1198 = colliders_[v1192 + 19u];
																	let v1199 = bitcast<f32>(v1198.z);
																	let v1200 = bitcast<f32>(v1198.w);
																	let v1201 = colliders_[v1192 + 20u];
																	let v1202 = bitcast<f32>(v1201.x);
																	let v1203 = (((v1195 * v1199) + (v1196 * v1200)) + (v1197 * v1202));
																	let v1204 = bitcast<f32>(v1201.y);
																	let v1205 = bitcast<f32>(v1201.z);
																	let v1206 = bitcast<f32>(v1201.w);
																	let v1207 = (((v1195 * v1204) + (v1196 * v1205)) + (v1197 * v1206));
																	let v1208 = bitcast<f32>(v1193.x);
																	let v1209 = bitcast<f32>(v1193.y);
																	let v1210 = bitcast<f32>(v1193.z);
																	let v1211 = (((v1195 * v1208) + (v1196 * v1209)) + (v1197 * v1210));
																	let v1212 = colliders_[v1192 + 7u];
																	let v1213 = bitcast<f32>(v1212.y);
																	let v1214 = bitcast<f32>(v1212.z);
																	let v1215 = bitcast<f32>(v1212.w);
																	let v1216 = colliders_[v1192 + 8u];
																	let v1217 = bitcast<f32>(v1216.x);
																	let v1218 = bitcast<f32>(v1216.y);
																	let v1219 = bitcast<f32>(v1216.z);
																	let v1220 = bitcast<f32>(v1216.w);
																	let v1221 = colliders_[v1192 + 9u];
																	let v1222 = bitcast<f32>(v1221.x);
																	let v1223 = bitcast<f32>(v1221.y);
																	let v1224 = (((v1203 * v1213) + (v1207 * v1217)) + (v1211 * v1220));
																	let v1225 = (((v1203 * v1214) + (v1207 * v1218)) + (v1211 * v1222));
																	let v1226 = (((v1203 * v1215) + (v1207 * v1219)) + (v1211 * v1223));
																	let v1227 = (((v1199 * 0.1373f) + v1200) + (v1202 * 0.2718f));
																	let v1228 = (((v1204 * 0.1373f) + v1205) + (v1206 * 0.2718f));
																	let v1229 = (((v1208 * 0.1373f) + v1209) + (v1210 * 0.2718f));
																	let v1230 = (((v1227 * v1213) + (v1228 * v1217)) + (v1229 * v1220));
																	let v1231 = (((v1227 * v1214) + (v1228 * v1218)) + (v1229 * v1222));
																	let v1232 = (((v1227 * v1215) + (v1228 * v1219)) + (v1229 * v1223));
																	let v1233 = colliders_[v1192 + 2u];
																	let v1234 = select(0f, (v28 + bitcast<f32>(v1233.w)), (bitcast<f32>(v1233.z) > 0f));
																	let v1235 = (select(1f, (-1f), (v1230 < 0f)) / max(abs(v1230), 1e-12f));
																	let v1236 = (select(1f, (-1f), (v1231 < 0f)) / max(abs(v1231), 1e-12f));
																	let v1237 = (select(1f, (-1f), (v1232 < 0f)) / max(abs(v1232), 1e-12f));
																	let v1238 = inverseSqrt(((((v1230 * v1230) + (v1231 * v1231)) + (v1232 * v1232)) + 1e-30f));
																	let v1239 = (v1230 * v1238);
																	let v1240 = (v1231 * v1238);
																	let v1241 = (v1232 * v1238);
																	let v1242 = (abs(v1241) < 0.7f);
																	let v1243 = select(1f, 0f, v1242);
																	let v1244 = select(0f, 1f, v1242);
																	let v1245 = ((v1240 * v1244) - (v1241 * 0f));
																	let v1246 = ((v1241 * v1243) - (v1239 * v1244));
																	let v1247 = ((v1239 * 0f) - (v1240 * v1243));
																	let v1248 = inverseSqrt((((v1247 * v1247) + ((v1245 * v1245) + (v1246 * v1246))) + 1e-30f));
																	let v1249 = (v1248 * v1245);
																	let v1250 = (v1248 * v1246);
																	let v1251 = (v1248 * v1247);
																	let v1252 = ((v1241 * v1250) - (v1240 * v1251));
																	let v1253 = ((v1239 * v1251) - (v1241 * v1249));
																	let v1254 = ((v1240 * v1249) - (v1239 * v1250));
																	let v1255 = colliders_[v1192 + 3u];
																	let v1256 = colliders_[v1192];
																	let v1257 = v1256.x + (v1255.x * u32(min(max((v1234 * bitcast<f32>(v1255.y)), 0f), 7f))) * 2u;
																	let v1258 = pool_[v1257 * 4u];
																	let v1259 = pool_[v1257 * 4u + 1u];
																	let v1260 = pool_[v1257 * 4u + 2u];
																	let v1261 = pool_[v1257 * 4u + 3u];
																	let v1262 = pool_[v1257 * 4u + 4u];
																	let v1263 = pool_[v1257 * 4u + 5u];
																	let v1264 = pool_[v1257 * 4u + 6u];
																	let v1265 = pool_[v1257 * 4u + 7u];
																	let v1266 = (v1235 * (bitcast<f32>(v1258) - v1224));
																	let v1267 = (v1236 * (bitcast<f32>(v1259) - v1225));
																	let v1268 = (v1237 * (bitcast<f32>(v1260) - v1226));
																	let v1269 = (v1235 * (bitcast<f32>(v1262) - v1224));
																	let v1270 = (v1236 * (bitcast<f32>(v1263) - v1225));
																	let v1271 = (v1237 * (bitcast<f32>(v1264) - v1226));
																	let v1272 = max(max(min(v1266, v1269), min(v1267, v1270)), max(min(v1268, v1271), 0f));
																	let v1273 = (!(v1234 == 0f));
																	var v1274 = 0u;
																	var v1275 = select(3e+38f, v1272, (v1272 <= (min(min(max(v1266, v1269), max(v1267, v1270)), max(v1268, v1271)) * 1.0001f)));
																	var v1276 = (v1265 | (v1261 << 3u));
																	var v1277 = 0u;
																	var v1278 = u32();
																	loop {
																		let v1279 = v1274;
																		let v1280 = v1275;
																		let v1281 = v1276;
																		let v1282 = v1277;
																		let v1283 = (v1280 < 3e+38f);
																		let v1284 = (v1281 & 7u);
																		var v1285 = v1281;
																		var v1286 = v1282;
																		var v1287 = v1283;
																		var v1288 = v1284;
																		if (v1283 & (v1284 == 0u)) {
																			var v1289 = v1282;
																			var v1290 = v1281;
																			var v1291 = u32();
																			var v1292 = bool();
																			var v1293 = u32();
																			var v1294 = u32();
																			loop {
																				let v1295 = v1289;
																				let v1296 = v1290;
																				let v1297 = v1257 + (v1296 >> 3u) * 2u;
																				let v1298 = pool_[v1297 * 4u];
																				let v1299 = pool_[v1297 * 4u + 1u];
																				let v1300 = pool_[v1297 * 4u + 2u];
																				let v1301 = pool_[v1297 * 4u + 3u];
																				let v1302 = pool_[v1297 * 4u + 4u];
																				let v1303 = pool_[v1297 * 4u + 5u];
																				let v1304 = pool_[v1297 * 4u + 6u];
																				let v1305 = pool_[v1297 * 4u + 7u];
																				let v1306 = (v1305 | (v1301 << 3u));
																				let v1307 = (v1235 * (bitcast<f32>(v1298) - v1224));
																				let v1308 = (v1236 * (bitcast<f32>(v1299) - v1225));
																				let v1309 = (v1237 * (bitcast<f32>(v1300) - v1226));
																				let v1310 = (v1235 * (bitcast<f32>(v1302) - v1224));
																				let v1311 = (v1236 * (bitcast<f32>(v1303) - v1225));
																				let v1312 = (v1237 * (bitcast<f32>(v1304) - v1226));
																				let v1313 = max(max(min(v1307, v1310), min(v1308, v1311)), max(min(v1309, v1312), 0f));
																				let v1314 = select(3e+38f, v1313, (v1313 <= (min(min(max(v1307, v1310), max(v1308, v1311)), max(v1309, v1312)) * 1.0001f)));
																				let v1315 = pool_[v1297 * 4u + 8u];
																				let v1316 = pool_[v1297 * 4u + 9u];
																				let v1317 = pool_[v1297 * 4u + 10u];
																				let v1318 = pool_[v1297 * 4u + 11u];
																				let v1319 = pool_[v1297 * 4u + 12u];
																				let v1320 = pool_[v1297 * 4u + 13u];
																				let v1321 = pool_[v1297 * 4u + 14u];
																				let v1322 = pool_[v1297 * 4u + 15u];
																				let v1323 = (v1322 | (v1318 << 3u));
																				let v1324 = (v1235 * (bitcast<f32>(v1315) - v1224));
																				let v1325 = (v1236 * (bitcast<f32>(v1316) - v1225));
																				let v1326 = (v1237 * (bitcast<f32>(v1317) - v1226));
																				let v1327 = (v1235 * (bitcast<f32>(v1319) - v1224));
																				let v1328 = (v1236 * (bitcast<f32>(v1320) - v1225));
																				let v1329 = (v1237 * (bitcast<f32>(v1321) - v1226));
																				let v1330 = max(max(min(v1324, v1327), min(v1325, v1328)), max(min(v1326, v1329), 0f));
																				let v1331 = select(3e+38f, v1330, (v1330 <= (min(min(max(v1324, v1327), max(v1325, v1328)), max(v1326, v1329)) * 1.0001f)));
																				let v1332 = (v1314 <= v1331);
																				let v1333 = select(v1314, v1331, v1332);
																				let v1334 = select(v1323, v1306, v1332);
																				let v1335 = select(v1331, v1314, v1332);
																				var v1336 = v1295;
																				if (v1333 < 3e+38f) {
																					stack[v1295 * 2u] = select(v1306, v1323, v1332);
																					stack[v1295 * 2u + 1u] = bitcast<u32>(v1333);
																					v1336 = (v1295 + 1u);
																				}
																				let v1337 = (v1335 < 3e+38f);
																				let v1338 = (v1334 & 7u);
																				if (!(v1337 & (v1338 == 0u))) {
																					v1291 = v1336;
																					v1292 = v1337;
																					v1293 = v1338;
																					v1294 = v1334;
																					break;
																				}
																				else {
																					v1289 = v1336;
																					v1290 = v1334;
																					continue;
																				}
																			}
																			v1285 = v1294;
																			v1286 = v1291;
																			v1287 = v1292;
																			v1288 = v1293;
																		}
																		var v1339 = v1279;
																		if (v1287 & (v1288 != 0u)) {
																			let v1340 = (v1285 >> 3u);
																			let v1341 = colliders_[v1192];
																			var v1342 = 0u;
																			var v1343 = v1279;
																			var v1344 = u32();
																			loop {
																				let v1345 = v1342;
																				let v1346 = v1343;
																				let v1347 = ((v1345 + v1340) * 3u);
																				let v1348 = v1341.z + v1347;
																				let v1349 = pool_[v1348 * 4u];
																				let v1350 = bitcast<f32>(v1349);
																				let v1351 = pool_[v1348 * 4u + 1u];
																				let v1352 = bitcast<f32>(v1351);
																				let v1353 = pool_[v1348 * 4u + 2u];
																				let v1354 = bitcast<f32>(v1353);
																				let v1355 = pool_[v1348 * 4u + 4u];
																				let v1356 = bitcast<f32>(v1355);
																				let v1357 = pool_[v1348 * 4u + 5u];
																				let v1358 = bitcast<f32>(v1357);
																				let v1359 = pool_[v1348 * 4u + 6u];
																				let v1360 = bitcast<f32>(v1359);
																				let v1361 = pool_[v1348 * 4u + 8u];
																				let v1362 = bitcast<f32>(v1361);
																				let v1363 = pool_[v1348 * 4u + 9u];
																				let v1364 = bitcast<f32>(v1363);
																				let v1365 = pool_[v1348 * 4u + 10u];
																				let v1366 = bitcast<f32>(v1365);
																				var v1367 = v1350;
																				var v1368 = v1352;
																				var v1369 = v1354;
																				var v1370 = v1356;
																				var v1371 = v1358;
																				var v1372 = v1360;
																				var v1373 = v1362;
																				var v1374 = v1364;
																				var v1375 = v1366;
																				if v1273 {
																					let v1376 = colliders_[v1192 + 2u];
																					let v1377 = v1376.x + v1347;
																					let v1378 = pool_[v1377 * 4u];
																					let v1379 = pool_[v1377 * 4u + 1u];
																					let v1380 = pool_[v1377 * 4u + 2u];
																					let v1381 = pool_[v1377 * 4u + 4u];
																					let v1382 = pool_[v1377 * 4u + 5u];
																					let v1383 = pool_[v1377 * 4u + 6u];
																					let v1384 = pool_[v1377 * 4u + 8u];
																					let v1385 = pool_[v1377 * 4u + 9u];
																					let v1386 = pool_[v1377 * 4u + 10u];
																					v1367 = (v1350 - (v1234 * bitcast<f32>(v1378)));
																					v1368 = (v1352 - (v1234 * bitcast<f32>(v1379)));
																					v1369 = (v1354 - (v1234 * bitcast<f32>(v1380)));
																					v1370 = (v1356 - (v1234 * bitcast<f32>(v1381)));
																					v1371 = (v1358 - (v1234 * bitcast<f32>(v1382)));
																					v1372 = (v1360 - (v1234 * bitcast<f32>(v1383)));
																					v1373 = (v1362 - (v1234 * bitcast<f32>(v1384)));
																					v1374 = (v1364 - (v1234 * bitcast<f32>(v1385)));
																					v1375 = (v1366 - (v1234 * bitcast<f32>(v1386)));
																				}
																				let v1387 = (v1367 - v1224);
																				let v1388 = (v1368 - v1225);
																				let v1389 = (v1369 - v1226);
																				let v1390 = (((v1249 * v1387) + (v1250 * v1388)) + (v1251 * v1389));
																				let v1391 = (((v1239 * v1387) + (v1240 * v1388)) + (v1241 * v1389));
																				let v1392 = (((v1252 * v1387) + (v1253 * v1388)) + (v1254 * v1389));
																				let v1393 = (v1370 - v1224);
																				let v1394 = (v1371 - v1225);
																				let v1395 = (v1372 - v1226);
																				let v1396 = (((v1249 * v1393) + (v1250 * v1394)) + (v1251 * v1395));
																				let v1397 = (((v1239 * v1393) + (v1240 * v1394)) + (v1241 * v1395));
																				let v1398 = (((v1252 * v1393) + (v1253 * v1394)) + (v1254 * v1395));
																				let v1399 = (v1373 - v1224);
																				let v1400 = (v1374 - v1225);
																				let v1401 = (v1375 - v1226);
																				let v1402 = (((v1249 * v1399) + (v1250 * v1400)) + (v1251 * v1401));
																				let v1403 = (((v1239 * v1399) + (v1240 * v1400)) + (v1241 * v1401));
																				let v1404 = (((v1252 * v1399) + (v1253 * v1400)) + (v1254 * v1401));
																				var v1405 = true;
																				if (!(v1390 > v1396)) {
																					v1405 = ((v1390 == v1396) & (v1392 > v1398));
																				}
																				let v1406 = (v1405 != ((select(v1392, v1398, v1405) * select(v1396, v1390, v1405)) > (select(v1390, v1396, v1405) * select(v1398, v1392, v1405))));
																				var v1407 = true;
																				if (!(v1396 > v1402)) {
																					v1407 = ((v1396 == v1402) & (v1398 > v1404));
																				}
																				var v1408 = v1346;
																				if (!(v1406 != (v1407 != ((select(v1398, v1404, v1407) * select(v1402, v1396, v1407)) > (select(v1396, v1402, v1407) * select(v1404, v1398, v1407)))))) {
																					var v1409 = true;
																					if (!(v1402 > v1390)) {
																						v1409 = ((v1402 == v1390) & (v1404 > v1392));
																					}
																					var v1410 = v1346;
																					if (!(v1406 != (v1409 != ((select(v1404, v1392, v1409) * select(v1390, v1402, v1409)) > (select(v1402, v1390, v1409) * select(v1392, v1404, v1409)))))) {
																						let v1411 = (v1396 - v1390);
																						let v1412 = (v1397 - v1391);
																						let v1413 = (v1398 - v1392);
																						let v1414 = (v1402 - v1390);
																						let v1415 = (v1403 - v1391);
																						let v1416 = (v1404 - v1392);
																						let v1417 = ((!(((v1392 * ((v1411 * v1415) - (v1412 * v1414))) + ((v1390 * ((v1412 * v1416) - (v1413 * v1415))) + (v1391 * ((v1413 * v1414) - (v1411 * v1416))))) > 0f)) != v1406);
																						v1410 = (select(0u, select(4294967295u, 1u, v1406), v1417) + v1346);
																					}
																					v1408 = v1410;
																				}
																				let v1418 = (v1345 + 1u);
																				if (v1418 == v1288) {
																					v1344 = v1408;
																					break;
																				}
																				else {
																					v1342 = v1418;
																					v1343 = v1408;
																					continue;
																				}
																			}
																			v1339 = v1344;
																		}
																		var v1419 = u32();
																		var v1420 = u32();
																		var v1421 = f32();
																		var v1422 = true;
																		if (v1286 != 0u) {
																			let v1423 = (v1286 + 4294967295u);
																			let v1424 = stack[v1423 * 2u];
																			let v1425 = stack[v1423 * 2u + 1u];
																			v1419 = v1423;
																			v1420 = v1424;
																			v1421 = bitcast<f32>(v1425);
																			v1422 = false;
																		}
																		if v1422 {
																			v1278 = v1339;
																			break;
																		}
																		else {
																			v1274 = v1339;
																			v1275 = v1421;
																			v1276 = v1420;
																			v1277 = v1419;
																			continue;
																		}
																	}
																	let v1426 = (v1191 + f32(i32(v1278)));
																	let v1427 = colliders_[v1192 + 16u];
																	if (v1427.x == v1033) {
																		v1189 = v1426;
																		break;
																	}
																	else {
																		v1187 = v1427.x;
																		v1188 = v1426;
																		continue;
																	}
																}
																v1186 = (v1189 > 0.5f);
															}
															v1181 = v1186;
														}
														v1103 = (!v1181);
														v1104 = false;
														v1105 = true;
													}
													var v1428 = v1104;
													if v1105 {
														v1428 = v1103;
													}
													var v1429 = v1024;
													var v1430 = v1025;
													var v1431 = v1026;
													var v1432 = v1027;
													var v1433 = v1028;
													var v1434 = v1029;
													var v1435 = v1030;
													var v1436 = v1031;
													var v1437 = v1032;
													if v1428 {
														var v1438 = f32();
														var v1439 = false;
														var v1440 = true;
														if v925 {
															let v1441 = colliders_[v1080 + 2u];
															v1438 = bitcast<f32>(v1441.z);
															v1439 = true;
															v1440 = false;
														}
														var v1442 = v1438;
														var v1443 = v1439;
														if v1440 {
															let v1444 = colliders_[v1080 + 22u];
															let v1445 = bitcast<f32>(v1444.z);
															let v1446 = bitcast<f32>(v1444.w);
															let v1447 = colliders_[v1080 + 23u];
															let v1448 = bitcast<f32>(v1447.x);
															let v1449 = bitcast<f32>(v1447.y);
															let v1450 = bitcast<f32>(v1447.z);
															let v1451 = bitcast<f32>(v1447.w);
															let v1452 = colliders_[v1080 + 2u];
															let v1453 = bitcast<f32>(v1452.z);
															let v1454 = colliders_[v1080 + 24u];
															let v1455 = ((v1454.w == 4294967295u) & ((v1453 + ((((v1445 * v1445) + (v1446 * v1446)) + (v1448 * v1448)) + (((v1449 * v1449) + (v1450 * v1450)) + (v1451 * v1451)))) == 0f));
															var v1456 = v1455;
															if (!v1455) {
																let v1457 = colliders_[v1080 + 26u];
																let v1458 = bitcast<f32>(v1457.y);
																let v1459 = bitcast<f32>(v1457.z);
																let v1460 = bitcast<f32>(v1457.w);
																let v1461 = (((v1458 * v1458) + (v1459 * v1459)) + (v1460 * v1460));
																v1456 = (!((!(v1461 > 0f)) | (sqrt(v1461) < 3e+38f)));
															}
															v1442 = v1453;
															v1443 = v1456;
														}
														var v1462 = v1024;
														var v1463 = v1025;
														var v1464 = v1026;
														var v1465 = v1027;
														var v1466 = v1028;
														var v1467 = v1029;
														var v1468 = v1030;
														var v1469 = v1031;
														var v1470 = v1032;
														if v1443 {
															let v1471 = colliders_[v1080 + 18u];
															let v1472 = colliders_[v1080 + 19u];
															let v1473 = (v157 - bitcast<f32>(v1471.w));
															let v1474 = (v158 - bitcast<f32>(v1472.x));
															let v1475 = (v159 - bitcast<f32>(v1472.y));
															let v1476 = colliders_[v1080 + 16u];
															let v1477 = colliders_[v1080 + 17u];
															let v1478 = (((v1473 * bitcast<f32>(v1476.z)) + (v1474 * bitcast<f32>(v1476.w))) + (v1475 * bitcast<f32>(v1477.x)));
															let v1479 = (((v1473 * bitcast<f32>(v1477.y)) + (v1474 * bitcast<f32>(v1477.z))) + (v1475 * bitcast<f32>(v1477.w)));
															let v1480 = (((v1473 * bitcast<f32>(v1471.x)) + (v1474 * bitcast<f32>(v1471.y))) + (v1475 * bitcast<f32>(v1471.z)));
															let v1481 = colliders_[v1080 + 21u];
															let v1482 = bitcast<f32>(v1481.w);
															let v1483 = colliders_[v1080 + 22u];
															let v1484 = bitcast<f32>(v1483.x);
															let v1485 = bitcast<f32>(v1483.y);
															let v1486 = (v891 - v1482);
															let v1487 = (v890 - v1484);
															let v1488 = (v889 - v1485);
															let v1489 = bitcast<f32>(v1472.z);
															let v1490 = bitcast<f32>(v1472.w);
															let v1491 = colliders_[v1080 + 20u];
															let v1492 = bitcast<f32>(v1491.x);
															let v1493 = (((v1486 * v1489) + (v1487 * v1490)) + (v1488 * v1492));
															let v1494 = bitcast<f32>(v1491.y);
															let v1495 = bitcast<f32>(v1491.z);
															let v1496 = bitcast<f32>(v1491.w);
															let v1497 = (((v1486 * v1494) + (v1487 * v1495)) + (v1488 * v1496));
															let v1498 = bitcast<f32>(v1481.x);
															let v1499 = bitcast<f32>(v1481.y);
															let v1500 = bitcast<f32>(v1481.z);
															let v1501 = (((v1486 * v1498) + (v1487 * v1499)) + (v1488 * v1500));
															let v1502 = select(0f, (v28 * v1442), v95);
															let v1503 = (v1493 - v1478);
															let v1504 = (v1497 - v1479);
															let v1505 = (v1501 - v1480);
															let v1506 = (v1502 + sqrt((((v1503 * v1503) + (v1504 * v1504)) + (v1505 * v1505))));
															let v1507 = colliders_[v1080 + 4u];
															let v1508 = (v1507.x != 5u);
															let v1509 = (v1442 > 0f);
															var v1510 = 0u;
															var v1511 = 0f;
															var v1512 = 0f;
															var v1513 = 0f;
															var v1514 = f32();
															var v1515 = f32();
															var v1516 = f32();
															var v1517 = f32();
															var v1518 = bool();
															var v1519 = f32();
															var v1520 = f32();
															var v1521 = f32();
															var v1522 = f32();
															var v1523 = f32();
															var v1524 = u32();
															var v1525 = f32();
															var v1526 = f32();
															var v1527 = f32();
															var v1528 = f32();
															loop {
																let v1529 = v1510;
																let v1530 = v1511;
																let v1531 = v1512;
																let v1532 = v1513;
																let v1533 = v1514;
																let v1534 = v1515;
																let v1535 = v1516;
																let v1536 = (1f - v1531);
																let v1537 = (v1506 * v1536);
																let v1538 = (v1478 + (v1503 * v1531));
																let v1539 = (v1479 + (v1504 * v1531));
																let v1540 = (v1480 + (v1505 * v1531));
																let v1541 = (v867 + v1537);
																var v1542 = f32();
																var v1543 = f32();
																var v1544 = f32();
																var v1545 = f32();
																var v1546 = true;
																if v1508 {
																	let v1547 = colliders_[v1080 + 4u];
																	let v1548 = bitcast<f32>(v1547.y);
																	let v1549 = bitcast<f32>(v1547.z);
																	let v1550 = bitcast<f32>(v1547.w);
																	var v1551 = f32();
																	var v1552 = f32();
																	var v1553 = f32();
																	var v1554 = f32();
																	var v1555 = false;
																	var v1556 = true;
																	if (i32(v1507.x) >= i32(2u)) {
																		var v1557 = f32();
																		var v1558 = f32();
																		var v1559 = f32();
																		var v1560 = f32();
																		var v1561 = false;
																		var v1562 = true;
																		if (i32(v1507.x) >= i32(3u)) {
																			var v1563 = f32();
																			var v1564 = f32();
																			var v1565 = f32();
																			var v1566 = f32();
																			var v1567 = true;
																			if (v1507.x == 3u) {
																				let v1568 = (v1539 - min(max(v1539, (v1548 - v1549)), (v1549 - v1548)));
																				let v1569 = sqrt(((v1540 * v1540) + ((v1538 * v1538) + (v1568 * v1568))));
																				let v1570 = (v1569 > 1e-12f);
																				let v1571 = (1f / v1569);
																				v1563 = select(0f, (v1540 * v1571), v1570);
																				v1564 = select(1f, (v1568 * v1571), v1570);
																				v1565 = select(0f, (v1538 * v1571), v1570);
																				v1566 = (v1569 - v1548);
																				v1567 = false;
																			}
																			v1557 = v1563;
																			v1558 = v1564;
																			v1559 = v1565;
																			v1560 = v1566;
																			v1561 = v1567;
																			v1562 = false;
																		}
																		var v1572 = v1557;
																		var v1573 = v1558;
																		var v1574 = v1559;
																		var v1575 = v1560;
																		if v1562 {
																			let v1576 = sqrt(((v1538 * v1538) + (v1540 * v1540)));
																			var v1577 = 1f;
																			var v1578 = 0f;
																			if (v1576 > 1e-12f) {
																				v1577 = (v1538 / v1576);
																				v1578 = (v1540 / v1576);
																			}
																			let v1579 = select(1f, (-1f), (v1539 < 0f));
																			let v1580 = (abs(v1576) - v1548);
																			let v1581 = (abs(v1539) - v1549);
																			let v1582 = max(v1580, 0f);
																			let v1583 = max(v1581, 0f);
																			let v1584 = sqrt(((v1582 * v1582) + (v1583 * v1583)));
																			var v1585 = f32();
																			var v1586 = f32();
																			var v1587 = f32();
																			var v1588 = true;
																			if (!(v1584 > 1e-12f)) {
																				var v1589 = v1579;
																				var v1590 = 0f;
																				var v1591 = v1581;
																				if ((!(v1581 >= v1580)) | (!(v1581 >= (-1e+30f)))) {
																					let v1592 = (!(v1580 >= (-1e+30f)));
																					v1589 = 0f;
																					v1590 = select(1f, 0f, v1592);
																					v1591 = select(v1580, (-1e+30f), v1592);
																				}
																				v1585 = v1589;
																				v1586 = v1590;
																				v1587 = v1591;
																				v1588 = false;
																			}
																			var v1593 = v1587;
																			var v1594 = v1586;
																			var v1595 = v1585;
																			if v1588 {
																				let v1596 = (1f / v1584);
																				v1593 = v1584;
																				v1594 = (v1582 * v1596);
																				v1595 = ((v1579 * v1583) * v1596);
																			}
																			v1572 = ((v1578 * v1594) + 0f);
																			v1573 = ((v1594 * 0f) + v1595);
																			v1574 = ((v1577 * v1594) + 0f);
																			v1575 = v1593;
																		}
																		v1551 = v1572;
																		v1552 = v1573;
																		v1553 = v1574;
																		v1554 = v1575;
																		v1555 = v1561;
																		v1556 = false;
																	}
																	var v1597 = v1551;
																	var v1598 = v1552;
																	var v1599 = v1553;
																	var v1600 = v1554;
																	var v1601 = false;
																	var v1602 = v1555;
																	if v1556 {
																		var v1603 = f32();
																		var v1604 = f32();
																		var v1605 = f32();
																		var v1606 = f32();
																		var v1607 = true;
																		if (i32(v1507.x) >= i32(1u)) {
																			let v1608 = select(1f, (-1f), (v1538 < 0f));
																			let v1609 = select(1f, (-1f), (v1539 < 0f));
																			let v1610 = select(1f, (-1f), (v1540 < 0f));
																			let v1611 = (abs(v1538) - v1548);
																			let v1612 = (abs(v1539) - v1549);
																			let v1613 = (abs(v1540) - v1550);
																			let v1614 = max(v1611, 0f);
																			let v1615 = max(v1612, 0f);
																			let v1616 = max(v1613, 0f);
																			let v1617 = sqrt((((v1614 * v1614) + (v1615 * v1615)) + (v1616 * v1616)));
																			var v1618 = f32();
																			var v1619 = f32();
																			var v1620 = f32();
																			var v1621 = f32();
																			var v1622 = true;
																			if (!(v1617 > 1e-12f)) {
																				var v1623 = 0f;
																				var v1624 = v1609;
																				var v1625 = 0f;
																				var v1626 = v1612;
																				if select((!(v1612 >= v1613)), true, (!(v1612 >= v1611))) {
																					let v1627 = (!(v1611 >= v1613));
																					v1623 = select(0f, v1610, v1627);
																					v1624 = 0f;
																					v1625 = select(v1608, 0f, v1627);
																					v1626 = select(v1611, v1613, v1627);
																				}
																				v1618 = v1623;
																				v1619 = v1624;
																				v1620 = v1625;
																				v1621 = v1626;
																				v1622 = false;
																			}
																			var v1628 = v1618;
																			var v1629 = v1619;
																			var v1630 = v1620;
																			var v1631 = v1621;
																			if v1622 {
																				let v1632 = (1f / v1617);
																				v1628 = ((v1610 * v1616) * v1632);
																				v1629 = ((v1609 * v1615) * v1632);
																				v1630 = ((v1608 * v1614) * v1632);
																				v1631 = v1617;
																			}
																			v1603 = v1628;
																			v1604 = v1629;
																			v1605 = v1630;
																			v1606 = v1631;
																			v1607 = false;
																		}
																		var v1633 = false;
																		var v1634 = v1555;
																		if v1607 {
																			v1633 = true;
																			v1634 = (v1507.x != 0u);
																		}
																		v1597 = v1603;
																		v1598 = v1604;
																		v1599 = v1605;
																		v1600 = v1606;
																		v1601 = v1633;
																		v1602 = v1634;
																	}
																	var v1635 = v1597;
																	var v1636 = v1598;
																	var v1637 = v1599;
																	var v1638 = v1600;
																	var v1639 = v1601;
																	if v1602 {
																		v1635 = v1550;
																		v1636 = v1549;
																		v1637 = v1548;
																		v1638 = (((v1538 * v1548) + (v1539 * v1549)) + (v1540 * v1550));
																		v1639 = false;
																	}
																	var v1640 = v1635;
																	var v1641 = v1636;
																	var v1642 = v1637;
																	var v1643 = v1638;
																	if v1639 {
																		let v1644 = sqrt(((v1540 * v1540) + ((v1538 * v1538) + (v1539 * v1539))));
																		let v1645 = (v1644 > 1e-12f);
																		let v1646 = (1f / v1644);
																		v1640 = select(0f, (v1540 * v1646), v1645);
																		v1641 = select(1f, (v1539 * v1646), v1645);
																		v1642 = select(0f, (v1538 * v1646), v1645);
																		v1643 = (v1644 - v1548);
																	}
																	v1542 = v1640;
																	v1543 = v1641;
																	v1544 = v1642;
																	v1545 = v1643;
																	v1546 = false;
																}
																var v1647 = 0u;
																var v1648 = v1542;
																var v1649 = v1543;
																var v1650 = v1544;
																var v1651 = v1545;
																if v1546 {
																	let v1652 = colliders_[v1080 + 5u];
																	let v1653 = bitcast<f32>(v1652.x);
																	let v1654 = bitcast<f32>(v1652.y);
																	let v1655 = bitcast<f32>(v1652.z);
																	let v1656 = bitcast<f32>(v1652.w);
																	let v1657 = colliders_[v1080 + 6u];
																	let v1658 = bitcast<f32>(v1657.x);
																	let v1659 = bitcast<f32>(v1657.y);
																	let v1660 = bitcast<f32>(v1657.z);
																	let v1661 = bitcast<f32>(v1657.w);
																	let v1662 = colliders_[v1080 + 7u];
																	let v1663 = bitcast<f32>(v1662.x);
																	let v1664 = colliders_[v1080 + 9u];
																	let v1665 = bitcast<f32>(v1664.z);
																	let v1666 = bitcast<f32>(v1664.w);
																	let v1667 = colliders_[v1080 + 10u];
																	let v1668 = bitcast<f32>(v1667.x);
																	let v1669 = colliders_[v1080 + 8u];
																	let v1670 = colliders_[v1080 + 2u];
																	let v1671 = select(0f, (select(0f, (v28 * v1536), v95) + bitcast<f32>(v1670.w)), v1509);
																	let v1672 = ((v1540 * bitcast<f32>(v1669.w)) + ((v1539 * bitcast<f32>(v1669.x)) + (v1538 * bitcast<f32>(v1662.y))));
																	let v1673 = ((v1540 * bitcast<f32>(v1664.x)) + ((v1539 * bitcast<f32>(v1669.y)) + (v1538 * bitcast<f32>(v1662.z))));
																	let v1674 = ((v1540 * bitcast<f32>(v1664.y)) + ((v1539 * bitcast<f32>(v1669.z)) + (v1538 * bitcast<f32>(v1662.w))));
																	let v1675 = colliders_[v1080 + 3u];
																	let v1676 = colliders_[v1080];
																	let v1677 = v1676.x + (v1675.x * u32(min(max((bitcast<f32>(v1675.y) * v1671), 0f), 7f))) * 2u;
																	let v1678 = pool_[v1677 * 4u];
																	let v1679 = pool_[v1677 * 4u + 1u];
																	let v1680 = pool_[v1677 * 4u + 2u];
																	let v1681 = pool_[v1677 * 4u + 3u];
																	let v1682 = pool_[v1677 * 4u + 4u];
																	let v1683 = pool_[v1677 * 4u + 5u];
																	let v1684 = pool_[v1677 * 4u + 6u];
																	let v1685 = pool_[v1677 * 4u + 7u];
																	let v1686 = (v1665 * max(max((bitcast<f32>(v1678) - v1672), ((v1672 - bitcast<f32>(v1682)) + 0f)), 0f));
																	let v1687 = (v1666 * max(max((bitcast<f32>(v1679) - v1673), ((v1673 - bitcast<f32>(v1683)) + 0f)), 0f));
																	let v1688 = (v1668 * max(max((bitcast<f32>(v1680) - v1674), ((v1674 - bitcast<f32>(v1684)) + 0f)), 0f));
																	let v1689 = (!(v1671 == 0f));
																	var v1690 = false;
																	var v1691 = (v1541 * v1541);
																	var v1692 = 0f;
																	var v1693 = 0f;
																	var v1694 = 0f;
																	var v1695 = false;
																	var v1696 = 0u;
																	var v1697 = (((v1686 * v1686) + (v1687 * v1687)) + (v1688 * v1688));
																	var v1698 = (v1685 | (v1681 << 3u));
																	var v1699 = 3e+38f;
																	var v1700 = 0u;
																	var v1701 = bool();
																	var v1702 = f32();
																	var v1703 = f32();
																	var v1704 = f32();
																	var v1705 = f32();
																	var v1706 = bool();
																	var v1707 = u32();
																	var v1708 = f32();
																	loop {
																		let v1709 = v1690;
																		let v1710 = v1691;
																		let v1711 = v1692;
																		let v1712 = v1693;
																		let v1713 = v1694;
																		let v1714 = v1695;
																		let v1715 = v1696;
																		let v1716 = v1697;
																		let v1717 = v1698;
																		let v1718 = v1699;
																		let v1719 = v1700;
																		let v1720 = (v1716 < v1710);
																		let v1721 = (v1717 & 7u);
																		var v1722 = v1716;
																		var v1723 = v1717;
																		var v1724 = v1718;
																		var v1725 = v1719;
																		var v1726 = v1720;
																		var v1727 = v1721;
																		if (v1720 & (v1721 == 0u)) {
																			var v1728 = v1719;
																			var v1729 = v1718;
																			var v1730 = v1717;
																			var v1731 = f32();
																			var v1732 = u32();
																			var v1733 = bool();
																			var v1734 = u32();
																			var v1735 = u32();
																			var v1736 = f32();
																			loop {
																				let v1737 = v1728;
																				let v1738 = v1729;
																				let v1739 = v1730;
																				let v1740 = v1677 + (v1739 >> 3u) * 2u;
																				let v1741 = pool_[v1740 * 4u];
																				let v1742 = pool_[v1740 * 4u + 1u];
																				let v1743 = pool_[v1740 * 4u + 2u];
																				let v1744 = pool_[v1740 * 4u + 3u];
																				let v1745 = pool_[v1740 * 4u + 4u];
																				let v1746 = pool_[v1740 * 4u + 5u];
																				let v1747 = pool_[v1740 * 4u + 6u];
																				let v1748 = pool_[v1740 * 4u + 7u];
																				let v1749 = (v1748 | (v1744 << 3u));
																				let v1750 = (v1665 * max(max((bitcast<f32>(v1741) - v1672), ((v1672 - bitcast<f32>(v1745)) + 0f)), 0f));
																				let v1751 = (v1666 * max(max((bitcast<f32>(v1742) - v1673), ((v1673 - bitcast<f32>(v1746)) + 0f)), 0f));
																				let v1752 = (v1668 * max(max((bitcast<f32>(v1743) - v1674), ((v1674 - bitcast<f32>(v1747)) + 0f)), 0f));
																				let v1753 = (((v1750 * v1750) + (v1751 * v1751)) + (v1752 * v1752));
																				let v1754 = pool_[v1740 * 4u + 8u];
																				let v1755 = pool_[v1740 * 4u + 9u];
																				let v1756 = pool_[v1740 * 4u + 10u];
																				let v1757 = pool_[v1740 * 4u + 11u];
																				let v1758 = pool_[v1740 * 4u + 12u];
																				let v1759 = pool_[v1740 * 4u + 13u];
																				let v1760 = pool_[v1740 * 4u + 14u];
																				let v1761 = pool_[v1740 * 4u + 15u];
																				let v1762 = (v1761 | (v1757 << 3u));
																				let v1763 = (v1665 * max(max((bitcast<f32>(v1754) - v1672), ((v1672 - bitcast<f32>(v1758)) + 0f)), 0f));
																				let v1764 = (v1666 * max(max((bitcast<f32>(v1755) - v1673), ((v1673 - bitcast<f32>(v1759)) + 0f)), 0f));
																				let v1765 = (v1668 * max(max((bitcast<f32>(v1756) - v1674), ((v1674 - bitcast<f32>(v1760)) + 0f)), 0f));
																				let v1766 = (((v1763 * v1763) + (v1764 * v1764)) + (v1765 * v1765));
																				let v1767 = (v1753 <= v1766);
																				let v1768 = select(v1753, v1766, v1767);
																				let v1769 = select(v1762, v1749, v1767);
																				let v1770 = select(v1766, v1753, v1767);
																				var v1771 = f32();
																				var v1772 = true;
																				if (!(v1768 < v1710)) {
																					v1771 = min(v1768, v1738);
																					v1772 = false;
																				}
																				var v1773 = v1771;
																				var v1774 = v1737;
																				if v1772 {
																					stack[v1737 * 2u] = select(v1749, v1762, v1767);
																					stack[v1737 * 2u + 1u] = bitcast<u32>(v1768);
																					v1773 = v1738;
																					v1774 = (v1737 + 1u);
																				}
																				let v1775 = (v1770 < v1710);
																				let v1776 = (v1769 & 7u);
																				if (!(v1775 & (v1776 == 0u))) {
																					v1731 = v1773;
																					v1732 = v1774;
																					v1733 = v1775;
																					v1734 = v1776;
																					v1735 = v1769;
																					v1736 = v1770;
																					break;
																				}
																				else {
																					v1728 = v1774;
																					v1729 = v1773;
																					v1730 = v1769;
																					continue;
																				}
																			}
																			v1722 = v1736;
																			v1723 = v1735;
																			v1724 = v1731;
																			v1725 = v1732;
																			v1726 = v1733;
																			v1727 = v1734;
																		}
																		var v1777 = f32();
																		var v1778 = true;
																		if (!v1726) {
																			v1777 = min(v1722, v1724);
																			v1778 = false;
																		}
																		var v1779 = v1709;
																		var v1780 = v1710;
																		var v1781 = v1711;
																		var v1782 = v1712;
																		var v1783 = v1713;
																		var v1784 = v1714;
																		var v1785 = v1715;
																		var v1786 = v1777;
																		if v1778 {
																			var v1787 = v1715;
																			var v1788 = v1714;
																			var v1789 = v1713;
																			var v1790 = v1712;
																			var v1791 = v1711;
																			var v1792 = v1710;
																			var v1793 = v1709;
																			if (v1727 != 0u) {
																				let v1794 = (v1723 >> 3u);
																				let v1795 = colliders_[v1080];
																				var v1796 = 0u;
																				var v1797 = v1715;
																				var v1798 = v1714;
																				var v1799 = v1713;
																				var v1800 = v1712;
																				var v1801 = v1711;
																				var v1802 = v1710;
																				var v1803 = f32();
																				var v1804 = f32();
																				var v1805 = f32();
																				var v1806 = f32();
																				var v1807 = bool();
																				var v1808 = u32();
																				loop {
																					let v1809 = v1796;
																					let v1810 = v1797;
																					let v1811 = v1798;
																					let v1812 = v1799;
																					let v1813 = v1800;
																					let v1814 = v1801;
																					let v1815 = v1802;
																					let v1816 = (v1809 + v1794);
																					let v1817 = (v1816 * 3u);
																					let v1818 = v1795.z + v1817;
																					let v1819 = pool_[v1818 * 4u];
																					let v1820 = bitcast<f32>(v1819);
																					let v1821 = pool_[v1818 * 4u + 1u];
																					let v1822 = bitcast<f32>(v1821);
																					let v1823 = pool_[v1818 * 4u + 2u];
																					let v1824 = bitcast<f32>(v1823);
																					let v1825 = pool_[v1818 * 4u + 4u];
																					let v1826 = bitcast<f32>(v1825);
																					let v1827 = pool_[v1818 * 4u + 5u];
																					let v1828 = bitcast<f32>(v1827);
																					let v1829 = pool_[v1818 * 4u + 6u];
																					let v1830 = bitcast<f32>(v1829);
																					let v1831 = pool_[v1818 * 4u + 8u];
																					let v1832 = bitcast<f32>(v1831);
																					let v1833 = pool_[v1818 * 4u + 9u];
																					let v1834 = bitcast<f32>(v1833);
																					let v1835 = pool_[v1818 * 4u + 10u];
																					let v1836 = bitcast<f32>(v1835);
																					var v1837 = v1820;
																					var v1838 = v1822;
																					var v1839 = v1824;
																					var v1840 = v1826;
																					var v1841 = v1828;
																					var v1842 = v1830;
																					var v1843 = v1832;
																					var v1844 = v1834;
																					var v1845 = v1836;
																					if v1689 {
																						let v1846 = colliders_[v1080 + 2u];
																						let v1847 = v1846.x + v1817;
																						let v1848 = pool_[v1847 * 4u];
																						let v1849 = pool_[v1847 * 4u + 1u];
																						let v1850 = pool_[v1847 * 4u + 2u];
																						let v1851 = pool_[v1847 * 4u + 4u];
																						let v1852 = pool_[v1847 * 4u + 5u];
																						let v1853 = pool_[v1847 * 4u + 6u];
																						let v1854 = pool_[v1847 * 4u + 8u];
																						let v1855 = pool_[v1847 * 4u + 9u];
																						let v1856 = pool_[v1847 * 4u + 10u];
																						v1837 = (v1820 - (v1671 * bitcast<f32>(v1848)));
																						v1838 = (v1822 - (v1671 * bitcast<f32>(v1849)));
																						v1839 = (v1824 - (v1671 * bitcast<f32>(v1850)));
																						v1840 = (v1826 - (v1671 * bitcast<f32>(v1851)));
																						v1841 = (v1828 - (v1671 * bitcast<f32>(v1852)));
																						v1842 = (v1830 - (v1671 * bitcast<f32>(v1853)));
																						v1843 = (v1832 - (v1671 * bitcast<f32>(v1854)));
																						v1844 = (v1834 - (v1671 * bitcast<f32>(v1855)));
																						v1845 = (v1836 - (v1671 * bitcast<f32>(v1856)));
																					}
																					let v1857 = (v1837 - v1672);
																					let v1858 = (v1838 - v1673);
																					let v1859 = (v1839 - v1674);
																					let v1860 = (v1840 - v1672);
																					let v1861 = (v1841 - v1673);
																					let v1862 = (v1842 - v1674);
																					let v1863 = (v1843 - v1672);
																					let v1864 = (v1844 - v1673);
																					let v1865 = (v1845 - v1674);
																					let v1866 = (v1665 * max(max(min(min(v1857, v1860), v1863), (0f - max(max(v1857, v1860), v1863))), 0f));
																					let v1867 = (v1666 * max(max(min(min(v1858, v1861), v1864), (0f - max(max(v1858, v1861), v1864))), 0f));
																					let v1868 = (v1668 * max(max(min(min(v1859, v1862), v1865), (0f - max(max(v1859, v1862), v1865))), 0f));
																					var v1869 = v1815;
																					var v1870 = v1814;
																					var v1871 = v1813;
																					var v1872 = v1812;
																					var v1873 = v1811;
																					var v1874 = v1810;
																					if (!((((v1866 * v1866) + (v1867 * v1867)) + (v1868 * v1868)) >= v1815)) {
																						let v1875 = (((v1653 * v1857) + (v1656 * v1858)) + (v1660 * v1859));
																						let v1876 = (((v1654 * v1857) + (v1658 * v1858)) + (v1661 * v1859));
																						let v1877 = (((v1655 * v1857) + (v1659 * v1858)) + (v1663 * v1859));
																						let v1878 = (((v1653 * v1860) + (v1656 * v1861)) + (v1660 * v1862));
																						let v1879 = (((v1654 * v1860) + (v1658 * v1861)) + (v1661 * v1862));
																						let v1880 = (((v1655 * v1860) + (v1659 * v1861)) + (v1663 * v1862));
																						let v1881 = (((v1653 * v1863) + (v1656 * v1864)) + (v1660 * v1865));
																						let v1882 = (((v1654 * v1863) + (v1658 * v1864)) + (v1661 * v1865));
																						let v1883 = (((v1655 * v1863) + (v1659 * v1864)) + (v1663 * v1865));
																						let v1884 = (v1878 - v1875);
																						let v1885 = (v1879 - v1876);
																						let v1886 = (v1880 - v1877);
																						let v1887 = (v1881 - v1878);
																						let v1888 = (v1882 - v1879);
																						let v1889 = (v1883 - v1880);
																						let v1890 = (v1875 - v1881);
																						let v1891 = (v1876 - v1882);
																						let v1892 = (v1877 - v1883);
																						let v1893 = ((v1885 * v1889) - (v1886 * v1888));
																						let v1894 = ((v1886 * v1887) - (v1884 * v1889));
																						let v1895 = ((v1884 * v1888) - (v1885 * v1887));
																						let v1896 = inverseSqrt((((v1895 * v1895) + ((v1893 * v1893) + (v1894 * v1894))) + 1e-30f));
																						let v1897 = (v1893 * v1896);
																						let v1898 = (v1894 * v1896);
																						let v1899 = (v1895 * v1896);
																						let v1900 = ((v1877 * v1899) + ((v1875 * v1897) + (v1876 * v1898)));
																						let v1901 = (-v1900);
																						var v1902 = v1810;
																						var v1903 = v1811;
																						var v1904 = v1812;
																						var v1905 = v1813;
																						var v1906 = v1814;
																						var v1907 = v1815;
																						if (!((v1900 * v1900) >= v1815)) {
																							let v1908 = ((((((v1875 * v1885) - (v1876 * v1884)) * v1899) + ((((v1876 * v1886) - (v1877 * v1885)) * v1897) + (((v1877 * v1884) - (v1875 * v1886)) * v1898))) > 0f) & (((((v1878 * v1888) - (v1879 * v1887)) * v1899) + ((((v1879 * v1889) - (v1880 * v1888)) * v1897) + (((v1880 * v1887) - (v1878 * v1889)) * v1898))) > 0f));
																							let v1909 = ((((((v1881 * v1891) - (v1882 * v1890)) * v1899) + ((((v1882 * v1892) - (v1883 * v1891)) * v1897) + (((v1883 * v1890) - (v1881 * v1892)) * v1898))) > 0f) & v1908);
																							var v1910 = f32();
																							var v1911 = f32();
																							var v1912 = f32();
																							var v1913 = false;
																							var v1914 = true;
																							if (!v1909) {
																								let v1915 = min(max(((-((v1877 * v1886) + ((v1875 * v1884) + (v1876 * v1885)))) / (((v1886 * v1886) + ((v1884 * v1884) + (v1885 * v1885))) + 1e-36f)), 0f), 1f);
																								let v1916 = (v1875 + (v1884 * v1915));
																								let v1917 = (v1876 + (v1885 * v1915));
																								let v1918 = (v1877 + (v1886 * v1915));
																								let v1919 = min(max(((-((v1880 * v1889) + ((v1878 * v1887) + (v1879 * v1888)))) / (((v1889 * v1889) + ((v1887 * v1887) + (v1888 * v1888))) + 1e-36f)), 0f), 1f);
																								let v1920 = (v1878 + (v1887 * v1919));
																								let v1921 = (v1879 + (v1888 * v1919));
																								let v1922 = (v1880 + (v1889 * v1919));
																								let v1923 = (((v1918 * v1918) + ((v1916 * v1916) + (v1917 * v1917))) < ((v1922 * v1922) + ((v1920 * v1920) + (v1921 * v1921))));
																								let v1924 = select(v1920, v1916, v1923);
																								let v1925 = select(v1921, v1917, v1923);
																								let v1926 = select(v1922, v1918, v1923);
																								let v1927 = min(max(((-((v1883 * v1892) + ((v1881 * v1890) + (v1882 * v1891)))) / (((v1892 * v1892) + ((v1890 * v1890) + (v1891 * v1891))) + 1e-36f)), 0f), 1f);
																								let v1928 = (v1881 + (v1890 * v1927));
																								let v1929 = (v1882 + (v1891 * v1927));
																								let v1930 = (v1883 + (v1892 * v1927));
																								let v1931 = (((v1926 * v1926) + ((v1924 * v1924) + (v1925 * v1925))) < ((v1930 * v1930) + ((v1928 * v1928) + (v1929 * v1929))));
																								let v1932 = select(v1928, v1924, v1931);
																								let v1933 = select(v1929, v1925, v1931);
																								let v1934 = select(v1930, v1926, v1931);
																								v1910 = (-v1934);
																								v1911 = (-v1933);
																								v1912 = (-v1932);
																								v1913 = (((v1934 * v1934) + ((v1932 * v1932) + (v1933 * v1933))) < v1815);
																								v1914 = false;
																							}
																							var v1935 = v1910;
																							var v1936 = v1911;
																							var v1937 = v1912;
																							var v1938 = v1913;
																							if v1914 {
																								v1935 = (v1899 * v1901);
																								v1936 = (v1898 * v1901);
																								v1937 = (v1897 * v1901);
																								v1938 = true;
																							}
																							var v1939 = v1810;
																							var v1940 = v1811;
																							var v1941 = v1812;
																							var v1942 = v1813;
																							var v1943 = v1814;
																							var v1944 = v1815;
																							if v1938 {
																								let v1945 = (((v1937 * v1937) + (v1936 * v1936)) + (v1935 * v1935));
																								let v1946 = (v1945 > 1e-24f);
																								v1939 = v1816;
																								v1940 = true;
																								v1941 = select(v1899, v1935, v1946);
																								v1942 = select(v1898, v1936, v1946);
																								v1943 = select(v1897, v1937, v1946);
																								v1944 = v1945;
																							}
																							v1902 = v1939;
																							v1903 = v1940;
																							v1904 = v1941;
																							v1905 = v1942;
																							v1906 = v1943;
																							v1907 = v1944;
																						}
																						v1869 = v1907;
																						v1870 = v1906;
																						v1871 = v1905;
																						v1872 = v1904;
																						v1873 = v1903;
																						v1874 = v1902;
																					}
																					let v1947 = (v1809 + 1u);
																					if (v1947 == v1727) {
																						v1803 = v1869;
																						v1804 = v1870;
																						v1805 = v1871;
																						v1806 = v1872;
																						v1807 = v1873;
																						v1808 = v1874;
																						break;
																					}
																					else {
																						v1796 = v1947;
																						v1797 = v1874;
																						v1798 = v1873;
																						v1799 = v1872;
																						v1800 = v1871;
																						v1801 = v1870;
																						v1802 = v1869;
																						continue;
																					}
																				}
																				v1787 = v1808;
																				v1788 = v1807;
																				v1789 = v1806;
																				v1790 = v1805;
																				v1791 = v1804;
																				v1792 = v1803;
																				v1793 = true;
																			}
																			v1779 = v1793;
																			v1780 = v1792;
																			v1781 = v1791;
																			v1782 = v1790;
																			v1783 = v1789;
																			v1784 = v1788;
																			v1785 = v1787;
																			v1786 = v1724;
																		}
																		var v1948 = u32();
																		var v1949 = u32();
																		var v1950 = f32();
																		var v1951 = true;
																		if (v1725 != 0u) {
																			let v1952 = (v1725 + 4294967295u);
																			let v1953 = stack[v1952 * 2u];
																			let v1954 = stack[v1952 * 2u + 1u];
																			v1948 = v1952;
																			v1949 = v1953;
																			v1950 = bitcast<f32>(v1954);
																			v1951 = false;
																		}
																		if v1951 {
																			v1701 = v1779;
																			v1702 = v1780;
																			v1703 = v1781;
																			v1704 = v1782;
																			v1705 = v1783;
																			v1706 = v1784;
																			v1707 = v1785;
																			v1708 = v1786;
																			break;
																		}
																		else {
																			v1690 = v1779;
																			v1691 = v1780;
																			v1692 = v1781;
																			v1693 = v1782;
																			v1694 = v1783;
																			v1695 = v1784;
																			v1696 = v1785;
																			v1697 = v1950;
																			v1698 = v1949;
																			v1699 = v1786;
																			v1700 = v1948;
																			continue;
																		}
																	}
																	let v1955 = inverseSqrt(((((v1703 * v1703) + (v1704 * v1704)) + (v1705 * v1705)) + 1e-30f));
																	v1647 = v1707;
																	v1648 = (v1705 * v1955);
																	v1649 = (v1704 * v1955);
																	v1650 = (v1703 * v1955);
																	v1651 = select(select(max(sqrt(v1708), v1541), v1541, v1701), sqrt(v1702), v1706);
																}
																var v1956 = v1530;
																var v1957 = false;
																var v1958 = false;
																var v1959 = v1531;
																var v1960 = v1532;
																var v1961 = v1493;
																var v1962 = v1497;
																var v1963 = v1501;
																if (!((v1529 == 0u) & (v1651 <= 0f))) {
																	var v1964 = v1535;
																	var v1965 = v1534;
																	var v1966 = v1533;
																	var v1967 = v1532;
																	var v1968 = v1531;
																	var v1969 = true;
																	var v1970 = false;
																	var v1971 = v1530;
																	if (!(v1651 < min(v868, v1530))) {
																		let v1972 = (v1651 - v865);
																		var v1973 = v1501;
																		var v1974 = v1497;
																		var v1975 = v1493;
																		var v1976 = v1532;
																		var v1977 = v1531;
																		var v1978 = false;
																		var v1979 = false;
																		if (!(v1537 <= max(v1972, 0f))) {
																			var v1980 = v1531;
																			var v1981 = true;
																			var v1982 = false;
																			if (v1529 != 47u) {
																				v1980 = min((v1531 + (max(v1972, (v1651 * 0.5f)) / v1506)), 1f);
																				v1981 = false;
																				v1982 = true;
																			}
																			v1973 = v1535;
																			v1974 = v1534;
																			v1975 = v1533;
																			v1976 = v1531;
																			v1977 = v1980;
																			v1978 = v1981;
																			v1979 = v1982;
																		}
																		v1964 = v1973;
																		v1965 = v1974;
																		v1966 = v1975;
																		v1967 = v1976;
																		v1968 = v1977;
																		v1969 = v1978;
																		v1970 = v1979;
																		v1971 = v1651;
																	}
																	v1956 = v1971;
																	v1957 = v1970;
																	v1958 = v1969;
																	v1959 = v1968;
																	v1960 = v1967;
																	v1961 = v1966;
																	v1962 = v1965;
																	v1963 = v1964;
																}
																if (!v1957) {
																	v1517 = v1956;
																	v1518 = v1958;
																	v1519 = v1959;
																	v1520 = v1960;
																	v1521 = v1961;
																	v1522 = v1962;
																	v1523 = v1963;
																	v1524 = v1647;
																	v1525 = v1648;
																	v1526 = v1649;
																	v1527 = v1650;
																	v1528 = v1651;
																	break;
																}
																else {
																	v1510 = (v1529 + 1u);
																	v1511 = v1956;
																	v1512 = v1959;
																	v1513 = v1960;
																	v1514 = v1961;
																	v1515 = v1962;
																	v1516 = v1963;
																	continue;
																}
															}
															var v1983 = 1f;
															var v1984 = 0f;
															var v1985 = 0f;
															var v1986 = 0f;
															var v1987 = v1521;
															var v1988 = v1522;
															var v1989 = v1523;
															var v1990 = 0u;
															if v1518 {
																var v1991 = f32();
																var v1992 = f32();
																var v1993 = f32();
																var v1994 = f32();
																var v1995 = f32();
																var v1996 = f32();
																var v1997 = true;
																if (!(v1502 == 0f)) {
																	let v1998 = (v28 * (1f - v1519));
																	let v1999 = ((v1478 + (v1503 * v1519)) - (v1528 * v1527));
																	let v2000 = ((v1479 + (v1504 * v1519)) - (v1528 * v1526));
																	let v2001 = ((v1480 + (v1505 * v1519)) - (v1528 * v1525));
																	let v2002 = colliders_[v1080 + 2u];
																	let v2003 = bitcast<f32>(v2002.w);
																	let v2004 = (v1998 + v2003);
																	let v2005 = colliders_[v1080];
																	let v2006 = (v1524 * 3u);
																	let v2007 = v2005.z + v2006;
																	let v2008 = pool_[v2007 * 4u];
																	let v2009 = bitcast<f32>(v2008);
																	let v2010 = pool_[v2007 * 4u + 1u];
																	let v2011 = bitcast<f32>(v2010);
																	let v2012 = pool_[v2007 * 4u + 2u];
																	let v2013 = bitcast<f32>(v2012);
																	let v2014 = pool_[v2007 * 4u + 4u];
																	let v2015 = bitcast<f32>(v2014);
																	let v2016 = pool_[v2007 * 4u + 5u];
																	let v2017 = bitcast<f32>(v2016);
																	let v2018 = pool_[v2007 * 4u + 6u];
																	let v2019 = bitcast<f32>(v2018);
																	let v2020 = pool_[v2007 * 4u + 8u];
																	let v2021 = bitcast<f32>(v2020);
																	let v2022 = pool_[v2007 * 4u + 9u];
																	let v2023 = bitcast<f32>(v2022);
																	let v2024 = pool_[v2007 * 4u + 10u];
																	let v2025 = bitcast<f32>(v2024);
																	let v2026 = (!(v2004 == 0f));
																	var v2027 = v2009;
																	var v2028 = v2011;
																	var v2029 = v2013;
																	var v2030 = v2015;
																	var v2031 = v2017;
																	var v2032 = v2019;
																	var v2033 = v2021;
																	var v2034 = v2023;
																	var v2035 = v2025;
																	if v2026 {
																		let v2036 = colliders_[v1080 + 2u];
																		let v2037 = v2036.x + v2006;
																		let v2038 = pool_[v2037 * 4u];
																		let v2039 = pool_[v2037 * 4u + 1u];
																		let v2040 = pool_[v2037 * 4u + 2u];
																		let v2041 = pool_[v2037 * 4u + 4u];
																		let v2042 = pool_[v2037 * 4u + 5u];
																		let v2043 = pool_[v2037 * 4u + 6u];
																		let v2044 = pool_[v2037 * 4u + 8u];
																		let v2045 = pool_[v2037 * 4u + 9u];
																		let v2046 = pool_[v2037 * 4u + 10u];
																		v2027 = (v2009 - (v2004 * bitcast<f32>(v2038)));
																		v2028 = (v2011 - (v2004 * bitcast<f32>(v2039)));
																		v2029 = (v2013 - (v2004 * bitcast<f32>(v2040)));
																		v2030 = (v2015 - (v2004 * bitcast<f32>(v2041)));
																		v2031 = (v2017 - (v2004 * bitcast<f32>(v2042)));
																		v2032 = (v2019 - (v2004 * bitcast<f32>(v2043)));
																		v2033 = (v2021 - (v2004 * bitcast<f32>(v2044)));
																		v2034 = (v2023 - (v2004 * bitcast<f32>(v2045)));
																		v2035 = (v2025 - (v2004 * bitcast<f32>(v2046)));
																	}
																	let v2047 = colliders_[v1080 + 7u];
																	let v2048 = bitcast<f32>(v2047.y);
																	let v2049 = bitcast<f32>(v2047.z);
																	let v2050 = bitcast<f32>(v2047.w);
																	let v2051 = colliders_[v1080 + 8u];
																	let v2052 = bitcast<f32>(v2051.x);
																	let v2053 = bitcast<f32>(v2051.y);
																	let v2054 = bitcast<f32>(v2051.z);
																	let v2055 = bitcast<f32>(v2051.w);
																	let v2056 = colliders_[v1080 + 9u];
																	let v2057 = bitcast<f32>(v2056.x);
																	let v2058 = bitcast<f32>(v2056.y);
																	let v2059 = (((v1999 * v2048) + (v2000 * v2052)) + (v2001 * v2055));
																	let v2060 = (((v1999 * v2049) + (v2000 * v2053)) + (v2001 * v2057));
																	let v2061 = (((v1999 * v2050) + (v2000 * v2054)) + (v2001 * v2058));
																	let v2062 = (v2030 - v2027);
																	let v2063 = (v2031 - v2028);
																	let v2064 = (v2032 - v2029);
																	let v2065 = (v2033 - v2027);
																	let v2066 = (v2034 - v2028);
																	let v2067 = (v2035 - v2029);
																	let v2068 = ((v2063 * v2067) - (v2064 * v2066));
																	let v2069 = ((v2064 * v2065) - (v2062 * v2067));
																	let v2070 = ((v2062 * v2066) - (v2063 * v2065));
																	let v2071 = (v2027 - v2059);
																	let v2072 = (v2028 - v2060);
																	let v2073 = (v2029 - v2061);
																	let v2074 = (v2030 - v2059);
																	let v2075 = (v2031 - v2060);
																	let v2076 = (v2032 - v2061);
																	let v2077 = (v2033 - v2059);
																	let v2078 = (v2034 - v2060);
																	let v2079 = (v2035 - v2061);
																	let v2080 = max(((v2070 * ((v2074 * v2078) - (v2077 * v2075))) + ((v2068 * ((v2075 * v2079) - (v2078 * v2076))) + (v2069 * ((v2077 * v2076) - (v2074 * v2079))))), 1e-30f);
																	let v2081 = max(((v2070 * ((v2077 * v2072) - (v2071 * v2078))) + ((v2068 * ((v2078 * v2073) - (v2072 * v2079))) + (v2069 * ((v2071 * v2079) - (v2077 * v2073))))), 1e-30f);
																	let v2082 = max(((v2070 * ((v2071 * v2075) - (v2074 * v2072))) + ((v2068 * ((v2072 * v2076) - (v2075 * v2073))) + (v2069 * ((v2074 * v2073) - (v2071 * v2076))))), 1e-30f);
																	let v2083 = (1f / (v2082 + (v2080 + v2081)));
																	let v2084 = (v2080 * v2083);
																	let v2085 = (v2081 * v2083);
																	let v2086 = (v2082 * v2083);
																	let v2087 = colliders_[v1080 + 2u];
																	let v2088 = v2087.x + v2006;
																	let v2089 = pool_[v2088 * 4u];
																	let v2090 = bitcast<f32>(v2089);
																	let v2091 = pool_[v2088 * 4u + 1u];
																	let v2092 = bitcast<f32>(v2091);
																	let v2093 = pool_[v2088 * 4u + 2u];
																	let v2094 = bitcast<f32>(v2093);
																	let v2095 = pool_[v2088 * 4u + 4u];
																	let v2096 = bitcast<f32>(v2095);
																	let v2097 = pool_[v2088 * 4u + 5u];
																	let v2098 = bitcast<f32>(v2097);
																	let v2099 = pool_[v2088 * 4u + 6u];
																	let v2100 = bitcast<f32>(v2099);
																	let v2101 = pool_[v2088 * 4u + 8u];
																	let v2102 = bitcast<f32>(v2101);
																	let v2103 = pool_[v2088 * 4u + 9u];
																	let v2104 = bitcast<f32>(v2103);
																	let v2105 = pool_[v2088 * 4u + 10u];
																	let v2106 = bitcast<f32>(v2105);
																	let v2107 = ((v2102 * v2086) + ((v2090 * v2084) + (v2096 * v2085)));
																	let v2108 = ((v2104 * v2086) + ((v2092 * v2084) + (v2098 * v2085)));
																	let v2109 = ((v2106 * v2086) + ((v2094 * v2084) + (v2100 * v2085)));
																	let v2110 = colliders_[v1080 + 5u];
																	let v2111 = colliders_[v1080 + 6u];
																	let v2112 = (v1999 + (v1998 * (((bitcast<f32>(v2110.x) * v2107) + (bitcast<f32>(v2110.w) * v2108)) + (v2109 * bitcast<f32>(v2111.z)))));
																	let v2113 = (v2000 + (v1998 * (((bitcast<f32>(v2110.y) * v2107) + (bitcast<f32>(v2111.x) * v2108)) + (v2109 * bitcast<f32>(v2111.w)))));
																	let v2114 = (v2001 + (v1998 * (((bitcast<f32>(v2110.z) * v2107) + (bitcast<f32>(v2111.y) * v2108)) + (v2109 * bitcast<f32>(v2047.x)))));
																	var v2115 = v2009;
																	var v2116 = v2011;
																	var v2117 = v2013;
																	var v2118 = v2015;
																	var v2119 = v2017;
																	var v2120 = v2019;
																	var v2121 = v2021;
																	var v2122 = v2023;
																	var v2123 = v2025;
																	if v2026 {
																		v2115 = (v2009 - (v2004 * v2090));
																		v2116 = (v2011 - (v2004 * v2092));
																		v2117 = (v2013 - (v2004 * v2094));
																		v2118 = (v2015 - (v2004 * v2096));
																		v2119 = (v2017 - (v2004 * v2098));
																		v2120 = (v2019 - (v2004 * v2100));
																		v2121 = (v2021 - (v2004 * v2102));
																		v2122 = (v2023 - (v2004 * v2104));
																		v2123 = (v2025 - (v2004 * v2106));
																	}
																	let v2124 = (v2118 - v2115);
																	let v2125 = (v2119 - v2116);
																	let v2126 = (v2120 - v2117);
																	let v2127 = (v2121 - v2115);
																	let v2128 = (v2122 - v2116);
																	let v2129 = (v2123 - v2117);
																	let v2130 = ((v2125 * v2129) - (v2126 * v2128));
																	let v2131 = ((v2126 * v2127) - (v2124 * v2129));
																	let v2132 = ((v2124 * v2128) - (v2125 * v2127));
																	let v2133 = ((v2050 * v2132) + ((v2048 * v2130) + (v2049 * v2131)));
																	let v2134 = ((v2054 * v2132) + ((v2052 * v2130) + (v2053 * v2131)));
																	let v2135 = ((v2058 * v2132) + ((v2055 * v2130) + (v2057 * v2131)));
																	let v2136 = inverseSqrt((((v2135 * v2135) + ((v2133 * v2133) + (v2134 * v2134))) + 1e-30f));
																	let v2137 = (v2136 * v2133);
																	let v2138 = (v2136 * v2134);
																	let v2139 = (v2136 * v2135);
																	var v2140 = v2009;
																	var v2141 = v2011;
																	var v2142 = v2013;
																	var v2143 = v2015;
																	var v2144 = v2017;
																	var v2145 = v2019;
																	var v2146 = v2021;
																	var v2147 = v2023;
																	var v2148 = v2025;
																	if (!(v2003 == 0f)) {
																		v2140 = (v2009 - (v2003 * v2090));
																		v2141 = (v2011 - (v2003 * v2092));
																		v2142 = (v2013 - (v2003 * v2094));
																		v2143 = (v2015 - (v2003 * v2096));
																		v2144 = (v2017 - (v2003 * v2098));
																		v2145 = (v2019 - (v2003 * v2100));
																		v2146 = (v2021 - (v2003 * v2102));
																		v2147 = (v2023 - (v2003 * v2104));
																		v2148 = (v2025 - (v2003 * v2106));
																	}
																	let v2149 = (v2143 - v2140);
																	let v2150 = (v2144 - v2141);
																	let v2151 = (v2145 - v2142);
																	let v2152 = (v2146 - v2140);
																	let v2153 = (v2147 - v2141);
																	let v2154 = (v2148 - v2142);
																	let v2155 = ((v2150 * v2154) - (v2151 * v2153));
																	let v2156 = ((v2151 * v2152) - (v2149 * v2154));
																	let v2157 = ((v2149 * v2153) - (v2150 * v2152));
																	let v2158 = ((v2050 * v2157) + ((v2048 * v2155) + (v2049 * v2156)));
																	let v2159 = ((v2054 * v2157) + ((v2052 * v2155) + (v2053 * v2156)));
																	let v2160 = ((v2058 * v2157) + ((v2055 * v2155) + (v2057 * v2156)));
																	let v2161 = inverseSqrt((((v2160 * v2160) + ((v2158 * v2158) + (v2159 * v2159))) + 1e-30f));
																	let v2162 = (v2161 * v2158);
																	let v2163 = (v2161 * v2159);
																	let v2164 = (v2161 * v2160);
																	let v2165 = ((v2138 * v2164) - (v2139 * v2163));
																	let v2166 = ((v2139 * v2162) - (v2137 * v2164));
																	let v2167 = ((v2137 * v2163) - (v2138 * v2162));
																	let v2168 = ((v1525 * v2166) - (v1526 * v2167));
																	let v2169 = ((v1527 * v2167) - (v1525 * v2165));
																	let v2170 = ((v1526 * v2165) - (v1527 * v2166));
																	let v2171 = (1f / max((((v2139 * v2164) + ((v2137 * v2162) + (v2138 * v2163))) + 1f), 0.001f));
																	let v2172 = ((v1527 + v2168) + (((v2166 * v2170) - (v2167 * v2169)) * v2171));
																	let v2173 = ((v1526 + v2169) + (((v2167 * v2168) - (v2165 * v2170)) * v2171));
																	let v2174 = ((v1525 + v2170) + (((v2165 * v2169) - (v2166 * v2168)) * v2171));
																	let v2175 = inverseSqrt((((v2174 * v2174) + ((v2172 * v2172) + (v2173 * v2173))) + 1e-30f));
																	let v2176 = (v2175 * v2172);
																	let v2177 = (v2175 * v2173);
																	let v2178 = (v2175 * v2174);
																	let v2179 = max(min(v865, v1517), v1528);
																	v1991 = (v2114 + (v2179 * v2178));
																	v1992 = (v2113 + (v2179 * v2177));
																	v1993 = (v2112 + (v2179 * v2176));
																	v1994 = v2178;
																	v1995 = v2177;
																	v1996 = v2176;
																	v1997 = false;
																}
																var v2180 = v1991;
																var v2181 = v1992;
																var v2182 = v1993;
																var v2183 = v1994;
																var v2184 = v1995;
																var v2185 = v1996;
																if v1997 {
																	let v2186 = (v1528 < v1517);
																	v2180 = (v1480 + (v1505 * v1520));
																	v2181 = (v1479 + (v1504 * v1520));
																	v2182 = (v1478 + (v1503 * v1520));
																	v2183 = select(0f, v1525, v2186);
																	v2184 = select(0f, v1526, v2186);
																	v2185 = select(0f, v1527, v2186);
																}
																v1983 = v1520;
																v1984 = v2185;
																v1985 = v2184;
																v1986 = v2183;
																v1987 = v2182;
																v1988 = v2181;
																v1989 = v2180;
																v1990 = v1524;
															}
															var v2187 = v1024;
															var v2188 = v1025;
															var v2189 = v1026;
															var v2190 = v1027;
															var v2191 = v1028;
															var v2192 = v1029;
															var v2193 = v1030;
															var v2194 = v1031;
															var v2195 = v1032;
															if (!(v1983 >= v1031)) {
																v2187 = v1990;
																v2188 = (v1485 + (((v1492 * v1987) + (v1496 * v1988)) + (v1500 * v1989)));
																v2189 = (v1484 + (((v1490 * v1987) + (v1495 * v1988)) + (v1499 * v1989)));
																v2190 = (v1482 + (((v1489 * v1987) + (v1494 * v1988)) + (v1498 * v1989)));
																v2191 = (((v1492 * v1984) + (v1496 * v1985)) + (v1500 * v1986));
																v2192 = (((v1490 * v1984) + (v1495 * v1985)) + (v1499 * v1986));
																v2193 = (((v1489 * v1984) + (v1494 * v1985)) + (v1498 * v1986));
																v2194 = v1983;
																v2195 = v1033;
															}
															v1462 = v2187;
															v1463 = v2188;
															v1464 = v2189;
															v1465 = v2190;
															v1466 = v2191;
															v1467 = v2192;
															v1468 = v2193;
															v1469 = v2194;
															v1470 = v2195;
														}
														v1429 = v1462;
														v1430 = v1463;
														v1431 = v1464;
														v1432 = v1465;
														v1433 = v1466;
														v1434 = v1467;
														v1435 = v1468;
														v1436 = v1469;
														v1437 = v1470;
													}
													v1071 = v1437;
													v1072 = v1436;
													v1073 = v1435;
													v1074 = v1434;
													v1075 = v1433;
													v1076 = v1432;
													v1077 = v1431;
													v1078 = v1430;
													v1079 = v1429;
												}
												let v2196 = (v1023 + 1u);
												if (v2196 == v963) {
													v1014 = v1071;
													v1015 = v1072;
													v1016 = v1073;
													v1017 = v1074;
													v1018 = v1075;
													v1019 = v1076;
													v1020 = v1077;
													v1021 = v1078;
													v1022 = v1079;
													break;
												}
												else {
													v1004 = v2196;
													v1005 = v1079;
													v1006 = v1078;
													v1007 = v1077;
													v1008 = v1076;
													v1009 = v1075;
													v1010 = v1074;
													v1011 = v1073;
													v1012 = v1072;
													v1013 = v1071;
													continue;
												}
											}
											v994 = v1022;
											v995 = v1021;
											v996 = v1020;
											v997 = v1019;
											v998 = v1018;
											v999 = v1017;
											v1000 = v1016;
											v1001 = v1015;
											v1002 = v1014;
										}
										var v2197 = u32();
										var v2198 = u32();
										var v2199 = f32();
										var v2200 = true;
										if (v961 != 0u) {
											let v2201 = (v961 + 4294967295u);
											let v2202 = stack[v2201 * 2u + 64u];
											let v2203 = stack[v2201 * 2u + 65u];
											v2197 = v2201;
											v2198 = v2202;
											v2199 = bitcast<f32>(v2203);
											v2200 = false;
										}
										if v2200 {
											v938 = v994;
											v939 = v995;
											v940 = v996;
											v941 = v997;
											v942 = v998;
											v943 = v999;
											v944 = v1000;
											v945 = v1002;
											break;
										}
										else {
											v926 = v1002;
											v927 = v1001;
											v928 = v1000;
											v929 = v999;
											v930 = v998;
											v931 = v997;
											v932 = v996;
											v933 = v995;
											v934 = v994;
											v935 = v2199;
											v936 = v2198;
											v937 = v2197;
											continue;
										}
									}
									v910 = ((((v938 << 12u) | v945) >> 12u) * 3u);
									v911 = v939;
									v912 = v940;
									v913 = v941;
									v914 = v942;
									v915 = v943;
									v916 = v944;
									v917 = v945;
								}
								v899 = v917;
								v900 = v916;
								v901 = v915;
								v902 = v914;
								v903 = v913;
								v904 = v912;
								v905 = v911;
								v906 = v910;
							}
							var v2204 = 2u;
							var v2205 = false;
							var v2206 = v886;
							var v2207 = v887;
							var v2208 = v888;
							var v2209 = v889;
							var v2210 = v890;
							var v2211 = v891;
							var v2212 = v892;
							if (v899 != 4294967295u) {
								let v2213 = (v899 & 4095u);
								let v2214 = v22 + v2213 * 27u;
								let v2215 = colliders_[v2214 + 22u];
								let v2216 = colliders_[v2214 + 23u];
								let v2217 = bitcast<f32>(v2216.y);
								let v2218 = bitcast<f32>(v2216.z);
								let v2219 = bitcast<f32>(v2216.w);
								let v2220 = colliders_[v2214 + 21u];
								let v2221 = (v903 - bitcast<f32>(v2220.w));
								let v2222 = (v904 - bitcast<f32>(v2215.x));
								let v2223 = (v905 - bitcast<f32>(v2215.y));
								let v2224 = (bitcast<f32>(v2215.z) + ((v2218 * v2223) - (v2219 * v2222)));
								let v2225 = (bitcast<f32>(v2215.w) + ((v2219 * v2221) - (v2217 * v2223)));
								let v2226 = (bitcast<f32>(v2216.x) + ((v2217 * v2222) - (v2218 * v2221)));
								let v2227 = colliders_[v2214 + 2u];
								var v2228 = 0f;
								var v2229 = 0f;
								var v2230 = 0f;
								if (!(bitcast<f32>(v2227.z) == 0f)) {
									let v2231 = colliders_[v2214 + 19u];
									let v2232 = bitcast<f32>(v2231.z);
									let v2233 = bitcast<f32>(v2231.w);
									let v2234 = colliders_[v2214 + 20u];
									let v2235 = bitcast<f32>(v2234.x);
									let v2236 = (((v2221 * v2232) + (v2222 * v2233)) + (v2223 * v2235));
									let v2237 = bitcast<f32>(v2234.y);
									let v2238 = bitcast<f32>(v2234.z);
									let v2239 = bitcast<f32>(v2234.w);
									let v2240 = (((v2221 * v2237) + (v2222 * v2238)) + (v2223 * v2239));
									let v2241 = colliders_[v2214 + 21u];
									let v2242 = bitcast<f32>(v2241.x);
									let v2243 = bitcast<f32>(v2241.y);
									let v2244 = bitcast<f32>(v2241.z);
									let v2245 = (((v2221 * v2242) + (v2222 * v2243)) + (v2223 * v2244));
									let v2246 = colliders_[v2214 + 2u];
									let v2247 = bitcast<f32>(v2246.w);
									let v2248 = colliders_[v2214];
									let v2249 = v2248.z + v906;
									let v2250 = pool_[v2249 * 4u];
									let v2251 = bitcast<f32>(v2250);
									let v2252 = pool_[v2249 * 4u + 1u];
									let v2253 = bitcast<f32>(v2252);
									let v2254 = pool_[v2249 * 4u + 2u];
									let v2255 = bitcast<f32>(v2254);
									let v2256 = pool_[v2249 * 4u + 4u];
									let v2257 = bitcast<f32>(v2256);
									let v2258 = pool_[v2249 * 4u + 5u];
									let v2259 = bitcast<f32>(v2258);
									let v2260 = pool_[v2249 * 4u + 6u];
									let v2261 = bitcast<f32>(v2260);
									let v2262 = pool_[v2249 * 4u + 8u];
									let v2263 = bitcast<f32>(v2262);
									let v2264 = pool_[v2249 * 4u + 9u];
									let v2265 = bitcast<f32>(v2264);
									let v2266 = pool_[v2249 * 4u + 10u];
									let v2267 = bitcast<f32>(v2266);
									var v2268 = v2251;
									var v2269 = v2253;
									var v2270 = v2255;
									var v2271 = v2257;
									var v2272 = v2259;
									var v2273 = v2261;
									var v2274 = v2263;
									var v2275 = v2265;
									var v2276 = v2267;
									if (!(v2247 == 0f)) {
										let v2277 = colliders_[v2214 + 2u];
										let v2278 = v2277.x + v906;
										let v2279 = pool_[v2278 * 4u];
										let v2280 = pool_[v2278 * 4u + 1u];
										let v2281 = pool_[v2278 * 4u + 2u];
										let v2282 = pool_[v2278 * 4u + 4u];
										let v2283 = pool_[v2278 * 4u + 5u];
										let v2284 = pool_[v2278 * 4u + 6u];
										let v2285 = pool_[v2278 * 4u + 8u];
										let v2286 = pool_[v2278 * 4u + 9u];
										let v2287 = pool_[v2278 * 4u + 10u];
										v2268 = (v2251 - (v2247 * bitcast<f32>(v2279)));
										v2269 = (v2253 - (v2247 * bitcast<f32>(v2280)));
										v2270 = (v2255 - (v2247 * bitcast<f32>(v2281)));
										v2271 = (v2257 - (v2247 * bitcast<f32>(v2282)));
										v2272 = (v2259 - (v2247 * bitcast<f32>(v2283)));
										v2273 = (v2261 - (v2247 * bitcast<f32>(v2284)));
										v2274 = (v2263 - (v2247 * bitcast<f32>(v2285)));
										v2275 = (v2265 - (v2247 * bitcast<f32>(v2286)));
										v2276 = (v2267 - (v2247 * bitcast<f32>(v2287)));
									}
									let v2288 = colliders_[v2214 + 7u];
									let v2289 = colliders_[v2214 + 8u];
									let v2290 = colliders_[v2214 + 9u];
									let v2291 = (((v2236 * bitcast<f32>(v2288.y)) + (v2240 * bitcast<f32>(v2289.x))) + (v2245 * bitcast<f32>(v2289.w)));
									let v2292 = (((v2236 * bitcast<f32>(v2288.z)) + (v2240 * bitcast<f32>(v2289.y))) + (v2245 * bitcast<f32>(v2290.x)));
									let v2293 = (((v2236 * bitcast<f32>(v2288.w)) + (v2240 * bitcast<f32>(v2289.z))) + (v2245 * bitcast<f32>(v2290.y)));
									let v2294 = (v2271 - v2268);
									let v2295 = (v2272 - v2269);
									let v2296 = (v2273 - v2270);
									let v2297 = (v2274 - v2268);
									let v2298 = (v2275 - v2269);
									let v2299 = (v2276 - v2270);
									let v2300 = ((v2295 * v2299) - (v2296 * v2298));
									let v2301 = ((v2296 * v2297) - (v2294 * v2299));
									let v2302 = ((v2294 * v2298) - (v2295 * v2297));
									let v2303 = (v2268 - v2291);
									let v2304 = (v2269 - v2292);
									let v2305 = (v2270 - v2293);
									let v2306 = (v2271 - v2291);
									let v2307 = (v2272 - v2292);
									let v2308 = (v2273 - v2293);
									let v2309 = (v2274 - v2291);
									let v2310 = (v2275 - v2292);
									let v2311 = (v2276 - v2293);
									let v2312 = max(((v2302 * ((v2306 * v2310) - (v2309 * v2307))) + ((v2300 * ((v2307 * v2311) - (v2310 * v2308))) + (v2301 * ((v2309 * v2308) - (v2306 * v2311))))), 1e-30f);
									let v2313 = max(((v2302 * ((v2309 * v2304) - (v2303 * v2310))) + ((v2300 * ((v2310 * v2305) - (v2304 * v2311))) + (v2301 * ((v2303 * v2311) - (v2309 * v2305))))), 1e-30f);
									let v2314 = max(((v2302 * ((v2303 * v2307) - (v2306 * v2304))) + ((v2300 * ((v2304 * v2308) - (v2307 * v2305))) + (v2301 * ((v2306 * v2305) - (v2303 * v2308))))), 1e-30f);
									let v2315 = (1f / (v2314 + (v2312 + v2313)));
									let v2316 = (v2312 * v2315);
									let v2317 = (v2313 * v2315);
									let v2318 = (v2314 * v2315);
									let v2319 = colliders_[v2214 + 2u];
									let v2320 = v2319.x + v906;
									let v2321 = pool_[v2320 * 4u];
									let v2322 = pool_[v2320 * 4u + 1u];
									let v2323 = pool_[v2320 * 4u + 2u];
									let v2324 = pool_[v2320 * 4u + 4u];
									let v2325 = pool_[v2320 * 4u + 5u];
									let v2326 = pool_[v2320 * 4u + 6u];
									let v2327 = pool_[v2320 * 4u + 8u];
									let v2328 = pool_[v2320 * 4u + 9u];
									let v2329 = pool_[v2320 * 4u + 10u];
									let v2330 = ((bitcast<f32>(v2327) * v2318) + ((bitcast<f32>(v2321) * v2316) + (bitcast<f32>(v2324) * v2317)));
									let v2331 = ((bitcast<f32>(v2328) * v2318) + ((bitcast<f32>(v2322) * v2316) + (bitcast<f32>(v2325) * v2317)));
									let v2332 = ((bitcast<f32>(v2329) * v2318) + ((bitcast<f32>(v2323) * v2316) + (bitcast<f32>(v2326) * v2317)));
									let v2333 = colliders_[v2214 + 5u];
									let v2334 = colliders_[v2214 + 6u];
									let v2335 = (((bitcast<f32>(v2333.x) * v2330) + (bitcast<f32>(v2333.w) * v2331)) + (v2332 * bitcast<f32>(v2334.z)));
									let v2336 = (((bitcast<f32>(v2333.y) * v2330) + (bitcast<f32>(v2334.x) * v2331)) + (v2332 * bitcast<f32>(v2334.w)));
									let v2337 = (((bitcast<f32>(v2333.z) * v2330) + (bitcast<f32>(v2334.y) * v2331)) + (v2332 * bitcast<f32>(v2288.x)));
									v2228 = (((v2235 * v2335) + (v2239 * v2336)) + (v2244 * v2337));
									v2229 = (((v2233 * v2335) + (v2238 * v2336)) + (v2243 * v2337));
									v2230 = (((v2232 * v2335) + (v2237 * v2336)) + (v2242 * v2337));
								}
								let v2338 = (v888 - (v2224 + v2230));
								let v2339 = (v887 - (v2225 + v2229));
								let v2340 = (v886 - (v2226 + v2228));
								let v2341 = (((v900 * v2338) + (v901 * v2339)) + (v902 * v2340));
								var v2342 = v886;
								var v2343 = v887;
								var v2344 = v888;
								if (!(v2341 >= 0f)) {
									let v2345 = colliders_[v2214 + 24u];
									let v2346 = ((max(bitcast<f32>(v2345.y), 0f) + 1f) * (-v2341));
									let v2347 = (v2338 - (v900 * v2341));
									let v2348 = (v2339 - (v901 * v2341));
									let v2349 = (v2340 - (v902 * v2341));
									let v2350 = (max(bitcast<f32>(v2345.x), 0f) * v2346);
									let v2351 = ((v2349 * v2349) + ((v2347 * v2347) + (v2348 * v2348)));
									var v2352 = v2347;
									var v2353 = v2348;
									var v2354 = v2349;
									if (v2351 > (v2350 * v2350)) {
										let v2355 = (v2350 * inverseSqrt(v2351));
										v2352 = (v2347 * v2355);
										v2353 = (v2348 * v2355);
										v2354 = (v2349 * v2355);
									}
									let v2356 = ((v900 * v2346) - v2352);
									let v2357 = ((v901 * v2346) - v2353);
									let v2358 = ((v902 * v2346) - v2354);
									let v2359 = (v888 + v2356);
									let v2360 = (v887 + v2357);
									let v2361 = (v886 + v2358);
									let v2362 = (((v2356 * v2356) + (v2357 * v2357)) + (v2358 * v2358));
									if (!(v2362 == 0f)) {
										let v2363 = (v166 * v2356);
										let v2364 = (v166 * v2357);
										let v2365 = (v166 * v2358);
										let v2366 = colliders_[v2214 + 24u];
										let v2367 = bitcast<f32>(v2366.z);
										if (!(v2367 == 0f)) {
											if (!((((v2363 * v2363) + (v2364 * v2364)) + (v2365 * v2365)) == 0f)) {
												let v2368 = (1f / v2367);
												let v2369 = (((v2223 * v2364) - (v2222 * v2365)) * v2368);
												let v2370 = (((v2221 * v2365) - (v2223 * v2363)) * v2368);
												let v2371 = (((v2222 * v2363) - (v2221 * v2364)) * v2368);
												let v2372 = v27 * 2u + v2213 * 31u;
												let v2373 = wide_from_float(min(max((v2363 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2374 = u32(atomicAdd(&impulse_sums_[v2372 * 2u], u32(v2373.x)));
												let v2375 = (u32((v2374 > (v2373.x ^ 4294967295u))) + vec2u(v2373.y >> 0u, 0u).x);
												if (v2375 != 0u) {
													atomicAdd(&impulse_sums_[v2372 * 2u + 1u], u32(v2375));
												}
												let v2376 = wide_from_float(min(max((v2364 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2377 = u32(atomicAdd(&impulse_sums_[v2372 * 2u + 2u], u32(v2376.x)));
												let v2378 = (u32((v2377 > (v2376.x ^ 4294967295u))) + vec2u(v2376.y >> 0u, 0u).x);
												if (v2378 != 0u) {
													atomicAdd(&impulse_sums_[v2372 * 2u + 3u], u32(v2378));
												}
												let v2379 = wide_from_float(min(max((v2365 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2380 = u32(atomicAdd(&impulse_sums_[v2372 * 2u + 4u], u32(v2379.x)));
												let v2381 = (u32((v2380 > (v2379.x ^ 4294967295u))) + vec2u(v2379.y >> 0u, 0u).x);
												if (v2381 != 0u) {
													atomicAdd(&impulse_sums_[v2372 * 2u + 5u], u32(v2381));
												}
												let v2382 = wide_from_float(min(max((v2369 * 16777216f), (-1e+15f)), 1e+15f));
												let v2383 = u32(atomicAdd(&impulse_sums_[v2372 * 2u + 6u], u32(v2382.x)));
												let v2384 = (u32((v2383 > (v2382.x ^ 4294967295u))) + vec2u(v2382.y >> 0u, 0u).x);
												if (v2384 != 0u) {
													atomicAdd(&impulse_sums_[v2372 * 2u + 7u], u32(v2384));
												}
												let v2385 = wide_from_float(min(max((v2370 * 16777216f), (-1e+15f)), 1e+15f));
												let v2386 = u32(atomicAdd(&impulse_sums_[v2372 * 2u + 8u], u32(v2385.x)));
												let v2387 = (u32((v2386 > (v2385.x ^ 4294967295u))) + vec2u(v2385.y >> 0u, 0u).x);
												if (v2387 != 0u) {
													atomicAdd(&impulse_sums_[v2372 * 2u + 9u], u32(v2387));
												}
												let v2388 = wide_from_float(min(max((v2371 * 16777216f), (-1e+15f)), 1e+15f));
												let v2389 = u32(atomicAdd(&impulse_sums_[v2372 * 2u + 10u], u32(v2388.x)));
												let v2390 = (u32((v2389 > (v2388.x ^ 4294967295u))) + vec2u(v2388.y >> 0u, 0u).x);
												if (v2390 != 0u) {
													atomicAdd(&impulse_sums_[v2372 * 2u + 11u], u32(v2390));
												}
											}
										}
										let v2391 = inverseSqrt((v2362 + 1e-30f));
										let v2392 = colliders_[v2214 + 24u];
										if (v2392.w != 4294967295u) {
											let v2393 = (v2358 * v2391);
											let v2394 = (v2357 * v2391);
											let v2395 = (v2356 * v2391);
											let v2396 = v24 * 2u + v2392.w * 77u;
											let v2397 = bodies_[v2396 + 4u];
											let v2398 = bodies_[v2396 + 5u];
											let v2399 = (v903 - bitcast<f32>(v2397.y));
											let v2400 = (v904 - bitcast<f32>(v2398.x));
											let v2401 = (v905 - bitcast<f32>(v2398.y));
											let v2402 = ((v2393 * v2400) - (v2394 * v2401));
											let v2403 = ((v2395 * v2401) - (v2393 * v2399));
											let v2404 = ((v2394 * v2399) - (v2395 * v2400));
											let v2405 = bodies_[v2396 + 66u];
											let v2406 = bodies_[v2396 + 67u];
											let v2407 = bodies_[v2396 + 68u];
											let v2408 = bodies_[v2396 + 69u];
											let v2409 = bodies_[v2396 + 70u];
											let v2410 = ((v2402 * (((bitcast<f32>(v2405.y) * v2402) + (v2403 * bitcast<f32>(v2407.x))) + (v2404 * bitcast<f32>(v2408.y)))) + (v2403 * (((bitcast<f32>(v2406.x) * v2402) + (v2403 * bitcast<f32>(v2407.y))) + (v2404 * bitcast<f32>(v2409.x)))));
											let v2411 = v27 * 2u + v2213 * 31u;
											let v2412 = ((v166 * (bitcast<f32>(v2405.x) + (v2410 + (v2404 * (((v2402 * bitcast<f32>(v2406.y)) + (v2403 * bitcast<f32>(v2408.x))) + (v2404 * bitcast<f32>(v2409.y))))))) * 16777216f);
											let v2413 = wide_from_float(min(max(v2412, (-1e+15f)), 1e+15f));
											let v2414 = u32(atomicAdd(&impulse_sums_[v2411 * 2u + 12u], u32(v2413.x)));
											let v2415 = (u32((v2414 > (v2413.x ^ 4294967295u))) + vec2u(v2413.y >> 0u, 0u).x);
											if (v2415 != 0u) {
												atomicAdd(&impulse_sums_[v2411 * 2u + 13u], u32(v2415));
											}
										}
									}
									v2342 = v2361;
									v2343 = v2360;
									v2344 = v2359;
								}
								let v2416 = v22 + v899 * 27u;
								let v2417 = colliders_[v2416 + 22u];
								let v2418 = bitcast<f32>(v2417.z);
								let v2419 = bitcast<f32>(v2417.w);
								let v2420 = colliders_[v2416 + 23u];
								let v2421 = bitcast<f32>(v2420.x);
								let v2422 = bitcast<f32>(v2420.y);
								let v2423 = bitcast<f32>(v2420.z);
								let v2424 = bitcast<f32>(v2420.w);
								let v2425 = colliders_[v2416 + 2u];
								let v2426 = colliders_[v2416 + 24u];
								let v2427 = ((v2426.w == 4294967295u) & ((bitcast<f32>(v2425.z) + ((((v2418 * v2418) + (v2419 * v2419)) + (v2421 * v2421)) + (((v2422 * v2422) + (v2423 * v2423)) + (v2424 * v2424)))) == 0f));
								var v2428 = 1u;
								var v2429 = false;
								var v2430 = v892;
								if (!v2427) {
									let v2431 = colliders_[v2416 + 26u];
									let v2432 = bitcast<f32>(v2431.y);
									let v2433 = bitcast<f32>(v2431.z);
									let v2434 = bitcast<f32>(v2431.w);
									let v2435 = (((v2432 * v2432) + (v2433 * v2433)) + (v2434 * v2434));
									var v2436 = 1u;
									var v2437 = false;
									var v2438 = v892;
									if (!((v2435 > 0f) & (sqrt(v2435) == 3e+38f))) {
										v2436 = 0u;
										v2437 = true;
										v2438 = v899;
									}
									v2428 = v2436;
									v2429 = v2437;
									v2430 = v2438;
								}
								v2204 = v2428;
								v2205 = v2429;
								v2206 = v2342;
								v2207 = v2343;
								v2208 = v2344;
								v2209 = v905;
								v2210 = v904;
								v2211 = v903;
								v2212 = v2430;
							}
							var v2439 = u32();
							var v2440 = v2204;
							var v2441 = true;
							if v2205 {
								let v2442 = (v885 + 1u);
								v2439 = v2442;
								v2440 = 2u;
								v2441 = (v2442 == 4u);
							}
							if v2441 {
								v877 = v2440;
								v878 = v2206;
								v879 = v2207;
								v880 = v2208;
								v881 = v2209;
								v882 = v2210;
								v883 = v2211;
								v884 = v2212;
								break;
							}
							else {
								v869 = v2439;
								v870 = v2206;
								v871 = v2207;
								v872 = v2208;
								v873 = v2209;
								v874 = v2210;
								v875 = v2211;
								v876 = v2212;
								continue;
							}
						}
						var v2443 = v878;
						var v2444 = v879;
						var v2445 = v880;
						var v2446 = v881;
						var v2447 = v882;
						var v2448 = v883;
						if (!select((v884 == 4294967295u), true, (v877 != 2u))) {
							var v2449 = v878;
							var v2450 = v879;
							var v2451 = v880;
							var v2452 = v881;
							var v2453 = v882;
							var v2454 = v883;
							if v33 {
								var v2455 = v48;
								var v2456 = v47;
								var v2457 = v46;
								var v2458 = v55;
								var v2459 = v56;
								var v2460 = v57;
								var v2461 = v64;
								var v2462 = v65;
								var v2463 = v66;
								if v38 {
									v2455 = v133;
									v2456 = v132;
									v2457 = v131;
									v2458 = v134;
									v2459 = v135;
									v2460 = v136;
									v2461 = v137;
									v2462 = v138;
									v2463 = v139;
								}
								let v2464 = (v883 - v79);
								let v2465 = (v882 - v80);
								let v2466 = (v881 - v81);
								let v2467 = ((v2466 * v2455) + ((v2465 * v2456) + (v2464 * v2457)));
								let v2468 = (((v2464 * v2458) + (v2465 * v2459)) + (v2466 * v2460));
								let v2469 = (((v2464 * v2461) + (v2465 * v2462)) + (v2466 * v2463));
								let v2470 = max((v82 - v865), 0f);
								let v2471 = max((v83 - v865), 0f);
								let v2472 = max((v84 - v865), 0f);
								var v2473 = v878;
								var v2474 = v879;
								var v2475 = v880;
								var v2476 = v881;
								var v2477 = v882;
								var v2478 = v883;
								if (((!(abs(v2467) <= v2470)) | (!(abs(v2468) <= v2471))) | (!(abs(v2469) <= v2472))) {
									let v2479 = min(max(v2467, (-v2470)), v2470);
									let v2480 = min(max(v2468, (-v2471)), v2471);
									let v2481 = min(max(v2469, (-v2472)), v2472);
									let v2482 = (((v2457 * v2479) + (v2458 * v2480)) + (v2461 * v2481));
									let v2483 = (((v2456 * v2479) + (v2459 * v2480)) + (v2462 * v2481));
									let v2484 = (((v2455 * v2479) + (v2460 * v2480)) + (v2463 * v2481));
									let v2485 = (v76 + ((v35 * v2484) - (v36 * v2483)));
									let v2486 = (v77 + ((v36 * v2482) - (v34 * v2484)));
									let v2487 = (v78 + ((v34 * v2483) - (v35 * v2482)));
									let v2488 = (v880 - v2485);
									let v2489 = (v879 - v2486);
									let v2490 = (v878 - v2487);
									let v2491 = (select((-0f), 1f, (v2479 == v2467)) * ((v2455 * v2490) + ((v2457 * v2488) + (v2456 * v2489))));
									let v2492 = (select((-0f), 1f, (v2480 == v2468)) * ((v2460 * v2490) + ((v2458 * v2488) + (v2459 * v2489))));
									let v2493 = (select((-0f), 1f, (v2481 == v2469)) * ((v2463 * v2490) + ((v2461 * v2488) + (v2462 * v2489))));
									v2473 = (v2487 + ((v2463 * v2493) + ((v2455 * v2491) + (v2460 * v2492))));
									v2474 = (v2486 + ((v2462 * v2493) + ((v2456 * v2491) + (v2459 * v2492))));
									v2475 = (v2485 + ((v2461 * v2493) + ((v2457 * v2491) + (v2458 * v2492))));
									v2476 = (v81 + v2484);
									v2477 = (v80 + v2483);
									v2478 = (v79 + v2482);
								}
								v2449 = v2473;
								v2450 = v2474;
								v2451 = v2475;
								v2452 = v2476;
								v2453 = v2477;
								v2454 = v2478;
							}
							v2443 = v2449;
							v2444 = v2450;
							v2445 = v2451;
							v2446 = v2452;
							v2447 = v2453;
							v2448 = v2454;
						}
						v859 = v2443;
						v860 = v2444;
						v861 = v2445;
						v862 = v2446;
						v863 = v2447;
						v864 = v2448;
					}
					var v2494 = v861;
					var v2495 = v860;
					var v2496 = v859;
					if v167 {
						let v2497 = contacts_[v151];
						var v2498 = v859;
						var v2499 = v860;
						var v2500 = v861;
						if (!(bitcast<f32>(v2497.w) > v96)) {
							var v2501 = u32();
							var v2502 = f32();
							var v2503 = f32();
							var v2504 = f32();
							var v2505 = true;
							if v33 {
								var v2506 = v48;
								var v2507 = v47;
								var v2508 = v46;
								var v2509 = v55;
								var v2510 = v56;
								var v2511 = v57;
								var v2512 = v64;
								var v2513 = v65;
								var v2514 = v66;
								if v98 {
									v2506 = v114;
									v2507 = v113;
									v2508 = v112;
									v2509 = v115;
									v2510 = v116;
									v2511 = v117;
									v2512 = v118;
									v2513 = v119;
									v2514 = v120;
								}
								let v2515 = (v157 - v101);
								let v2516 = (v158 - v102);
								let v2517 = (v159 - v103);
								let v2518 = ((v2517 * v2506) + ((v2516 * v2507) + (v2515 * v2508)));
								let v2519 = (((v2515 * v2509) + (v2516 * v2510)) + (v2517 * v2511));
								let v2520 = (((v2515 * v2512) + (v2516 * v2513)) + (v2517 * v2514));
								var v2521 = 0u;
								if (max(max((abs(v2518) - v104), (abs(v2519) - v105)), (abs(v2520) - v106)) > 0f) {
									let v2522 = (((select(0u, 2u, (v2520 > v106)) | u32((v2520 < v109))) << 4u) | (((select(0u, 2u, (v2519 > v105)) | u32((v2519 < v108))) << 2u) | (select(0u, 2u, (v2518 > v104)) | u32((v2518 < v107)))));
									v2521 = v2522;
								}
								v2501 = v2521;
								v2502 = v2515;
								v2503 = v2516;
								v2504 = v2517;
								v2505 = false;
							}
							var v2523 = v2504;
							var v2524 = v2503;
							var v2525 = v2502;
							var v2526 = v2501;
							if v2505 {
								v2523 = (v159 - v103);
								v2524 = (v158 - v102);
								v2525 = (v157 - v101);
								v2526 = 0u;
							}
							let v2527 = (v2526 != 0u);
							var v2528 = 0u;
							var v2529 = false;
							var v2530 = 0u;
							var v2531 = u32();
							var v2532 = bool();
							loop {
								let v2533 = v2528;
								let v2534 = v2529;
								let v2535 = v2530;
								let v2536 = v151 + (v2533 * v150) * 2u;
								let v2537 = contacts_[v2536];
								let v2538 = bitcast<f32>(v2537.x);
								let v2539 = bitcast<f32>(v2537.y);
								let v2540 = bitcast<f32>(v2537.z);
								let v2541 = bitcast<f32>(v2537.w);
								let v2542 = contacts_[v2536 + 1u];
								var v2543 = v2535;
								var v2544 = v2534;
								if v2527 {
									var v2545 = v48;
									var v2546 = v47;
									var v2547 = v46;
									var v2548 = v55;
									var v2549 = v56;
									var v2550 = v57;
									var v2551 = v64;
									var v2552 = v65;
									var v2553 = v66;
									if v98 {
										v2545 = v114;
										v2546 = v113;
										v2547 = v112;
										v2548 = v115;
										v2549 = v116;
										v2550 = v117;
										v2551 = v118;
										v2552 = v119;
										v2553 = v120;
									}
									let v2554 = ((v2523 * v2545) + ((v2524 * v2546) + (v2525 * v2547)));
									let v2555 = (((v2525 * v2548) + (v2524 * v2549)) + (v2523 * v2550));
									let v2556 = (((v2525 * v2551) + (v2524 * v2552)) + (v2523 * v2553));
									var v2557 = v2526;
									var v2558 = v2534;
									var v2559 = v2535;
									var v2560 = u32();
									var v2561 = bool();
									loop {
										let v2562 = v2557;
										let v2563 = v2558;
										let v2564 = v2559;
										let v2565 = countTrailingZeros(v2562);
										let v2566 = select(0f, 1f, (v2565 < 2u));
										let v2567 = select(0f, 1f, ((v2565 & 30u) == 2u));
										let v2568 = select(0f, 1f, (v2565 > 3u));
										let v2569 = ((v2565 & 1u) == 0u);
										let v2570 = select((-v2568), v2568, v2569);
										let v2571 = select((-v2567), v2567, v2569);
										let v2572 = select((-v2566), v2566, v2569);
										let v2573 = ((v2540 * ((v2553 * v2570) + ((v2545 * v2572) + (v2550 * v2571)))) + ((v2538 * ((v2551 * v2570) + ((v2547 * v2572) + (v2548 * v2571)))) + (v2539 * ((v2552 * v2570) + ((v2546 * v2572) + (v2549 * v2571))))));
										let v2574 = ((v2573 < (-0.05f)) & (max(v2541, (((v84 * v2568) + ((v82 * v2566) + (v83 * v2567))) + ((v2556 * v2570) + ((v2554 * v2572) + (v2555 * v2571))))) < v96));
										let v2575 = select(v2564, v2542.w, v2574);
										let v2576 = select(v2563, true, v2574);
										let v2577 = ((v2562 + 4294967295u) & v2562);
										if (v2577 == 0u) {
											v2560 = v2575;
											v2561 = v2576;
											break;
										}
										else {
											v2557 = v2577;
											v2558 = v2576;
											v2559 = v2575;
											continue;
										}
									}
									v2543 = v2560;
									v2544 = v2561;
								}
								var v2578 = 0u;
								var v2579 = v2544;
								var v2580 = v2543;
								var v2581 = u32();
								var v2582 = bool();
								loop {
									let v2583 = v2578;
									let v2584 = v2579;
									let v2585 = v2580;
									let v2586 = v151 + (v2583 * v150) * 2u;
									let v2587 = contacts_[v2586];
									let v2588 = (((((v2538 * bitcast<f32>(v2587.x)) + (v2539 * bitcast<f32>(v2587.y))) + (v2540 * bitcast<f32>(v2587.z))) < (-0.05f)) & (max(v2541, bitcast<f32>(v2587.w)) < v96));
									let v2589 = select(v2585, v2542.w, v2588);
									let v2590 = select(v2584, true, v2588);
									let v2591 = (v2583 + 1u);
									if (v2591 == v148) {
										v2581 = v2589;
										v2582 = v2590;
										break;
									}
									else {
										v2578 = v2591;
										v2579 = v2590;
										v2580 = v2589;
										continue;
									}
								}
								let v2592 = (v2533 + 1u);
								if (v2592 == v148) {
									v2531 = v2581;
									v2532 = v2582;
									break;
								}
								else {
									v2528 = v2592;
									v2529 = v2582;
									v2530 = v2581;
									continue;
								}
							}
							var v2593 = v859;
							var v2594 = v860;
							var v2595 = v861;
							if v2532 {
								let v2596 = (v2531 & 4095u);
								let v2597 = v22 + v2596 * 27u;
								let v2598 = colliders_[v2597 + 22u];
								let v2599 = colliders_[v2597 + 23u];
								let v2600 = bitcast<f32>(v2599.y);
								let v2601 = bitcast<f32>(v2599.z);
								let v2602 = bitcast<f32>(v2599.w);
								let v2603 = colliders_[v2597 + 21u];
								let v2604 = bitcast<f32>(v2603.w);
								let v2605 = bitcast<f32>(v2598.x);
								let v2606 = bitcast<f32>(v2598.y);
								let v2607 = (v157 - v2604);
								let v2608 = (v158 - v2605);
								let v2609 = (v159 - v2606);
								let v2610 = (bitcast<f32>(v2598.z) + ((v2601 * v2609) - (v2602 * v2608)));
								let v2611 = (bitcast<f32>(v2598.w) + ((v2602 * v2607) - (v2600 * v2609)));
								let v2612 = (bitcast<f32>(v2599.x) + ((v2600 * v2608) - (v2601 * v2607)));
								let v2613 = colliders_[v2597 + 2u];
								var v2614 = 0f;
								var v2615 = 0f;
								var v2616 = 0f;
								if (!(bitcast<f32>(v2613.z) == 0f)) {
									let v2617 = colliders_[v2597 + 19u];
									let v2618 = bitcast<f32>(v2617.z);
									let v2619 = bitcast<f32>(v2617.w);
									let v2620 = colliders_[v2597 + 20u];
									let v2621 = bitcast<f32>(v2620.x);
									let v2622 = (((v2607 * v2618) + (v2608 * v2619)) + (v2609 * v2621));
									let v2623 = bitcast<f32>(v2620.y);
									let v2624 = bitcast<f32>(v2620.z);
									let v2625 = bitcast<f32>(v2620.w);
									let v2626 = (((v2607 * v2623) + (v2608 * v2624)) + (v2609 * v2625));
									let v2627 = colliders_[v2597 + 21u];
									let v2628 = bitcast<f32>(v2627.x);
									let v2629 = bitcast<f32>(v2627.y);
									let v2630 = bitcast<f32>(v2627.z);
									let v2631 = (((v2607 * v2628) + (v2608 * v2629)) + (v2609 * v2630));
									let v2632 = colliders_[v2597 + 2u];
									let v2633 = bitcast<f32>(v2632.w);
									let v2634 = colliders_[v2597];
									let v2635 = ((v2531 >> 12u) * 3u);
									let v2636 = v2634.z + v2635;
									let v2637 = pool_[v2636 * 4u];
									let v2638 = bitcast<f32>(v2637);
									let v2639 = pool_[v2636 * 4u + 1u];
									let v2640 = bitcast<f32>(v2639);
									let v2641 = pool_[v2636 * 4u + 2u];
									let v2642 = bitcast<f32>(v2641);
									let v2643 = pool_[v2636 * 4u + 4u];
									let v2644 = bitcast<f32>(v2643);
									let v2645 = pool_[v2636 * 4u + 5u];
									let v2646 = bitcast<f32>(v2645);
									let v2647 = pool_[v2636 * 4u + 6u];
									let v2648 = bitcast<f32>(v2647);
									let v2649 = pool_[v2636 * 4u + 8u];
									let v2650 = bitcast<f32>(v2649);
									let v2651 = pool_[v2636 * 4u + 9u];
									let v2652 = bitcast<f32>(v2651);
									let v2653 = pool_[v2636 * 4u + 10u];
									let v2654 = bitcast<f32>(v2653);
									var v2655 = v2638;
									var v2656 = v2640;
									var v2657 = v2642;
									var v2658 = v2644;
									var v2659 = v2646;
									var v2660 = v2648;
									var v2661 = v2650;
									var v2662 = v2652;
									var v2663 = v2654;
									if (!(v2633 == 0f)) {
										let v2664 = colliders_[v2597 + 2u];
										let v2665 = v2664.x + v2635;
										let v2666 = pool_[v2665 * 4u];
										let v2667 = pool_[v2665 * 4u + 1u];
										let v2668 = pool_[v2665 * 4u + 2u];
										let v2669 = pool_[v2665 * 4u + 4u];
										let v2670 = pool_[v2665 * 4u + 5u];
										let v2671 = pool_[v2665 * 4u + 6u];
										let v2672 = pool_[v2665 * 4u + 8u];
										let v2673 = pool_[v2665 * 4u + 9u];
										let v2674 = pool_[v2665 * 4u + 10u];
										v2655 = (v2638 - (v2633 * bitcast<f32>(v2666)));
										v2656 = (v2640 - (v2633 * bitcast<f32>(v2667)));
										v2657 = (v2642 - (v2633 * bitcast<f32>(v2668)));
										v2658 = (v2644 - (v2633 * bitcast<f32>(v2669)));
										v2659 = (v2646 - (v2633 * bitcast<f32>(v2670)));
										v2660 = (v2648 - (v2633 * bitcast<f32>(v2671)));
										v2661 = (v2650 - (v2633 * bitcast<f32>(v2672)));
										v2662 = (v2652 - (v2633 * bitcast<f32>(v2673)));
										v2663 = (v2654 - (v2633 * bitcast<f32>(v2674)));
									}
									let v2675 = colliders_[v2597 + 7u];
									let v2676 = colliders_[v2597 + 8u];
									let v2677 = colliders_[v2597 + 9u];
									let v2678 = (((v2622 * bitcast<f32>(v2675.y)) + (v2626 * bitcast<f32>(v2676.x))) + (v2631 * bitcast<f32>(v2676.w)));
									let v2679 = (((v2622 * bitcast<f32>(v2675.z)) + (v2626 * bitcast<f32>(v2676.y))) + (v2631 * bitcast<f32>(v2677.x)));
									let v2680 = (((v2622 * bitcast<f32>(v2675.w)) + (v2626 * bitcast<f32>(v2676.z))) + (v2631 * bitcast<f32>(v2677.y)));
									let v2681 = (v2658 - v2655);
									let v2682 = (v2659 - v2656);
									let v2683 = (v2660 - v2657);
									let v2684 = (v2661 - v2655);
									let v2685 = (v2662 - v2656);
									let v2686 = (v2663 - v2657);
									let v2687 = ((v2682 * v2686) - (v2683 * v2685));
									let v2688 = ((v2683 * v2684) - (v2681 * v2686));
									let v2689 = ((v2681 * v2685) - (v2682 * v2684));
									let v2690 = (v2655 - v2678);
									let v2691 = (v2656 - v2679);
									let v2692 = (v2657 - v2680);
									let v2693 = (v2658 - v2678);
									let v2694 = (v2659 - v2679);
									let v2695 = (v2660 - v2680);
									let v2696 = (v2661 - v2678);
									let v2697 = (v2662 - v2679);
									let v2698 = (v2663 - v2680);
									let v2699 = max(((v2689 * ((v2693 * v2697) - (v2696 * v2694))) + ((v2687 * ((v2694 * v2698) - (v2697 * v2695))) + (v2688 * ((v2696 * v2695) - (v2693 * v2698))))), 1e-30f);
									let v2700 = max(((v2689 * ((v2696 * v2691) - (v2690 * v2697))) + ((v2687 * ((v2697 * v2692) - (v2691 * v2698))) + (v2688 * ((v2690 * v2698) - (v2696 * v2692))))), 1e-30f);
									let v2701 = max(((v2689 * ((v2690 * v2694) - (v2693 * v2691))) + ((v2687 * ((v2691 * v2695) - (v2694 * v2692))) + (v2688 * ((v2693 * v2692) - (v2690 * v2695))))), 1e-30f);
									let v2702 = (1f / (v2701 + (v2699 + v2700)));
									let v2703 = (v2699 * v2702);
									let v2704 = (v2700 * v2702);
									let v2705 = (v2701 * v2702);
									let v2706 = colliders_[v2597 + 2u];
									let v2707 = v2706.x + v2635;
									let v2708 = pool_[v2707 * 4u];
									let v2709 = pool_[v2707 * 4u + 1u];
									let v2710 = pool_[v2707 * 4u + 2u];
									let v2711 = pool_[v2707 * 4u + 4u];
									let v2712 = pool_[v2707 * 4u + 5u];
									let v2713 = pool_[v2707 * 4u + 6u];
									let v2714 = pool_[v2707 * 4u + 8u];
									let v2715 = pool_[v2707 * 4u + 9u];
									let v2716 = pool_[v2707 * 4u + 10u];
									let v2717 = ((bitcast<f32>(v2714) * v2705) + ((bitcast<f32>(v2708) * v2703) + (bitcast<f32>(v2711) * v2704)));
									let v2718 = ((bitcast<f32>(v2715) * v2705) + ((bitcast<f32>(v2709) * v2703) + (bitcast<f32>(v2712) * v2704)));
									let v2719 = ((bitcast<f32>(v2716) * v2705) + ((bitcast<f32>(v2710) * v2703) + (bitcast<f32>(v2713) * v2704)));
									let v2720 = colliders_[v2597 + 5u];
									let v2721 = colliders_[v2597 + 6u];
									let v2722 = (((bitcast<f32>(v2720.x) * v2717) + (bitcast<f32>(v2720.w) * v2718)) + (v2719 * bitcast<f32>(v2721.z)));
									let v2723 = (((bitcast<f32>(v2720.y) * v2717) + (bitcast<f32>(v2721.x) * v2718)) + (v2719 * bitcast<f32>(v2721.w)));
									let v2724 = (((bitcast<f32>(v2720.z) * v2717) + (bitcast<f32>(v2721.y) * v2718)) + (v2719 * bitcast<f32>(v2675.x)));
									v2614 = (((v2621 * v2722) + (v2625 * v2723)) + (v2630 * v2724));
									v2615 = (((v2619 * v2722) + (v2624 * v2723)) + (v2629 * v2724));
									v2616 = (((v2618 * v2722) + (v2623 * v2723)) + (v2628 * v2724));
								}
								let v2725 = (v2610 + v2616);
								let v2726 = (v2611 + v2615);
								let v2727 = (v2612 + v2614);
								let v2728 = (v861 - v2725);
								let v2729 = (v860 - v2726);
								let v2730 = (v859 - v2727);
								let v2731 = (((v2730 * ((v121 * (v862 - v159)) - v2727)) + ((v2728 * ((v121 * (v864 - v157)) - v2725)) + (v2729 * ((v121 * (v863 - v158)) - v2726)))) / ((((v2728 * v2728) + (v2729 * v2729)) + (v2730 * v2730)) + 1e-20f));
								let v2732 = (min(max(v2731, 0f), 1f) + (-1f));
								let v2733 = (v2728 * v2732);
								let v2734 = (v2729 * v2732);
								let v2735 = (v2730 * v2732);
								let v2736 = (v861 + v2733);
								let v2737 = (v860 + v2734);
								let v2738 = (v859 + v2735);
								let v2739 = ((v2735 * v2735) + ((v2733 * v2733) + (v2734 * v2734)));
								if (!(v2739 == 0f)) {
									let v2740 = (v166 * v2733);
									let v2741 = (v166 * v2734);
									let v2742 = (v166 * v2735);
									let v2743 = colliders_[v2597 + 24u];
									let v2744 = bitcast<f32>(v2743.z);
									if (!(v2744 == 0f)) {
										if (!(((v2742 * v2742) + ((v2740 * v2740) + (v2741 * v2741))) == 0f)) {
											let v2745 = (v864 - v2604);
											let v2746 = (v863 - v2605);
											let v2747 = (v862 - v2606);
											let v2748 = (1f / v2744);
											let v2749 = (((v2747 * v2741) - (v2746 * v2742)) * v2748);
											let v2750 = (((v2745 * v2742) - (v2747 * v2740)) * v2748);
											let v2751 = (((v2746 * v2740) - (v2745 * v2741)) * v2748);
											let v2752 = v27 * 2u + v2596 * 31u;
											let v2753 = wide_from_float(min(max((v2740 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2754 = u32(atomicAdd(&impulse_sums_[v2752 * 2u], u32(v2753.x)));
											let v2755 = (u32((v2754 > (v2753.x ^ 4294967295u))) + vec2u(v2753.y >> 0u, 0u).x);
											if (v2755 != 0u) {
												atomicAdd(&impulse_sums_[v2752 * 2u + 1u], u32(v2755));
											}
											let v2756 = wide_from_float(min(max((v2741 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2757 = u32(atomicAdd(&impulse_sums_[v2752 * 2u + 2u], u32(v2756.x)));
											let v2758 = (u32((v2757 > (v2756.x ^ 4294967295u))) + vec2u(v2756.y >> 0u, 0u).x);
											if (v2758 != 0u) {
												atomicAdd(&impulse_sums_[v2752 * 2u + 3u], u32(v2758));
											}
											let v2759 = wide_from_float(min(max((v2742 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2760 = u32(atomicAdd(&impulse_sums_[v2752 * 2u + 4u], u32(v2759.x)));
											let v2761 = (u32((v2760 > (v2759.x ^ 4294967295u))) + vec2u(v2759.y >> 0u, 0u).x);
											if (v2761 != 0u) {
												atomicAdd(&impulse_sums_[v2752 * 2u + 5u], u32(v2761));
											}
											let v2762 = wide_from_float(min(max((v2749 * 16777216f), (-1e+15f)), 1e+15f));
											let v2763 = u32(atomicAdd(&impulse_sums_[v2752 * 2u + 6u], u32(v2762.x)));
											let v2764 = (u32((v2763 > (v2762.x ^ 4294967295u))) + vec2u(v2762.y >> 0u, 0u).x);
											if (v2764 != 0u) {
												atomicAdd(&impulse_sums_[v2752 * 2u + 7u], u32(v2764));
											}
											let v2765 = wide_from_float(min(max((v2750 * 16777216f), (-1e+15f)), 1e+15f));
											let v2766 = u32(atomicAdd(&impulse_sums_[v2752 * 2u + 8u], u32(v2765.x)));
											let v2767 = (u32((v2766 > (v2765.x ^ 4294967295u))) + vec2u(v2765.y >> 0u, 0u).x);
											if (v2767 != 0u) {
												atomicAdd(&impulse_sums_[v2752 * 2u + 9u], u32(v2767));
											}
											let v2768 = wide_from_float(min(max((v2751 * 16777216f), (-1e+15f)), 1e+15f));
											let v2769 = u32(atomicAdd(&impulse_sums_[v2752 * 2u + 10u], u32(v2768.x)));
											let v2770 = (u32((v2769 > (v2768.x ^ 4294967295u))) + vec2u(v2768.y >> 0u, 0u).x);
											if (v2770 != 0u) {
												atomicAdd(&impulse_sums_[v2752 * 2u + 11u], u32(v2770));
											}
										}
									}
									let v2771 = inverseSqrt((v2739 + 1e-30f));
									let v2772 = colliders_[v2597 + 24u];
									if (v2772.w != 4294967295u) {
										let v2773 = (v2735 * v2771);
										let v2774 = (v2734 * v2771);
										let v2775 = (v2733 * v2771);
										let v2776 = v24 * 2u + v2772.w * 77u;
										let v2777 = bodies_[v2776 + 4u];
										let v2778 = bodies_[v2776 + 5u];
										let v2779 = (v864 - bitcast<f32>(v2777.y));
										let v2780 = (v863 - bitcast<f32>(v2778.x));
										let v2781 = (v862 - bitcast<f32>(v2778.y));
										let v2782 = ((v2773 * v2780) - (v2774 * v2781));
										let v2783 = ((v2775 * v2781) - (v2773 * v2779));
										let v2784 = ((v2774 * v2779) - (v2775 * v2780));
										let v2785 = bodies_[v2776 + 66u];
										let v2786 = bodies_[v2776 + 67u];
										let v2787 = bodies_[v2776 + 68u];
										let v2788 = bodies_[v2776 + 69u];
										let v2789 = bodies_[v2776 + 70u];
										let v2790 = ((v2782 * (((bitcast<f32>(v2785.y) * v2782) + (v2783 * bitcast<f32>(v2787.x))) + (v2784 * bitcast<f32>(v2788.y)))) + (v2783 * (((bitcast<f32>(v2786.x) * v2782) + (v2783 * bitcast<f32>(v2787.y))) + (v2784 * bitcast<f32>(v2789.x)))));
										let v2791 = v27 * 2u + v2596 * 31u;
										let v2792 = ((v166 * (bitcast<f32>(v2785.x) + (v2790 + (v2784 * (((v2782 * bitcast<f32>(v2786.y)) + (v2783 * bitcast<f32>(v2788.x))) + (v2784 * bitcast<f32>(v2789.y))))))) * 16777216f);
										let v2793 = wide_from_float(min(max(v2792, (-1e+15f)), 1e+15f));
										let v2794 = u32(atomicAdd(&impulse_sums_[v2791 * 2u + 12u], u32(v2793.x)));
										let v2795 = (u32((v2794 > (v2793.x ^ 4294967295u))) + vec2u(v2793.y >> 0u, 0u).x);
										if (v2795 != 0u) {
											atomicAdd(&impulse_sums_[v2791 * 2u + 13u], u32(v2795));
										}
									}
								}
								v2593 = v2738;
								v2594 = v2737;
								v2595 = v2736;
							}
							v2498 = v2593;
							v2499 = v2594;
							v2500 = v2595;
						}
						v2494 = v2500;
						v2495 = v2499;
						v2496 = v2498;
					}
					point_[v155] = vec4u(bitcast<u32>(v864), bitcast<u32>(v863), bitcast<u32>(v862), v156.w);
					motion_[v160] = vec4u(bitcast<u32>(v2494), bitcast<u32>(v2495), bitcast<u32>(v2496), v161.w);
					if v122 {
						let v2796 = state_[v7];
						if (v143 < v2796.x) {
							var v2797 = true;
							if v380 {
								var v2798 = 2.5f;
								var v2799 = false;
								if v11 {
									v2798 = 3.2f;
									v2799 = ((materials_[v165 + 4u].x == 0u) & (materials_[v165 + 4u].w != 2u));
								}
								let v2800 = (!v2799);
								let v2801 = point_[v155];
								let v2802 = bitcast<f32>(v2801.x);
								let v2803 = bitcast<f32>(v2801.y);
								let v2804 = bitcast<f32>(v2801.z);
								let v2805 = (v23 * v2798);
								let v2806 = (v2805 * v2805);
								let v2807 = max(max((v87 - v2802), ((v2802 - v90) + 0f)), 0f);
								let v2808 = max(max((v88 - v2803), ((v2803 - v91) + 0f)), 0f);
								let v2809 = max(max((v89 - v2804), ((v2804 - v92) + 0f)), 0f);
								let v2810 = (((v2807 * v2807) + (v2808 * v2808)) + (v2809 * v2809));
								let v2811 = (!(v2810 >= v2806));
								let v2812 = sqrt(v2810);
								var v2813 = 0u;
								var v2814 = 3e+38f;
								var v2815 = 0u;
								var v2816 = v2805;
								var v2817 = 0u;
								var v2818 = f32();
								var v2819 = u32();
								var v2820 = f32();
								var v2821 = f32();
								loop {
									let v2822 = v2813;
									let v2823 = v2814;
									let v2824 = v2815;
									let v2825 = v2816;
									let v2826 = v2817;
									var v2827 = v2823;
									var v2828 = v2824;
									var v2829 = v2825;
									var v2830 = 0u;
									var v2831 = 3e+38f;
									if v86 {
										var v2832 = v2812;
										var v2833 = 0u;
										var v2834 = v2825;
										var v2835 = v2824;
										var v2836 = v2823;
										if v2811 {
											let v2837 = collider_bvh_[v93];
											let v2838 = collider_bvh_[v93 + 1u];
											let v2839 = max(max((bitcast<f32>(v2837.x) - v2802), ((v2802 - bitcast<f32>(v2838.x)) + 0f)), 0f);
											let v2840 = max(max((bitcast<f32>(v2837.y) - v2803), ((v2803 - bitcast<f32>(v2838.y)) + 0f)), 0f);
											let v2841 = max(max((bitcast<f32>(v2837.z) - v2804), ((v2804 - bitcast<f32>(v2838.z)) + 0f)), 0f);
											let v2842 = (v2826 == 0u);
											var v2843 = v2823;
											var v2844 = v2824;
											var v2845 = v2825;
											var v2846 = 0u;
											var v2847 = (((v2839 * v2839) + (v2840 * v2840)) + (v2841 * v2841));
											var v2848 = (v2838.w | (v2837.w << 3u));
											var v2849 = 3e+38f;
											var v2850 = 0u;
											var v2851 = f32();
											var v2852 = u32();
											var v2853 = f32();
											var v2854 = u32();
											var v2855 = f32();
											loop {
												let v2856 = v2843;
												let v2857 = v2844;
												let v2858 = v2845;
												let v2859 = v2846;
												let v2860 = v2847;
												let v2861 = v2848;
												let v2862 = v2849;
												let v2863 = v2850;
												let v2864 = (v2860 < v2806);
												let v2865 = (v2861 & 7u);
												var v2866 = v2860;
												var v2867 = v2861;
												var v2868 = v2862;
												var v2869 = v2863;
												var v2870 = v2864;
												var v2871 = v2865;
												if (v2864 & (v2865 == 0u)) {
													var v2872 = v2863;
													var v2873 = v2862;
													var v2874 = v2861;
													var v2875 = f32();
													var v2876 = u32();
													var v2877 = bool();
													var v2878 = u32();
													var v2879 = u32();
													var v2880 = f32();
													loop {
														let v2881 = v2872;
														let v2882 = v2873;
														let v2883 = v2874;
														let v2884 = v93 + (v2883 >> 3u) * 2u;
														let v2885 = collider_bvh_[v2884];
														let v2886 = collider_bvh_[v2884 + 1u];
														let v2887 = (v2886.w | (v2885.w << 3u));
														let v2888 = max(max((bitcast<f32>(v2885.x) - v2802), ((v2802 - bitcast<f32>(v2886.x)) + 0f)), 0f);
														let v2889 = max(max((bitcast<f32>(v2885.y) - v2803), ((v2803 - bitcast<f32>(v2886.y)) + 0f)), 0f);
														let v2890 = max(max((bitcast<f32>(v2885.z) - v2804), ((v2804 - bitcast<f32>(v2886.z)) + 0f)), 0f);
														let v2891 = (((v2888 * v2888) + (v2889 * v2889)) + (v2890 * v2890));
														let v2892 = collider_bvh_[v2884 + 2u];
														let v2893 = collider_bvh_[v2884 + 3u];
														let v2894 = (v2893.w | (v2892.w << 3u));
														let v2895 = max(max((bitcast<f32>(v2892.x) - v2802), ((v2802 - bitcast<f32>(v2893.x)) + 0f)), 0f);
														let v2896 = max(max((bitcast<f32>(v2892.y) - v2803), ((v2803 - bitcast<f32>(v2893.y)) + 0f)), 0f);
														let v2897 = max(max((bitcast<f32>(v2892.z) - v2804), ((v2804 - bitcast<f32>(v2893.z)) + 0f)), 0f);
														let v2898 = (((v2895 * v2895) + (v2896 * v2896)) + (v2897 * v2897));
														let v2899 = (v2891 <= v2898);
														let v2900 = select(v2891, v2898, v2899);
														let v2901 = select(v2894, v2887, v2899);
														let v2902 = select(v2898, v2891, v2899);
														var v2903 = f32();
														var v2904 = true;
														if (!(v2900 < v2806)) {
															v2903 = min(v2900, v2882);
															v2904 = false;
														}
														var v2905 = v2903;
														var v2906 = v2881;
														if v2904 {
															stack[v2881 * 2u] = select(v2887, v2894, v2899);
															stack[v2881 * 2u + 1u] = bitcast<u32>(v2900);
															v2905 = v2882;
															v2906 = (v2881 + 1u);
														}
														let v2907 = (v2902 < v2806);
														let v2908 = (v2901 & 7u);
														if (!(v2907 & (v2908 == 0u))) {
															v2875 = v2905;
															v2876 = v2906;
															v2877 = v2907;
															v2878 = v2908;
															v2879 = v2901;
															v2880 = v2902;
															break;
														}
														else {
															v2872 = v2906;
															v2873 = v2905;
															v2874 = v2901;
															continue;
														}
													}
													v2866 = v2880;
													v2867 = v2879;
													v2868 = v2875;
													v2869 = v2876;
													v2870 = v2877;
													v2871 = v2878;
												}
												var v2909 = f32();
												var v2910 = true;
												if (!v2870) {
													v2909 = min(v2866, v2868);
													v2910 = false;
												}
												var v2911 = v2856;
												var v2912 = v2857;
												var v2913 = v2858;
												var v2914 = v2859;
												var v2915 = v2909;
												if v2910 {
													var v2916 = v2859;
													var v2917 = v2858;
													var v2918 = v2857;
													var v2919 = v2856;
													if (v2871 != 0u) {
														let v2920 = (v2867 >> 3u);
														var v2921 = 0u;
														var v2922 = v2859;
														var v2923 = v2858;
														var v2924 = v2857;
														var v2925 = v2856;
														var v2926 = f32();
														var v2927 = u32();
														var v2928 = f32();
														var v2929 = u32();
														loop {
															let v2930 = v2921;
															let v2931 = v2922;
															let v2932 = v2923;
															let v2933 = v2924;
															let v2934 = v2925;
															let v2935 = (v2930 + v2920);
															let v2936 = v22 + v2935 * 27u;
															let v2937 = colliders_[v2936 + 4u];
															var v2938 = f32();
															var v2939 = u32();
															var v2940 = f32();
															var v2941 = true;
															if (v2937.x != 5u) {
																var v2942 = v2932;
																var v2943 = v2933;
																var v2944 = v2934;
																if v2842 {
																	let v2945 = colliders_[v2936 + 21u];
																	let v2946 = colliders_[v2936 + 22u];
																	let v2947 = (v2802 - bitcast<f32>(v2945.w));
																	let v2948 = (v2803 - bitcast<f32>(v2946.x));
																	let v2949 = (v2804 - bitcast<f32>(v2946.y));
																	let v2950 = colliders_[v2936 + 19u];
																	let v2951 = bitcast<f32>(v2950.z);
																	let v2952 = bitcast<f32>(v2950.w);
																	let v2953 = colliders_[v2936 + 20u];
																	let v2954 = bitcast<f32>(v2953.x);
																	let v2955 = (((v2947 * v2951) + (v2948 * v2952)) + (v2949 * v2954));
																	let v2956 = bitcast<f32>(v2953.y);
																	let v2957 = bitcast<f32>(v2953.z);
																	let v2958 = bitcast<f32>(v2953.w);
																	let v2959 = (((v2947 * v2956) + (v2948 * v2957)) + (v2949 * v2958));
																	let v2960 = bitcast<f32>(v2945.x);
																	let v2961 = bitcast<f32>(v2945.y);
																	let v2962 = bitcast<f32>(v2945.z);
																	let v2963 = (((v2947 * v2960) + (v2948 * v2961)) + (v2949 * v2962));
																	let v2964 = colliders_[v2936 + 4u];
																	let v2965 = bitcast<f32>(v2964.y);
																	let v2966 = bitcast<f32>(v2964.z);
																	let v2967 = bitcast<f32>(v2964.w);
																	var v2968 = f32();
																	var v2969 = f32();
																	var v2970 = f32();
																	var v2971 = f32();
																	var v2972 = false;
																	var v2973 = true;
																	if (i32(v2937.x) >= i32(2u)) {
																		var v2974 = f32();
																		var v2975 = f32();
																		var v2976 = f32();
																		var v2977 = f32();
																		var v2978 = false;
																		var v2979 = true;
																		if (i32(v2937.x) >= i32(3u)) {
																			var v2980 = f32();
																			var v2981 = f32();
																			var v2982 = f32();
																			var v2983 = f32();
																			var v2984 = true;
																			if (v2937.x == 3u) {
																				let v2985 = (v2959 - min(max(v2959, (v2965 - v2966)), (v2966 - v2965)));
																				let v2986 = sqrt(((v2963 * v2963) + ((v2955 * v2955) + (v2985 * v2985))));
																				let v2987 = (v2986 > 1e-12f);
																				let v2988 = (1f / v2986);
																				v2980 = select(0f, (v2963 * v2988), v2987);
																				v2981 = select(1f, (v2985 * v2988), v2987);
																				v2982 = select(0f, (v2955 * v2988), v2987);
																				v2983 = (v2986 - v2965);
																				v2984 = false;
																			}
																			v2974 = v2980;
																			v2975 = v2981;
																			v2976 = v2982;
																			v2977 = v2983;
																			v2978 = v2984;
																			v2979 = false;
																		}
																		var v2989 = v2974;
																		var v2990 = v2975;
																		var v2991 = v2976;
																		var v2992 = v2977;
																		if v2979 {
																			let v2993 = sqrt(((v2955 * v2955) + (v2963 * v2963)));
																			var v2994 = 1f;
																			var v2995 = 0f;
																			if (v2993 > 1e-12f) {
																				v2994 = (v2955 / v2993);
																				v2995 = (v2963 / v2993);
																			}
																			let v2996 = select(1f, (-1f), (v2959 < 0f));
																			let v2997 = (abs(v2993) - v2965);
																			let v2998 = (abs(v2959) - v2966);
																			let v2999 = max(v2997, 0f);
																			let v3000 = max(v2998, 0f);
																			let v3001 = sqrt(((v3000 * v3000) + (v2999 * v2999)));
																			var v3002 = f32();
																			var v3003 = f32();
																			var v3004 = f32();
																			var v3005 = true;
																			if (!(v3001 > 1e-12f)) {
																				var v3006 = v2996;
																				var v3007 = 0f;
																				var v3008 = v2998;
																				if ((!(v2998 >= (-1e+30f))) | (!(v2998 >= v2997))) {
																					let v3009 = (!(v2997 >= (-1e+30f)));
																					v3006 = 0f;
																					v3007 = select(1f, 0f, v3009);
																					v3008 = select(v2997, (-1e+30f), v3009);
																				}
																				v3002 = v3006;
																				v3003 = v3007;
																				v3004 = v3008;
																				v3005 = false;
																			}
																			var v3010 = v3004;
																			var v3011 = v3003;
																			var v3012 = v3002;
																			if v3005 {
																				let v3013 = (1f / v3001);
																				v3010 = v3001;
																				v3011 = (v2999 * v3013);
																				v3012 = ((v2996 * v3000) * v3013);
																			}
																			v2989 = ((v2995 * v3011) + 0f);
																			v2990 = ((v3011 * 0f) + v3012);
																			v2991 = ((v2994 * v3011) + 0f);
																			v2992 = v3010;
																		}
																		v2968 = v2989;
																		v2969 = v2990;
																		v2970 = v2991;
																		v2971 = v2992;
																		v2972 = v2978;
																		v2973 = false;
																	}
																	var v3014 = v2968;
																	var v3015 = v2969;
																	var v3016 = v2970;
																	var v3017 = v2971;
																	var v3018 = false;
																	var v3019 = v2972;
																	if v2973 {
																		var v3020 = f32();
																		var v3021 = f32();
																		var v3022 = f32();
																		var v3023 = f32();
																		var v3024 = true;
																		if (i32(v2937.x) >= i32(1u)) {
																			let v3025 = select(1f, (-1f), (v2955 < 0f));
																			let v3026 = select(1f, (-1f), (v2959 < 0f));
																			let v3027 = select(1f, (-1f), (v2963 < 0f));
																			let v3028 = (abs(v2955) - v2965);
																			let v3029 = (abs(v2959) - v2966);
																			let v3030 = (abs(v2963) - v2967);
																			let v3031 = max(v3028, 0f);
																			let v3032 = max(v3029, 0f);
																			let v3033 = max(v3030, 0f);
																			let v3034 = sqrt((((v3031 * v3031) + (v3032 * v3032)) + (v3033 * v3033)));
																			var v3035 = f32();
																			var v3036 = f32();
																			var v3037 = f32();
																			var v3038 = f32();
																			var v3039 = true;
																			if (!(v3034 > 1e-12f)) {
																				var v3040 = 0f;
																				var v3041 = v3026;
																				var v3042 = 0f;
																				var v3043 = v3029;
																				if select((!(v3029 >= v3030)), true, (!(v3029 >= v3028))) {
																					let v3044 = (!(v3028 >= v3030));
																					v3040 = select(0f, v3027, v3044);
																					v3041 = 0f;
																					v3042 = select(v3025, 0f, v3044);
																					v3043 = select(v3028, v3030, v3044);
																				}
																				v3035 = v3040;
																				v3036 = v3041;
																				v3037 = v3042;
																				v3038 = v3043;
																				v3039 = false;
																			}
																			var v3045 = v3035;
																			var v3046 = v3036;
																			var v3047 = v3037;
																			var v3048 = v3038;
																			if v3039 {
																				let v3049 = (1f / v3034);
																				v3045 = ((v3027 * v3033) * v3049);
																				v3046 = ((v3026 * v3032) * v3049);
																				v3047 = ((v3025 * v3031) * v3049);
																				v3048 = v3034;
																			}
																			v3020 = v3045;
																			v3021 = v3046;
																			v3022 = v3047;
																			v3023 = v3048;
																			v3024 = false;
																		}
																		var v3050 = false;
																		var v3051 = v2972;
																		if v3024 {
																			v3050 = true;
																			v3051 = (v2937.x != 0u);
																		}
																		v3014 = v3020;
																		v3015 = v3021;
																		v3016 = v3022;
																		v3017 = v3023;
																		v3018 = v3050;
																		v3019 = v3051;
																	}
																	var v3052 = v3014;
																	var v3053 = v3015;
																	var v3054 = v3016;
																	var v3055 = v3017;
																	var v3056 = v3018;
																	if v3019 {
																		v3052 = v2967;
																		v3053 = v2966;
																		v3054 = v2965;
																		v3055 = (((v2955 * v2965) + (v2959 * v2966)) + (v2963 * v2967));
																		v3056 = false;
																	}
																	var v3057 = v3055;
																	var v3058 = v3054;
																	var v3059 = v3053;
																	var v3060 = v3052;
																	if v3056 {
																		let v3061 = sqrt((((v2955 * v2955) + (v2959 * v2959)) + (v2963 * v2963)));
																		let v3062 = (v3061 > 1e-12f);
																		let v3063 = (1f / v3061);
																		v3057 = (v3061 - v2965);
																		v3058 = select(0f, (v2955 * v3063), v3062);
																		v3059 = select(1f, (v2959 * v3063), v3062);
																		v3060 = select(0f, (v2963 * v3063), v3062);
																	}
																	var v3064 = v2933;
																	if (v3057 < v2805) {
																		var v3065 = 0f;
																		var v3066 = 0f;
																		var v3067 = 0f;
																		if v2799 {
																			let v3068 = inverseSqrt(max(v3057, 1e-09f));
																			let v3069 = inverseSqrt(max((v2965 + v3057), 1e-09f));
																			var v3070 = false;
																			var v3071 = true;
																			if (i32(v2937.x) >= i32(4u)) {
																				v3070 = (v2937.x != 4u);
																				v3071 = false;
																			}
																			var v3072 = false;
																			var v3073 = v3070;
																			if v3071 {
																				v3072 = true;
																				v3073 = (v2937.x != 1u);
																			}
																			var v3074 = 0f;
																			var v3075 = 0f;
																			var v3076 = 0f;
																			var v3077 = v3072;
																			if v3073 {
																				let v3078 = (v3059 * 0f);
																				let v3079 = (v3078 - v3060);
																				let v3080 = ((v3060 * 0f) - (v3058 * 0f));
																				let v3081 = (v3058 - v3078);
																				let v3082 = inverseSqrt((((v3081 * v3081) + ((v3079 * v3079) + (v3080 * v3080))) + 1e-30f));
																				let v3083 = (v3079 * v3082);
																				let v3084 = (v3080 * v3082);
																				let v3085 = (v3081 * v3082);
																				var v3086 = f32();
																				var v3087 = f32();
																				var v3088 = f32();
																				var v3089 = true;
																				if (!((v2937.x != 0u) & (v3059 == 0f))) {
																					var v3090 = f32();
																					var v3091 = f32();
																					var v3092 = f32();
																					var v3093 = true;
																					if (v2937.x != 2u) {
																						v3090 = (v3060 * v3069);
																						v3091 = (v3059 * v3069);
																						v3092 = (v3058 * v3069);
																						v3093 = false;
																					}
																					var v3094 = v3090;
																					var v3095 = v3091;
																					var v3096 = v3092;
																					if v3093 {
																						v3094 = (v3068 * ((v3058 * v3084) - (v3059 * v3083)));
																						v3095 = (v3068 * ((v3060 * v3083) - (v3058 * v3085)));
																						v3096 = (v3068 * ((v3059 * v3085) - (v3060 * v3084)));
																					}
																					v3086 = v3094;
																					v3087 = v3095;
																					v3088 = v3096;
																					v3089 = false;
																				}
																				var v3097 = v3086;
																				var v3098 = v3087;
																				var v3099 = v3088;
																				if v3089 {
																					v3097 = (v3069 * v3085);
																					v3098 = (v3069 * v3084);
																					v3099 = (v3069 * v3083);
																				}
																				v3074 = v3097;
																				v3075 = v3098;
																				v3076 = v3099;
																				v3077 = false;
																			}
																			var v3100 = v3074;
																			var v3101 = v3075;
																			var v3102 = v3076;
																			if v3077 {
																				let v3103 = select(0f, 1f, (v3058 == 0f));
																				let v3104 = select(0f, 1f, (v3059 == 0f));
																				let v3105 = select(0f, 1f, (v3060 == 0f));
																				let v3106 = ((v3103 + v3104) + v3105);
																				var v3107 = f32();
																				var v3108 = f32();
																				var v3109 = f32();
																				var v3110 = true;
																				if (!(v3106 == 0f)) {
																					var v3111 = 0f;
																					var v3112 = 0f;
																					var v3113 = 0f;
																					if (v3106 == 1f) {
																						v3111 = (((v3058 * v3104) - (v3059 * v3103)) * v3068);
																						v3112 = (((v3060 * v3103) - (v3058 * v3105)) * v3068);
																						v3113 = (((v3059 * v3105) - (v3060 * v3104)) * v3068);
																					}
																					v3107 = v3111;
																					v3108 = v3112;
																					v3109 = v3113;
																					v3110 = false;
																				}
																				var v3114 = v3107;
																				var v3115 = v3108;
																				var v3116 = v3109;
																				if v3110 {
																					v3114 = (v3060 * v3068);
																					v3115 = (v3059 * v3068);
																					v3116 = (v3058 * v3068);
																				}
																				v3100 = v3114;
																				v3101 = v3115;
																				v3102 = v3116;
																			}
																			v3065 = v3100;
																			v3066 = v3101;
																			v3067 = v3102;
																		}
																		var v3117 = v3057;
																		var v3118 = true;
																		if v2799 {
																			let v3119 = colliders_[v2936 + 25u];
																			var v3120 = f32();
																			var v3121 = false;
																			if (!(bitcast<f32>(v3119.y) > 0f)) {
																				let v3122 = colliders_[v2936 + 26u];
																				let v3123 = (v123 * bitcast<f32>(v3122.y));
																				let v3124 = (v123 * bitcast<f32>(v3122.z));
																				let v3125 = (v123 * bitcast<f32>(v3122.w));
																				let v3126 = select((v3125 * 1e+06f), v3125, v124);
																				v3120 = (v3057 + (v29 * min((((((v3123 + v3124) + v3126) * 0.7853982f) / (((v3123 * v3126) + ((v3123 * v3124) + (v3124 * v3126))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3121 = true;
																			}
																			v3117 = v3120;
																			v3118 = v3121;
																		}
																		var v3127 = v2933;
																		if v3118 {
																			let v3128 = (((v2951 * v3058) + (v2956 * v3059)) + (v2960 * v3060));
																			let v3129 = (((v2952 * v3058) + (v2957 * v3059)) + (v2961 * v3060));
																			let v3130 = (((v2954 * v3058) + (v2958 * v3059)) + (v2962 * v3060));
																			let v3131 = (((v2951 * v3067) + (v2956 * v3066)) + (v2960 * v3065));
																			let v3132 = (((v2952 * v3067) + (v2957 * v3066)) + (v2961 * v3065));
																			let v3133 = (((v2954 * v3067) + (v2958 * v3066)) + (v2962 * v3065));
																			var v3134 = 0u;
																			var v3135 = true;
																			if (v2933 != 0u) {
																				let v3136 = (v3128 * v3117);
																				let v3137 = (v3129 * v3117);
																				let v3138 = (v3130 * v3117);
																				let v3139 = (!(v2799 & (((v3133 * v3133) + ((v3131 * v3131) + (v3132 * v3132))) == 0f)));
																				var v3140 = 0u;
																				var v3141 = bool();
																				var v3142 = u32();
																				loop {
																					let v3143 = v3140;
																					let v3144 = v3143 * 2u;
																					let v3145 = stack[v3144 * 4u + 67u];
																					let v3146 = bitcast<f32>(v3145);
																					var v3147 = u32();
																					var v3148 = true;
																					var v3149 = v3143;
																					var v3150 = true;
																					if (v3146 <= v3117) {
																						let v3151 = stack[v3144 * 4u + 64u];
																						let v3152 = bitcast<f32>(v3151);
																						let v3153 = stack[v3144 * 4u + 65u];
																						let v3154 = bitcast<f32>(v3153);
																						let v3155 = stack[v3144 * 4u + 66u];
																						let v3156 = bitcast<f32>(v3155);
																						let v3157 = (((v3128 * v3152) + (v3129 * v3154)) + (v3130 * v3156));
																						let v3158 = (v2799 & (v3157 > 0.42f));
																						var v3159 = false;
																						var v3160 = (!v3158);
																						if v3158 {
																							v3159 = true;
																							v3160 = (!((v3117 - v3146) < (v3146 * (1f - v3157))));
																						}
																						var v3161 = true;
																						var v3162 = v3159;
																						if v3160 {
																							var v3163 = bool();
																							var v3164 = false;
																							var v3165 = true;
																							if v3139 {
																								var v3166 = bool();
																								var v3167 = false;
																								if (!(v2799 & (v3157 > 0.48f))) {
																									v3166 = ((v3146 - ((v3138 * v3156) + ((v3136 * v3152) + (v3137 * v3154)))) <= (abs(v3146) * 0.3f));
																									v3167 = true;
																								}
																								v3163 = v3166;
																								v3164 = v3167;
																								v3165 = false;
																							}
																							var v3168 = v3163;
																							var v3169 = v3164;
																							if v3165 {
																								v3168 = (v3157 > 0.95f);
																								v3169 = true;
																							}
																							var v3170 = v3165;
																							var v3171 = false;
																							if v3169 {
																								v3170 = false;
																								v3171 = (!v3168);
																							}
																							v3161 = v3170;
																							v3162 = v3171;
																						}
																						var v3172 = u32();
																						var v3173 = v3161;
																						var v3174 = true;
																						if v3162 {
																							let v3175 = (v3143 + 1u);
																							v3172 = v3175;
																							v3173 = true;
																							v3174 = (v3175 == v2933);
																						}
																						v3147 = v3172;
																						v3148 = v3173;
																						v3149 = v2933;
																						v3150 = v3174;
																					}
																					if v3150 {
																						v3141 = v3148;
																						v3142 = v3149;
																						break;
																					}
																					else {
																						v3140 = v3147;
																						continue;
																					}
																				}
																				v3134 = v3142;
																				v3135 = v3141;
																			}
																			var v3176 = v2933;
																			if v3135 {
																				var v3177 = v3134;
																				var v3178 = v2935;
																				var v3179 = v3133;
																				var v3180 = v3132;
																				var v3181 = v3131;
																				var v3182 = v3117;
																				var v3183 = v3130;
																				var v3184 = v3129;
																				var v3185 = v3128;
																				if (v3134 < v2933) {
																					let v3186 = (abs(v3117) * 0.3f);
																					var v3187 = v3134;
																					var v3188 = v3134;
																					var v3189 = v2935;
																					var v3190 = v3133;
																					var v3191 = v3132;
																					var v3192 = v3131;
																					var v3193 = v3117;
																					var v3194 = v3130;
																					var v3195 = v3129;
																					var v3196 = v3128;
																					var v3197 = f32();
																					var v3198 = f32();
																					var v3199 = f32();
																					var v3200 = f32();
																					var v3201 = f32();
																					var v3202 = f32();
																					var v3203 = f32();
																					var v3204 = u32();
																					var v3205 = u32();
																					loop {
																						let v3206 = v3187;
																						let v3207 = v3188;
																						let v3208 = v3189;
																						let v3209 = v3190;
																						let v3210 = v3191;
																						let v3211 = v3192;
																						let v3212 = v3193;
																						let v3213 = v3194;
																						let v3214 = v3195;
																						let v3215 = v3196;
																						let v3216 = v3206 * 2u;
																						let v3217 = stack[v3216 * 4u + 64u];
																						let v3218 = bitcast<f32>(v3217);
																						let v3219 = stack[v3216 * 4u + 65u];
																						let v3220 = bitcast<f32>(v3219);
																						let v3221 = stack[v3216 * 4u + 66u];
																						let v3222 = bitcast<f32>(v3221);
																						let v3223 = stack[v3216 * 4u + 67u];
																						let v3224 = bitcast<f32>(v3223);
																						let v3225 = stack[v3216 * 4u + 68u];
																						let v3226 = bitcast<f32>(v3225);
																						let v3227 = stack[v3216 * 4u + 69u];
																						let v3228 = bitcast<f32>(v3227);
																						let v3229 = stack[v3216 * 4u + 70u];
																						let v3230 = bitcast<f32>(v3229);
																						let v3231 = stack[v3216 * 4u + 71u];
																						let v3232 = (((v3128 * v3218) + (v3129 * v3220)) + (v3130 * v3222));
																						let v3233 = (v2799 & (v3232 > 0.42f));
																						var v3234 = false;
																						var v3235 = (!v3233);
																						if v3233 {
																							v3234 = true;
																							v3235 = (!((v3224 - v3117) < (v3117 * (1f - v3232))));
																						}
																						var v3236 = v3234;
																						if v3235 {
																							var v3237 = false;
																							var v3238 = v2800;
																							if v2799 {
																								v3237 = true;
																								v3238 = (!((((v3226 * v3226) + (v3228 * v3228)) + (v3230 * v3230)) == 0f));
																							}
																							var v3239 = bool();
																							var v3240 = false;
																							var v3241 = v3237;
																							if v3238 {
																								var v3242 = bool();
																								var v3243 = false;
																								if (!(v2799 & (v3232 > 0.48f))) {
																									v3242 = ((v3117 - ((v3130 * (v3222 * v3224)) + ((v3128 * (v3218 * v3224)) + (v3129 * (v3220 * v3224))))) <= v3186);
																									v3243 = true;
																								}
																								v3239 = v3242;
																								v3240 = v3243;
																								v3241 = false;
																							}
																							var v3244 = v3239;
																							var v3245 = v3240;
																							if v3241 {
																								v3244 = (v3232 > 0.95f);
																								v3245 = true;
																							}
																							var v3246 = false;
																							if v3245 {
																								v3246 = (!v3244);
																							}
																							v3236 = v3246;
																						}
																						var v3247 = v3215;
																						var v3248 = v3214;
																						var v3249 = v3213;
																						var v3250 = v3212;
																						var v3251 = v3211;
																						var v3252 = v3210;
																						var v3253 = v3209;
																						var v3254 = v3208;
																						var v3255 = v3207;
																						if v3236 {
																							let v3256 = v3207 * 2u;
																							stack[v3256 * 4u + 64u] = bitcast<u32>(v3215);
																							stack[v3256 * 4u + 65u] = bitcast<u32>(v3214);
																							stack[v3256 * 4u + 66u] = bitcast<u32>(v3213);
																							stack[v3256 * 4u + 67u] = bitcast<u32>(v3212);
																							stack[v3256 * 4u + 68u] = bitcast<u32>(v3211);
																							stack[v3256 * 4u + 69u] = bitcast<u32>(v3210);
																							stack[v3256 * 4u + 70u] = bitcast<u32>(v3209);
																							stack[v3256 * 4u + 71u] = v3208;
																							v3247 = v3218;
																							v3248 = v3220;
																							v3249 = v3222;
																							v3250 = v3224;
																							v3251 = v3226;
																							v3252 = v3228;
																							v3253 = v3230;
																							v3254 = v3231;
																							v3255 = (v3207 + 1u);
																						}
																						let v3257 = (v3206 + 1u);
																						if (v3257 == v2933) {
																							v3197 = v3247;
																							v3198 = v3248;
																							v3199 = v3249;
																							v3200 = v3250;
																							v3201 = v3251;
																							v3202 = v3252;
																							v3203 = v3253;
																							v3204 = v3254;
																							v3205 = v3255;
																							break;
																						}
																						else {
																							v3187 = v3257;
																							v3188 = v3255;
																							v3189 = v3254;
																							v3190 = v3253;
																							v3191 = v3252;
																							v3192 = v3251;
																							v3193 = v3250;
																							v3194 = v3249;
																							v3195 = v3248;
																							v3196 = v3247;
																							continue;
																						}
																					}
																					v3177 = v3205;
																					v3178 = v3204;
																					v3179 = v3203;
																					v3180 = v3202;
																					v3181 = v3201;
																					v3182 = v3200;
																					v3183 = v3199;
																					v3184 = v3198;
																					v3185 = v3197;
																				}
																				var v3258 = v3177;
																				if (v3177 < 4u) {
																					let v3259 = v3177 * 2u;
																					stack[v3259 * 4u + 64u] = bitcast<u32>(v3185);
																					stack[v3259 * 4u + 65u] = bitcast<u32>(v3184);
																					stack[v3259 * 4u + 66u] = bitcast<u32>(v3183);
																					stack[v3259 * 4u + 67u] = bitcast<u32>(v3182);
																					stack[v3259 * 4u + 68u] = bitcast<u32>(v3181);
																					stack[v3259 * 4u + 69u] = bitcast<u32>(v3180);
																					stack[v3259 * 4u + 70u] = bitcast<u32>(v3179);
																					stack[v3259 * 4u + 71u] = v3178;
																					v3258 = (v3177 + 1u);
																				}
																				v3176 = v3258;
																			}
																			v3127 = v3176;
																		}
																		v3064 = v3127;
																	}
																	let v3260 = colliders_[v2936 + 22u];
																	let v3261 = colliders_[v2936 + 23u];
																	let v3262 = bitcast<f32>(v3261.y);
																	let v3263 = bitcast<f32>(v3261.z);
																	let v3264 = bitcast<f32>(v3261.w);
																	let v3265 = colliders_[v2936 + 21u];
																	let v3266 = (v2802 - bitcast<f32>(v3265.w));
																	let v3267 = (v2803 - bitcast<f32>(v3260.x));
																	let v3268 = (v2804 - bitcast<f32>(v3260.y));
																	let v3269 = (bitcast<f32>(v3260.z) + ((v3263 * v3268) - (v3264 * v3267)));
																	let v3270 = (bitcast<f32>(v3260.w) + ((v3264 * v3266) - (v3262 * v3268)));
																	let v3271 = (bitcast<f32>(v3261.x) + ((v3262 * v3267) - (v3263 * v3266)));
																	let v3272 = colliders_[v2936 + 2u];
																	let v3273 = (bitcast<f32>(v3272.z) + (sqrt(((v3271 * v3271) + ((v3269 * v3269) + (v3270 * v3270)))) * 2f));
																	let v3274 = colliders_[v2936 + 24u];
																	let v3275 = (v3057 - (v28 * v3273));
																	v2942 = min(v2932, v3275);
																	v2943 = v3064;
																	v2944 = min(v2934, (v3275 - select(3e+38f, (v125 * v3273), (v3274.w == 4294967295u))));
																}
																v2938 = v2942;
																v2939 = v2943;
																v2940 = v2944;
																v2941 = false;
															}
															var v3276 = v2940;
															var v3277 = v2939;
															var v3278 = v2938;
															var v3279 = v2931;
															if v2941 {
																let v3280 = (v2931 + 1u);
																let v3281 = (v2931 - v2826);
																if (v3281 < 8u) {
																	local0[v3281] = v2935;
																}
																v3276 = v2934;
																v3277 = v2933;
																v3278 = v2932;
																v3279 = v3280;
															}
															let v3282 = (v2930 + 1u);
															if (v3282 == v2871) {
																v2926 = v3276;
																v2927 = v3277;
																v2928 = v3278;
																v2929 = v3279;
																break;
															}
															else {
																v2921 = v3282;
																v2922 = v3279;
																v2923 = v3278;
																v2924 = v3277;
																v2925 = v3276;
																continue;
															}
														}
														v2916 = v2929;
														v2917 = v2928;
														v2918 = v2927;
														v2919 = v2926;
													}
													v2911 = v2919;
													v2912 = v2918;
													v2913 = v2917;
													v2914 = v2916;
													v2915 = v2868;
												}
												var v3283 = u32();
												var v3284 = u32();
												var v3285 = f32();
												var v3286 = true;
												if (v2869 != 0u) {
													let v3287 = (v2869 + 4294967295u);
													let v3288 = stack[v3287 * 2u];
													let v3289 = stack[v3287 * 2u + 1u];
													v3283 = v3287;
													v3284 = v3288;
													v3285 = bitcast<f32>(v3289);
													v3286 = false;
												}
												if v3286 {
													v2851 = v2911;
													v2852 = v2912;
													v2853 = v2913;
													v2854 = v2914;
													v2855 = v2915;
													break;
												}
												else {
													v2843 = v2911;
													v2844 = v2912;
													v2845 = v2913;
													v2846 = v2914;
													v2847 = v3285;
													v2848 = v3284;
													v2849 = v2915;
													v2850 = v3283;
													continue;
												}
											}
											v2832 = sqrt(v2855);
											v2833 = v2854;
											v2834 = v2853;
											v2835 = v2852;
											v2836 = v2851;
										}
										v2827 = v2836;
										v2828 = v2835;
										v2829 = v2834;
										v2830 = v2833;
										v2831 = v2832;
									}
									var v3290 = v2829;
									var v3291 = v2828;
									var v3292 = v2827;
									if (v2830 != v2826) {
										let v3293 = min(max((v2830 + v2822), 1u), 8u);
										var v3294 = 0u;
										var v3295 = v2829;
										var v3296 = v2828;
										var v3297 = v2827;
										var v3298 = f32();
										var v3299 = f32();
										var v3300 = u32();
										loop {
											let v3301 = v3294;
											let v3302 = v3295;
											let v3303 = v3296;
											let v3304 = v3297;
											let v3305 = local0[v3301];
											let v3306 = v22 + v3305 * 27u;
											let v3307 = colliders_[v3306 + 21u];
											let v3308 = colliders_[v3306 + 22u];
											let v3309 = colliders_[v3306 + 19u];
											let v3310 = bitcast<f32>(v3309.z);
											let v3311 = bitcast<f32>(v3309.w);
											let v3312 = colliders_[v3306 + 20u];
											let v3313 = bitcast<f32>(v3312.x);
											let v3314 = bitcast<f32>(v3312.y);
											let v3315 = bitcast<f32>(v3312.z);
											let v3316 = bitcast<f32>(v3312.w);
											let v3317 = bitcast<f32>(v3307.x);
											let v3318 = bitcast<f32>(v3307.y);
											let v3319 = bitcast<f32>(v3307.z);
											let v3320 = colliders_[v3306 + 5u];
											let v3321 = bitcast<f32>(v3320.x);
											let v3322 = bitcast<f32>(v3320.y);
											let v3323 = bitcast<f32>(v3320.z);
											let v3324 = bitcast<f32>(v3320.w);
											let v3325 = colliders_[v3306 + 6u];
											let v3326 = bitcast<f32>(v3325.x);
											let v3327 = bitcast<f32>(v3325.y);
											let v3328 = bitcast<f32>(v3325.z);
											let v3329 = bitcast<f32>(v3325.w);
											let v3330 = colliders_[v3306 + 7u];
											let v3331 = bitcast<f32>(v3330.x);
											let v3332 = colliders_[v3306 + 2u];
											let v3333 = bitcast<f32>(v3330.y);
											let v3334 = bitcast<f32>(v3330.z);
											let v3335 = bitcast<f32>(v3330.w);
											let v3336 = colliders_[v3306 + 8u];
											let v3337 = bitcast<f32>(v3336.x);
											let v3338 = bitcast<f32>(v3336.y);
											let v3339 = bitcast<f32>(v3336.z);
											let v3340 = bitcast<f32>(v3336.w);
											let v3341 = colliders_[v3306 + 9u];
											let v3342 = bitcast<f32>(v3341.x);
											let v3343 = bitcast<f32>(v3341.y);
											let v3344 = bitcast<f32>(v3341.z);
											let v3345 = bitcast<f32>(v3341.w);
											let v3346 = colliders_[v3306 + 10u];
											let v3347 = bitcast<f32>(v3346.x);
											let v3348 = (v2802 - bitcast<f32>(v3307.w));
											let v3349 = (v2803 - bitcast<f32>(v3308.x));
											let v3350 = (v2804 - bitcast<f32>(v3308.y));
											let v3351 = (((v3348 * v3310) + (v3349 * v3311)) + (v3350 * v3313));
											let v3352 = (((v3348 * v3314) + (v3349 * v3315)) + (v3350 * v3316));
											let v3353 = (((v3348 * v3317) + (v3349 * v3318)) + (v3350 * v3319));
											let v3354 = select(0f, (bitcast<f32>(v3332.w) + 0f), (bitcast<f32>(v3332.z) > 0f));
											let v3355 = (((v3351 * v3333) + (v3352 * v3337)) + (v3353 * v3340));
											let v3356 = (((v3351 * v3334) + (v3352 * v3338)) + (v3353 * v3342));
											let v3357 = (((v3351 * v3335) + (v3352 * v3339)) + (v3353 * v3343));
											let v3358 = colliders_[v3306 + 3u];
											let v3359 = colliders_[v3306];
											let v3360 = v3359.x + (v3358.x * u32(min(max((bitcast<f32>(v3358.y) * v3354), 0f), 7f))) * 2u;
											let v3361 = pool_[v3360 * 4u];
											let v3362 = pool_[v3360 * 4u + 1u];
											let v3363 = pool_[v3360 * 4u + 2u];
											let v3364 = pool_[v3360 * 4u + 3u];
											let v3365 = pool_[v3360 * 4u + 4u];
											let v3366 = pool_[v3360 * 4u + 5u];
											let v3367 = pool_[v3360 * 4u + 6u];
											let v3368 = pool_[v3360 * 4u + 7u];
											let v3369 = (v3344 * max(max((bitcast<f32>(v3361) - v3355), ((v3355 - bitcast<f32>(v3365)) + 0f)), 0f));
											let v3370 = (v3345 * max(max((bitcast<f32>(v3362) - v3356), ((v3356 - bitcast<f32>(v3366)) + 0f)), 0f));
											let v3371 = (v3347 * max(max((bitcast<f32>(v3363) - v3357), ((v3357 - bitcast<f32>(v3367)) + 0f)), 0f));
											let v3372 = (!(v3354 == 0f));
											let v3373 = (!((((v3328 * ((v3322 * v3327) - (v3323 * v3326))) + (((v3323 * v3324) - (v3321 * v3327)) * v3329)) + (((v3321 * v3326) - (v3322 * v3324)) * v3331)) > 0f));
											var v3374 = 0f;
											var v3375 = false;
											var v3376 = 0u;
											var v3377 = false;
											var v3378 = 0f;
											var v3379 = 0f;
											var v3380 = 0f;
											var v3381 = v2806;
											var v3382 = false;
											var v3383 = (((v3369 * v3369) + (v3370 * v3370)) + (v3371 * v3371));
											var v3384 = (v3368 | (v3364 << 3u));
											var v3385 = 3e+38f;
											var v3386 = 0u;
											var v3387 = f32();
											var v3388 = bool();
											var v3389 = u32();
											var v3390 = bool();
											var v3391 = f32();
											var v3392 = f32();
											var v3393 = f32();
											var v3394 = f32();
											var v3395 = bool();
											var v3396 = f32();
											var v3397 = bool();
											loop {
												let v3398 = v3374;
												let v3399 = v3375;
												let v3400 = v3376;
												let v3401 = v3377;
												let v3402 = v3378;
												let v3403 = v3379;
												let v3404 = v3380;
												let v3405 = v3381;
												let v3406 = v3382;
												let v3407 = v3383;
												let v3408 = v3384;
												let v3409 = v3385;
												let v3410 = v3386;
												let v3411 = (v3407 < v3405);
												let v3412 = (v3408 & 7u);
												var v3413 = v3407;
												var v3414 = v3408;
												var v3415 = v3409;
												var v3416 = v3410;
												var v3417 = v3411;
												var v3418 = v3412;
												if (v3411 & (v3412 == 0u)) {
													var v3419 = v3410;
													var v3420 = v3409;
													var v3421 = v3408;
													var v3422 = f32();
													var v3423 = u32();
													var v3424 = bool();
													var v3425 = u32();
													var v3426 = u32();
													var v3427 = f32();
													loop {
														let v3428 = v3419;
														let v3429 = v3420;
														let v3430 = v3421;
														let v3431 = v3360 + (v3430 >> 3u) * 2u;
														let v3432 = pool_[v3431 * 4u];
														let v3433 = pool_[v3431 * 4u + 1u];
														let v3434 = pool_[v3431 * 4u + 2u];
														let v3435 = pool_[v3431 * 4u + 3u];
														let v3436 = pool_[v3431 * 4u + 4u];
														let v3437 = pool_[v3431 * 4u + 5u];
														let v3438 = pool_[v3431 * 4u + 6u];
														let v3439 = pool_[v3431 * 4u + 7u];
														let v3440 = (v3439 | (v3435 << 3u));
														let v3441 = (v3344 * max(max((bitcast<f32>(v3432) - v3355), ((v3355 - bitcast<f32>(v3436)) + 0f)), 0f));
														let v3442 = (v3345 * max(max((bitcast<f32>(v3433) - v3356), ((v3356 - bitcast<f32>(v3437)) + 0f)), 0f));
														let v3443 = (v3347 * max(max((bitcast<f32>(v3434) - v3357), ((v3357 - bitcast<f32>(v3438)) + 0f)), 0f));
														let v3444 = (((v3441 * v3441) + (v3442 * v3442)) + (v3443 * v3443));
														let v3445 = pool_[v3431 * 4u + 8u];
														let v3446 = pool_[v3431 * 4u + 9u];
														let v3447 = pool_[v3431 * 4u + 10u];
														let v3448 = pool_[v3431 * 4u + 11u];
														let v3449 = pool_[v3431 * 4u + 12u];
														let v3450 = pool_[v3431 * 4u + 13u];
														let v3451 = pool_[v3431 * 4u + 14u];
														let v3452 = pool_[v3431 * 4u + 15u];
														let v3453 = (v3452 | (v3448 << 3u));
														let v3454 = (v3344 * max(max((bitcast<f32>(v3445) - v3355), ((v3355 - bitcast<f32>(v3449)) + 0f)), 0f));
														let v3455 = (v3345 * max(max((bitcast<f32>(v3446) - v3356), ((v3356 - bitcast<f32>(v3450)) + 0f)), 0f));
														let v3456 = (v3347 * max(max((bitcast<f32>(v3447) - v3357), ((v3357 - bitcast<f32>(v3451)) + 0f)), 0f));
														let v3457 = (((v3454 * v3454) + (v3455 * v3455)) + (v3456 * v3456));
														let v3458 = (v3444 <= v3457);
														let v3459 = select(v3444, v3457, v3458);
														let v3460 = select(v3453, v3440, v3458);
														let v3461 = select(v3457, v3444, v3458);
														var v3462 = f32();
														var v3463 = true;
														if (!(v3459 < v3405)) {
															v3462 = min(v3459, v3429);
															v3463 = false;
														}
														var v3464 = v3462;
														var v3465 = v3428;
														if v3463 {
															stack[v3428 * 2u] = select(v3440, v3453, v3458);
															stack[v3428 * 2u + 1u] = bitcast<u32>(v3459);
															v3464 = v3429;
															v3465 = (v3428 + 1u);
														}
														let v3466 = (v3461 < v3405);
														let v3467 = (v3460 & 7u);
														if (!(v3466 & (v3467 == 0u))) {
															v3422 = v3464;
															v3423 = v3465;
															v3424 = v3466;
															v3425 = v3467;
															v3426 = v3460;
															v3427 = v3461;
															break;
														}
														else {
															v3419 = v3465;
															v3420 = v3464;
															v3421 = v3460;
															continue;
														}
													}
													v3413 = v3427;
													v3414 = v3426;
													v3415 = v3422;
													v3416 = v3423;
													v3417 = v3424;
													v3418 = v3425;
												}
												var v3468 = f32();
												var v3469 = true;
												if (!v3417) {
													v3468 = min(v3413, v3415);
													v3469 = false;
												}
												var v3470 = v3398;
												var v3471 = v3399;
												var v3472 = v3400;
												var v3473 = v3401;
												var v3474 = v3402;
												var v3475 = v3403;
												var v3476 = v3404;
												var v3477 = v3405;
												var v3478 = v3406;
												var v3479 = v3468;
												if v3469 {
													var v3480 = v3406;
													var v3481 = v3405;
													var v3482 = v3404;
													var v3483 = v3403;
													var v3484 = v3402;
													var v3485 = v3401;
													var v3486 = v3400;
													var v3487 = v3399;
													var v3488 = v3398;
													if (v3418 != 0u) {
														let v3489 = (v3414 >> 3u);
														let v3490 = colliders_[v3306];
														var v3491 = 0u;
														var v3492 = v3405;
														var v3493 = v3404;
														var v3494 = v3403;
														var v3495 = v3402;
														var v3496 = v3401;
														var v3497 = v3400;
														var v3498 = v3399;
														var v3499 = v3398;
														var v3500 = f32();
														var v3501 = bool();
														var v3502 = u32();
														var v3503 = bool();
														var v3504 = f32();
														var v3505 = f32();
														var v3506 = f32();
														var v3507 = f32();
														loop {
															let v3508 = v3491;
															let v3509 = v3492;
															let v3510 = v3493;
															let v3511 = v3494;
															let v3512 = v3495;
															let v3513 = v3496;
															let v3514 = v3497;
															let v3515 = v3498;
															let v3516 = v3499;
															let v3517 = (v3508 + v3489);
															let v3518 = (v3517 * 3u);
															let v3519 = v3490.z + v3518;
															let v3520 = pool_[v3519 * 4u];
															let v3521 = bitcast<f32>(v3520);
															let v3522 = pool_[v3519 * 4u + 1u];
															let v3523 = bitcast<f32>(v3522);
															let v3524 = pool_[v3519 * 4u + 2u];
															let v3525 = bitcast<f32>(v3524);
															let v3526 = pool_[v3519 * 4u + 4u];
															let v3527 = bitcast<f32>(v3526);
															let v3528 = pool_[v3519 * 4u + 5u];
															let v3529 = bitcast<f32>(v3528);
															let v3530 = pool_[v3519 * 4u + 6u];
															let v3531 = bitcast<f32>(v3530);
															let v3532 = pool_[v3519 * 4u + 8u];
															let v3533 = bitcast<f32>(v3532);
															let v3534 = pool_[v3519 * 4u + 9u];
															let v3535 = bitcast<f32>(v3534);
															let v3536 = pool_[v3519 * 4u + 10u];
															let v3537 = bitcast<f32>(v3536);
															var v3538 = v3521;
															var v3539 = v3523;
															var v3540 = v3525;
															var v3541 = v3527;
															var v3542 = v3529;
															var v3543 = v3531;
															var v3544 = v3533;
															var v3545 = v3535;
															var v3546 = v3537;
															if v3372 {
																let v3547 = colliders_[v3306 + 2u];
																let v3548 = v3547.x + v3518;
																let v3549 = pool_[v3548 * 4u];
																let v3550 = pool_[v3548 * 4u + 1u];
																let v3551 = pool_[v3548 * 4u + 2u];
																let v3552 = pool_[v3548 * 4u + 4u];
																let v3553 = pool_[v3548 * 4u + 5u];
																let v3554 = pool_[v3548 * 4u + 6u];
																let v3555 = pool_[v3548 * 4u + 8u];
																let v3556 = pool_[v3548 * 4u + 9u];
																let v3557 = pool_[v3548 * 4u + 10u];
																v3538 = (v3521 - (v3354 * bitcast<f32>(v3549)));
																v3539 = (v3523 - (v3354 * bitcast<f32>(v3550)));
																v3540 = (v3525 - (v3354 * bitcast<f32>(v3551)));
																v3541 = (v3527 - (v3354 * bitcast<f32>(v3552)));
																v3542 = (v3529 - (v3354 * bitcast<f32>(v3553)));
																v3543 = (v3531 - (v3354 * bitcast<f32>(v3554)));
																v3544 = (v3533 - (v3354 * bitcast<f32>(v3555)));
																v3545 = (v3535 - (v3354 * bitcast<f32>(v3556)));
																v3546 = (v3537 - (v3354 * bitcast<f32>(v3557)));
															}
															let v3558 = (v3538 - v3355);
															let v3559 = (v3539 - v3356);
															let v3560 = (v3540 - v3357);
															let v3561 = (v3541 - v3355);
															let v3562 = (v3542 - v3356);
															let v3563 = (v3543 - v3357);
															let v3564 = (v3544 - v3355);
															let v3565 = (v3545 - v3356);
															let v3566 = (v3546 - v3357);
															let v3567 = (v3344 * max(max(min(min(v3558, v3561), v3564), (0f - max(max(v3558, v3561), v3564))), 0f));
															let v3568 = (v3345 * max(max(min(min(v3559, v3562), v3565), (0f - max(max(v3559, v3562), v3565))), 0f));
															let v3569 = (v3347 * max(max(min(min(v3560, v3563), v3566), (0f - max(max(v3560, v3563), v3566))), 0f));
															var v3570 = v3516;
															var v3571 = v3515;
															var v3572 = v3514;
															var v3573 = v3513;
															var v3574 = v3512;
															var v3575 = v3511;
															var v3576 = v3510;
															var v3577 = v3509;
															if (!((((v3567 * v3567) + (v3568 * v3568)) + (v3569 * v3569)) >= v3509)) {
																let v3578 = (((v3321 * v3558) + (v3324 * v3559)) + (v3328 * v3560));
																let v3579 = (((v3322 * v3558) + (v3326 * v3559)) + (v3329 * v3560));
																let v3580 = (((v3323 * v3558) + (v3327 * v3559)) + (v3331 * v3560));
																let v3581 = (((v3321 * v3561) + (v3324 * v3562)) + (v3328 * v3563));
																let v3582 = (((v3322 * v3561) + (v3326 * v3562)) + (v3329 * v3563));
																let v3583 = (((v3323 * v3561) + (v3327 * v3562)) + (v3331 * v3563));
																let v3584 = (((v3321 * v3564) + (v3324 * v3565)) + (v3328 * v3566));
																let v3585 = (((v3322 * v3564) + (v3326 * v3565)) + (v3329 * v3566));
																let v3586 = (((v3323 * v3564) + (v3327 * v3565)) + (v3331 * v3566));
																let v3587 = (v3581 - v3578);
																let v3588 = (v3582 - v3579);
																let v3589 = (v3583 - v3580);
																let v3590 = (v3584 - v3581);
																let v3591 = (v3585 - v3582);
																let v3592 = (v3586 - v3583);
																let v3593 = (v3578 - v3584);
																let v3594 = (v3579 - v3585);
																let v3595 = (v3580 - v3586);
																let v3596 = ((v3588 * v3592) - (v3589 * v3591));
																let v3597 = ((v3589 * v3590) - (v3587 * v3592));
																let v3598 = ((v3587 * v3591) - (v3588 * v3590));
																let v3599 = inverseSqrt((((v3598 * v3598) + ((v3596 * v3596) + (v3597 * v3597))) + 1e-30f));
																let v3600 = (v3596 * v3599);
																let v3601 = (v3597 * v3599);
																let v3602 = (v3598 * v3599);
																let v3603 = ((v3580 * v3602) + ((v3578 * v3600) + (v3579 * v3601)));
																let v3604 = (-v3603);
																var v3605 = v3509;
																var v3606 = v3510;
																var v3607 = v3511;
																var v3608 = v3512;
																var v3609 = v3513;
																var v3610 = v3514;
																var v3611 = v3515;
																var v3612 = v3516;
																if (!((v3603 * v3603) >= v3509)) {
																	let v3613 = ((((((v3578 * v3588) - (v3579 * v3587)) * v3602) + ((((v3579 * v3589) - (v3580 * v3588)) * v3600) + (((v3580 * v3587) - (v3578 * v3589)) * v3601))) > 0f) & (((((v3581 * v3591) - (v3582 * v3590)) * v3602) + ((((v3582 * v3592) - (v3583 * v3591)) * v3600) + (((v3583 * v3590) - (v3581 * v3592)) * v3601))) > 0f));
																	let v3614 = ((((((v3584 * v3594) - (v3585 * v3593)) * v3602) + ((((v3585 * v3595) - (v3586 * v3594)) * v3600) + (((v3586 * v3593) - (v3584 * v3595)) * v3601))) > 0f) & v3613);
																	var v3615 = f32();
																	var v3616 = f32();
																	var v3617 = f32();
																	var v3618 = false;
																	var v3619 = true;
																	if (!v3614) {
																		let v3620 = min(max(((-((v3580 * v3589) + ((v3578 * v3587) + (v3579 * v3588)))) / (((v3589 * v3589) + ((v3587 * v3587) + (v3588 * v3588))) + 1e-36f)), 0f), 1f);
																		let v3621 = (v3578 + (v3587 * v3620));
																		let v3622 = (v3579 + (v3588 * v3620));
																		let v3623 = (v3580 + (v3589 * v3620));
																		let v3624 = min(max(((-((v3583 * v3592) + ((v3581 * v3590) + (v3582 * v3591)))) / (((v3592 * v3592) + ((v3590 * v3590) + (v3591 * v3591))) + 1e-36f)), 0f), 1f);
																		let v3625 = (v3581 + (v3590 * v3624));
																		let v3626 = (v3582 + (v3591 * v3624));
																		let v3627 = (v3583 + (v3592 * v3624));
																		let v3628 = (((v3623 * v3623) + ((v3621 * v3621) + (v3622 * v3622))) < ((v3627 * v3627) + ((v3625 * v3625) + (v3626 * v3626))));
																		let v3629 = select(v3625, v3621, v3628);
																		let v3630 = select(v3626, v3622, v3628);
																		let v3631 = select(v3627, v3623, v3628);
																		let v3632 = min(max(((-((v3586 * v3595) + ((v3584 * v3593) + (v3585 * v3594)))) / (((v3595 * v3595) + ((v3593 * v3593) + (v3594 * v3594))) + 1e-36f)), 0f), 1f);
																		let v3633 = (v3584 + (v3593 * v3632));
																		let v3634 = (v3585 + (v3594 * v3632));
																		let v3635 = (v3586 + (v3595 * v3632));
																		let v3636 = (((v3631 * v3631) + ((v3629 * v3629) + (v3630 * v3630))) < ((v3635 * v3635) + ((v3633 * v3633) + (v3634 * v3634))));
																		let v3637 = select(v3633, v3629, v3636);
																		let v3638 = select(v3634, v3630, v3636);
																		let v3639 = select(v3635, v3631, v3636);
																		v3615 = (-v3639);
																		v3616 = (-v3638);
																		v3617 = (-v3637);
																		v3618 = (((v3639 * v3639) + ((v3637 * v3637) + (v3638 * v3638))) < v3509);
																		v3619 = false;
																	}
																	var v3640 = v3615;
																	var v3641 = v3616;
																	var v3642 = v3617;
																	var v3643 = v3618;
																	if v3619 {
																		v3640 = (v3602 * v3604);
																		v3641 = (v3601 * v3604);
																		v3642 = (v3600 * v3604);
																		v3643 = true;
																	}
																	var v3644 = v3509;
																	var v3645 = v3510;
																	var v3646 = v3511;
																	var v3647 = v3512;
																	var v3648 = v3513;
																	var v3649 = v3514;
																	var v3650 = v3515;
																	var v3651 = v3516;
																	if v3643 {
																		let v3652 = (((v3600 * v3642) + (v3601 * v3641)) + (v3602 * v3640));
																		let v3653 = (((v3642 * v3642) + (v3641 * v3641)) + (v3640 * v3640));
																		let v3654 = (v3653 > 1e-24f);
																		let v3655 = select(v3600, v3642, v3654);
																		let v3656 = select(v3601, v3641, v3654);
																		let v3657 = select(v3602, v3640, v3654);
																		let v3658 = (v3652 * v3652);
																		let v3659 = (v3658 < (v3653 * 0.9999f));
																		var v3660 = 0f;
																		if (v3658 > (v3653 * 0.9f)) {
																			let v3661 = v3519 + u32((v3373 != (!(v3652 > 0f))));
																			let v3662 = pool_[v3661 * 4u + 3u];
																			v3660 = bitcast<f32>(v3662);
																		}
																		v3644 = v3653;
																		v3645 = v3655;
																		v3646 = v3656;
																		v3647 = v3657;
																		v3648 = true;
																		v3649 = v3517;
																		v3650 = v3659;
																		v3651 = v3660;
																	}
																	v3605 = v3644;
																	v3606 = v3645;
																	v3607 = v3646;
																	v3608 = v3647;
																	v3609 = v3648;
																	v3610 = v3649;
																	v3611 = v3650;
																	v3612 = v3651;
																}
																v3570 = v3612;
																v3571 = v3611;
																v3572 = v3610;
																v3573 = v3609;
																v3574 = v3608;
																v3575 = v3607;
																v3576 = v3606;
																v3577 = v3605;
															}
															let v3663 = (v3508 + 1u);
															if (v3663 == v3418) {
																v3500 = v3570;
																v3501 = v3571;
																v3502 = v3572;
																v3503 = v3573;
																v3504 = v3574;
																v3505 = v3575;
																v3506 = v3576;
																v3507 = v3577;
																break;
															}
															else {
																v3491 = v3663;
																v3492 = v3577;
																v3493 = v3576;
																v3494 = v3575;
																v3495 = v3574;
																v3496 = v3573;
																v3497 = v3572;
																v3498 = v3571;
																v3499 = v3570;
																continue;
															}
														}
														v3480 = true;
														v3481 = v3507;
														v3482 = v3506;
														v3483 = v3505;
														v3484 = v3504;
														v3485 = v3503;
														v3486 = v3502;
														v3487 = v3501;
														v3488 = v3500;
													}
													v3470 = v3488;
													v3471 = v3487;
													v3472 = v3486;
													v3473 = v3485;
													v3474 = v3484;
													v3475 = v3483;
													v3476 = v3482;
													v3477 = v3481;
													v3478 = v3480;
													v3479 = v3415;
												}
												let v3664 = (!v3471);
												var v3665 = u32();
												var v3666 = u32();
												var v3667 = f32();
												var v3668 = true;
												if (v3416 != 0u) {
													let v3669 = (v3416 + 4294967295u);
													let v3670 = stack[v3669 * 2u];
													let v3671 = stack[v3669 * 2u + 1u];
													v3665 = v3669;
													v3666 = v3670;
													v3667 = bitcast<f32>(v3671);
													v3668 = false;
												}
												if v3668 {
													v3387 = v3470;
													v3388 = v3471;
													v3389 = v3472;
													v3390 = v3473;
													v3391 = v3474;
													v3392 = v3475;
													v3393 = v3476;
													v3394 = v3477;
													v3395 = v3478;
													v3396 = v3479;
													v3397 = v3664;
													break;
												}
												else {
													v3374 = v3470;
													v3375 = v3471;
													v3376 = v3472;
													v3377 = v3473;
													v3378 = v3474;
													v3379 = v3475;
													v3380 = v3476;
													v3381 = v3477;
													v3382 = v3478;
													v3383 = v3667;
													v3384 = v3666;
													v3385 = v3479;
													v3386 = v3665;
													continue;
												}
											}
											let v3672 = select(select(max(sqrt(v3396), v2805), v2805, v3395), sqrt(v3394), v3390);
											let v3673 = inverseSqrt((((v3391 * v3391) + ((v3392 * v3392) + (v3393 * v3393))) + 1e-30f));
											let v3674 = (v3393 * v3673);
											let v3675 = (v3392 * v3673);
											let v3676 = (v3391 * v3673);
											let v3677 = min(min(v3344, v3345), v3347);
											let v3678 = max(max((((v3321 * v3321) + (v3322 * v3322)) + (v3323 * v3323)), (((v3324 * v3324) + (v3326 * v3326)) + (v3327 * v3327))), (((v3328 * v3328) + (v3329 * v3329)) + (v3331 * v3331)));
											let v3679 = select(0f, v3677, ((v3677 * v3677) > (v3678 * 0.6f)));
											let v3680 = (v3679 * v3387);
											var v3681 = v3303;
											if (v3672 < v2805) {
												var v3682 = u32();
												var v3683 = f32();
												var v3684 = f32();
												var v3685 = f32();
												var v3686 = f32();
												var v3687 = f32();
												var v3688 = f32();
												var v3689 = f32();
												var v3690 = u32();
												var v3691 = u32();
												var v3692 = false;
												var v3693 = true;
												if v2800 {
													let v3694 = ((v3317 * v3676) + ((v3310 * v3674) + (v3314 * v3675)));
													let v3695 = ((v3318 * v3676) + ((v3311 * v3674) + (v3315 * v3675)));
													let v3696 = ((v3319 * v3676) + ((v3313 * v3674) + (v3316 * v3675)));
													let v3697 = (((v3310 * 0f) + (v3314 * 0f)) + (v3317 * 0f));
													let v3698 = (((v3311 * 0f) + (v3315 * 0f)) + (v3318 * 0f));
													let v3699 = (((v3313 * 0f) + (v3316 * 0f)) + (v3319 * 0f));
													let v3700 = ((v3389 << 12u) | v3305);
													var v3701 = 0u;
													var v3702 = true;
													if (v3303 != 0u) {
														let v3703 = (v3672 * v3694);
														let v3704 = (v3672 * v3695);
														let v3705 = (v3672 * v3696);
														var v3706 = 0u;
														var v3707 = bool();
														var v3708 = u32();
														loop {
															let v3709 = v3706;
															let v3710 = v3709 * 2u;
															let v3711 = stack[v3710 * 4u + 67u];
															let v3712 = bitcast<f32>(v3711);
															var v3713 = u32();
															var v3714 = true;
															var v3715 = v3709;
															var v3716 = true;
															if (v3712 <= v3672) {
																let v3717 = stack[v3710 * 4u + 64u];
																let v3718 = stack[v3710 * 4u + 65u];
																let v3719 = stack[v3710 * 4u + 66u];
																var v3720 = u32();
																var v3721 = false;
																var v3722 = true;
																if (!((v3712 - ((v3705 * bitcast<f32>(v3719)) + ((v3703 * bitcast<f32>(v3717)) + (v3704 * bitcast<f32>(v3718))))) <= (abs(v3712) * 0.3f))) {
																	let v3723 = (v3709 + 1u);
																	v3720 = v3723;
																	v3721 = true;
																	v3722 = (v3723 == v3303);
																}
																v3713 = v3720;
																v3714 = v3721;
																v3715 = v3303;
																v3716 = v3722;
															}
															if v3716 {
																v3707 = v3714;
																v3708 = v3715;
																break;
															}
															else {
																v3706 = v3713;
																continue;
															}
														}
														v3701 = v3708;
														v3702 = v3707;
													}
													var v3724 = u32();
													var v3725 = f32();
													var v3726 = f32();
													var v3727 = f32();
													var v3728 = f32();
													var v3729 = f32();
													var v3730 = f32();
													var v3731 = f32();
													var v3732 = u32();
													var v3733 = v3303;
													var v3734 = false;
													if v3702 {
														var v3735 = v3701;
														var v3736 = v3700;
														var v3737 = v3699;
														var v3738 = v3698;
														var v3739 = v3697;
														var v3740 = v3672;
														var v3741 = v3696;
														var v3742 = v3695;
														var v3743 = v3694;
														if (v3701 < v3303) {
															let v3744 = (abs(v3672) * 0.3f);
															var v3745 = v3701;
															var v3746 = v3701;
															var v3747 = v3700;
															var v3748 = v3699;
															var v3749 = v3698;
															var v3750 = v3697;
															var v3751 = v3672;
															var v3752 = v3696;
															var v3753 = v3695;
															var v3754 = v3694;
															var v3755 = f32();
															var v3756 = f32();
															var v3757 = f32();
															var v3758 = f32();
															var v3759 = f32();
															var v3760 = f32();
															var v3761 = f32();
															var v3762 = u32();
															var v3763 = u32();
															loop {
																let v3764 = v3745;
																let v3765 = v3746;
																let v3766 = v3747;
																let v3767 = v3748;
																let v3768 = v3749;
																let v3769 = v3750;
																let v3770 = v3751;
																let v3771 = v3752;
																let v3772 = v3753;
																let v3773 = v3754;
																let v3774 = v3764 * 2u;
																let v3775 = stack[v3774 * 4u + 64u];
																let v3776 = bitcast<f32>(v3775);
																let v3777 = stack[v3774 * 4u + 65u];
																let v3778 = bitcast<f32>(v3777);
																let v3779 = stack[v3774 * 4u + 66u];
																let v3780 = bitcast<f32>(v3779);
																let v3781 = stack[v3774 * 4u + 67u];
																let v3782 = bitcast<f32>(v3781);
																var v3783 = v3773;
																var v3784 = v3772;
																var v3785 = v3771;
																var v3786 = v3770;
																var v3787 = v3769;
																var v3788 = v3768;
																var v3789 = v3767;
																var v3790 = v3766;
																var v3791 = v3765;
																if (!((v3672 - ((v3696 * (v3780 * v3782)) + ((v3694 * (v3776 * v3782)) + (v3695 * (v3778 * v3782))))) <= v3744)) {
																	let v3792 = stack[v3774 * 4u + 71u];
																	let v3793 = stack[v3774 * 4u + 70u];
																	let v3794 = stack[v3774 * 4u + 69u];
																	let v3795 = stack[v3774 * 4u + 68u];
																	let v3796 = v3765 * 2u;
																	stack[v3796 * 4u + 64u] = bitcast<u32>(v3773);
																	stack[v3796 * 4u + 65u] = bitcast<u32>(v3772);
																	stack[v3796 * 4u + 66u] = bitcast<u32>(v3771);
																	stack[v3796 * 4u + 67u] = bitcast<u32>(v3770);
																	stack[v3796 * 4u + 68u] = bitcast<u32>(v3769);
																	stack[v3796 * 4u + 69u] = bitcast<u32>(v3768);
																	stack[v3796 * 4u + 70u] = bitcast<u32>(v3767);
																	stack[v3796 * 4u + 71u] = v3766;
																	v3783 = v3776;
																	v3784 = v3778;
																	v3785 = v3780;
																	v3786 = v3782;
																	v3787 = bitcast<f32>(v3795);
																	v3788 = bitcast<f32>(v3794);
																	v3789 = bitcast<f32>(v3793);
																	v3790 = v3792;
																	v3791 = (v3765 + 1u);
																}
																let v3797 = (v3764 + 1u);
																if (v3797 == v3303) {
																	v3755 = v3783;
																	v3756 = v3784;
																	v3757 = v3785;
																	v3758 = v3786;
																	v3759 = v3787;
																	v3760 = v3788;
																	v3761 = v3789;
																	v3762 = v3790;
																	v3763 = v3791;
																	break;
																}
																else {
																	v3745 = v3797;
																	v3746 = v3791;
																	v3747 = v3790;
																	v3748 = v3789;
																	v3749 = v3788;
																	v3750 = v3787;
																	v3751 = v3786;
																	v3752 = v3785;
																	v3753 = v3784;
																	v3754 = v3783;
																	continue;
																}
															}
															v3735 = v3763;
															v3736 = v3762;
															v3737 = v3761;
															v3738 = v3760;
															v3739 = v3759;
															v3740 = v3758;
															v3741 = v3757;
															v3742 = v3756;
															v3743 = v3755;
														}
														v3724 = v3736;
														v3725 = v3737;
														v3726 = v3738;
														v3727 = v3739;
														v3728 = v3740;
														v3729 = v3741;
														v3730 = v3742;
														v3731 = v3743;
														v3732 = v3735;
														v3733 = v3735;
														v3734 = (v3735 < 4u);
													}
													v3682 = v3724;
													v3683 = v3725;
													v3684 = v3726;
													v3685 = v3727;
													v3686 = v3728;
													v3687 = v3729;
													v3688 = v3730;
													v3689 = v3731;
													v3690 = v3732;
													v3691 = v3733;
													v3692 = v3734;
													v3693 = false;
												}
												var v3798 = v3682;
												var v3799 = v3683;
												var v3800 = v3684;
												var v3801 = v3685;
												var v3802 = v3686;
												var v3803 = v3687;
												var v3804 = v3688;
												var v3805 = v3689;
												var v3806 = v3690;
												var v3807 = v3691;
												var v3808 = v3692;
												if v3693 {
													let v3809 = colliders_[v3306 + 1u];
													let v3810 = (v3389 * 3u);
													let v3811 = v3809.x * 4u + v3810;
													let v3812 = pool_[v3811];
													let v3813 = pool_[v3811 + 1u];
													let v3814 = pool_[v3811 + 2u];
													let v3815 = ((v3813 | v3812) | v3814);
													var v3816 = v3676;
													var v3817 = v3675;
													var v3818 = v3674;
													var v3819 = v3672;
													if ((v3815 & 1073741823u) != 0u) {
														let v3820 = colliders_[v3306];
														let v3821 = (v3353 - (v3672 * v3676));
														let v3822 = (v3352 - (v3672 * v3675));
														let v3823 = (v3351 - (v3672 * v3674));
														let v3824 = v3820.z + v3810;
														let v3825 = pool_[v3824 * 4u];
														let v3826 = bitcast<f32>(v3825);
														let v3827 = pool_[v3824 * 4u + 1u];
														let v3828 = bitcast<f32>(v3827);
														let v3829 = pool_[v3824 * 4u + 2u];
														let v3830 = bitcast<f32>(v3829);
														let v3831 = ((((v3321 * v3826) + (v3324 * v3828)) + (v3328 * v3830)) - v3823);
														let v3832 = ((((v3322 * v3826) + (v3326 * v3828)) + (v3329 * v3830)) - v3822);
														let v3833 = ((((v3323 * v3826) + (v3327 * v3828)) + (v3331 * v3830)) - v3821);
														stack[0u] = bitcast<u32>(v3831);
														stack[1u] = bitcast<u32>(v3832);
														stack[2u] = bitcast<u32>(v3833);
														let v3834 = pool_[v3824 * 4u + 4u];
														let v3835 = bitcast<f32>(v3834);
														let v3836 = pool_[v3824 * 4u + 5u];
														let v3837 = bitcast<f32>(v3836);
														let v3838 = pool_[v3824 * 4u + 6u];
														let v3839 = bitcast<f32>(v3838);
														let v3840 = ((((v3321 * v3835) + (v3324 * v3837)) + (v3328 * v3839)) - v3823);
														let v3841 = ((((v3322 * v3835) + (v3326 * v3837)) + (v3329 * v3839)) - v3822);
														let v3842 = ((((v3323 * v3835) + (v3327 * v3837)) + (v3331 * v3839)) - v3821);
														stack[3u] = bitcast<u32>(v3840);
														stack[4u] = bitcast<u32>(v3841);
														stack[5u] = bitcast<u32>(v3842);
														let v3843 = pool_[v3824 * 4u + 8u];
														let v3844 = bitcast<f32>(v3843);
														let v3845 = pool_[v3824 * 4u + 9u];
														let v3846 = bitcast<f32>(v3845);
														let v3847 = pool_[v3824 * 4u + 10u];
														let v3848 = bitcast<f32>(v3847);
														let v3849 = ((((v3321 * v3844) + (v3324 * v3846)) + (v3328 * v3848)) - v3823);
														let v3850 = ((((v3322 * v3844) + (v3326 * v3846)) + (v3329 * v3848)) - v3822);
														let v3851 = ((((v3323 * v3844) + (v3327 * v3846)) + (v3331 * v3848)) - v3821);
														stack[6u] = bitcast<u32>(v3849);
														stack[7u] = bitcast<u32>(v3850);
														stack[8u] = bitcast<u32>(v3851);
														let v3852 = (v3840 - v3831);
														let v3853 = (v3841 - v3832);
														let v3854 = (v3842 - v3833);
														let v3855 = (v3849 - v3831);
														let v3856 = (v3850 - v3832);
														let v3857 = (v3851 - v3833);
														let v3858 = ((v3853 * v3857) - (v3854 * v3856));
														let v3859 = ((v3854 * v3855) - (v3852 * v3857));
														let v3860 = ((v3852 * v3856) - (v3853 * v3855));
														var v3861 = 1f;
														if v3388 {
															let v3862 = inverseSqrt((((v3860 * v3860) + ((v3858 * v3858) + (v3859 * v3859))) + 1e-30f));
															v3861 = ((v3676 * (v3860 * v3862)) + ((v3674 * (v3858 * v3862)) + (v3675 * (v3859 * v3862))));
														}
														var v3863 = v3674;
														var v3864 = v3675;
														var v3865 = v3676;
														if v3388 {
															let v3866 = inverseSqrt((((v3860 * v3860) + ((v3858 * v3858) + (v3859 * v3859))) + 1e-30f));
															let v3867 = select(1f, (-1f), (v3861 < 0f));
															v3863 = (v3867 * (v3858 * v3866));
															v3864 = (v3867 * (v3859 * v3866));
															v3865 = (v3867 * (v3860 * v3866));
														}
														let v3868 = (((v3321 * v3863) + (v3322 * v3864)) + (v3323 * v3865));
														let v3869 = (((v3324 * v3863) + (v3326 * v3864)) + (v3327 * v3865));
														let v3870 = (((v3328 * v3863) + (v3329 * v3864)) + (v3331 * v3865));
														let v3871 = (v3835 - v3826);
														let v3872 = (v3837 - v3828);
														let v3873 = (v3839 - v3830);
														let v3874 = (v3844 - v3826);
														let v3875 = (v3846 - v3828);
														let v3876 = (v3848 - v3830);
														let v3877 = sqrt(((v3870 * v3870) + ((v3868 * v3868) + (v3869 * v3869))));
														let v3878 = select(v3877, (-v3877), (((((v3871 * v3875) - (v3872 * v3874)) * v3870) + ((((v3872 * v3876) - (v3873 * v3875)) * v3868) + (((v3873 * v3874) - (v3871 * v3876)) * v3869))) < 0f));
														let v3879 = (v3878 * 0.001953125f);
														let v3880 = (!(v3679 == 0f));
														let v3881 = (1f / (((v3858 * v3863) + (v3859 * v3864)) + (v3860 * v3865)));
														var v3882 = 0u;
														var v3883 = f32();
														var v3884 = f32();
														var v3885 = f32();
														var v3886 = f32();
														var v3887 = f32();
														var v3888 = f32();
														var v3889 = f32();
														var v3890 = f32();
														var v3891 = u32();
														loop {
															let v3892 = v3882;
															let v3893 = v3883;
															let v3894 = v3884;
															let v3895 = v3885;
															let v3896 = v3886;
															var v3897 = u32();
															var v3898 = v3896;
															var v3899 = v3895;
															var v3900 = v3894;
															var v3901 = v3893;
															var v3902 = true;
															if (v3892 != 3u) {
																let v3903 = (v3892 + 1u);
																let v3904 = v3811 + v3892;
																let v3905 = pool_[v3904];
																let v3906 = f32(i32(u32(i32((v3905 << 22u)) >> 22u)));
																let v3907 = f32(i32(u32(i32((v3905 << 12u)) >> 22u)));
																let v3908 = f32(i32(u32(i32((v3905 << 2u)) >> 22u)));
																let v3909 = (v3879 * ((v3335 * v3908) + ((v3333 * v3906) + (v3334 * v3907))));
																let v3910 = (v3879 * ((v3339 * v3908) + ((v3337 * v3906) + (v3338 * v3907))));
																let v3911 = (v3879 * ((v3343 * v3908) + ((v3340 * v3906) + (v3342 * v3907))));
																let v3912 = v3892 * 3u;
																stack[v3912 + 9u] = bitcast<u32>(v3909);
																stack[v3912 + 10u] = bitcast<u32>(v3910);
																stack[v3912 + 11u] = bitcast<u32>(v3911);
																let v3913 = (v3880 | (!(((v3911 * v3911) + ((v3909 * v3909) + (v3910 * v3910))) > 0.09f)));
																let v3914 = (!v3913);
																var v3915 = v3672;
																var v3916 = v3674;
																var v3917 = v3675;
																var v3918 = v3676;
																if v3913 {
																	let v3919 = ((v3892 + 2u) % 3u) * 3u;
																	let v3920 = stack[v3919];
																	let v3921 = stack[v3919 + 1u];
																	let v3922 = stack[v3919 + 2u];
																	let v3923 = select(v3903, 0u, (v3903 == 3u)) * 3u;
																	let v3924 = stack[v3923];
																	let v3925 = bitcast<f32>(v3924);
																	let v3926 = stack[v3923 + 1u];
																	let v3927 = bitcast<f32>(v3926);
																	let v3928 = stack[v3923 + 2u];
																	let v3929 = bitcast<f32>(v3928);
																	let v3930 = (bitcast<f32>(v3920) - v3925);
																	let v3931 = (bitcast<f32>(v3921) - v3927);
																	let v3932 = (bitcast<f32>(v3922) - v3929);
																	let v3933 = (v3881 * ((v3864 * v3932) - (v3865 * v3931)));
																	let v3934 = (v3881 * ((v3865 * v3930) - (v3863 * v3932)));
																	let v3935 = (v3881 * ((v3863 * v3931) - (v3864 * v3930)));
																	let v3936 = v3892 * 3u;
																	stack[v3936 + 18u] = bitcast<u32>(v3933);
																	stack[v3936 + 19u] = bitcast<u32>(v3934);
																	stack[v3936 + 20u] = bitcast<u32>(v3935);
																	local2[v3892] = bitcast<u32>((-((v3929 * v3935) + ((v3925 * v3933) + (v3927 * v3934)))));
																	v3915 = v3893;
																	v3916 = v3894;
																	v3917 = v3895;
																	v3918 = v3896;
																}
																v3897 = v3903;
																v3898 = v3918;
																v3899 = v3917;
																v3900 = v3916;
																v3901 = v3915;
																v3902 = v3914;
															}
															if v3902 {
																v3887 = v3898;
																v3888 = v3899;
																v3889 = v3900;
																v3890 = v3901;
																v3891 = v3892;
																break;
															}
															else {
																v3882 = v3897;
																v3883 = v3901;
																v3884 = v3900;
																v3885 = v3899;
																v3886 = v3898;
																continue;
															}
														}
														var v3937 = v3887;
														var v3938 = v3888;
														var v3939 = v3889;
														var v3940 = v3890;
														if (v3891 > 2u) {
															var v3941 = 0u;
															var v3942 = 0f;
															var v3943 = 0f;
															var v3944 = 0f;
															var v3945 = 0f;
															var v3946 = f32();
															var v3947 = f32();
															var v3948 = f32();
															var v3949 = f32();
															loop {
																let v3950 = v3941;
																let v3951 = v3942;
																let v3952 = v3943;
																let v3953 = v3944;
																let v3954 = v3945;
																let v3955 = (v3950 + 1u);
																let v3956 = (v3955 == 3u);
																let v3957 = select(v3955, 0u, v3956);
																let v3958 = v3950 * 3u;
																let v3959 = stack[v3958];
																let v3960 = stack[v3958 + 1u];
																let v3961 = stack[v3958 + 2u];
																let v3962 = v3957 * 3u;
																let v3963 = stack[v3962];
																let v3964 = stack[v3962 + 1u];
																let v3965 = stack[v3962 + 2u];
																let v3966 = (bitcast<f32>(v3959) - bitcast<f32>(v3963));
																let v3967 = (bitcast<f32>(v3960) - bitcast<f32>(v3964));
																let v3968 = (bitcast<f32>(v3961) - bitcast<f32>(v3965));
																let v3969 = v3950 * 3u;
																let v3970 = stack[v3969 + 9u];
																let v3971 = stack[v3969 + 10u];
																let v3972 = stack[v3969 + 11u];
																let v3973 = v3957 * 3u;
																let v3974 = stack[v3973 + 9u];
																let v3975 = stack[v3973 + 10u];
																let v3976 = stack[v3973 + 11u];
																let v3977 = (((v3966 * (bitcast<f32>(v3970) - bitcast<f32>(v3974))) + (v3967 * (bitcast<f32>(v3971) - bitcast<f32>(v3975)))) + (v3968 * (bitcast<f32>(v3972) - bitcast<f32>(v3976))));
																let v3978 = ((v3977 * 0.5f) * min(max((4f - ((abs(v3977) * 4f) / (sqrt((((v3966 * v3966) + (v3967 * v3967)) + (v3968 * v3968))) * 0.7f))), 0f), 1f));
																let v3979 = local2[v3950];
																let v3980 = bitcast<f32>(v3979);
																let v3981 = local2[v3957];
																let v3982 = bitcast<f32>(v3981);
																let v3983 = (v3951 + ((v3980 * v3982) * v3978));
																let v3984 = v3950 * 3u;
																let v3985 = stack[v3984 + 18u];
																let v3986 = stack[v3984 + 19u];
																let v3987 = stack[v3984 + 20u];
																let v3988 = v3957 * 3u;
																let v3989 = stack[v3988 + 18u];
																let v3990 = stack[v3988 + 19u];
																let v3991 = stack[v3988 + 20u];
																let v3992 = (v3952 + (((v3982 * bitcast<f32>(v3985)) + (v3980 * bitcast<f32>(v3989))) * v3978));
																let v3993 = (v3953 + (((v3982 * bitcast<f32>(v3986)) + (v3980 * bitcast<f32>(v3990))) * v3978));
																let v3994 = (v3954 + (((v3982 * bitcast<f32>(v3987)) + (v3980 * bitcast<f32>(v3991))) * v3978));
																if v3956 {
																	v3946 = v3983;
																	v3947 = v3992;
																	v3948 = v3993;
																	v3949 = v3994;
																	break;
																}
																else {
																	v3941 = v3955;
																	v3942 = v3983;
																	v3943 = v3992;
																	v3944 = v3993;
																	v3945 = v3994;
																	continue;
																}
															}
															var v3995 = v3676;
															var v3996 = v3675;
															var v3997 = v3674;
															var v3998 = v3672;
															if (!(v3946 >= 0f)) {
																let v3999 = min(max((((v3946 * 2f) / v126) + 2f), 0f), 1f);
																let v4000 = ((v3865 * v3949) + ((v3864 * v3948) + (v3863 * v3947)));
																let v4001 = (v3863 - ((v3947 - (v3863 * v4000)) * v3999));
																let v4002 = (v3864 - ((v3948 - (v3864 * v4000)) * v3999));
																let v4003 = (v3865 - ((v3949 - (v3865 * v4000)) * v3999));
																let v4004 = inverseSqrt((((v4003 * v4003) + ((v4001 * v4001) + (v4002 * v4002))) + 1e-30f));
																v3995 = (v4003 * v4004);
																v3996 = (v4002 * v4004);
																v3997 = (v4001 * v4004);
																v3998 = (v3672 + (abs(v3861) * min((-v3946), v126)));
															}
															v3937 = v3995;
															v3938 = v3996;
															v3939 = v3997;
															v3940 = v3998;
														}
														v3816 = v3937;
														v3817 = v3938;
														v3818 = v3939;
														v3819 = v3940;
													}
													var v4005 = u32();
													var v4006 = f32();
													var v4007 = f32();
													var v4008 = f32();
													var v4009 = f32();
													var v4010 = f32();
													var v4011 = f32();
													var v4012 = f32();
													var v4013 = u32();
													var v4014 = u32();
													var v4015 = v3692;
													var v4016 = true;
													if v3397 {
														let v4017 = colliders_[v3306];
														let v4018 = v4017.z + v3810;
														let v4019 = ((v3323 * v3676) + ((v3321 * v3674) + (v3322 * v3675)));
														let v4020 = ((v3327 * v3676) + ((v3324 * v3674) + (v3326 * v3675)));
														let v4021 = ((v3331 * v3676) + ((v3328 * v3674) + (v3329 * v3675)));
														let v4022 = pool_[v4018 * 4u];
														let v4023 = bitcast<f32>(v4022);
														let v4024 = pool_[v4018 * 4u + 1u];
														let v4025 = bitcast<f32>(v4024);
														let v4026 = pool_[v4018 * 4u + 2u];
														let v4027 = bitcast<f32>(v4026);
														let v4028 = pool_[v4018 * 4u + 4u];
														let v4029 = pool_[v4018 * 4u + 5u];
														let v4030 = pool_[v4018 * 4u + 6u];
														let v4031 = (bitcast<f32>(v4028) - v4023);
														let v4032 = (bitcast<f32>(v4029) - v4025);
														let v4033 = (bitcast<f32>(v4030) - v4027);
														let v4034 = pool_[v4018 * 4u + 8u];
														let v4035 = pool_[v4018 * 4u + 9u];
														let v4036 = pool_[v4018 * 4u + 10u];
														let v4037 = (bitcast<f32>(v4034) - v4023);
														let v4038 = (bitcast<f32>(v4035) - v4025);
														let v4039 = (bitcast<f32>(v4036) - v4027);
														let v4040 = (((v4021 * ((v4031 * v4038) - (v4032 * v4037))) + ((v4019 * ((v4032 * v4039) - (v4033 * v4038))) + (v4020 * ((v4033 * v4037) - (v4031 * v4039))))) < 0f);
														var v4041 = 0f;
														var v4042 = 0u;
														var v4043 = f32();
														loop {
															let v4044 = v4041;
															let v4045 = v4042;
															let v4046 = (v4045 + v3810);
															let v4047 = (v4045 + 1u);
															let v4048 = (v4047 == 3u);
															let v4049 = (select(v4047, 0u, v4048) + v3810);
															let v4050 = v4017.z + v4049;
															let v4051 = pool_[v4050 * 4u];
															let v4052 = pool_[v4050 * 4u + 1u];
															let v4053 = pool_[v4050 * 4u + 2u];
															let v4054 = v4017.z + v4046;
															let v4055 = pool_[v4054 * 4u];
															let v4056 = pool_[v4054 * 4u + 1u];
															let v4057 = pool_[v4054 * 4u + 2u];
															let v4058 = (bitcast<f32>(v4051) - bitcast<f32>(v4055));
															let v4059 = (bitcast<f32>(v4052) - bitcast<f32>(v4056));
															let v4060 = (bitcast<f32>(v4053) - bitcast<f32>(v4057));
															let v4061 = v3809.x * 4u + v4046;
															let v4062 = pool_[v4061];
															let v4063 = v3809.x * 4u + v4049;
															let v4064 = pool_[v4063];
															let v4065 = ((v4058 * f32(i32((u32(i32((v4062 << 22u)) >> 22u) - u32(i32((v4064 << 22u)) >> 22u))))) + (v4059 * f32(i32((u32(i32((v4062 << 12u)) >> 22u) - u32(i32((v4064 << 12u)) >> 22u))))));
															let v4066 = ((v4060 * f32(i32((u32(i32((v4062 << 2u)) >> 22u) - u32(i32((v4064 << 2u)) >> 22u))))) + v4065);
															let v4067 = max(v4044, (select(v4066, (-v4066), v4040) / (((((v4058 * v4058) + (v4059 * v4059)) + (v4060 * v4060)) * 512f) + 1e-36f)));
															if v4048 {
																v4043 = v4067;
																break;
															}
															else {
																v4041 = v4067;
																v4042 = v4047;
																continue;
															}
														}
														let v4068 = colliders_[v3306 + 25u];
														var v4069 = u32();
														var v4070 = f32();
														var v4071 = f32();
														var v4072 = f32();
														var v4073 = f32();
														var v4074 = f32();
														var v4075 = f32();
														var v4076 = f32();
														var v4077 = u32();
														var v4078 = v3303;
														var v4079 = v3692;
														if (!(bitcast<f32>(v4068.y) > 0f)) {
															let v4080 = (v4043 / sqrt(((v4021 * v4021) + ((v4019 * v4019) + (v4020 * v4020)))));
															let v4081 = select(0f, (-sqrt(v4080)), ((v29 * v4080) > 0.25f));
															let v4082 = (v3676 * v4081);
															let v4083 = (v3675 * v4081);
															let v4084 = (v3674 * v4081);
															let v4085 = colliders_[v3306 + 26u];
															let v4086 = (v123 * bitcast<f32>(v4085.y));
															let v4087 = (v123 * bitcast<f32>(v4085.z));
															let v4088 = (v123 * bitcast<f32>(v4085.w));
															let v4089 = select((v4088 * 1e+06f), v4088, v124);
															let v4090 = (v3819 + (v29 * min((((((v4086 + v4087) + v4089) * 0.7853982f) / (((v4086 * v4089) + ((v4086 * v4087) + (v4087 * v4089))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4091 = (((v3310 * v3818) + (v3314 * v3817)) + (v3317 * v3816));
															let v4092 = (((v3311 * v3818) + (v3315 * v3817)) + (v3318 * v3816));
															let v4093 = (((v3313 * v3818) + (v3316 * v3817)) + (v3319 * v3816));
															let v4094 = ((v3317 * v4082) + ((v3310 * v4084) + (v3314 * v4083)));
															let v4095 = ((v3318 * v4082) + ((v3311 * v4084) + (v3315 * v4083)));
															let v4096 = ((v3319 * v4082) + ((v3313 * v4084) + (v3316 * v4083)));
															let v4097 = ((v3389 << 12u) | v3305);
															var v4098 = 0u;
															var v4099 = true;
															if (v3303 != 0u) {
																let v4100 = (!(((v4096 * v4096) + ((v4094 * v4094) + (v4095 * v4095))) == 0f));
																let v4101 = (v4091 * v4090);
																let v4102 = (v4092 * v4090);
																let v4103 = (v4093 * v4090);
																var v4104 = 0u;
																var v4105 = bool();
																var v4106 = u32();
																loop {
																	let v4107 = v4104;
																	let v4108 = v4107 * 2u;
																	let v4109 = stack[v4108 * 4u + 67u];
																	let v4110 = bitcast<f32>(v4109);
																	var v4111 = u32();
																	var v4112 = true;
																	var v4113 = v4107;
																	var v4114 = true;
																	if (v4110 <= v4090) {
																		let v4115 = stack[v4108 * 4u + 64u];
																		let v4116 = bitcast<f32>(v4115);
																		let v4117 = stack[v4108 * 4u + 65u];
																		let v4118 = bitcast<f32>(v4117);
																		let v4119 = stack[v4108 * 4u + 66u];
																		let v4120 = bitcast<f32>(v4119);
																		let v4121 = (((v4091 * v4116) + (v4092 * v4118)) + (v4093 * v4120));
																		let v4122 = (v4121 > 0.42f);
																		var v4123 = false;
																		var v4124 = (!v4122);
																		if v4122 {
																			v4123 = true;
																			v4124 = (!((v4090 - v4110) < (v4110 * (1f - v4121))));
																		}
																		var v4125 = true;
																		var v4126 = v4123;
																		if v4124 {
																			var v4127 = bool();
																			var v4128 = false;
																			var v4129 = true;
																			if v4100 {
																				var v4130 = bool();
																				var v4131 = false;
																				if (!(v4121 > 0.48f)) {
																					v4130 = ((v4110 - ((v4103 * v4120) + ((v4101 * v4116) + (v4102 * v4118)))) <= (abs(v4110) * 0.3f));
																					v4131 = true;
																				}
																				v4127 = v4130;
																				v4128 = v4131;
																				v4129 = false;
																			}
																			var v4132 = v4127;
																			var v4133 = v4128;
																			if v4129 {
																				v4132 = (v4121 > 0.95f);
																				v4133 = true;
																			}
																			var v4134 = v4129;
																			var v4135 = false;
																			if v4133 {
																				v4134 = false;
																				v4135 = (!v4132);
																			}
																			v4125 = v4134;
																			v4126 = v4135;
																		}
																		var v4136 = u32();
																		var v4137 = v4125;
																		var v4138 = true;
																		if v4126 {
																			let v4139 = (v4107 + 1u);
																			v4136 = v4139;
																			v4137 = true;
																			v4138 = (v4139 == v3303);
																		}
																		v4111 = v4136;
																		v4112 = v4137;
																		v4113 = v3303;
																		v4114 = v4138;
																	}
																	if v4114 {
																		v4105 = v4112;
																		v4106 = v4113;
																		break;
																	}
																	else {
																		v4104 = v4111;
																		continue;
																	}
																}
																v4098 = v4106;
																v4099 = v4105;
															}
															var v4140 = u32();
															var v4141 = f32();
															var v4142 = f32();
															var v4143 = f32();
															var v4144 = f32();
															var v4145 = f32();
															var v4146 = f32();
															var v4147 = f32();
															var v4148 = u32();
															var v4149 = v3303;
															var v4150 = v3692;
															if v4099 {
																var v4151 = v4098;
																var v4152 = v4097;
																var v4153 = v4096;
																var v4154 = v4095;
																var v4155 = v4094;
																var v4156 = v4090;
																var v4157 = v4093;
																var v4158 = v4092;
																var v4159 = v4091;
																if (v4098 < v3303) {
																	let v4160 = (abs(v4090) * 0.3f);
																	var v4161 = v4098;
																	var v4162 = v4098;
																	var v4163 = v4097;
																	var v4164 = v4096;
																	var v4165 = v4095;
																	var v4166 = v4094;
																	var v4167 = v4090;
																	var v4168 = v4093;
																	var v4169 = v4092;
																	var v4170 = v4091;
																	var v4171 = f32();
																	var v4172 = f32();
																	var v4173 = f32();
																	var v4174 = f32();
																	var v4175 = f32();
																	var v4176 = f32();
																	var v4177 = f32();
																	var v4178 = u32();
																	var v4179 = u32();
																	loop {
																		let v4180 = v4161;
																		let v4181 = v4162;
																		let v4182 = v4163;
																		let v4183 = v4164;
																		let v4184 = v4165;
																		let v4185 = v4166;
																		let v4186 = v4167;
																		let v4187 = v4168;
																		let v4188 = v4169;
																		let v4189 = v4170;
																		let v4190 = v4180 * 2u;
																		let v4191 = stack[v4190 * 4u + 64u];
																		let v4192 = bitcast<f32>(v4191);
																		let v4193 = stack[v4190 * 4u + 65u];
																		let v4194 = bitcast<f32>(v4193);
																		let v4195 = stack[v4190 * 4u + 66u];
																		let v4196 = bitcast<f32>(v4195);
																		let v4197 = stack[v4190 * 4u + 67u];
																		let v4198 = bitcast<f32>(v4197);
																		let v4199 = stack[v4190 * 4u + 68u];
																		let v4200 = bitcast<f32>(v4199);
																		let v4201 = stack[v4190 * 4u + 69u];
																		let v4202 = bitcast<f32>(v4201);
																		let v4203 = stack[v4190 * 4u + 70u];
																		let v4204 = bitcast<f32>(v4203);
																		let v4205 = stack[v4190 * 4u + 71u];
																		let v4206 = (((v4091 * v4192) + (v4092 * v4194)) + (v4093 * v4196));
																		let v4207 = (v4206 > 0.42f);
																		var v4208 = false;
																		var v4209 = (!v4207);
																		if v4207 {
																			v4208 = true;
																			v4209 = (!((v4198 - v4090) < (v4090 * (1f - v4206))));
																		}
																		var v4210 = v4208;
																		if v4209 {
																			var v4211 = bool();
																			var v4212 = false;
																			var v4213 = true;
																			if (!((((v4200 * v4200) + (v4202 * v4202)) + (v4204 * v4204)) == 0f)) {
																				var v4214 = bool();
																				var v4215 = false;
																				if (!(v4206 > 0.48f)) {
																					v4214 = ((v4090 - ((v4093 * (v4196 * v4198)) + ((v4091 * (v4192 * v4198)) + (v4092 * (v4194 * v4198))))) <= v4160);
																					v4215 = true;
																				}
																				v4211 = v4214;
																				v4212 = v4215;
																				v4213 = false;
																			}
																			var v4216 = v4211;
																			var v4217 = v4212;
																			if v4213 {
																				v4216 = (v4206 > 0.95f);
																				v4217 = true;
																			}
																			var v4218 = false;
																			if v4217 {
																				v4218 = (!v4216);
																			}
																			v4210 = v4218;
																		}
																		var v4219 = v4189;
																		var v4220 = v4188;
																		var v4221 = v4187;
																		var v4222 = v4186;
																		var v4223 = v4185;
																		var v4224 = v4184;
																		var v4225 = v4183;
																		var v4226 = v4182;
																		var v4227 = v4181;
																		if v4210 {
																			let v4228 = v4181 * 2u;
																			stack[v4228 * 4u + 64u] = bitcast<u32>(v4189);
																			stack[v4228 * 4u + 65u] = bitcast<u32>(v4188);
																			stack[v4228 * 4u + 66u] = bitcast<u32>(v4187);
																			stack[v4228 * 4u + 67u] = bitcast<u32>(v4186);
																			stack[v4228 * 4u + 68u] = bitcast<u32>(v4185);
																			stack[v4228 * 4u + 69u] = bitcast<u32>(v4184);
																			stack[v4228 * 4u + 70u] = bitcast<u32>(v4183);
																			stack[v4228 * 4u + 71u] = v4182;
																			v4219 = v4192;
																			v4220 = v4194;
																			v4221 = v4196;
																			v4222 = v4198;
																			v4223 = v4200;
																			v4224 = v4202;
																			v4225 = v4204;
																			v4226 = v4205;
																			v4227 = (v4181 + 1u);
																		}
																		let v4229 = (v4180 + 1u);
																		if (v4229 == v3303) {
																			v4171 = v4219;
																			v4172 = v4220;
																			v4173 = v4221;
																			v4174 = v4222;
																			v4175 = v4223;
																			v4176 = v4224;
																			v4177 = v4225;
																			v4178 = v4226;
																			v4179 = v4227;
																			break;
																		}
																		else {
																			v4161 = v4229;
																			v4162 = v4227;
																			v4163 = v4226;
																			v4164 = v4225;
																			v4165 = v4224;
																			v4166 = v4223;
																			v4167 = v4222;
																			v4168 = v4221;
																			v4169 = v4220;
																			v4170 = v4219;
																			continue;
																		}
																	}
																	v4151 = v4179;
																	v4152 = v4178;
																	v4153 = v4177;
																	v4154 = v4176;
																	v4155 = v4175;
																	v4156 = v4174;
																	v4157 = v4173;
																	v4158 = v4172;
																	v4159 = v4171;
																}
																v4140 = v4152;
																v4141 = v4153;
																v4142 = v4154;
																v4143 = v4155;
																v4144 = v4156;
																v4145 = v4157;
																v4146 = v4158;
																v4147 = v4159;
																v4148 = v4151;
																v4149 = v4151;
																v4150 = (v4151 < 4u);
															}
															v4069 = v4140;
															v4070 = v4141;
															v4071 = v4142;
															v4072 = v4143;
															v4073 = v4144;
															v4074 = v4145;
															v4075 = v4146;
															v4076 = v4147;
															v4077 = v4148;
															v4078 = v4149;
															v4079 = v4150;
														}
														v4005 = v4069;
														v4006 = v4070;
														v4007 = v4071;
														v4008 = v4072;
														v4009 = v4073;
														v4010 = v4074;
														v4011 = v4075;
														v4012 = v4076;
														v4013 = v4077;
														v4014 = v4078;
														v4015 = v4079;
														v4016 = false;
													}
													var v4230 = v4005;
													var v4231 = v4006;
													var v4232 = v4007;
													var v4233 = v4008;
													var v4234 = v4009;
													var v4235 = v4010;
													var v4236 = v4011;
													var v4237 = v4012;
													var v4238 = v4013;
													var v4239 = v4014;
													var v4240 = v4015;
													if v4016 {
														let v4241 = colliders_[v3306];
														var v4242 = f32();
														var v4243 = f32();
														var v4244 = f32();
														var v4245 = f32();
														var v4246 = f32();
														var v4247 = f32();
														var v4248 = f32();
														var v4249 = f32();
														var v4250 = f32();
														var v4251 = f32();
														var v4252 = f32();
														var v4253 = f32();
														var v4254 = f32();
														var v4255 = true;
														if ((v3815 & 1073741824u) != 0u) {
															let v4256 = (v3672 * v3674);
															let v4257 = (v3672 * v3675);
															let v4258 = (v3672 * v3676);
															let v4259 = v4241.z + v3810;
															let v4260 = pool_[v4259 * 4u];
															let v4261 = bitcast<f32>(v4260);
															let v4262 = pool_[v4259 * 4u + 1u];
															let v4263 = bitcast<f32>(v4262);
															let v4264 = pool_[v4259 * 4u + 2u];
															let v4265 = bitcast<f32>(v4264);
															let v4266 = pool_[v4259 * 4u + 4u];
															let v4267 = bitcast<f32>(v4266);
															let v4268 = pool_[v4259 * 4u + 5u];
															let v4269 = bitcast<f32>(v4268);
															let v4270 = pool_[v4259 * 4u + 6u];
															let v4271 = bitcast<f32>(v4270);
															let v4272 = pool_[v4259 * 4u + 8u];
															let v4273 = bitcast<f32>(v4272);
															let v4274 = pool_[v4259 * 4u + 9u];
															let v4275 = bitcast<f32>(v4274);
															let v4276 = pool_[v4259 * 4u + 10u];
															let v4277 = bitcast<f32>(v4276);
															var v4278 = v4261;
															var v4279 = v4263;
															var v4280 = v4265;
															var v4281 = v4267;
															var v4282 = v4269;
															var v4283 = v4271;
															var v4284 = v4273;
															var v4285 = v4275;
															var v4286 = v4277;
															if v3372 {
																let v4287 = colliders_[v3306 + 2u];
																let v4288 = v4287.x + v3810;
																let v4289 = pool_[v4288 * 4u];
																let v4290 = pool_[v4288 * 4u + 1u];
																let v4291 = pool_[v4288 * 4u + 2u];
																let v4292 = pool_[v4288 * 4u + 4u];
																let v4293 = pool_[v4288 * 4u + 5u];
																let v4294 = pool_[v4288 * 4u + 6u];
																let v4295 = pool_[v4288 * 4u + 8u];
																let v4296 = pool_[v4288 * 4u + 9u];
																let v4297 = pool_[v4288 * 4u + 10u];
																v4278 = (v4261 - (v3354 * bitcast<f32>(v4289)));
																v4279 = (v4263 - (v3354 * bitcast<f32>(v4290)));
																v4280 = (v4265 - (v3354 * bitcast<f32>(v4291)));
																v4281 = (v4267 - (v3354 * bitcast<f32>(v4292)));
																v4282 = (v4269 - (v3354 * bitcast<f32>(v4293)));
																v4283 = (v4271 - (v3354 * bitcast<f32>(v4294)));
																v4284 = (v4273 - (v3354 * bitcast<f32>(v4295)));
																v4285 = (v4275 - (v3354 * bitcast<f32>(v4296)));
																v4286 = (v4277 - (v3354 * bitcast<f32>(v4297)));
															}
															let v4298 = (v3353 - v4258);
															let v4299 = (v3352 - v4257);
															let v4300 = (v3351 - v4256);
															let v4301 = ((((v3321 * v4278) + (v3324 * v4279)) + (v3328 * v4280)) - v4300);
															let v4302 = ((((v3322 * v4278) + (v3326 * v4279)) + (v3329 * v4280)) - v4299);
															let v4303 = ((((v3323 * v4278) + (v3327 * v4279)) + (v3331 * v4280)) - v4298);
															let v4304 = ((((v3321 * v4281) + (v3324 * v4282)) + (v3328 * v4283)) - v4300);
															let v4305 = ((((v3322 * v4281) + (v3326 * v4282)) + (v3329 * v4283)) - v4299);
															let v4306 = ((((v3323 * v4281) + (v3327 * v4282)) + (v3331 * v4283)) - v4298);
															let v4307 = ((((v3321 * v4284) + (v3324 * v4285)) + (v3328 * v4286)) - v4300);
															let v4308 = ((((v3322 * v4284) + (v3326 * v4285)) + (v3329 * v4286)) - v4299);
															let v4309 = ((((v3323 * v4284) + (v3327 * v4285)) + (v3331 * v4286)) - v4298);
															let v4310 = (v3672 * 0.01f);
															var v4311 = v4303;
															var v4312 = v4302;
															var v4313 = v4301;
															if (i32(v3812) <= i32(4294967295u)) {
																let v4314 = (v4304 - v4301);
																let v4315 = (v4305 - v4302);
																let v4316 = (v4306 - v4303);
																let v4317 = inverseSqrt((((v4316 * v4316) + ((v4314 * v4314) + (v4315 * v4315))) + 1e-30f));
																let v4318 = (v4314 * v4317);
																let v4319 = (v4315 * v4317);
																let v4320 = (v4316 * v4317);
																v4311 = ((v4301 * v4319) - (v4302 * v4318));
																v4312 = ((v4303 * v4318) - (v4301 * v4320));
																v4313 = ((v4302 * v4320) - (v4303 * v4319));
															}
															var v4321 = 0u;
															if ((v3812 & 1073741824u) != 0u) {
																v4321 = u32((sqrt(((v4311 * v4311) + ((v4312 * v4312) + (v4313 * v4313)))) < v4310));
															}
															var v4322 = v4306;
															var v4323 = v4305;
															var v4324 = v4304;
															if (i32(v3813) <= i32(4294967295u)) {
																let v4325 = (v4307 - v4304);
																let v4326 = (v4308 - v4305);
																let v4327 = (v4309 - v4306);
																let v4328 = inverseSqrt((((v4327 * v4327) + ((v4325 * v4325) + (v4326 * v4326))) + 1e-30f));
																let v4329 = (v4325 * v4328);
																let v4330 = (v4326 * v4328);
																let v4331 = (v4327 * v4328);
																v4322 = ((v4304 * v4330) - (v4305 * v4329));
																v4323 = ((v4306 * v4329) - (v4304 * v4331));
																v4324 = ((v4305 * v4331) - (v4306 * v4330));
															}
															var v4332 = v4321;
															if ((v3813 & 1073741824u) != 0u) {
																v4332 = (v4321 | u32((sqrt(((v4322 * v4322) + ((v4323 * v4323) + (v4324 * v4324)))) < v4310)));
															}
															var v4333 = v4309;
															var v4334 = v4308;
															var v4335 = v4307;
															if (i32(v3814) <= i32(4294967295u)) {
																let v4336 = (v4301 - v4307);
																let v4337 = (v4302 - v4308);
																let v4338 = (v4303 - v4309);
																let v4339 = inverseSqrt((((v4338 * v4338) + ((v4336 * v4336) + (v4337 * v4337))) + 1e-30f));
																let v4340 = (v4336 * v4339);
																let v4341 = (v4337 * v4339);
																let v4342 = (v4338 * v4339);
																v4333 = ((v4307 * v4341) - (v4308 * v4340));
																v4334 = ((v4309 * v4340) - (v4307 * v4342));
																v4335 = ((v4308 * v4342) - (v4309 * v4341));
															}
															var v4343 = v4332;
															if ((v3814 & 1073741824u) != 0u) {
																v4343 = (v4332 | u32((sqrt(((v4333 * v4333) + ((v4334 * v4334) + (v4335 * v4335)))) < v4310)));
															}
															var v4344 = v3676;
															var v4345 = v3675;
															var v4346 = v3674;
															var v4347 = v3672;
															if (v4343 != 0u) {
																let v4348 = (v4304 - v4301);
																let v4349 = (v4305 - v4302);
																let v4350 = (v4306 - v4303);
																let v4351 = (v4307 - v4301);
																let v4352 = (v4308 - v4302);
																let v4353 = (v4309 - v4303);
																let v4354 = ((v4349 * v4353) - (v4350 * v4352));
																let v4355 = ((v4350 * v4351) - (v4348 * v4353));
																let v4356 = ((v4348 * v4352) - (v4349 * v4351));
																let v4357 = inverseSqrt((((v4356 * v4356) + ((v4354 * v4354) + (v4355 * v4355))) + 1e-30f));
																let v4358 = (v4354 * v4357);
																let v4359 = (v4355 * v4357);
																let v4360 = (v4356 * v4357);
																let v4361 = ((v4258 * v4360) + ((v4256 * v4358) + (v4257 * v4359)));
																let v4362 = (v4256 - (v4358 * v4361));
																let v4363 = (v4257 - (v4359 * v4361));
																let v4364 = (v4258 - (v4360 * v4361));
																let v4365 = (v4256 + (v4362 * 2f));
																let v4366 = (v4257 + (v4363 * 2f));
																let v4367 = (v4258 + (v4364 * 2f));
																let v4368 = (v4256 + (v4362 * 8f));
																let v4369 = (v4257 + (v4363 * 8f));
																let v4370 = (v4258 + (v4364 * 8f));
																let v4371 = inverseSqrt((((v4370 * v4370) + ((v4368 * v4368) + (v4369 * v4369))) + 1e-30f));
																v4344 = (v4371 * v4370);
																v4345 = (v4371 * v4369);
																v4346 = (v4371 * v4368);
																v4347 = sqrt(((v4367 * v4367) + ((v4365 * v4365) + (v4366 * v4366))));
															}
															v4242 = v4344;
															v4243 = v4345;
															v4244 = v4346;
															v4245 = v4347;
															v4246 = v4261;
															v4247 = v4263;
															v4248 = v4265;
															v4249 = v4267;
															v4250 = v4269;
															v4251 = v4271;
															v4252 = v4273;
															v4253 = v4275;
															v4254 = v4277;
															v4255 = false;
														}
														var v4372 = v4254;
														var v4373 = v4253;
														var v4374 = v4252;
														var v4375 = v4251;
														var v4376 = v4250;
														var v4377 = v4249;
														var v4378 = v4248;
														var v4379 = v4247;
														var v4380 = v4246;
														var v4381 = v4245;
														var v4382 = v4244;
														var v4383 = v4243;
														var v4384 = v4242;
														if v4255 {
															let v4385 = v4241.z + v3810;
															let v4386 = pool_[v4385 * 4u];
															let v4387 = pool_[v4385 * 4u + 1u];
															let v4388 = pool_[v4385 * 4u + 2u];
															let v4389 = pool_[v4385 * 4u + 4u];
															let v4390 = pool_[v4385 * 4u + 5u];
															let v4391 = pool_[v4385 * 4u + 6u];
															let v4392 = pool_[v4385 * 4u + 8u];
															let v4393 = pool_[v4385 * 4u + 9u];
															let v4394 = pool_[v4385 * 4u + 10u];
															v4372 = bitcast<f32>(v4394);
															v4373 = bitcast<f32>(v4393);
															v4374 = bitcast<f32>(v4392);
															v4375 = bitcast<f32>(v4391);
															v4376 = bitcast<f32>(v4390);
															v4377 = bitcast<f32>(v4389);
															v4378 = bitcast<f32>(v4388);
															v4379 = bitcast<f32>(v4387);
															v4380 = bitcast<f32>(v4386);
															v4381 = v3672;
															v4382 = v3674;
															v4383 = v3675;
															v4384 = v3676;
														}
														let v4395 = ((v3819 - v3672) + v4381);
														var v4396 = v4380;
														var v4397 = v4379;
														var v4398 = v4378;
														var v4399 = v4377;
														var v4400 = v4376;
														var v4401 = v4375;
														var v4402 = v4374;
														var v4403 = v4373;
														var v4404 = v4372;
														if v3372 {
															let v4405 = colliders_[v3306 + 2u];
															let v4406 = v4405.x + v3810;
															let v4407 = pool_[v4406 * 4u];
															let v4408 = pool_[v4406 * 4u + 1u];
															let v4409 = pool_[v4406 * 4u + 2u];
															let v4410 = pool_[v4406 * 4u + 4u];
															let v4411 = pool_[v4406 * 4u + 5u];
															let v4412 = pool_[v4406 * 4u + 6u];
															let v4413 = pool_[v4406 * 4u + 8u];
															let v4414 = pool_[v4406 * 4u + 9u];
															let v4415 = pool_[v4406 * 4u + 10u];
															v4396 = (v4380 - (v3354 * bitcast<f32>(v4407)));
															v4397 = (v4379 - (v3354 * bitcast<f32>(v4408)));
															v4398 = (v4378 - (v3354 * bitcast<f32>(v4409)));
															v4399 = (v4377 - (v3354 * bitcast<f32>(v4410)));
															v4400 = (v4376 - (v3354 * bitcast<f32>(v4411)));
															v4401 = (v4375 - (v3354 * bitcast<f32>(v4412)));
															v4402 = (v4374 - (v3354 * bitcast<f32>(v4413)));
															v4403 = (v4373 - (v3354 * bitcast<f32>(v4414)));
															v4404 = (v4372 - (v3354 * bitcast<f32>(v4415)));
														}
														let v4416 = (v4399 - v4396);
														let v4417 = (v4400 - v4397);
														let v4418 = (v4401 - v4398);
														let v4419 = (v4402 - v4399);
														let v4420 = (v4403 - v4400);
														let v4421 = (v4404 - v4401);
														let v4422 = (v4396 - v4402);
														let v4423 = (v4397 - v4403);
														let v4424 = (v4398 - v4404);
														let v4425 = (((v3321 * v4416) + (v3324 * v4417)) + (v3328 * v4418));
														let v4426 = (((v3322 * v4416) + (v3326 * v4417)) + (v3329 * v4418));
														let v4427 = (((v3323 * v4416) + (v3327 * v4417)) + (v3331 * v4418));
														let v4428 = inverseSqrt((((v4427 * v4427) + ((v4425 * v4425) + (v4426 * v4426))) + 1e-30f));
														let v4429 = (v4428 * v4425);
														let v4430 = (v4428 * v4426);
														let v4431 = (v4428 * v4427);
														var v4432 = v3674;
														var v4433 = v3675;
														var v4434 = v3676;
														if (abs(((v3676 * v4431) + ((v3674 * v4429) + (v3675 * v4430)))) < 0.001f) {
															v4432 = ((v3675 * v4431) - (v3676 * v4430));
															v4433 = ((v3676 * v4429) - (v3674 * v4431));
															v4434 = ((v3674 * v4430) - (v3675 * v4429));
														}
														let v4435 = (((v3321 * v4419) + (v3324 * v4420)) + (v3328 * v4421));
														let v4436 = (((v3322 * v4419) + (v3326 * v4420)) + (v3329 * v4421));
														let v4437 = (((v3323 * v4419) + (v3327 * v4420)) + (v3331 * v4421));
														let v4438 = inverseSqrt((((v4437 * v4437) + ((v4435 * v4435) + (v4436 * v4436))) + 1e-30f));
														let v4439 = (v4438 * v4435);
														let v4440 = (v4438 * v4436);
														let v4441 = (v4438 * v4437);
														var v4442 = v4432;
														var v4443 = v4433;
														var v4444 = v4434;
														if (abs(((v3676 * v4441) + ((v3674 * v4439) + (v3675 * v4440)))) < 0.001f) {
															v4442 = ((v3675 * v4441) - (v3676 * v4440));
															v4443 = ((v3676 * v4439) - (v3674 * v4441));
															v4444 = ((v3674 * v4440) - (v3675 * v4439));
														}
														let v4445 = (((v3321 * v4422) + (v3324 * v4423)) + (v3328 * v4424));
														let v4446 = (((v3322 * v4422) + (v3326 * v4423)) + (v3329 * v4424));
														let v4447 = (((v3323 * v4422) + (v3327 * v4423)) + (v3331 * v4424));
														let v4448 = inverseSqrt((((v4447 * v4447) + ((v4445 * v4445) + (v4446 * v4446))) + 1e-30f));
														let v4449 = (v4448 * v4445);
														let v4450 = (v4448 * v4446);
														let v4451 = (v4448 * v4447);
														var v4452 = v4442;
														var v4453 = v4443;
														var v4454 = v4444;
														if (abs(((v3676 * v4451) + ((v3674 * v4449) + (v3675 * v4450)))) < 0.001f) {
															v4452 = ((v3675 * v4451) - (v3676 * v4450));
															v4453 = ((v3676 * v4449) - (v3674 * v4451));
															v4454 = ((v3674 * v4450) - (v3675 * v4449));
														}
														let v4455 = inverseSqrt(max(v3672, 1e-09f));
														let v4456 = colliders_[v3306 + 25u];
														var v4457 = u32();
														var v4458 = f32();
														var v4459 = f32();
														var v4460 = f32();
														var v4461 = f32();
														var v4462 = f32();
														var v4463 = f32();
														var v4464 = f32();
														var v4465 = u32();
														var v4466 = v3303;
														var v4467 = v4015;
														if (!(bitcast<f32>(v4456.y) > 0f)) {
															let v4468 = (v4454 * v4455);
															let v4469 = (v4453 * v4455);
															let v4470 = (v4452 * v4455);
															let v4471 = colliders_[v3306 + 26u];
															let v4472 = (v123 * bitcast<f32>(v4471.y));
															let v4473 = (v123 * bitcast<f32>(v4471.z));
															let v4474 = (v123 * bitcast<f32>(v4471.w));
															let v4475 = select((v4474 * 1e+06f), v4474, v124);
															let v4476 = (v4395 + (v29 * min((((((v4472 + v4473) + v4475) * 0.7853982f) / (((v4472 * v4475) + ((v4472 * v4473) + (v4473 * v4475))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4477 = (((v3310 * v4382) + (v3314 * v4383)) + (v3317 * v4384));
															let v4478 = (((v3311 * v4382) + (v3315 * v4383)) + (v3318 * v4384));
															let v4479 = (((v3313 * v4382) + (v3316 * v4383)) + (v3319 * v4384));
															let v4480 = ((v3317 * v4468) + ((v3310 * v4470) + (v3314 * v4469)));
															let v4481 = ((v3318 * v4468) + ((v3311 * v4470) + (v3315 * v4469)));
															let v4482 = ((v3319 * v4468) + ((v3313 * v4470) + (v3316 * v4469)));
															let v4483 = ((v3389 << 12u) | v3305);
															var v4484 = 0u;
															var v4485 = true;
															if (v3303 != 0u) {
																let v4486 = (!(((v4482 * v4482) + ((v4480 * v4480) + (v4481 * v4481))) == 0f));
																let v4487 = (v4477 * v4476);
																let v4488 = (v4478 * v4476);
																let v4489 = (v4479 * v4476);
																var v4490 = 0u;
																var v4491 = bool();
																var v4492 = u32();
																loop {
																	let v4493 = v4490;
																	let v4494 = v4493 * 2u;
																	let v4495 = stack[v4494 * 4u + 67u];
																	let v4496 = bitcast<f32>(v4495);
																	var v4497 = u32();
																	var v4498 = true;
																	var v4499 = v4493;
																	var v4500 = true;
																	if (v4496 <= v4476) {
																		let v4501 = stack[v4494 * 4u + 64u];
																		let v4502 = bitcast<f32>(v4501);
																		let v4503 = stack[v4494 * 4u + 65u];
																		let v4504 = bitcast<f32>(v4503);
																		let v4505 = stack[v4494 * 4u + 66u];
																		let v4506 = bitcast<f32>(v4505);
																		let v4507 = (((v4477 * v4502) + (v4478 * v4504)) + (v4479 * v4506));
																		let v4508 = (v4507 > 0.42f);
																		var v4509 = false;
																		var v4510 = (!v4508);
																		if v4508 {
																			v4509 = true;
																			v4510 = (!((v4476 - v4496) < (v4496 * (1f - v4507))));
																		}
																		var v4511 = true;
																		var v4512 = v4509;
																		if v4510 {
																			var v4513 = bool();
																			var v4514 = false;
																			var v4515 = true;
																			if v4486 {
																				var v4516 = bool();
																				var v4517 = false;
																				if (!(v4507 > 0.48f)) {
																					v4516 = ((v4496 - ((v4489 * v4506) + ((v4487 * v4502) + (v4488 * v4504)))) <= (abs(v4496) * 0.3f));
																					v4517 = true;
																				}
																				v4513 = v4516;
																				v4514 = v4517;
																				v4515 = false;
																			}
																			var v4518 = v4513;
																			var v4519 = v4514;
																			if v4515 {
																				v4518 = (v4507 > 0.95f);
																				v4519 = true;
																			}
																			var v4520 = v4515;
																			var v4521 = false;
																			if v4519 {
																				v4520 = false;
																				v4521 = (!v4518);
																			}
																			v4511 = v4520;
																			v4512 = v4521;
																		}
																		var v4522 = u32();
																		var v4523 = v4511;
																		var v4524 = true;
																		if v4512 {
																			let v4525 = (v4493 + 1u);
																			v4522 = v4525;
																			v4523 = true;
																			v4524 = (v4525 == v3303);
																		}
																		v4497 = v4522;
																		v4498 = v4523;
																		v4499 = v3303;
																		v4500 = v4524;
																	}
																	if v4500 {
																		v4491 = v4498;
																		v4492 = v4499;
																		break;
																	}
																	else {
																		v4490 = v4497;
																		continue;
																	}
																}
																v4484 = v4492;
																v4485 = v4491;
															}
															var v4526 = u32();
															var v4527 = f32();
															var v4528 = f32();
															var v4529 = f32();
															var v4530 = f32();
															var v4531 = f32();
															var v4532 = f32();
															var v4533 = f32();
															var v4534 = u32();
															var v4535 = v3303;
															var v4536 = v4015;
															if v4485 {
																var v4537 = v4484;
																var v4538 = v4483;
																var v4539 = v4482;
																var v4540 = v4481;
																var v4541 = v4480;
																var v4542 = v4476;
																var v4543 = v4479;
																var v4544 = v4478;
																var v4545 = v4477;
																if (v4484 < v3303) {
																	let v4546 = (abs(v4476) * 0.3f);
																	var v4547 = v4484;
																	var v4548 = v4484;
																	var v4549 = v4483;
																	var v4550 = v4482;
																	var v4551 = v4481;
																	var v4552 = v4480;
																	var v4553 = v4476;
																	var v4554 = v4479;
																	var v4555 = v4478;
																	var v4556 = v4477;
																	var v4557 = f32();
																	var v4558 = f32();
																	var v4559 = f32();
																	var v4560 = f32();
																	var v4561 = f32();
																	var v4562 = f32();
																	var v4563 = f32();
																	var v4564 = u32();
																	var v4565 = u32();
																	loop {
																		let v4566 = v4547;
																		let v4567 = v4548;
																		let v4568 = v4549;
																		let v4569 = v4550;
																		let v4570 = v4551;
																		let v4571 = v4552;
																		let v4572 = v4553;
																		let v4573 = v4554;
																		let v4574 = v4555;
																		let v4575 = v4556;
																		let v4576 = v4566 * 2u;
																		let v4577 = stack[v4576 * 4u + 64u];
																		let v4578 = bitcast<f32>(v4577);
																		let v4579 = stack[v4576 * 4u + 65u];
																		let v4580 = bitcast<f32>(v4579);
																		let v4581 = stack[v4576 * 4u + 66u];
																		let v4582 = bitcast<f32>(v4581);
																		let v4583 = stack[v4576 * 4u + 67u];
																		let v4584 = bitcast<f32>(v4583);
																		let v4585 = stack[v4576 * 4u + 68u];
																		let v4586 = bitcast<f32>(v4585);
																		let v4587 = stack[v4576 * 4u + 69u];
																		let v4588 = bitcast<f32>(v4587);
																		let v4589 = stack[v4576 * 4u + 70u];
																		let v4590 = bitcast<f32>(v4589);
																		let v4591 = stack[v4576 * 4u + 71u];
																		let v4592 = (((v4477 * v4578) + (v4478 * v4580)) + (v4479 * v4582));
																		let v4593 = (v4592 > 0.42f);
																		var v4594 = false;
																		var v4595 = (!v4593);
																		if v4593 {
																			v4594 = true;
																			v4595 = (!((v4584 - v4476) < (v4476 * (1f - v4592))));
																		}
																		var v4596 = v4594;
																		if v4595 {
																			var v4597 = bool();
																			var v4598 = false;
																			var v4599 = true;
																			if (!((((v4586 * v4586) + (v4588 * v4588)) + (v4590 * v4590)) == 0f)) {
																				var v4600 = bool();
																				var v4601 = false;
																				if (!(v4592 > 0.48f)) {
																					v4600 = ((v4476 - ((v4479 * (v4582 * v4584)) + ((v4477 * (v4578 * v4584)) + (v4478 * (v4580 * v4584))))) <= v4546);
																					v4601 = true;
																				}
																				v4597 = v4600;
																				v4598 = v4601;
																				v4599 = false;
																			}
																			var v4602 = v4597;
																			var v4603 = v4598;
																			if v4599 {
																				v4602 = (v4592 > 0.95f);
																				v4603 = true;
																			}
																			var v4604 = false;
																			if v4603 {
																				v4604 = (!v4602);
																			}
																			v4596 = v4604;
																		}
																		var v4605 = v4575;
																		var v4606 = v4574;
																		var v4607 = v4573;
																		var v4608 = v4572;
																		var v4609 = v4571;
																		var v4610 = v4570;
																		var v4611 = v4569;
																		var v4612 = v4568;
																		var v4613 = v4567;
																		if v4596 {
																			let v4614 = v4567 * 2u;
																			stack[v4614 * 4u + 64u] = bitcast<u32>(v4575);
																			stack[v4614 * 4u + 65u] = bitcast<u32>(v4574);
																			stack[v4614 * 4u + 66u] = bitcast<u32>(v4573);
																			stack[v4614 * 4u + 67u] = bitcast<u32>(v4572);
																			stack[v4614 * 4u + 68u] = bitcast<u32>(v4571);
																			stack[v4614 * 4u + 69u] = bitcast<u32>(v4570);
																			stack[v4614 * 4u + 70u] = bitcast<u32>(v4569);
																			stack[v4614 * 4u + 71u] = v4568;
																			v4605 = v4578;
																			v4606 = v4580;
																			v4607 = v4582;
																			v4608 = v4584;
																			v4609 = v4586;
																			v4610 = v4588;
																			v4611 = v4590;
																			v4612 = v4591;
																			v4613 = (v4567 + 1u);
																		}
																		let v4615 = (v4566 + 1u);
																		if (v4615 == v3303) {
																			v4557 = v4605;
																			v4558 = v4606;
																			v4559 = v4607;
																			v4560 = v4608;
																			v4561 = v4609;
																			v4562 = v4610;
																			v4563 = v4611;
																			v4564 = v4612;
																			v4565 = v4613;
																			break;
																		}
																		else {
																			v4547 = v4615;
																			v4548 = v4613;
																			v4549 = v4612;
																			v4550 = v4611;
																			v4551 = v4610;
																			v4552 = v4609;
																			v4553 = v4608;
																			v4554 = v4607;
																			v4555 = v4606;
																			v4556 = v4605;
																			continue;
																		}
																	}
																	v4537 = v4565;
																	v4538 = v4564;
																	v4539 = v4563;
																	v4540 = v4562;
																	v4541 = v4561;
																	v4542 = v4560;
																	v4543 = v4559;
																	v4544 = v4558;
																	v4545 = v4557;
																}
																v4526 = v4538;
																v4527 = v4539;
																v4528 = v4540;
																v4529 = v4541;
																v4530 = v4542;
																v4531 = v4543;
																v4532 = v4544;
																v4533 = v4545;
																v4534 = v4537;
																v4535 = v4537;
																v4536 = (v4537 < 4u);
															}
															v4457 = v4526;
															v4458 = v4527;
															v4459 = v4528;
															v4460 = v4529;
															v4461 = v4530;
															v4462 = v4531;
															v4463 = v4532;
															v4464 = v4533;
															v4465 = v4534;
															v4466 = v4535;
															v4467 = v4536;
														}
														v4230 = v4457;
														v4231 = v4458;
														v4232 = v4459;
														v4233 = v4460;
														v4234 = v4461;
														v4235 = v4462;
														v4236 = v4463;
														v4237 = v4464;
														v4238 = v4465;
														v4239 = v4466;
														v4240 = v4467;
													}
													v3798 = v4230;
													v3799 = v4231;
													v3800 = v4232;
													v3801 = v4233;
													v3802 = v4234;
													v3803 = v4235;
													v3804 = v4236;
													v3805 = v4237;
													v3806 = v4238;
													v3807 = v4239;
													v3808 = v4240;
												}
												var v4616 = v3807;
												if v3808 {
													let v4617 = v3806 * 2u;
													stack[v4617 * 4u + 64u] = bitcast<u32>(v3805);
													stack[v4617 * 4u + 65u] = bitcast<u32>(v3804);
													stack[v4617 * 4u + 66u] = bitcast<u32>(v3803);
													stack[v4617 * 4u + 67u] = bitcast<u32>(v3802);
													stack[v4617 * 4u + 68u] = bitcast<u32>(v3801);
													stack[v4617 * 4u + 69u] = bitcast<u32>(v3800);
													stack[v4617 * 4u + 70u] = bitcast<u32>(v3799);
													stack[v4617 * 4u + 71u] = v3798;
													v4616 = (v3806 + 1u);
												}
												let v4618 = colliders_[v3306 + 3u];
												let v4619 = bitcast<f32>(v4618.z);
												let v4620 = max((v4619 * 2f), v127);
												let v4621 = ((!(v4619 > 0f)) | (!(v4620 < v2805)));
												let v4622 = select(v4620, v2805, v4621);
												var v4623 = v4616;
												if (!select((v3680 > (v3672 + v4622)), true, (v3672 >= v4622))) {
													let v4624 = select(0f, v128, (v2799 & v4621));
													let v4625 = (v4624 > 0f);
													var v4626 = false;
													if v4625 {
														let v4627 = colliders_[v3306];
														let v4628 = (v3389 * 3u);
														let v4629 = v4627.z + v4628;
														let v4630 = colliders_[v3306 + 5u];
														let v4631 = (((v3674 * bitcast<f32>(v4630.x)) + (v3675 * bitcast<f32>(v4630.y))) + (v3676 * bitcast<f32>(v4630.z)));
														let v4632 = colliders_[v3306 + 6u];
														let v4633 = (((v3674 * bitcast<f32>(v4630.w)) + (v3675 * bitcast<f32>(v4632.x))) + (v3676 * bitcast<f32>(v4632.y)));
														let v4634 = colliders_[v3306 + 7u];
														let v4635 = (((v3674 * bitcast<f32>(v4632.z)) + (v3675 * bitcast<f32>(v4632.w))) + (v3676 * bitcast<f32>(v4634.x)));
														let v4636 = pool_[v4629 * 4u];
														let v4637 = bitcast<f32>(v4636);
														let v4638 = pool_[v4629 * 4u + 1u];
														let v4639 = bitcast<f32>(v4638);
														let v4640 = pool_[v4629 * 4u + 2u];
														let v4641 = bitcast<f32>(v4640);
														let v4642 = pool_[v4629 * 4u + 4u];
														let v4643 = pool_[v4629 * 4u + 5u];
														let v4644 = pool_[v4629 * 4u + 6u];
														let v4645 = (bitcast<f32>(v4642) - v4637);
														let v4646 = (bitcast<f32>(v4643) - v4639);
														let v4647 = (bitcast<f32>(v4644) - v4641);
														let v4648 = pool_[v4629 * 4u + 8u];
														let v4649 = pool_[v4629 * 4u + 9u];
														let v4650 = pool_[v4629 * 4u + 10u];
														let v4651 = (bitcast<f32>(v4648) - v4637);
														let v4652 = (bitcast<f32>(v4649) - v4639);
														let v4653 = (bitcast<f32>(v4650) - v4641);
														let v4654 = (((v4635 * ((v4645 * v4652) - (v4646 * v4651))) + ((v4631 * ((v4646 * v4653) - (v4647 * v4652))) + (v4633 * ((v4647 * v4651) - (v4645 * v4653))))) < 0f);
														let v4655 = colliders_[v3306 + 1u];
														var v4656 = 0f;
														var v4657 = 0u;
														var v4658 = f32();
														loop {
															let v4659 = v4656;
															let v4660 = v4657;
															let v4661 = (v4660 + v4628);
															let v4662 = (v4660 + 1u);
															let v4663 = (v4662 == 3u);
															let v4664 = (select(v4662, 0u, v4663) + v4628);
															let v4665 = v4627.z + v4664;
															let v4666 = pool_[v4665 * 4u];
															let v4667 = pool_[v4665 * 4u + 1u];
															let v4668 = pool_[v4665 * 4u + 2u];
															let v4669 = v4627.z + v4661;
															let v4670 = pool_[v4669 * 4u];
															let v4671 = pool_[v4669 * 4u + 1u];
															let v4672 = pool_[v4669 * 4u + 2u];
															let v4673 = (bitcast<f32>(v4666) - bitcast<f32>(v4670));
															let v4674 = (bitcast<f32>(v4667) - bitcast<f32>(v4671));
															let v4675 = (bitcast<f32>(v4668) - bitcast<f32>(v4672));
															let v4676 = v4655.x * 4u + v4661;
															let v4677 = pool_[v4676];
															let v4678 = v4655.x * 4u + v4664;
															let v4679 = pool_[v4678];
															let v4680 = ((v4673 * f32(i32((u32(i32((v4677 << 22u)) >> 22u) - u32(i32((v4679 << 22u)) >> 22u))))) + (v4674 * f32(i32((u32(i32((v4677 << 12u)) >> 22u) - u32(i32((v4679 << 12u)) >> 22u))))));
															let v4681 = ((v4675 * f32(i32((u32(i32((v4677 << 2u)) >> 22u) - u32(i32((v4679 << 2u)) >> 22u))))) + v4680);
															let v4682 = max(v4659, (select(v4681, (-v4681), v4654) / (((((v4673 * v4673) + (v4674 * v4674)) + (v4675 * v4675)) * 512f) + 1e-36f)));
															if v4663 {
																v4658 = v4682;
																break;
															}
															else {
																v4656 = v4682;
																v4657 = v4662;
																continue;
															}
														}
														let v4683 = (v4658 / sqrt((((v4631 * v4631) + (v4633 * v4633)) + (v4635 * v4635))));
														let v4684 = select(0f, (-sqrt(v4683)), ((v29 * v4683) > 0.25f));
														let v4685 = (v3674 * v4684);
														let v4686 = (v3675 * v4684);
														let v4687 = (v3676 * v4684);
														v4626 = (!(((v4687 * v4687) + ((v4685 * v4685) + (v4686 * v4686))) > 0f));
													}
													let v4688 = (v4622 * v4622);
													let v4689 = select(0.3f, 0.050000012f, v4626);
													let v4690 = select(0.85f, 0.95f, v4626);
													let v4691 = (v4689 + (-1f));
													let v4692 = (v3672 * v4691);
													let v4693 = (abs(v3672) * v4689);
													let v4694 = (v3672 * v3674);
													let v4695 = (v3672 * v3675);
													let v4696 = (v3672 * v3676);
													var v4697 = v3676;
													var v4698 = v3675;
													var v4699 = v3674;
													var v4700 = v3672;
													var v4701 = v3676;
													var v4702 = v3675;
													var v4703 = v3674;
													var v4704 = v3672;
													var v4705 = 1u;
													var v4706 = v4616;
													var v4707 = u32();
													loop {
														let v4708 = v4697;
														let v4709 = v4698;
														let v4710 = v4699;
														let v4711 = v4700;
														let v4712 = v4701;
														let v4713 = v4702;
														let v4714 = v4703;
														let v4715 = v4704;
														let v4716 = v4705;
														let v4717 = v4706;
														let v4718 = colliders_[v3306 + 5u];
														let v4719 = bitcast<f32>(v4718.x);
														let v4720 = bitcast<f32>(v4718.y);
														let v4721 = bitcast<f32>(v4718.z);
														let v4722 = bitcast<f32>(v4718.w);
														let v4723 = colliders_[v3306 + 6u];
														let v4724 = bitcast<f32>(v4723.x);
														let v4725 = bitcast<f32>(v4723.y);
														let v4726 = bitcast<f32>(v4723.z);
														let v4727 = bitcast<f32>(v4723.w);
														let v4728 = colliders_[v3306 + 7u];
														let v4729 = bitcast<f32>(v4728.x);
														let v4730 = colliders_[v3306 + 2u];
														let v4731 = bitcast<f32>(v4728.y);
														let v4732 = bitcast<f32>(v4728.z);
														let v4733 = bitcast<f32>(v4728.w);
														let v4734 = colliders_[v3306 + 8u];
														let v4735 = bitcast<f32>(v4734.x);
														let v4736 = bitcast<f32>(v4734.y);
														let v4737 = bitcast<f32>(v4734.z);
														let v4738 = bitcast<f32>(v4734.w);
														let v4739 = colliders_[v3306 + 9u];
														let v4740 = bitcast<f32>(v4739.x);
														let v4741 = bitcast<f32>(v4739.y);
														let v4742 = bitcast<f32>(v4739.z);
														let v4743 = bitcast<f32>(v4739.w);
														let v4744 = colliders_[v3306 + 10u];
														let v4745 = bitcast<f32>(v4744.x);
														let v4746 = (((v3674 * v4719) + (v3675 * v4720)) + (v3676 * v4721));
														let v4747 = (((v3674 * v4722) + (v3675 * v4724)) + (v3676 * v4725));
														let v4748 = (((v3674 * v4726) + (v3675 * v4727)) + (v3676 * v4729));
														let v4749 = (((v4714 * v4719) + (v4713 * v4720)) + (v4712 * v4721));
														let v4750 = (((v4714 * v4722) + (v4713 * v4724)) + (v4712 * v4725));
														let v4751 = (((v4714 * v4726) + (v4713 * v4727)) + (v4712 * v4729));
														let v4752 = (((v4710 * v4719) + (v4709 * v4720)) + (v4708 * v4721));
														let v4753 = (((v4710 * v4722) + (v4709 * v4724)) + (v4708 * v4725));
														let v4754 = (((v4710 * v4726) + (v4709 * v4727)) + (v4708 * v4729));
														let v4755 = select(0f, (bitcast<f32>(v4730.w) + 0f), (bitcast<f32>(v4730.z) > 0f));
														let v4756 = (((v3351 * v4731) + (v3352 * v4735)) + (v3353 * v4738));
														let v4757 = (((v3351 * v4732) + (v3352 * v4736)) + (v3353 * v4740));
														let v4758 = (((v3351 * v4733) + (v3352 * v4737)) + (v3353 * v4741));
														let v4759 = colliders_[v3306 + 3u];
														let v4760 = colliders_[v3306];
														let v4761 = v4760.x + (v4759.x * u32(min(max((bitcast<f32>(v4759.y) * v4755), 0f), 7f))) * 2u;
														let v4762 = pool_[v4761 * 4u];
														let v4763 = bitcast<f32>(v4762);
														let v4764 = pool_[v4761 * 4u + 1u];
														let v4765 = bitcast<f32>(v4764);
														let v4766 = pool_[v4761 * 4u + 2u];
														let v4767 = bitcast<f32>(v4766);
														let v4768 = pool_[v4761 * 4u + 3u];
														let v4769 = pool_[v4761 * 4u + 4u];
														let v4770 = bitcast<f32>(v4769);
														let v4771 = pool_[v4761 * 4u + 5u];
														let v4772 = bitcast<f32>(v4771);
														let v4773 = pool_[v4761 * 4u + 6u];
														let v4774 = bitcast<f32>(v4773);
														let v4775 = pool_[v4761 * 4u + 7u];
														let v4776 = (v4775 | (v4768 << 3u));
														let v4777 = (v4763 - v4756);
														let v4778 = (v4765 - v4757);
														let v4779 = (v4767 - v4758);
														let v4780 = (v4770 - v4756);
														let v4781 = (v4772 - v4757);
														let v4782 = (v4774 - v4758);
														var v4783 = 3e+38f;
														if (!(((max((v4746 * v4777), (v4746 * v4780)) + max((v4747 * v4778), (v4747 * v4781))) + max((v4748 * v4779), (v4748 * v4782))) <= v4692)) {
															let v4784 = (v4716 > 1u);
															var v4785 = (!v4784);
															if v4784 {
																v4785 = (!(((max((v4749 * v4777), (v4749 * v4780)) + max((v4750 * v4778), (v4750 * v4781))) + max((v4751 * v4779), (v4751 * v4782))) <= (v4691 * v4715)));
															}
															var v4786 = 3e+38f;
															if v4785 {
																let v4787 = (v4716 > 2u);
																var v4788 = (!v4787);
																if v4787 {
																	v4788 = (!(((max((v4752 * v4777), (v4752 * v4780)) + max((v4753 * v4778), (v4753 * v4781))) + max((v4754 * v4779), (v4754 * v4782))) <= (v4691 * v4711)));
																}
																var v4789 = 3e+38f;
																if v4788 {
																	let v4790 = (v4742 * max(max(v4777, ((v4756 - v4770) + 0f)), 0f));
																	let v4791 = (v4743 * max(max(v4778, ((v4757 - v4772) + 0f)), 0f));
																	let v4792 = (v4745 * max(max(v4779, ((v4758 - v4774) + 0f)), 0f));
																	v4789 = (((v4790 * v4790) + (v4791 * v4791)) + (v4792 * v4792));
																}
																v4786 = v4789;
															}
															v4783 = v4786;
														}
														let v4793 = (!(v4755 == 0f));
														let v4794 = (!((((v4726 * ((v4720 * v4725) - (v4721 * v4724))) + (((v4721 * v4722) - (v4719 * v4725)) * v4727)) + (((v4719 * v4724) - (v4720 * v4722)) * v4729)) > 0f));
														let v4795 = (v4716 > 1u);
														let v4796 = (!v4795);
														let v4797 = (v4691 * v4715);
														let v4798 = (v4716 > 2u);
														let v4799 = (!v4798);
														let v4800 = (v4691 * v4711);
														let v4801 = (v4689 * abs(v4715));
														let v4802 = (v4689 * abs(v4711));
														let v4803 = (v4714 * v4715);
														let v4804 = (v4713 * v4715);
														let v4805 = (v4712 * v4715);
														let v4806 = (v4710 * v4711);
														let v4807 = (v4709 * v4711);
														let v4808 = (v4708 * v4711);
														var v4809 = false;
														var v4810 = 0u;
														var v4811 = false;
														var v4812 = 0f;
														var v4813 = 0f;
														var v4814 = 0f;
														var v4815 = v4688;
														var v4816 = false;
														var v4817 = v4783;
														var v4818 = v4776;
														var v4819 = 3e+38f;
														var v4820 = 0u;
														var v4821 = bool();
														var v4822 = u32();
														var v4823 = bool();
														var v4824 = f32();
														var v4825 = f32();
														var v4826 = f32();
														var v4827 = f32();
														var v4828 = bool();
														var v4829 = f32();
														var v4830 = bool();
														loop {
															let v4831 = v4809;
															let v4832 = v4810;
															let v4833 = v4811;
															let v4834 = v4812;
															let v4835 = v4813;
															let v4836 = v4814;
															let v4837 = v4815;
															let v4838 = v4816;
															let v4839 = v4817;
															let v4840 = v4818;
															let v4841 = v4819;
															let v4842 = v4820;
															let v4843 = (v4839 < v4837);
															let v4844 = (v4840 & 7u);
															var v4845 = v4839;
															var v4846 = v4840;
															var v4847 = v4841;
															var v4848 = v4842;
															var v4849 = v4843;
															var v4850 = v4844;
															if (v4843 & (v4844 == 0u)) {
																var v4851 = v4842;
																var v4852 = v4841;
																var v4853 = v4840;
																var v4854 = f32();
																var v4855 = u32();
																var v4856 = bool();
																var v4857 = u32();
																var v4858 = u32();
																var v4859 = f32();
																loop {
																	let v4860 = v4851;
																	let v4861 = v4852;
																	let v4862 = v4853;
																	let v4863 = v4761 + (v4862 >> 3u) * 2u;
																	let v4864 = pool_[v4863 * 4u];
																	let v4865 = pool_[v4863 * 4u + 1u];
																	let v4866 = pool_[v4863 * 4u + 2u];
																	let v4867 = pool_[v4863 * 4u + 3u];
																	let v4868 = pool_[v4863 * 4u + 4u];
																	let v4869 = bitcast<f32>(v4868);
																	let v4870 = pool_[v4863 * 4u + 5u];
																	let v4871 = bitcast<f32>(v4870);
																	let v4872 = pool_[v4863 * 4u + 6u];
																	let v4873 = bitcast<f32>(v4872);
																	let v4874 = pool_[v4863 * 4u + 7u];
																	let v4875 = (v4874 | (v4867 << 3u));
																	let v4876 = (bitcast<f32>(v4864) - v4756);
																	let v4877 = (bitcast<f32>(v4865) - v4757);
																	let v4878 = (bitcast<f32>(v4866) - v4758);
																	let v4879 = (v4869 - v4756);
																	let v4880 = (v4871 - v4757);
																	let v4881 = (v4873 - v4758);
																	var v4882 = 3e+38f;
																	if (!(((max((v4746 * v4876), (v4746 * v4879)) + max((v4747 * v4877), (v4747 * v4880))) + max((v4748 * v4878), (v4748 * v4881))) <= v4692)) {
																		var v4883 = v4796;
																		if v4795 {
																			v4883 = (!(((max((v4749 * v4876), (v4749 * v4879)) + max((v4750 * v4877), (v4750 * v4880))) + max((v4751 * v4878), (v4751 * v4881))) <= v4797));
																		}
																		var v4884 = 3e+38f;
																		if v4883 {
																			var v4885 = v4799;
																			if v4798 {
																				v4885 = (!(((max((v4752 * v4876), (v4752 * v4879)) + max((v4753 * v4877), (v4753 * v4880))) + max((v4754 * v4878), (v4754 * v4881))) <= v4800));
																			}
																			var v4886 = 3e+38f;
																			if v4885 {
																				let v4887 = (v4742 * max(max(v4876, ((v4756 - v4869) + 0f)), 0f));
																				let v4888 = (v4743 * max(max(v4877, ((v4757 - v4871) + 0f)), 0f));
																				let v4889 = (v4745 * max(max(v4878, ((v4758 - v4873) + 0f)), 0f));
																				v4886 = (((v4887 * v4887) + (v4888 * v4888)) + (v4889 * v4889));
																			}
																			v4884 = v4886;
																		}
																		v4882 = v4884;
																	}
																	let v4890 = pool_[v4863 * 4u + 8u];
																	let v4891 = pool_[v4863 * 4u + 9u];
																	let v4892 = pool_[v4863 * 4u + 10u];
																	let v4893 = pool_[v4863 * 4u + 11u];
																	let v4894 = pool_[v4863 * 4u + 12u];
																	let v4895 = bitcast<f32>(v4894);
																	let v4896 = pool_[v4863 * 4u + 13u];
																	let v4897 = bitcast<f32>(v4896);
																	let v4898 = pool_[v4863 * 4u + 14u];
																	let v4899 = bitcast<f32>(v4898);
																	let v4900 = pool_[v4863 * 4u + 15u];
																	let v4901 = (v4900 | (v4893 << 3u));
																	let v4902 = (bitcast<f32>(v4890) - v4756);
																	let v4903 = (bitcast<f32>(v4891) - v4757);
																	let v4904 = (bitcast<f32>(v4892) - v4758);
																	let v4905 = (v4895 - v4756);
																	let v4906 = (v4897 - v4757);
																	let v4907 = (v4899 - v4758);
																	var v4908 = 3e+38f;
																	if (!(((max((v4746 * v4902), (v4746 * v4905)) + max((v4747 * v4903), (v4747 * v4906))) + max((v4748 * v4904), (v4748 * v4907))) <= v4692)) {
																		var v4909 = v4796;
																		if v4795 {
																			v4909 = (!(((max((v4749 * v4902), (v4749 * v4905)) + max((v4750 * v4903), (v4750 * v4906))) + max((v4751 * v4904), (v4751 * v4907))) <= v4797));
																		}
																		var v4910 = 3e+38f;
																		if v4909 {
																			var v4911 = v4799;
																			if v4798 {
																				v4911 = (!(((max((v4752 * v4902), (v4752 * v4905)) + max((v4753 * v4903), (v4753 * v4906))) + max((v4754 * v4904), (v4754 * v4907))) <= v4800));
																			}
																			var v4912 = 3e+38f;
																			if v4911 {
																				let v4913 = (v4742 * max(max(v4902, ((v4756 - v4895) + 0f)), 0f));
																				let v4914 = (v4743 * max(max(v4903, ((v4757 - v4897) + 0f)), 0f));
																				let v4915 = (v4745 * max(max(v4904, ((v4758 - v4899) + 0f)), 0f));
																				v4912 = (((v4913 * v4913) + (v4914 * v4914)) + (v4915 * v4915));
																			}
																			v4910 = v4912;
																		}
																		v4908 = v4910;
																	}
																	let v4916 = (v4882 <= v4908);
																	let v4917 = select(v4882, v4908, v4916);
																	let v4918 = select(v4901, v4875, v4916);
																	let v4919 = select(v4908, v4882, v4916);
																	var v4920 = f32();
																	var v4921 = true;
																	if (!(v4917 < v4837)) {
																		v4920 = min(v4917, v4861);
																		v4921 = false;
																	}
																	var v4922 = v4920;
																	var v4923 = v4860;
																	if v4921 {
																		stack[v4860 * 2u] = select(v4875, v4901, v4916);
																		stack[v4860 * 2u + 1u] = bitcast<u32>(v4917);
																		v4922 = v4861;
																		v4923 = (v4860 + 1u);
																	}
																	let v4924 = (v4919 < v4837);
																	let v4925 = (v4918 & 7u);
																	if (!(v4924 & (v4925 == 0u))) {
																		v4854 = v4922;
																		v4855 = v4923;
																		v4856 = v4924;
																		v4857 = v4925;
																		v4858 = v4918;
																		v4859 = v4919;
																		break;
																	}
																	else {
																		v4851 = v4923;
																		v4852 = v4922;
																		v4853 = v4918;
																		continue;
																	}
																}
																v4845 = v4859;
																v4846 = v4858;
																v4847 = v4854;
																v4848 = v4855;
																v4849 = v4856;
																v4850 = v4857;
															}
															var v4926 = f32();
															var v4927 = true;
															if (!v4849) {
																v4926 = min(v4845, v4847);
																v4927 = false;
															}
															var v4928 = v4831;
															var v4929 = v4832;
															var v4930 = v4833;
															var v4931 = v4834;
															var v4932 = v4835;
															var v4933 = v4836;
															var v4934 = v4837;
															var v4935 = v4838;
															var v4936 = v4926;
															if v4927 {
																var v4937 = v4838;
																var v4938 = v4837;
																var v4939 = v4836;
																var v4940 = v4835;
																var v4941 = v4834;
																var v4942 = v4833;
																var v4943 = v4832;
																var v4944 = v4831;
																if (v4850 != 0u) {
																	let v4945 = (v4846 >> 3u);
																	let v4946 = colliders_[v3306];
																	var v4947 = 0u;
																	var v4948 = v4837;
																	var v4949 = v4836;
																	var v4950 = v4835;
																	var v4951 = v4834;
																	var v4952 = v4833;
																	var v4953 = v4832;
																	var v4954 = v4831;
																	var v4955 = bool();
																	var v4956 = u32();
																	var v4957 = bool();
																	var v4958 = f32();
																	var v4959 = f32();
																	var v4960 = f32();
																	var v4961 = f32();
																	loop {
																		let v4962 = v4947;
																		let v4963 = v4948;
																		let v4964 = v4949;
																		let v4965 = v4950;
																		let v4966 = v4951;
																		let v4967 = v4952;
																		let v4968 = v4953;
																		let v4969 = v4954;
																		let v4970 = (v4962 + v4945);
																		let v4971 = (v4970 * 3u);
																		let v4972 = v4946.z + v4971;
																		let v4973 = pool_[v4972 * 4u];
																		let v4974 = bitcast<f32>(v4973);
																		let v4975 = pool_[v4972 * 4u + 1u];
																		let v4976 = bitcast<f32>(v4975);
																		let v4977 = pool_[v4972 * 4u + 2u];
																		let v4978 = bitcast<f32>(v4977);
																		let v4979 = pool_[v4972 * 4u + 4u];
																		let v4980 = bitcast<f32>(v4979);
																		let v4981 = pool_[v4972 * 4u + 5u];
																		let v4982 = bitcast<f32>(v4981);
																		let v4983 = pool_[v4972 * 4u + 6u];
																		let v4984 = bitcast<f32>(v4983);
																		let v4985 = pool_[v4972 * 4u + 8u];
																		let v4986 = bitcast<f32>(v4985);
																		let v4987 = pool_[v4972 * 4u + 9u];
																		let v4988 = bitcast<f32>(v4987);
																		let v4989 = pool_[v4972 * 4u + 10u];
																		let v4990 = bitcast<f32>(v4989);
																		var v4991 = v4974;
																		var v4992 = v4976;
																		var v4993 = v4978;
																		var v4994 = v4980;
																		var v4995 = v4982;
																		var v4996 = v4984;
																		var v4997 = v4986;
																		var v4998 = v4988;
																		var v4999 = v4990;
																		if v4793 {
																			let v5000 = colliders_[v3306 + 2u];
																			let v5001 = v5000.x + v4971;
																			let v5002 = pool_[v5001 * 4u];
																			let v5003 = pool_[v5001 * 4u + 1u];
																			let v5004 = pool_[v5001 * 4u + 2u];
																			let v5005 = pool_[v5001 * 4u + 4u];
																			let v5006 = pool_[v5001 * 4u + 5u];
																			let v5007 = pool_[v5001 * 4u + 6u];
																			let v5008 = pool_[v5001 * 4u + 8u];
																			let v5009 = pool_[v5001 * 4u + 9u];
																			let v5010 = pool_[v5001 * 4u + 10u];
																			v4991 = (v4974 - (v4755 * bitcast<f32>(v5002)));
																			v4992 = (v4976 - (v4755 * bitcast<f32>(v5003)));
																			v4993 = (v4978 - (v4755 * bitcast<f32>(v5004)));
																			v4994 = (v4980 - (v4755 * bitcast<f32>(v5005)));
																			v4995 = (v4982 - (v4755 * bitcast<f32>(v5006)));
																			v4996 = (v4984 - (v4755 * bitcast<f32>(v5007)));
																			v4997 = (v4986 - (v4755 * bitcast<f32>(v5008)));
																			v4998 = (v4988 - (v4755 * bitcast<f32>(v5009)));
																			v4999 = (v4990 - (v4755 * bitcast<f32>(v5010)));
																		}
																		let v5011 = (v4991 - v4756);
																		let v5012 = (v4992 - v4757);
																		let v5013 = (v4993 - v4758);
																		let v5014 = (v4994 - v4756);
																		let v5015 = (v4995 - v4757);
																		let v5016 = (v4996 - v4758);
																		let v5017 = (v4997 - v4756);
																		let v5018 = (v4998 - v4757);
																		let v5019 = (v4999 - v4758);
																		let v5020 = max(max((((v4746 * v5011) + (v4747 * v5012)) + (v4748 * v5013)), (((v4746 * v5014) + (v4747 * v5015)) + (v4748 * v5016))), (((v4746 * v5017) + (v4747 * v5018)) + (v4748 * v5019)));
																		var v5021 = v4969;
																		var v5022 = v4968;
																		var v5023 = v4967;
																		var v5024 = v4966;
																		var v5025 = v4965;
																		var v5026 = v4964;
																		var v5027 = v4963;
																		if (!(v5020 <= v4692)) {
																			var v5028 = v4796;
																			if v4795 {
																				let v5029 = max(max((((v4749 * v5011) + (v4750 * v5012)) + (v4751 * v5013)), (((v4749 * v5014) + (v4750 * v5015)) + (v4751 * v5016))), (((v4749 * v5017) + (v4750 * v5018)) + (v4751 * v5019)));
																				v5028 = (!(v5029 <= v4797));
																			}
																			var v5030 = v4963;
																			var v5031 = v4964;
																			var v5032 = v4965;
																			var v5033 = v4966;
																			var v5034 = v4967;
																			var v5035 = v4968;
																			var v5036 = v4969;
																			if v5028 {
																				var v5037 = v4799;
																				if v4798 {
																					let v5038 = max(max((((v4752 * v5011) + (v4753 * v5012)) + (v4754 * v5013)), (((v4752 * v5014) + (v4753 * v5015)) + (v4754 * v5016))), (((v4752 * v5017) + (v4753 * v5018)) + (v4754 * v5019)));
																					v5037 = (!(v5038 <= v4800));
																				}
																				var v5039 = v4963;
																				var v5040 = v4964;
																				var v5041 = v4965;
																				var v5042 = v4966;
																				var v5043 = v4967;
																				var v5044 = v4968;
																				var v5045 = v4969;
																				if v5037 {
																					let v5046 = (v4742 * max(max(min(min(v5011, v5014), v5017), (0f - max(max(v5011, v5014), v5017))), 0f));
																					let v5047 = (v4743 * max(max(min(min(v5012, v5015), v5018), (0f - max(max(v5012, v5015), v5018))), 0f));
																					let v5048 = (v4745 * max(max(min(min(v5013, v5016), v5019), (0f - max(max(v5013, v5016), v5019))), 0f));
																					var v5049 = v4963;
																					var v5050 = v4964;
																					var v5051 = v4965;
																					var v5052 = v4966;
																					var v5053 = v4967;
																					var v5054 = v4968;
																					var v5055 = v4969;
																					if (!((((v5046 * v5046) + (v5047 * v5047)) + (v5048 * v5048)) >= v4963)) {
																						let v5056 = (((v4719 * v5011) + (v4722 * v5012)) + (v4726 * v5013));
																						let v5057 = (((v4720 * v5011) + (v4724 * v5012)) + (v4727 * v5013));
																						let v5058 = (((v4721 * v5011) + (v4725 * v5012)) + (v4729 * v5013));
																						let v5059 = (((v4719 * v5014) + (v4722 * v5015)) + (v4726 * v5016));
																						let v5060 = (((v4720 * v5014) + (v4724 * v5015)) + (v4727 * v5016));
																						let v5061 = (((v4721 * v5014) + (v4725 * v5015)) + (v4729 * v5016));
																						let v5062 = (((v4719 * v5017) + (v4722 * v5018)) + (v4726 * v5019));
																						let v5063 = (((v4720 * v5017) + (v4724 * v5018)) + (v4727 * v5019));
																						let v5064 = (((v4721 * v5017) + (v4725 * v5018)) + (v4729 * v5019));
																						let v5065 = (v5059 - v5056);
																						let v5066 = (v5060 - v5057);
																						let v5067 = (v5061 - v5058);
																						let v5068 = (v5062 - v5059);
																						let v5069 = (v5063 - v5060);
																						let v5070 = (v5064 - v5061);
																						let v5071 = (v5056 - v5062);
																						let v5072 = (v5057 - v5063);
																						let v5073 = (v5058 - v5064);
																						let v5074 = ((v5066 * v5070) - (v5067 * v5069));
																						let v5075 = ((v5067 * v5068) - (v5065 * v5070));
																						let v5076 = ((v5065 * v5069) - (v5066 * v5068));
																						let v5077 = inverseSqrt((((v5076 * v5076) + ((v5074 * v5074) + (v5075 * v5075))) + 1e-30f));
																						let v5078 = (v5074 * v5077);
																						let v5079 = (v5075 * v5077);
																						let v5080 = (v5076 * v5077);
																						let v5081 = ((v5058 * v5080) + ((v5056 * v5078) + (v5057 * v5079)));
																						let v5082 = (-v5081);
																						var v5083 = v4963;
																						var v5084 = v4964;
																						var v5085 = v4965;
																						var v5086 = v4966;
																						var v5087 = v4967;
																						var v5088 = v4968;
																						var v5089 = v4969;
																						if (!((v5081 * v5081) >= v4963)) {
																							let v5090 = ((((((v5056 * v5066) - (v5057 * v5065)) * v5080) + ((((v5057 * v5067) - (v5058 * v5066)) * v5078) + (((v5058 * v5065) - (v5056 * v5067)) * v5079))) > 0f) & (((((v5059 * v5069) - (v5060 * v5068)) * v5080) + ((((v5060 * v5070) - (v5061 * v5069)) * v5078) + (((v5061 * v5068) - (v5059 * v5070)) * v5079))) > 0f));
																							let v5091 = ((((((v5062 * v5072) - (v5063 * v5071)) * v5080) + ((((v5063 * v5073) - (v5064 * v5072)) * v5078) + (((v5064 * v5071) - (v5062 * v5073)) * v5079))) > 0f) & v5090);
																							var v5092 = f32();
																							var v5093 = f32();
																							var v5094 = f32();
																							var v5095 = false;
																							var v5096 = true;
																							if (!v5091) {
																								let v5097 = min(max(((-((v5058 * v5067) + ((v5056 * v5065) + (v5057 * v5066)))) / (((v5067 * v5067) + ((v5065 * v5065) + (v5066 * v5066))) + 1e-36f)), 0f), 1f);
																								let v5098 = (v5056 + (v5065 * v5097));
																								let v5099 = (v5057 + (v5066 * v5097));
																								let v5100 = (v5058 + (v5067 * v5097));
																								let v5101 = min(max(((-((v5061 * v5070) + ((v5059 * v5068) + (v5060 * v5069)))) / (((v5070 * v5070) + ((v5068 * v5068) + (v5069 * v5069))) + 1e-36f)), 0f), 1f);
																								let v5102 = (v5059 + (v5068 * v5101));
																								let v5103 = (v5060 + (v5069 * v5101));
																								let v5104 = (v5061 + (v5070 * v5101));
																								let v5105 = (((v5100 * v5100) + ((v5098 * v5098) + (v5099 * v5099))) < ((v5104 * v5104) + ((v5102 * v5102) + (v5103 * v5103))));
																								let v5106 = select(v5102, v5098, v5105);
																								let v5107 = select(v5103, v5099, v5105);
																								let v5108 = select(v5104, v5100, v5105);
																								let v5109 = min(max(((-((v5064 * v5073) + ((v5062 * v5071) + (v5063 * v5072)))) / (((v5073 * v5073) + ((v5071 * v5071) + (v5072 * v5072))) + 1e-36f)), 0f), 1f);
																								let v5110 = (v5062 + (v5071 * v5109));
																								let v5111 = (v5063 + (v5072 * v5109));
																								let v5112 = (v5064 + (v5073 * v5109));
																								let v5113 = (((v5108 * v5108) + ((v5106 * v5106) + (v5107 * v5107))) < ((v5112 * v5112) + ((v5110 * v5110) + (v5111 * v5111))));
																								let v5114 = select(v5110, v5106, v5113);
																								let v5115 = select(v5111, v5107, v5113);
																								let v5116 = select(v5112, v5108, v5113);
																								v5092 = (-v5116);
																								v5093 = (-v5115);
																								v5094 = (-v5114);
																								v5095 = (((v5116 * v5116) + ((v5114 * v5114) + (v5115 * v5115))) < v4963);
																								v5096 = false;
																							}
																							var v5117 = v5092;
																							var v5118 = v5093;
																							var v5119 = v5094;
																							var v5120 = v5095;
																							if v5096 {
																								v5117 = (v5080 * v5082);
																								v5118 = (v5079 * v5082);
																								v5119 = (v5078 * v5082);
																								v5120 = true;
																							}
																							var v5121 = v4963;
																							var v5122 = v4964;
																							var v5123 = v4965;
																							var v5124 = v4966;
																							var v5125 = v4967;
																							var v5126 = v4968;
																							var v5127 = v4969;
																							if v5120 {
																								var v5128 = v4963;
																								var v5129 = v4964;
																								var v5130 = v4965;
																								var v5131 = v4966;
																								var v5132 = v4967;
																								var v5133 = v4968;
																								var v5134 = v4969;
																								if (!((v3672 - (((v3674 * v5119) + (v3675 * v5118)) + (v3676 * v5117))) <= v4693)) {
																									var v5135 = v4796;
																									if v4795 {
																										v5135 = (!((v4715 - (((v4714 * v5119) + (v4713 * v5118)) + (v4712 * v5117))) <= v4801));
																									}
																									var v5136 = v4963;
																									var v5137 = v4964;
																									var v5138 = v4965;
																									var v5139 = v4966;
																									var v5140 = v4967;
																									var v5141 = v4968;
																									var v5142 = v4969;
																									if v5135 {
																										var v5143 = v4799;
																										if v4798 {
																											v5143 = (!((v4711 - (((v4710 * v5119) + (v4709 * v5118)) + (v4708 * v5117))) <= v4802));
																										}
																										var v5144 = v4963;
																										var v5145 = v4964;
																										var v5146 = v4965;
																										var v5147 = v4966;
																										var v5148 = v4967;
																										var v5149 = v4968;
																										var v5150 = v4969;
																										if v5143 {
																											let v5151 = (((v5078 * v5119) + (v5079 * v5118)) + (v5080 * v5117));
																											var v5152 = 0f;
																											if v4625 {
																												let v5153 = (v4794 != (v5151 > 0f));
																												let v5154 = colliders_[v3306 + 1u];
																												var v5155 = 0f;
																												var v5156 = 0u;
																												var v5157 = f32();
																												loop {
																													let v5158 = v5155;
																													let v5159 = v5156;
																													let v5160 = (v5159 + v4971);
																													let v5161 = (v5159 + 1u);
																													let v5162 = (v5161 == 3u);
																													let v5163 = (select(v5161, 0u, v5162) + v4971);
																													let v5164 = v4946.z + v5163;
																													let v5165 = pool_[v5164 * 4u];
																													let v5166 = pool_[v5164 * 4u + 1u];
																													let v5167 = pool_[v5164 * 4u + 2u];
																													let v5168 = v4946.z + v5160;
																													let v5169 = pool_[v5168 * 4u];
																													let v5170 = pool_[v5168 * 4u + 1u];
																													let v5171 = pool_[v5168 * 4u + 2u];
																													let v5172 = (bitcast<f32>(v5165) - bitcast<f32>(v5169));
																													let v5173 = (bitcast<f32>(v5166) - bitcast<f32>(v5170));
																													let v5174 = (bitcast<f32>(v5167) - bitcast<f32>(v5171));
																													let v5175 = v5154.x * 4u + v5160;
																													let v5176 = pool_[v5175];
																													let v5177 = v5154.x * 4u + v5163;
																													let v5178 = pool_[v5177];
																													let v5179 = ((v5172 * f32(i32((u32(i32((v5176 << 22u)) >> 22u) - u32(i32((v5178 << 22u)) >> 22u))))) + (v5173 * f32(i32((u32(i32((v5176 << 12u)) >> 22u) - u32(i32((v5178 << 12u)) >> 22u))))));
																													let v5180 = ((v5174 * f32(i32((u32(i32((v5176 << 2u)) >> 22u) - u32(i32((v5178 << 2u)) >> 22u))))) + v5179);
																													let v5181 = max(v5158, (select((-v5180), v5180, v5153) / (((((v5172 * v5172) + (v5173 * v5173)) + (v5174 * v5174)) * 512f) + 1e-36f)));
																													if v5162 {
																														v5157 = v5181;
																														break;
																													}
																													else {
																														v5155 = v5181;
																														v5156 = v5161;
																														continue;
																													}
																												}
																												v5152 = v5157;
																											}
																											let v5182 = ((v4721 * v5080) + ((v4719 * v5078) + (v4720 * v5079)));
																											let v5183 = ((v4725 * v5080) + ((v4722 * v5078) + (v4724 * v5079)));
																											let v5184 = ((v4729 * v5080) + ((v4726 * v5078) + (v4727 * v5079)));
																											let v5185 = (v5151 < 0f);
																											let v5186 = abs(v5151);
																											let v5187 = select(0f, (v5152 * 2f), (!(v5152 <= (v4624 * sqrt(((v5184 * v5184) + ((v5182 * v5182) + (v5183 * v5183))))))));
																											let v5188 = ((v3676 * v5080) + ((v3674 * v5078) + (v3675 * v5079)));
																											let v5189 = select(v5188, (-v5188), v5185);
																											var v5190 = v4963;
																											var v5191 = v4964;
																											var v5192 = v4965;
																											var v5193 = v4966;
																											var v5194 = v4967;
																											var v5195 = v4968;
																											var v5196 = v4969;
																											if select((!(v5186 >= v3672)), true, (!(v5189 > v4690))) {
																												let v5197 = (v4694 - v5119);
																												let v5198 = (v4695 - v5118);
																												let v5199 = (v4696 - v5117);
																												let v5200 = ((((v4733 * v5197) + (v4737 * v5198)) + (v4741 * v5199)) * v5187);
																												let v5201 = ((((v4732 * v5197) + (v4736 * v5198)) + (v4740 * v5199)) * v5187);
																												let v5202 = ((((v4731 * v5197) + (v4735 * v5198)) + (v4738 * v5199)) * v5187);
																												var v5203 = v4963;
																												var v5204 = v4964;
																												var v5205 = v4965;
																												var v5206 = v4966;
																												var v5207 = v4967;
																												var v5208 = v4968;
																												var v5209 = v4969;
																												if (!((2f - (v5189 * 2f)) < ((v5200 * v5200) + ((v5202 * v5202) + (v5201 * v5201))))) {
																													var v5210 = true;
																													if v4795 {
																														let v5211 = ((v4712 * v5080) + ((v4714 * v5078) + (v4713 * v5079)));
																														let v5212 = select(v5211, (-v5211), v5185);
																														var v5213 = false;
																														if select((!(v5186 >= v4715)), true, (!(v5212 > v4690))) {
																															let v5214 = (v4803 - v5119);
																															let v5215 = (v4804 - v5118);
																															let v5216 = (v4805 - v5117);
																															let v5217 = ((((v4733 * v5214) + (v4737 * v5215)) + (v4741 * v5216)) * v5187);
																															let v5218 = ((((v4732 * v5214) + (v4736 * v5215)) + (v4740 * v5216)) * v5187);
																															let v5219 = ((((v4731 * v5214) + (v4735 * v5215)) + (v4738 * v5216)) * v5187);
																															v5213 = (!((2f - (v5212 * 2f)) < ((v5217 * v5217) + ((v5219 * v5219) + (v5218 * v5218)))));
																														}
																														v5210 = v5213;
																													}
																													var v5220 = v4963;
																													var v5221 = v4964;
																													var v5222 = v4965;
																													var v5223 = v4966;
																													var v5224 = v4967;
																													var v5225 = v4968;
																													var v5226 = v4969;
																													if v5210 {
																														var v5227 = true;
																														if v4798 {
																															let v5228 = ((v4708 * v5080) + ((v4710 * v5078) + (v4709 * v5079)));
																															let v5229 = select(v5228, (-v5228), v5185);
																															var v5230 = false;
																															if select((!(v5186 >= v4711)), true, (!(v5229 > v4690))) {
																																let v5231 = (v4806 - v5119);
																																let v5232 = (v4807 - v5118);
																																let v5233 = (v4808 - v5117);
																																let v5234 = ((((v4733 * v5231) + (v4737 * v5232)) + (v4741 * v5233)) * v5187);
																																let v5235 = ((((v4732 * v5231) + (v4736 * v5232)) + (v4740 * v5233)) * v5187);
																																let v5236 = ((((v4731 * v5231) + (v4735 * v5232)) + (v4738 * v5233)) * v5187);
																																v5230 = (!((2f - (v5229 * 2f)) < ((v5234 * v5234) + ((v5236 * v5236) + (v5235 * v5235)))));
																															}
																															v5227 = v5230;
																														}
																														var v5237 = v4963;
																														var v5238 = v4964;
																														var v5239 = v4965;
																														var v5240 = v4966;
																														var v5241 = v4967;
																														var v5242 = v4968;
																														var v5243 = v4969;
																														if v5227 {
																															let v5244 = (((v5119 * v5119) + (v5118 * v5118)) + (v5117 * v5117));
																															let v5245 = (v5244 > 1e-24f);
																															v5237 = v5244;
																															v5238 = select(v5078, v5119, v5245);
																															v5239 = select(v5079, v5118, v5245);
																															v5240 = select(v5080, v5117, v5245);
																															v5241 = true;
																															v5242 = v4970;
																															v5243 = ((v5151 * v5151) < (v5244 * 0.9999f));
																														}
																														v5220 = v5237;
																														v5221 = v5238;
																														v5222 = v5239;
																														v5223 = v5240;
																														v5224 = v5241;
																														v5225 = v5242;
																														v5226 = v5243;
																													}
																													v5203 = v5220;
																													v5204 = v5221;
																													v5205 = v5222;
																													v5206 = v5223;
																													v5207 = v5224;
																													v5208 = v5225;
																													v5209 = v5226;
																												}
																												v5190 = v5203;
																												v5191 = v5204;
																												v5192 = v5205;
																												v5193 = v5206;
																												v5194 = v5207;
																												v5195 = v5208;
																												v5196 = v5209;
																											}
																											v5144 = v5190;
																											v5145 = v5191;
																											v5146 = v5192;
																											v5147 = v5193;
																											v5148 = v5194;
																											v5149 = v5195;
																											v5150 = v5196;
																										}
																										v5136 = v5144;
																										v5137 = v5145;
																										v5138 = v5146;
																										v5139 = v5147;
																										v5140 = v5148;
																										v5141 = v5149;
																										v5142 = v5150;
																									}
																									v5128 = v5136;
																									v5129 = v5137;
																									v5130 = v5138;
																									v5131 = v5139;
																									v5132 = v5140;
																									v5133 = v5141;
																									v5134 = v5142;
																								}
																								v5121 = v5128;
																								v5122 = v5129;
																								v5123 = v5130;
																								v5124 = v5131;
																								v5125 = v5132;
																								v5126 = v5133;
																								v5127 = v5134;
																							}
																							v5083 = v5121;
																							v5084 = v5122;
																							v5085 = v5123;
																							v5086 = v5124;
																							v5087 = v5125;
																							v5088 = v5126;
																							v5089 = v5127;
																						}
																						v5049 = v5083;
																						v5050 = v5084;
																						v5051 = v5085;
																						v5052 = v5086;
																						v5053 = v5087;
																						v5054 = v5088;
																						v5055 = v5089;
																					}
																					v5039 = v5049;
																					v5040 = v5050;
																					v5041 = v5051;
																					v5042 = v5052;
																					v5043 = v5053;
																					v5044 = v5054;
																					v5045 = v5055;
																				}
																				v5030 = v5039;
																				v5031 = v5040;
																				v5032 = v5041;
																				v5033 = v5042;
																				v5034 = v5043;
																				v5035 = v5044;
																				v5036 = v5045;
																			}
																			v5021 = v5036;
																			v5022 = v5035;
																			v5023 = v5034;
																			v5024 = v5033;
																			v5025 = v5032;
																			v5026 = v5031;
																			v5027 = v5030;
																		}
																		let v5246 = (v4962 + 1u);
																		if (v5246 == v4850) {
																			v4955 = v5021;
																			v4956 = v5022;
																			v4957 = v5023;
																			v4958 = v5024;
																			v4959 = v5025;
																			v4960 = v5026;
																			v4961 = v5027;
																			break;
																		}
																		else {
																			v4947 = v5246;
																			v4948 = v5027;
																			v4949 = v5026;
																			v4950 = v5025;
																			v4951 = v5024;
																			v4952 = v5023;
																			v4953 = v5022;
																			v4954 = v5021;
																			continue;
																		}
																	}
																	v4937 = true;
																	v4938 = v4961;
																	v4939 = v4960;
																	v4940 = v4959;
																	v4941 = v4958;
																	v4942 = v4957;
																	v4943 = v4956;
																	v4944 = v4955;
																}
																v4928 = v4944;
																v4929 = v4943;
																v4930 = v4942;
																v4931 = v4941;
																v4932 = v4940;
																v4933 = v4939;
																v4934 = v4938;
																v4935 = v4937;
																v4936 = v4847;
															}
															let v5247 = (!v4928);
															var v5248 = u32();
															var v5249 = u32();
															var v5250 = f32();
															var v5251 = true;
															if (v4848 != 0u) {
																let v5252 = (v4848 + 4294967295u);
																let v5253 = stack[v5252 * 2u];
																let v5254 = stack[v5252 * 2u + 1u];
																v5248 = v5252;
																v5249 = v5253;
																v5250 = bitcast<f32>(v5254);
																v5251 = false;
															}
															if v5251 {
																v4821 = v4928;
																v4822 = v4929;
																v4823 = v4930;
																v4824 = v4931;
																v4825 = v4932;
																v4826 = v4933;
																v4827 = v4934;
																v4828 = v4935;
																v4829 = v4936;
																v4830 = v5247;
																break;
															}
															else {
																v4809 = v4928;
																v4810 = v4929;
																v4811 = v4930;
																v4812 = v4931;
																v4813 = v4932;
																v4814 = v4933;
																v4815 = v4934;
																v4816 = v4935;
																v4817 = v5250;
																v4818 = v5249;
																v4819 = v4936;
																v4820 = v5248;
																continue;
															}
														}
														let v5255 = select(select(max(sqrt(v4829), v4622), v4622, v4828), sqrt(v4827), v4823);
														let v5256 = inverseSqrt((((v4824 * v4824) + ((v4825 * v4825) + (v4826 * v4826))) + 1e-30f));
														let v5257 = (v4826 * v5256);
														let v5258 = (v4825 * v5256);
														let v5259 = (v4824 * v5256);
														var v5260 = v4717;
														var v5261 = u32();
														var v5262 = f32();
														var v5263 = f32();
														var v5264 = f32();
														var v5265 = f32();
														var v5266 = true;
														if (v5255 < v4622) {
															var v5267 = true;
															if (v4626 & v4821) {
																let v5268 = (v5255 * 0.25f);
																let v5269 = (v5255 - v5268);
																let v5270 = (v3351 - (v5269 * v5257));
																let v5271 = (v3352 - (v5269 * v5258));
																let v5272 = (v3353 - (v5269 * v5259));
																let v5273 = (v5268 * 0.95f);
																let v5274 = ((v4738 * v5272) + ((v4731 * v5270) + (v4735 * v5271)));
																let v5275 = ((v4740 * v5272) + ((v4732 * v5270) + (v4736 * v5271)));
																let v5276 = ((v4741 * v5272) + ((v4733 * v5270) + (v4737 * v5271)));
																let v5277 = (v4742 * max(max((v4763 - v5274), ((v5274 - v4770) + 0f)), 0f));
																let v5278 = (v4743 * max(max((v4765 - v5275), ((v5275 - v4772) + 0f)), 0f));
																let v5279 = (v4745 * max(max((v4767 - v5276), ((v5276 - v4774) + 0f)), 0f));
																var v5280 = false;
																var v5281 = (v5273 * v5273);
																var v5282 = false;
																var v5283 = ((v5279 * v5279) + ((v5277 * v5277) + (v5278 * v5278)));
																var v5284 = v4776;
																var v5285 = 3e+38f;
																var v5286 = 0u;
																var v5287 = bool();
																var v5288 = f32();
																var v5289 = bool();
																var v5290 = f32();
																loop {
																	let v5291 = v5280;
																	let v5292 = v5281;
																	let v5293 = v5282;
																	let v5294 = v5283;
																	let v5295 = v5284;
																	let v5296 = v5285;
																	let v5297 = v5286;
																	let v5298 = (v5294 < v5292);
																	let v5299 = (v5295 & 7u);
																	var v5300 = v5294;
																	var v5301 = v5295;
																	var v5302 = v5296;
																	var v5303 = v5297;
																	var v5304 = v5298;
																	var v5305 = v5299;
																	if (v5298 & (v5299 == 0u)) {
																		var v5306 = v5297;
																		var v5307 = v5296;
																		var v5308 = v5295;
																		var v5309 = f32();
																		var v5310 = u32();
																		var v5311 = bool();
																		var v5312 = u32();
																		var v5313 = u32();
																		var v5314 = f32();
																		loop {
																			let v5315 = v5306;
																			let v5316 = v5307;
																			let v5317 = v5308;
																			let v5318 = v4761 + (v5317 >> 3u) * 2u;
																			let v5319 = pool_[v5318 * 4u];
																			let v5320 = pool_[v5318 * 4u + 1u];
																			let v5321 = pool_[v5318 * 4u + 2u];
																			let v5322 = pool_[v5318 * 4u + 3u];
																			let v5323 = pool_[v5318 * 4u + 4u];
																			let v5324 = pool_[v5318 * 4u + 5u];
																			let v5325 = pool_[v5318 * 4u + 6u];
																			let v5326 = pool_[v5318 * 4u + 7u];
																			let v5327 = (v5326 | (v5322 << 3u));
																			let v5328 = (v4742 * max(max((bitcast<f32>(v5319) - v5274), ((v5274 - bitcast<f32>(v5323)) + 0f)), 0f));
																			let v5329 = (v4743 * max(max((bitcast<f32>(v5320) - v5275), ((v5275 - bitcast<f32>(v5324)) + 0f)), 0f));
																			let v5330 = (v4745 * max(max((bitcast<f32>(v5321) - v5276), ((v5276 - bitcast<f32>(v5325)) + 0f)), 0f));
																			let v5331 = (((v5328 * v5328) + (v5329 * v5329)) + (v5330 * v5330));
																			let v5332 = pool_[v5318 * 4u + 8u];
																			let v5333 = pool_[v5318 * 4u + 9u];
																			let v5334 = pool_[v5318 * 4u + 10u];
																			let v5335 = pool_[v5318 * 4u + 11u];
																			let v5336 = pool_[v5318 * 4u + 12u];
																			let v5337 = pool_[v5318 * 4u + 13u];
																			let v5338 = pool_[v5318 * 4u + 14u];
																			let v5339 = pool_[v5318 * 4u + 15u];
																			let v5340 = (v5339 | (v5335 << 3u));
																			let v5341 = (v4742 * max(max((bitcast<f32>(v5332) - v5274), ((v5274 - bitcast<f32>(v5336)) + 0f)), 0f));
																			let v5342 = (v4743 * max(max((bitcast<f32>(v5333) - v5275), ((v5275 - bitcast<f32>(v5337)) + 0f)), 0f));
																			let v5343 = (v4745 * max(max((bitcast<f32>(v5334) - v5276), ((v5276 - bitcast<f32>(v5338)) + 0f)), 0f));
																			let v5344 = (((v5341 * v5341) + (v5342 * v5342)) + (v5343 * v5343));
																			let v5345 = (v5331 <= v5344);
																			let v5346 = select(v5331, v5344, v5345);
																			let v5347 = select(v5340, v5327, v5345);
																			let v5348 = select(v5344, v5331, v5345);
																			var v5349 = f32();
																			var v5350 = true;
																			if (!(v5346 < v5292)) {
																				v5349 = min(v5346, v5316);
																				v5350 = false;
																			}
																			var v5351 = v5349;
																			var v5352 = v5315;
																			if v5350 {
																				stack[v5315 * 2u] = select(v5327, v5340, v5345);
																				stack[v5315 * 2u + 1u] = bitcast<u32>(v5346);
																				v5351 = v5316;
																				v5352 = (v5315 + 1u);
																			}
																			let v5353 = (v5348 < v5292);
																			let v5354 = (v5347 & 7u);
																			if (!(v5353 & (v5354 == 0u))) {
																				v5309 = v5351;
																				v5310 = v5352;
																				v5311 = v5353;
																				v5312 = v5354;
																				v5313 = v5347;
																				v5314 = v5348;
																				break;
																			}
																			else {
																				v5306 = v5352;
																				v5307 = v5351;
																				v5308 = v5347;
																				continue;
																			}
																		}
																		v5300 = v5314;
																		v5301 = v5313;
																		v5302 = v5309;
																		v5303 = v5310;
																		v5304 = v5311;
																		v5305 = v5312;
																	}
																	var v5355 = f32();
																	var v5356 = true;
																	if (!v5304) {
																		v5355 = min(v5300, v5302);
																		v5356 = false;
																	}
																	var v5357 = v5291;
																	var v5358 = v5292;
																	var v5359 = v5293;
																	var v5360 = v5355;
																	if v5356 {
																		var v5361 = v5293;
																		var v5362 = v5292;
																		var v5363 = v5291;
																		if (v5305 != 0u) {
																			let v5364 = (v5301 >> 3u);
																			let v5365 = colliders_[v3306];
																			var v5366 = 0u;
																			var v5367 = v5292;
																			var v5368 = v5291;
																			var v5369 = bool();
																			var v5370 = f32();
																			loop {
																				let v5371 = v5366;
																				let v5372 = v5367;
																				let v5373 = v5368;
																				let v5374 = ((v5371 + v5364) * 3u);
																				let v5375 = v5365.z + v5374;
																				let v5376 = pool_[v5375 * 4u];
																				let v5377 = bitcast<f32>(v5376);
																				let v5378 = pool_[v5375 * 4u + 1u];
																				let v5379 = bitcast<f32>(v5378);
																				let v5380 = pool_[v5375 * 4u + 2u];
																				let v5381 = bitcast<f32>(v5380);
																				let v5382 = pool_[v5375 * 4u + 4u];
																				let v5383 = bitcast<f32>(v5382);
																				let v5384 = pool_[v5375 * 4u + 5u];
																				let v5385 = bitcast<f32>(v5384);
																				let v5386 = pool_[v5375 * 4u + 6u];
																				let v5387 = bitcast<f32>(v5386);
																				let v5388 = pool_[v5375 * 4u + 8u];
																				let v5389 = bitcast<f32>(v5388);
																				let v5390 = pool_[v5375 * 4u + 9u];
																				let v5391 = bitcast<f32>(v5390);
																				let v5392 = pool_[v5375 * 4u + 10u];
																				let v5393 = bitcast<f32>(v5392);
																				var v5394 = v5377;
																				var v5395 = v5379;
																				var v5396 = v5381;
																				var v5397 = v5383;
																				var v5398 = v5385;
																				var v5399 = v5387;
																				var v5400 = v5389;
																				var v5401 = v5391;
																				var v5402 = v5393;
																				if v4793 {
																					let v5403 = colliders_[v3306 + 2u];
																					let v5404 = v5403.x + v5374;
																					let v5405 = pool_[v5404 * 4u];
																					let v5406 = pool_[v5404 * 4u + 1u];
																					let v5407 = pool_[v5404 * 4u + 2u];
																					let v5408 = pool_[v5404 * 4u + 4u];
																					let v5409 = pool_[v5404 * 4u + 5u];
																					let v5410 = pool_[v5404 * 4u + 6u];
																					let v5411 = pool_[v5404 * 4u + 8u];
																					let v5412 = pool_[v5404 * 4u + 9u];
																					let v5413 = pool_[v5404 * 4u + 10u];
																					v5394 = (v5377 - (v4755 * bitcast<f32>(v5405)));
																					v5395 = (v5379 - (v4755 * bitcast<f32>(v5406)));
																					v5396 = (v5381 - (v4755 * bitcast<f32>(v5407)));
																					v5397 = (v5383 - (v4755 * bitcast<f32>(v5408)));
																					v5398 = (v5385 - (v4755 * bitcast<f32>(v5409)));
																					v5399 = (v5387 - (v4755 * bitcast<f32>(v5410)));
																					v5400 = (v5389 - (v4755 * bitcast<f32>(v5411)));
																					v5401 = (v5391 - (v4755 * bitcast<f32>(v5412)));
																					v5402 = (v5393 - (v4755 * bitcast<f32>(v5413)));
																				}
																				let v5414 = (v5394 - v5274);
																				let v5415 = (v5395 - v5275);
																				let v5416 = (v5396 - v5276);
																				let v5417 = (v5397 - v5274);
																				let v5418 = (v5398 - v5275);
																				let v5419 = (v5399 - v5276);
																				let v5420 = (v5400 - v5274);
																				let v5421 = (v5401 - v5275);
																				let v5422 = (v5402 - v5276);
																				let v5423 = (v4742 * max(max(min(min(v5414, v5417), v5420), (0f - max(max(v5414, v5417), v5420))), 0f));
																				let v5424 = (v4743 * max(max(min(min(v5415, v5418), v5421), (0f - max(max(v5415, v5418), v5421))), 0f));
																				let v5425 = (v4745 * max(max(min(min(v5416, v5419), v5422), (0f - max(max(v5416, v5419), v5422))), 0f));
																				var v5426 = v5373;
																				var v5427 = v5372;
																				if (!((((v5423 * v5423) + (v5424 * v5424)) + (v5425 * v5425)) >= v5372)) {
																					let v5428 = (((v4719 * v5414) + (v4722 * v5415)) + (v4726 * v5416));
																					let v5429 = (((v4720 * v5414) + (v4724 * v5415)) + (v4727 * v5416));
																					let v5430 = (((v4721 * v5414) + (v4725 * v5415)) + (v4729 * v5416));
																					let v5431 = (((v4719 * v5417) + (v4722 * v5418)) + (v4726 * v5419));
																					let v5432 = (((v4720 * v5417) + (v4724 * v5418)) + (v4727 * v5419));
																					let v5433 = (((v4721 * v5417) + (v4725 * v5418)) + (v4729 * v5419));
																					let v5434 = (((v4719 * v5420) + (v4722 * v5421)) + (v4726 * v5422));
																					let v5435 = (((v4720 * v5420) + (v4724 * v5421)) + (v4727 * v5422));
																					let v5436 = (((v4721 * v5420) + (v4725 * v5421)) + (v4729 * v5422));
																					let v5437 = (v5431 - v5428);
																					let v5438 = (v5432 - v5429);
																					let v5439 = (v5433 - v5430);
																					let v5440 = (v5434 - v5431);
																					let v5441 = (v5435 - v5432);
																					let v5442 = (v5436 - v5433);
																					let v5443 = (v5428 - v5434);
																					let v5444 = (v5429 - v5435);
																					let v5445 = (v5430 - v5436);
																					let v5446 = ((v5438 * v5442) - (v5439 * v5441));
																					let v5447 = ((v5439 * v5440) - (v5437 * v5442));
																					let v5448 = ((v5437 * v5441) - (v5438 * v5440));
																					let v5449 = inverseSqrt((((v5448 * v5448) + ((v5446 * v5446) + (v5447 * v5447))) + 1e-30f));
																					let v5450 = (v5446 * v5449);
																					let v5451 = (v5447 * v5449);
																					let v5452 = (v5448 * v5449);
																					let v5453 = ((v5430 * v5452) + ((v5428 * v5450) + (v5429 * v5451)));
																					let v5454 = (-v5453);
																					var v5455 = v5372;
																					var v5456 = v5373;
																					if (!((v5453 * v5453) >= v5372)) {
																						let v5457 = ((((((v5428 * v5438) - (v5429 * v5437)) * v5452) + ((((v5429 * v5439) - (v5430 * v5438)) * v5450) + (((v5430 * v5437) - (v5428 * v5439)) * v5451))) > 0f) & (((((v5431 * v5441) - (v5432 * v5440)) * v5452) + ((((v5432 * v5442) - (v5433 * v5441)) * v5450) + (((v5433 * v5440) - (v5431 * v5442)) * v5451))) > 0f));
																						let v5458 = ((((((v5434 * v5444) - (v5435 * v5443)) * v5452) + ((((v5435 * v5445) - (v5436 * v5444)) * v5450) + (((v5436 * v5443) - (v5434 * v5445)) * v5451))) > 0f) & v5457);
																						var v5459 = f32();
																						var v5460 = f32();
																						var v5461 = f32();
																						var v5462 = false;
																						var v5463 = true;
																						if (!v5458) {
																							let v5464 = min(max(((-((v5430 * v5439) + ((v5428 * v5437) + (v5429 * v5438)))) / (((v5439 * v5439) + ((v5437 * v5437) + (v5438 * v5438))) + 1e-36f)), 0f), 1f);
																							let v5465 = (v5428 + (v5437 * v5464));
																							let v5466 = (v5429 + (v5438 * v5464));
																							let v5467 = (v5430 + (v5439 * v5464));
																							let v5468 = min(max(((-((v5433 * v5442) + ((v5431 * v5440) + (v5432 * v5441)))) / (((v5442 * v5442) + ((v5440 * v5440) + (v5441 * v5441))) + 1e-36f)), 0f), 1f);
																							let v5469 = (v5431 + (v5440 * v5468));
																							let v5470 = (v5432 + (v5441 * v5468));
																							let v5471 = (v5433 + (v5442 * v5468));
																							let v5472 = (((v5467 * v5467) + ((v5465 * v5465) + (v5466 * v5466))) < ((v5471 * v5471) + ((v5469 * v5469) + (v5470 * v5470))));
																							let v5473 = select(v5469, v5465, v5472);
																							let v5474 = select(v5470, v5466, v5472);
																							let v5475 = select(v5471, v5467, v5472);
																							let v5476 = min(max(((-((v5436 * v5445) + ((v5434 * v5443) + (v5435 * v5444)))) / (((v5445 * v5445) + ((v5443 * v5443) + (v5444 * v5444))) + 1e-36f)), 0f), 1f);
																							let v5477 = (v5434 + (v5443 * v5476));
																							let v5478 = (v5435 + (v5444 * v5476));
																							let v5479 = (v5436 + (v5445 * v5476));
																							let v5480 = (((v5475 * v5475) + ((v5473 * v5473) + (v5474 * v5474))) < ((v5479 * v5479) + ((v5477 * v5477) + (v5478 * v5478))));
																							let v5481 = select(v5477, v5473, v5480);
																							let v5482 = select(v5478, v5474, v5480);
																							let v5483 = select(v5479, v5475, v5480);
																							v5459 = (-v5483);
																							v5460 = (-v5482);
																							v5461 = (-v5481);
																							v5462 = (((v5483 * v5483) + ((v5481 * v5481) + (v5482 * v5482))) < v5372);
																							v5463 = false;
																						}
																						var v5484 = v5459;
																						var v5485 = v5460;
																						var v5486 = v5461;
																						var v5487 = v5462;
																						if v5463 {
																							v5484 = (v5452 * v5454);
																							v5485 = (v5451 * v5454);
																							v5486 = (v5450 * v5454);
																							v5487 = true;
																						}
																						var v5488 = v5372;
																						var v5489 = v5373;
																						if v5487 {
																							v5488 = (((v5486 * v5486) + (v5485 * v5485)) + (v5484 * v5484));
																							v5489 = true;
																						}
																						v5455 = v5488;
																						v5456 = v5489;
																					}
																					v5426 = v5456;
																					v5427 = v5455;
																				}
																				let v5490 = (v5371 + 1u);
																				if (v5490 == v5305) {
																					v5369 = v5426;
																					v5370 = v5427;
																					break;
																				}
																				else {
																					v5366 = v5490;
																					v5367 = v5427;
																					v5368 = v5426;
																					continue;
																				}
																			}
																			v5361 = true;
																			v5362 = v5370;
																			v5363 = v5369;
																		}
																		v5357 = v5363;
																		v5358 = v5362;
																		v5359 = v5361;
																		v5360 = v5302;
																	}
																	var v5491 = u32();
																	var v5492 = u32();
																	var v5493 = f32();
																	var v5494 = true;
																	if (v5303 != 0u) {
																		let v5495 = (v5303 + 4294967295u);
																		let v5496 = stack[v5495 * 2u];
																		let v5497 = stack[v5495 * 2u + 1u];
																		v5491 = v5495;
																		v5492 = v5496;
																		v5493 = bitcast<f32>(v5497);
																		v5494 = false;
																	}
																	if v5494 {
																		v5287 = v5357;
																		v5288 = v5358;
																		v5289 = v5359;
																		v5290 = v5360;
																		break;
																	}
																	else {
																		v5280 = v5357;
																		v5281 = v5358;
																		v5282 = v5359;
																		v5283 = v5493;
																		v5284 = v5492;
																		v5285 = v5360;
																		v5286 = v5491;
																		continue;
																	}
																}
																v5267 = (!(select(select(max(sqrt(v5290), v5273), v5273, v5289), sqrt(v5288), v5287) < v5273));
															}
															var v5498 = v4717;
															if v5267 {
																var v5499 = u32();
																var v5500 = u32();
																var v5501 = f32();
																var v5502 = f32();
																var v5503 = f32();
																var v5504 = f32();
																var v5505 = f32();
																var v5506 = f32();
																var v5507 = f32();
																var v5508 = u32();
																var v5509 = false;
																var v5510 = true;
																if v2800 {
																	let v5511 = colliders_[v3306 + 19u];
																	let v5512 = bitcast<f32>(v5511.z);
																	let v5513 = bitcast<f32>(v5511.w);
																	let v5514 = colliders_[v3306 + 20u];
																	let v5515 = bitcast<f32>(v5514.x);
																	let v5516 = bitcast<f32>(v5514.y);
																	let v5517 = bitcast<f32>(v5514.z);
																	let v5518 = bitcast<f32>(v5514.w);
																	let v5519 = colliders_[v3306 + 21u];
																	let v5520 = bitcast<f32>(v5519.x);
																	let v5521 = bitcast<f32>(v5519.y);
																	let v5522 = bitcast<f32>(v5519.z);
																	let v5523 = (((v5257 * v5512) + (v5258 * v5516)) + (v5259 * v5520));
																	let v5524 = (((v5257 * v5513) + (v5258 * v5517)) + (v5259 * v5521));
																	let v5525 = (((v5257 * v5515) + (v5258 * v5518)) + (v5259 * v5522));
																	let v5526 = (((v5512 * 0f) + (v5516 * 0f)) + (v5520 * 0f));
																	let v5527 = (((v5513 * 0f) + (v5517 * 0f)) + (v5521 * 0f));
																	let v5528 = (((v5515 * 0f) + (v5518 * 0f)) + (v5522 * 0f));
																	let v5529 = ((v4822 << 12u) | v3305);
																	var v5530 = 0u;
																	var v5531 = true;
																	if (v4717 != 0u) {
																		let v5532 = (v5255 * v5523);
																		let v5533 = (v5255 * v5524);
																		let v5534 = (v5255 * v5525);
																		var v5535 = 0u;
																		var v5536 = bool();
																		var v5537 = u32();
																		loop {
																			let v5538 = v5535;
																			let v5539 = v5538 * 2u;
																			let v5540 = stack[v5539 * 4u + 67u];
																			let v5541 = bitcast<f32>(v5540);
																			var v5542 = u32();
																			var v5543 = true;
																			var v5544 = v5538;
																			var v5545 = true;
																			if (v5541 <= v5255) {
																				let v5546 = stack[v5539 * 4u + 64u];
																				let v5547 = stack[v5539 * 4u + 65u];
																				let v5548 = stack[v5539 * 4u + 66u];
																				var v5549 = u32();
																				var v5550 = false;
																				var v5551 = true;
																				if (!((v5541 - ((v5534 * bitcast<f32>(v5548)) + ((v5532 * bitcast<f32>(v5546)) + (v5533 * bitcast<f32>(v5547))))) <= (abs(v5541) * 0.3f))) {
																					let v5552 = (v5538 + 1u);
																					v5549 = v5552;
																					v5550 = true;
																					v5551 = (v5552 == v4717);
																				}
																				v5542 = v5549;
																				v5543 = v5550;
																				v5544 = v4717;
																				v5545 = v5551;
																			}
																			if v5545 {
																				v5536 = v5543;
																				v5537 = v5544;
																				break;
																			}
																			else {
																				v5535 = v5542;
																				continue;
																			}
																		}
																		v5530 = v5537;
																		v5531 = v5536;
																	}
																	var v5553 = v4717;
																	var v5554 = u32();
																	var v5555 = f32();
																	var v5556 = f32();
																	var v5557 = f32();
																	var v5558 = f32();
																	var v5559 = f32();
																	var v5560 = f32();
																	var v5561 = f32();
																	var v5562 = u32();
																	var v5563 = false;
																	if v5531 {
																		var v5564 = v5530;
																		var v5565 = v5529;
																		var v5566 = v5528;
																		var v5567 = v5527;
																		var v5568 = v5526;
																		var v5569 = v5255;
																		var v5570 = v5525;
																		var v5571 = v5524;
																		var v5572 = v5523;
																		if (v5530 < v4717) {
																			let v5573 = (abs(v5255) * 0.3f);
																			var v5574 = v5530;
																			var v5575 = v5530;
																			var v5576 = v5529;
																			var v5577 = v5528;
																			var v5578 = v5527;
																			var v5579 = v5526;
																			var v5580 = v5255;
																			var v5581 = v5525;
																			var v5582 = v5524;
																			var v5583 = v5523;
																			var v5584 = f32();
																			var v5585 = f32();
																			var v5586 = f32();
																			var v5587 = f32();
																			var v5588 = f32();
																			var v5589 = f32();
																			var v5590 = f32();
																			var v5591 = u32();
																			var v5592 = u32();
																			loop {
																				let v5593 = v5574;
																				let v5594 = v5575;
																				let v5595 = v5576;
																				let v5596 = v5577;
																				let v5597 = v5578;
																				let v5598 = v5579;
																				let v5599 = v5580;
																				let v5600 = v5581;
																				let v5601 = v5582;
																				let v5602 = v5583;
																				let v5603 = v5593 * 2u;
																				let v5604 = stack[v5603 * 4u + 64u];
																				let v5605 = bitcast<f32>(v5604);
																				let v5606 = stack[v5603 * 4u + 65u];
																				let v5607 = bitcast<f32>(v5606);
																				let v5608 = stack[v5603 * 4u + 66u];
																				let v5609 = bitcast<f32>(v5608);
																				let v5610 = stack[v5603 * 4u + 67u];
																				let v5611 = bitcast<f32>(v5610);
																				var v5612 = v5602;
																				var v5613 = v5601;
																				var v5614 = v5600;
																				var v5615 = v5599;
																				var v5616 = v5598;
																				var v5617 = v5597;
																				var v5618 = v5596;
																				var v5619 = v5595;
																				var v5620 = v5594;
																				if (!((v5255 - ((v5525 * (v5609 * v5611)) + ((v5523 * (v5605 * v5611)) + (v5524 * (v5607 * v5611))))) <= v5573)) {
																					let v5621 = stack[v5603 * 4u + 71u];
																					let v5622 = stack[v5603 * 4u + 70u];
																					let v5623 = stack[v5603 * 4u + 69u];
																					let v5624 = stack[v5603 * 4u + 68u];
																					let v5625 = v5594 * 2u;
																					stack[v5625 * 4u + 64u] = bitcast<u32>(v5602);
																					stack[v5625 * 4u + 65u] = bitcast<u32>(v5601);
																					stack[v5625 * 4u + 66u] = bitcast<u32>(v5600);
																					stack[v5625 * 4u + 67u] = bitcast<u32>(v5599);
																					stack[v5625 * 4u + 68u] = bitcast<u32>(v5598);
																					stack[v5625 * 4u + 69u] = bitcast<u32>(v5597);
																					stack[v5625 * 4u + 70u] = bitcast<u32>(v5596);
																					stack[v5625 * 4u + 71u] = v5595;
																					v5612 = v5605;
																					v5613 = v5607;
																					v5614 = v5609;
																					v5615 = v5611;
																					v5616 = bitcast<f32>(v5624);
																					v5617 = bitcast<f32>(v5623);
																					v5618 = bitcast<f32>(v5622);
																					v5619 = v5621;
																					v5620 = (v5594 + 1u);
																				}
																				let v5626 = (v5593 + 1u);
																				if (v5626 == v4717) {
																					v5584 = v5612;
																					v5585 = v5613;
																					v5586 = v5614;
																					v5587 = v5615;
																					v5588 = v5616;
																					v5589 = v5617;
																					v5590 = v5618;
																					v5591 = v5619;
																					v5592 = v5620;
																					break;
																				}
																				else {
																					v5574 = v5626;
																					v5575 = v5620;
																					v5576 = v5619;
																					v5577 = v5618;
																					v5578 = v5617;
																					v5579 = v5616;
																					v5580 = v5615;
																					v5581 = v5614;
																					v5582 = v5613;
																					v5583 = v5612;
																					continue;
																				}
																			}
																			v5564 = v5592;
																			v5565 = v5591;
																			v5566 = v5590;
																			v5567 = v5589;
																			v5568 = v5588;
																			v5569 = v5587;
																			v5570 = v5586;
																			v5571 = v5585;
																			v5572 = v5584;
																		}
																		v5553 = v5564;
																		v5554 = v5565;
																		v5555 = v5566;
																		v5556 = v5567;
																		v5557 = v5568;
																		v5558 = v5569;
																		v5559 = v5570;
																		v5560 = v5571;
																		v5561 = v5572;
																		v5562 = v5564;
																		v5563 = (v5564 < 4u);
																	}
																	v5499 = v5553;
																	v5500 = v5554;
																	v5501 = v5555;
																	v5502 = v5556;
																	v5503 = v5557;
																	v5504 = v5558;
																	v5505 = v5559;
																	v5506 = v5560;
																	v5507 = v5561;
																	v5508 = v5562;
																	v5509 = v5563;
																	v5510 = false;
																}
																var v5627 = v5499;
																var v5628 = v5500;
																var v5629 = v5501;
																var v5630 = v5502;
																var v5631 = v5503;
																var v5632 = v5504;
																var v5633 = v5505;
																var v5634 = v5506;
																var v5635 = v5507;
																var v5636 = v5508;
																var v5637 = v5509;
																if v5510 {
																	let v5638 = colliders_[v3306 + 1u];
																	let v5639 = (v4822 * 3u);
																	let v5640 = v5638.x * 4u + v5639;
																	let v5641 = pool_[v5640];
																	let v5642 = pool_[v5640 + 1u];
																	let v5643 = pool_[v5640 + 2u];
																	let v5644 = ((v5642 | v5641) | v5643);
																	var v5645 = v5259;
																	var v5646 = v5258;
																	var v5647 = v5257;
																	var v5648 = v5255;
																	if ((v5644 & 1073741823u) != 0u) {
																		let v5649 = colliders_[v3306];
																		let v5650 = (v3353 - (v5255 * v5259));
																		let v5651 = (v3352 - (v5255 * v5258));
																		let v5652 = (v3351 - (v5255 * v5257));
																		let v5653 = v5649.z + v5639;
																		let v5654 = pool_[v5653 * 4u];
																		let v5655 = bitcast<f32>(v5654);
																		let v5656 = pool_[v5653 * 4u + 1u];
																		let v5657 = bitcast<f32>(v5656);
																		let v5658 = pool_[v5653 * 4u + 2u];
																		let v5659 = bitcast<f32>(v5658);
																		let v5660 = ((((v4719 * v5655) + (v4722 * v5657)) + (v4726 * v5659)) - v5652);
																		let v5661 = ((((v4720 * v5655) + (v4724 * v5657)) + (v4727 * v5659)) - v5651);
																		let v5662 = ((((v4721 * v5655) + (v4725 * v5657)) + (v4729 * v5659)) - v5650);
																		stack[0u] = bitcast<u32>(v5660);
																		stack[1u] = bitcast<u32>(v5661);
																		stack[2u] = bitcast<u32>(v5662);
																		let v5663 = pool_[v5653 * 4u + 4u];
																		let v5664 = bitcast<f32>(v5663);
																		let v5665 = pool_[v5653 * 4u + 5u];
																		let v5666 = bitcast<f32>(v5665);
																		let v5667 = pool_[v5653 * 4u + 6u];
																		let v5668 = bitcast<f32>(v5667);
																		let v5669 = ((((v4719 * v5664) + (v4722 * v5666)) + (v4726 * v5668)) - v5652);
																		let v5670 = ((((v4720 * v5664) + (v4724 * v5666)) + (v4727 * v5668)) - v5651);
																		let v5671 = ((((v4721 * v5664) + (v4725 * v5666)) + (v4729 * v5668)) - v5650);
																		stack[3u] = bitcast<u32>(v5669);
																		stack[4u] = bitcast<u32>(v5670);
																		stack[5u] = bitcast<u32>(v5671);
																		let v5672 = pool_[v5653 * 4u + 8u];
																		let v5673 = bitcast<f32>(v5672);
																		let v5674 = pool_[v5653 * 4u + 9u];
																		let v5675 = bitcast<f32>(v5674);
																		let v5676 = pool_[v5653 * 4u + 10u];
																		let v5677 = bitcast<f32>(v5676);
																		let v5678 = ((((v4719 * v5673) + (v4722 * v5675)) + (v4726 * v5677)) - v5652);
																		let v5679 = ((((v4720 * v5673) + (v4724 * v5675)) + (v4727 * v5677)) - v5651);
																		let v5680 = ((((v4721 * v5673) + (v4725 * v5675)) + (v4729 * v5677)) - v5650);
																		stack[6u] = bitcast<u32>(v5678);
																		stack[7u] = bitcast<u32>(v5679);
																		stack[8u] = bitcast<u32>(v5680);
																		let v5681 = (v5669 - v5660);
																		let v5682 = (v5670 - v5661);
																		let v5683 = (v5671 - v5662);
																		let v5684 = (v5678 - v5660);
																		let v5685 = (v5679 - v5661);
																		let v5686 = (v5680 - v5662);
																		let v5687 = ((v5682 * v5686) - (v5683 * v5685));
																		let v5688 = ((v5683 * v5684) - (v5681 * v5686));
																		let v5689 = ((v5681 * v5685) - (v5682 * v5684));
																		var v5690 = 1f;
																		if v4821 {
																			let v5691 = inverseSqrt((((v5689 * v5689) + ((v5687 * v5687) + (v5688 * v5688))) + 1e-30f));
																			v5690 = ((v5259 * (v5689 * v5691)) + ((v5257 * (v5687 * v5691)) + (v5258 * (v5688 * v5691))));
																		}
																		var v5692 = v5257;
																		var v5693 = v5258;
																		var v5694 = v5259;
																		if v4821 {
																			let v5695 = inverseSqrt((((v5689 * v5689) + ((v5687 * v5687) + (v5688 * v5688))) + 1e-30f));
																			let v5696 = select(1f, (-1f), (v5690 < 0f));
																			v5692 = (v5696 * (v5687 * v5695));
																			v5693 = (v5696 * (v5688 * v5695));
																			v5694 = (v5696 * (v5689 * v5695));
																		}
																		let v5697 = (((v4719 * v5692) + (v4720 * v5693)) + (v4721 * v5694));
																		let v5698 = (((v4722 * v5692) + (v4724 * v5693)) + (v4725 * v5694));
																		let v5699 = (((v4726 * v5692) + (v4727 * v5693)) + (v4729 * v5694));
																		let v5700 = (v5664 - v5655);
																		let v5701 = (v5666 - v5657);
																		let v5702 = (v5668 - v5659);
																		let v5703 = (v5673 - v5655);
																		let v5704 = (v5675 - v5657);
																		let v5705 = (v5677 - v5659);
																		let v5706 = sqrt(((v5699 * v5699) + ((v5697 * v5697) + (v5698 * v5698))));
																		let v5707 = select(v5706, (-v5706), (((((v5700 * v5704) - (v5701 * v5703)) * v5699) + ((((v5701 * v5705) - (v5702 * v5704)) * v5697) + (((v5702 * v5703) - (v5700 * v5705)) * v5698))) < 0f));
																		let v5708 = (v5707 * 0.001953125f);
																		let v5709 = (1f / (((v5687 * v5692) + (v5688 * v5693)) + (v5689 * v5694)));
																		let v5710 = min(min(v4742, v4743), v4745);
																		let v5711 = max(max((((v4719 * v4719) + (v4720 * v4720)) + (v4721 * v4721)), (((v4722 * v4722) + (v4724 * v4724)) + (v4725 * v4725))), (((v4726 * v4726) + (v4727 * v4727)) + (v4729 * v4729)));
																		let v5712 = ((!(v5710 == 0f)) & ((v5710 * v5710) > (v5711 * 0.6f)));
																		var v5713 = 0u;
																		var v5714 = f32();
																		var v5715 = f32();
																		var v5716 = f32();
																		var v5717 = f32();
																		var v5718 = f32();
																		var v5719 = f32();
																		var v5720 = f32();
																		var v5721 = f32();
																		var v5722 = u32();
																		loop {
																			let v5723 = v5713;
																			let v5724 = v5714;
																			let v5725 = v5715;
																			let v5726 = v5716;
																			let v5727 = v5717;
																			var v5728 = u32();
																			var v5729 = v5727;
																			var v5730 = v5726;
																			var v5731 = v5725;
																			var v5732 = v5724;
																			var v5733 = true;
																			if (v5723 != 3u) {
																				let v5734 = (v5723 + 1u);
																				let v5735 = v5640 + v5723;
																				let v5736 = pool_[v5735];
																				let v5737 = f32(i32(u32(i32((v5736 << 22u)) >> 22u)));
																				let v5738 = f32(i32(u32(i32((v5736 << 12u)) >> 22u)));
																				let v5739 = f32(i32(u32(i32((v5736 << 2u)) >> 22u)));
																				let v5740 = (v5708 * ((v4733 * v5739) + ((v4731 * v5737) + (v4732 * v5738))));
																				let v5741 = (v5708 * ((v4737 * v5739) + ((v4735 * v5737) + (v4736 * v5738))));
																				let v5742 = (v5708 * ((v4741 * v5739) + ((v4738 * v5737) + (v4740 * v5738))));
																				let v5743 = v5723 * 3u;
																				stack[v5743 + 9u] = bitcast<u32>(v5740);
																				stack[v5743 + 10u] = bitcast<u32>(v5741);
																				stack[v5743 + 11u] = bitcast<u32>(v5742);
																				let v5744 = select(v5712, true, (!(((v5742 * v5742) + ((v5740 * v5740) + (v5741 * v5741))) > 0.09f)));
																				let v5745 = (!v5744);
																				var v5746 = v5255;
																				var v5747 = v5257;
																				var v5748 = v5258;
																				var v5749 = v5259;
																				if v5744 {
																					let v5750 = ((v5723 + 2u) % 3u) * 3u;
																					let v5751 = stack[v5750];
																					let v5752 = stack[v5750 + 1u];
																					let v5753 = stack[v5750 + 2u];
																					let v5754 = select(v5734, 0u, (v5734 == 3u)) * 3u;
																					let v5755 = stack[v5754];
																					let v5756 = bitcast<f32>(v5755);
																					let v5757 = stack[v5754 + 1u];
																					let v5758 = bitcast<f32>(v5757);
																					let v5759 = stack[v5754 + 2u];
																					let v5760 = bitcast<f32>(v5759);
																					let v5761 = (bitcast<f32>(v5751) - v5756);
																					let v5762 = (bitcast<f32>(v5752) - v5758);
																					let v5763 = (bitcast<f32>(v5753) - v5760);
																					let v5764 = (v5709 * ((v5693 * v5763) - (v5694 * v5762)));
																					let v5765 = (v5709 * ((v5694 * v5761) - (v5692 * v5763)));
																					let v5766 = (v5709 * ((v5692 * v5762) - (v5693 * v5761)));
																					let v5767 = v5723 * 3u;
																					stack[v5767 + 18u] = bitcast<u32>(v5764);
																					stack[v5767 + 19u] = bitcast<u32>(v5765);
																					stack[v5767 + 20u] = bitcast<u32>(v5766);
																					local1[v5723] = bitcast<u32>((-((v5760 * v5766) + ((v5756 * v5764) + (v5758 * v5765)))));
																					v5746 = v5724;
																					v5747 = v5725;
																					v5748 = v5726;
																					v5749 = v5727;
																				}
																				v5728 = v5734;
																				v5729 = v5749;
																				v5730 = v5748;
																				v5731 = v5747;
																				v5732 = v5746;
																				v5733 = v5745;
																			}
																			if v5733 {
																				v5718 = v5729;
																				v5719 = v5730;
																				v5720 = v5731;
																				v5721 = v5732;
																				v5722 = v5723;
																				break;
																			}
																			else {
																				v5713 = v5728;
																				v5714 = v5732;
																				v5715 = v5731;
																				v5716 = v5730;
																				v5717 = v5729;
																				continue;
																			}
																		}
																		var v5768 = v5718;
																		var v5769 = v5719;
																		var v5770 = v5720;
																		var v5771 = v5721;
																		if (v5722 > 2u) {
																			var v5772 = 0u;
																			var v5773 = 0f;
																			var v5774 = 0f;
																			var v5775 = 0f;
																			var v5776 = 0f;
																			var v5777 = f32();
																			var v5778 = f32();
																			var v5779 = f32();
																			var v5780 = f32();
																			loop {
																				let v5781 = v5772;
																				let v5782 = v5773;
																				let v5783 = v5774;
																				let v5784 = v5775;
																				let v5785 = v5776;
																				let v5786 = (v5781 + 1u);
																				let v5787 = (v5786 == 3u);
																				let v5788 = select(v5786, 0u, v5787);
																				let v5789 = v5781 * 3u;
																				let v5790 = stack[v5789];
																				let v5791 = stack[v5789 + 1u];
																				let v5792 = stack[v5789 + 2u];
																				let v5793 = v5788 * 3u;
																				let v5794 = stack[v5793];
																				let v5795 = stack[v5793 + 1u];
																				let v5796 = stack[v5793 + 2u];
																				let v5797 = (bitcast<f32>(v5790) - bitcast<f32>(v5794));
																				let v5798 = (bitcast<f32>(v5791) - bitcast<f32>(v5795));
																				let v5799 = (bitcast<f32>(v5792) - bitcast<f32>(v5796));
																				let v5800 = v5781 * 3u;
																				let v5801 = stack[v5800 + 9u];
																				let v5802 = stack[v5800 + 10u];
																				let v5803 = stack[v5800 + 11u];
																				let v5804 = v5788 * 3u;
																				let v5805 = stack[v5804 + 9u];
																				let v5806 = stack[v5804 + 10u];
																				let v5807 = stack[v5804 + 11u];
																				let v5808 = (((v5797 * (bitcast<f32>(v5801) - bitcast<f32>(v5805))) + (v5798 * (bitcast<f32>(v5802) - bitcast<f32>(v5806)))) + (v5799 * (bitcast<f32>(v5803) - bitcast<f32>(v5807))));
																				let v5809 = ((v5808 * 0.5f) * min(max((4f - ((abs(v5808) * 4f) / (sqrt((((v5797 * v5797) + (v5798 * v5798)) + (v5799 * v5799))) * 0.7f))), 0f), 1f));
																				let v5810 = local1[v5781];
																				let v5811 = bitcast<f32>(v5810);
																				let v5812 = local1[v5788];
																				let v5813 = bitcast<f32>(v5812);
																				let v5814 = (v5782 + ((v5811 * v5813) * v5809));
																				let v5815 = v5781 * 3u;
																				let v5816 = stack[v5815 + 18u];
																				let v5817 = stack[v5815 + 19u];
																				let v5818 = stack[v5815 + 20u];
																				let v5819 = v5788 * 3u;
																				let v5820 = stack[v5819 + 18u];
																				let v5821 = stack[v5819 + 19u];
																				let v5822 = stack[v5819 + 20u];
																				let v5823 = (v5783 + (((v5813 * bitcast<f32>(v5816)) + (v5811 * bitcast<f32>(v5820))) * v5809));
																				let v5824 = (v5784 + (((v5813 * bitcast<f32>(v5817)) + (v5811 * bitcast<f32>(v5821))) * v5809));
																				let v5825 = (v5785 + (((v5813 * bitcast<f32>(v5818)) + (v5811 * bitcast<f32>(v5822))) * v5809));
																				if v5787 {
																					v5777 = v5814;
																					v5778 = v5823;
																					v5779 = v5824;
																					v5780 = v5825;
																					break;
																				}
																				else {
																					v5772 = v5786;
																					v5773 = v5814;
																					v5774 = v5823;
																					v5775 = v5824;
																					v5776 = v5825;
																					continue;
																				}
																			}
																			var v5826 = v5259;
																			var v5827 = v5258;
																			var v5828 = v5257;
																			var v5829 = v5255;
																			if (!(v5777 >= 0f)) {
																				let v5830 = min(max((((v5777 * 2f) / v126) + 2f), 0f), 1f);
																				let v5831 = ((v5694 * v5780) + ((v5693 * v5779) + (v5692 * v5778)));
																				let v5832 = (v5692 - ((v5778 - (v5692 * v5831)) * v5830));
																				let v5833 = (v5693 - ((v5779 - (v5693 * v5831)) * v5830));
																				let v5834 = (v5694 - ((v5780 - (v5694 * v5831)) * v5830));
																				let v5835 = inverseSqrt((((v5834 * v5834) + ((v5832 * v5832) + (v5833 * v5833))) + 1e-30f));
																				v5826 = (v5834 * v5835);
																				v5827 = (v5833 * v5835);
																				v5828 = (v5832 * v5835);
																				v5829 = (v5255 + (abs(v5690) * min((-v5777), v126)));
																			}
																			v5768 = v5826;
																			v5769 = v5827;
																			v5770 = v5828;
																			v5771 = v5829;
																		}
																		v5645 = v5768;
																		v5646 = v5769;
																		v5647 = v5770;
																		v5648 = v5771;
																	}
																	var v5836 = u32();
																	var v5837 = u32();
																	var v5838 = f32();
																	var v5839 = f32();
																	var v5840 = f32();
																	var v5841 = f32();
																	var v5842 = f32();
																	var v5843 = f32();
																	var v5844 = f32();
																	var v5845 = u32();
																	var v5846 = v5509;
																	var v5847 = true;
																	if v4830 {
																		let v5848 = colliders_[v3306];
																		let v5849 = v5848.z + v5639;
																		let v5850 = ((v4721 * v5259) + ((v4719 * v5257) + (v4720 * v5258)));
																		let v5851 = ((v4725 * v5259) + ((v4722 * v5257) + (v4724 * v5258)));
																		let v5852 = ((v4729 * v5259) + ((v4726 * v5257) + (v4727 * v5258)));
																		let v5853 = pool_[v5849 * 4u];
																		let v5854 = bitcast<f32>(v5853);
																		let v5855 = pool_[v5849 * 4u + 1u];
																		let v5856 = bitcast<f32>(v5855);
																		let v5857 = pool_[v5849 * 4u + 2u];
																		let v5858 = bitcast<f32>(v5857);
																		let v5859 = pool_[v5849 * 4u + 4u];
																		let v5860 = pool_[v5849 * 4u + 5u];
																		let v5861 = pool_[v5849 * 4u + 6u];
																		let v5862 = (bitcast<f32>(v5859) - v5854);
																		let v5863 = (bitcast<f32>(v5860) - v5856);
																		let v5864 = (bitcast<f32>(v5861) - v5858);
																		let v5865 = pool_[v5849 * 4u + 8u];
																		let v5866 = pool_[v5849 * 4u + 9u];
																		let v5867 = pool_[v5849 * 4u + 10u];
																		let v5868 = (bitcast<f32>(v5865) - v5854);
																		let v5869 = (bitcast<f32>(v5866) - v5856);
																		let v5870 = (bitcast<f32>(v5867) - v5858);
																		let v5871 = (((v5852 * ((v5862 * v5869) - (v5863 * v5868))) + ((v5850 * ((v5863 * v5870) - (v5864 * v5869))) + (v5851 * ((v5864 * v5868) - (v5862 * v5870))))) < 0f);
																		var v5872 = 0f;
																		var v5873 = 0u;
																		var v5874 = f32();
																		loop {
																			let v5875 = v5872;
																			let v5876 = v5873;
																			let v5877 = (v5876 + v5639);
																			let v5878 = (v5876 + 1u);
																			let v5879 = (v5878 == 3u);
																			let v5880 = (select(v5878, 0u, v5879) + v5639);
																			let v5881 = v5848.z + v5880;
																			let v5882 = pool_[v5881 * 4u];
																			let v5883 = pool_[v5881 * 4u + 1u];
																			let v5884 = pool_[v5881 * 4u + 2u];
																			let v5885 = v5848.z + v5877;
																			let v5886 = pool_[v5885 * 4u];
																			let v5887 = pool_[v5885 * 4u + 1u];
																			let v5888 = pool_[v5885 * 4u + 2u];
																			let v5889 = (bitcast<f32>(v5882) - bitcast<f32>(v5886));
																			let v5890 = (bitcast<f32>(v5883) - bitcast<f32>(v5887));
																			let v5891 = (bitcast<f32>(v5884) - bitcast<f32>(v5888));
																			let v5892 = v5638.x * 4u + v5877;
																			let v5893 = pool_[v5892];
																			let v5894 = v5638.x * 4u + v5880;
																			let v5895 = pool_[v5894];
																			let v5896 = ((v5889 * f32(i32((u32(i32((v5893 << 22u)) >> 22u) - u32(i32((v5895 << 22u)) >> 22u))))) + (v5890 * f32(i32((u32(i32((v5893 << 12u)) >> 22u) - u32(i32((v5895 << 12u)) >> 22u))))));
																			let v5897 = ((v5891 * f32(i32((u32(i32((v5893 << 2u)) >> 22u) - u32(i32((v5895 << 2u)) >> 22u))))) + v5896);
																			let v5898 = max(v5875, (select(v5897, (-v5897), v5871) / (((((v5889 * v5889) + (v5890 * v5890)) + (v5891 * v5891)) * 512f) + 1e-36f)));
																			if v5879 {
																				v5874 = v5898;
																				break;
																			}
																			else {
																				v5872 = v5898;
																				v5873 = v5878;
																				continue;
																			}
																		}
																		let v5899 = colliders_[v3306 + 25u];
																		var v5900 = v4717;
																		var v5901 = u32();
																		var v5902 = f32();
																		var v5903 = f32();
																		var v5904 = f32();
																		var v5905 = f32();
																		var v5906 = f32();
																		var v5907 = f32();
																		var v5908 = f32();
																		var v5909 = u32();
																		var v5910 = v5509;
																		if (!(bitcast<f32>(v5899.y) > 0f)) {
																			let v5911 = (v5874 / sqrt(((v5852 * v5852) + ((v5850 * v5850) + (v5851 * v5851)))));
																			let v5912 = select(0f, (-sqrt(v5911)), ((v29 * v5911) > 0.25f));
																			let v5913 = (v5259 * v5912);
																			let v5914 = (v5258 * v5912);
																			let v5915 = (v5257 * v5912);
																			let v5916 = colliders_[v3306 + 26u];
																			let v5917 = (v123 * bitcast<f32>(v5916.y));
																			let v5918 = (v123 * bitcast<f32>(v5916.z));
																			let v5919 = (v123 * bitcast<f32>(v5916.w));
																			let v5920 = select((v5919 * 1e+06f), v5919, v124);
																			let v5921 = (v5648 + (v29 * min((((((v5917 + v5918) + v5920) * 0.7853982f) / (((v5917 * v5920) + ((v5917 * v5918) + (v5918 * v5920))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5922 = colliders_[v3306 + 19u];
																			let v5923 = bitcast<f32>(v5922.z);
																			let v5924 = bitcast<f32>(v5922.w);
																			let v5925 = colliders_[v3306 + 20u];
																			let v5926 = bitcast<f32>(v5925.x);
																			let v5927 = bitcast<f32>(v5925.y);
																			let v5928 = bitcast<f32>(v5925.z);
																			let v5929 = bitcast<f32>(v5925.w);
																			let v5930 = colliders_[v3306 + 21u];
																			let v5931 = bitcast<f32>(v5930.x);
																			let v5932 = bitcast<f32>(v5930.y);
																			let v5933 = bitcast<f32>(v5930.z);
																			let v5934 = (((v5647 * v5923) + (v5646 * v5927)) + (v5645 * v5931));
																			let v5935 = (((v5647 * v5924) + (v5646 * v5928)) + (v5645 * v5932));
																			let v5936 = (((v5647 * v5926) + (v5646 * v5929)) + (v5645 * v5933));
																			let v5937 = (((v5915 * v5923) + (v5914 * v5927)) + (v5913 * v5931));
																			let v5938 = (((v5915 * v5924) + (v5914 * v5928)) + (v5913 * v5932));
																			let v5939 = (((v5915 * v5926) + (v5914 * v5929)) + (v5913 * v5933));
																			let v5940 = ((v4822 << 12u) | v3305);
																			var v5941 = 0u;
																			var v5942 = true;
																			if (v4717 != 0u) {
																				let v5943 = (!((((v5937 * v5937) + (v5938 * v5938)) + (v5939 * v5939)) == 0f));
																				let v5944 = (v5934 * v5921);
																				let v5945 = (v5935 * v5921);
																				let v5946 = (v5936 * v5921);
																				var v5947 = 0u;
																				var v5948 = bool();
																				var v5949 = u32();
																				loop {
																					let v5950 = v5947;
																					let v5951 = v5950 * 2u;
																					let v5952 = stack[v5951 * 4u + 67u];
																					let v5953 = bitcast<f32>(v5952);
																					var v5954 = u32();
																					var v5955 = true;
																					var v5956 = v5950;
																					var v5957 = true;
																					if (v5953 <= v5921) {
																						let v5958 = stack[v5951 * 4u + 64u];
																						let v5959 = bitcast<f32>(v5958);
																						let v5960 = stack[v5951 * 4u + 65u];
																						let v5961 = bitcast<f32>(v5960);
																						let v5962 = stack[v5951 * 4u + 66u];
																						let v5963 = bitcast<f32>(v5962);
																						let v5964 = (((v5934 * v5959) + (v5935 * v5961)) + (v5936 * v5963));
																						let v5965 = (v5964 > 0.42f);
																						var v5966 = false;
																						var v5967 = (!v5965);
																						if v5965 {
																							v5966 = true;
																							v5967 = (!((v5921 - v5953) < (v5953 * (1f - v5964))));
																						}
																						var v5968 = true;
																						var v5969 = v5966;
																						if v5967 {
																							var v5970 = bool();
																							var v5971 = false;
																							var v5972 = true;
																							if v5943 {
																								var v5973 = bool();
																								var v5974 = false;
																								if (!(v5964 > 0.48f)) {
																									v5973 = ((v5953 - ((v5946 * v5963) + ((v5944 * v5959) + (v5945 * v5961)))) <= (abs(v5953) * 0.3f));
																									v5974 = true;
																								}
																								v5970 = v5973;
																								v5971 = v5974;
																								v5972 = false;
																							}
																							var v5975 = v5970;
																							var v5976 = v5971;
																							if v5972 {
																								v5975 = (v5964 > 0.95f);
																								v5976 = true;
																							}
																							var v5977 = v5972;
																							var v5978 = false;
																							if v5976 {
																								v5977 = false;
																								v5978 = (!v5975);
																							}
																							v5968 = v5977;
																							v5969 = v5978;
																						}
																						var v5979 = u32();
																						var v5980 = v5968;
																						var v5981 = true;
																						if v5969 {
																							let v5982 = (v5950 + 1u);
																							v5979 = v5982;
																							v5980 = true;
																							v5981 = (v5982 == v4717);
																						}
																						v5954 = v5979;
																						v5955 = v5980;
																						v5956 = v4717;
																						v5957 = v5981;
																					}
																					if v5957 {
																						v5948 = v5955;
																						v5949 = v5956;
																						break;
																					}
																					else {
																						v5947 = v5954;
																						continue;
																					}
																				}
																				v5941 = v5949;
																				v5942 = v5948;
																			}
																			var v5983 = v4717;
																			var v5984 = u32();
																			var v5985 = f32();
																			var v5986 = f32();
																			var v5987 = f32();
																			var v5988 = f32();
																			var v5989 = f32();
																			var v5990 = f32();
																			var v5991 = f32();
																			var v5992 = u32();
																			var v5993 = v5509;
																			if v5942 {
																				var v5994 = v5941;
																				var v5995 = v5940;
																				var v5996 = v5939;
																				var v5997 = v5938;
																				var v5998 = v5937;
																				var v5999 = v5921;
																				var v6000 = v5936;
																				var v6001 = v5935;
																				var v6002 = v5934;
																				if (v5941 < v4717) {
																					let v6003 = (abs(v5921) * 0.3f);
																					var v6004 = v5941;
																					var v6005 = v5941;
																					var v6006 = v5940;
																					var v6007 = v5939;
																					var v6008 = v5938;
																					var v6009 = v5937;
																					var v6010 = v5921;
																					var v6011 = v5936;
																					var v6012 = v5935;
																					var v6013 = v5934;
																					var v6014 = f32();
																					var v6015 = f32();
																					var v6016 = f32();
																					var v6017 = f32();
																					var v6018 = f32();
																					var v6019 = f32();
																					var v6020 = f32();
																					var v6021 = u32();
																					var v6022 = u32();
																					loop {
																						let v6023 = v6004;
																						let v6024 = v6005;
																						let v6025 = v6006;
																						let v6026 = v6007;
																						let v6027 = v6008;
																						let v6028 = v6009;
																						let v6029 = v6010;
																						let v6030 = v6011;
																						let v6031 = v6012;
																						let v6032 = v6013;
																						let v6033 = v6023 * 2u;
																						let v6034 = stack[v6033 * 4u + 64u];
																						let v6035 = bitcast<f32>(v6034);
																						let v6036 = stack[v6033 * 4u + 65u];
																						let v6037 = bitcast<f32>(v6036);
																						let v6038 = stack[v6033 * 4u + 66u];
																						let v6039 = bitcast<f32>(v6038);
																						let v6040 = stack[v6033 * 4u + 67u];
																						let v6041 = bitcast<f32>(v6040);
																						let v6042 = stack[v6033 * 4u + 68u];
																						let v6043 = bitcast<f32>(v6042);
																						let v6044 = stack[v6033 * 4u + 69u];
																						let v6045 = bitcast<f32>(v6044);
																						let v6046 = stack[v6033 * 4u + 70u];
																						let v6047 = bitcast<f32>(v6046);
																						let v6048 = stack[v6033 * 4u + 71u];
																						let v6049 = (((v5934 * v6035) + (v5935 * v6037)) + (v5936 * v6039));
																						let v6050 = (v6049 > 0.42f);
																						var v6051 = false;
																						var v6052 = (!v6050);
																						if v6050 {
																							v6051 = true;
																							v6052 = (!((v6041 - v5921) < (v5921 * (1f - v6049))));
																						}
																						var v6053 = v6051;
																						if v6052 {
																							var v6054 = bool();
																							var v6055 = false;
																							var v6056 = true;
																							if (!((((v6043 * v6043) + (v6045 * v6045)) + (v6047 * v6047)) == 0f)) {
																								var v6057 = bool();
																								var v6058 = false;
																								if (!(v6049 > 0.48f)) {
																									v6057 = ((v5921 - ((v5936 * (v6039 * v6041)) + ((v5934 * (v6035 * v6041)) + (v5935 * (v6037 * v6041))))) <= v6003);
																									v6058 = true;
																								}
																								v6054 = v6057;
																								v6055 = v6058;
																								v6056 = false;
																							}
																							var v6059 = v6054;
																							var v6060 = v6055;
																							if v6056 {
																								v6059 = (v6049 > 0.95f);
																								v6060 = true;
																							}
																							var v6061 = false;
																							if v6060 {
																								v6061 = (!v6059);
																							}
																							v6053 = v6061;
																						}
																						var v6062 = v6032;
																						var v6063 = v6031;
																						var v6064 = v6030;
																						var v6065 = v6029;
																						var v6066 = v6028;
																						var v6067 = v6027;
																						var v6068 = v6026;
																						var v6069 = v6025;
																						var v6070 = v6024;
																						if v6053 {
																							let v6071 = v6024 * 2u;
																							stack[v6071 * 4u + 64u] = bitcast<u32>(v6032);
																							stack[v6071 * 4u + 65u] = bitcast<u32>(v6031);
																							stack[v6071 * 4u + 66u] = bitcast<u32>(v6030);
																							stack[v6071 * 4u + 67u] = bitcast<u32>(v6029);
																							stack[v6071 * 4u + 68u] = bitcast<u32>(v6028);
																							stack[v6071 * 4u + 69u] = bitcast<u32>(v6027);
																							stack[v6071 * 4u + 70u] = bitcast<u32>(v6026);
																							stack[v6071 * 4u + 71u] = v6025;
																							v6062 = v6035;
																							v6063 = v6037;
																							v6064 = v6039;
																							v6065 = v6041;
																							v6066 = v6043;
																							v6067 = v6045;
																							v6068 = v6047;
																							v6069 = v6048;
																							v6070 = (v6024 + 1u);
																						}
																						let v6072 = (v6023 + 1u);
																						if (v6072 == v4717) {
																							v6014 = v6062;
																							v6015 = v6063;
																							v6016 = v6064;
																							v6017 = v6065;
																							v6018 = v6066;
																							v6019 = v6067;
																							v6020 = v6068;
																							v6021 = v6069;
																							v6022 = v6070;
																							break;
																						}
																						else {
																							v6004 = v6072;
																							v6005 = v6070;
																							v6006 = v6069;
																							v6007 = v6068;
																							v6008 = v6067;
																							v6009 = v6066;
																							v6010 = v6065;
																							v6011 = v6064;
																							v6012 = v6063;
																							v6013 = v6062;
																							continue;
																						}
																					}
																					v5994 = v6022;
																					v5995 = v6021;
																					v5996 = v6020;
																					v5997 = v6019;
																					v5998 = v6018;
																					v5999 = v6017;
																					v6000 = v6016;
																					v6001 = v6015;
																					v6002 = v6014;
																				}
																				v5983 = v5994;
																				v5984 = v5995;
																				v5985 = v5996;
																				v5986 = v5997;
																				v5987 = v5998;
																				v5988 = v5999;
																				v5989 = v6000;
																				v5990 = v6001;
																				v5991 = v6002;
																				v5992 = v5994;
																				v5993 = (v5994 < 4u);
																			}
																			v5900 = v5983;
																			v5901 = v5984;
																			v5902 = v5985;
																			v5903 = v5986;
																			v5904 = v5987;
																			v5905 = v5988;
																			v5906 = v5989;
																			v5907 = v5990;
																			v5908 = v5991;
																			v5909 = v5992;
																			v5910 = v5993;
																		}
																		v5836 = v5900;
																		v5837 = v5901;
																		v5838 = v5902;
																		v5839 = v5903;
																		v5840 = v5904;
																		v5841 = v5905;
																		v5842 = v5906;
																		v5843 = v5907;
																		v5844 = v5908;
																		v5845 = v5909;
																		v5846 = v5910;
																		v5847 = false;
																	}
																	var v6073 = v5836;
																	var v6074 = v5837;
																	var v6075 = v5838;
																	var v6076 = v5839;
																	var v6077 = v5840;
																	var v6078 = v5841;
																	var v6079 = v5842;
																	var v6080 = v5843;
																	var v6081 = v5844;
																	var v6082 = v5845;
																	var v6083 = v5846;
																	if v5847 {
																		let v6084 = colliders_[v3306];
																		var v6085 = f32();
																		var v6086 = f32();
																		var v6087 = f32();
																		var v6088 = f32();
																		var v6089 = f32();
																		var v6090 = f32();
																		var v6091 = f32();
																		var v6092 = f32();
																		var v6093 = f32();
																		var v6094 = f32();
																		var v6095 = f32();
																		var v6096 = f32();
																		var v6097 = f32();
																		var v6098 = true;
																		if ((v5644 & 1073741824u) != 0u) {
																			let v6099 = (v5255 * v5257);
																			let v6100 = (v5255 * v5258);
																			let v6101 = (v5255 * v5259);
																			let v6102 = v6084.z + v5639;
																			let v6103 = pool_[v6102 * 4u];
																			let v6104 = bitcast<f32>(v6103);
																			let v6105 = pool_[v6102 * 4u + 1u];
																			let v6106 = bitcast<f32>(v6105);
																			let v6107 = pool_[v6102 * 4u + 2u];
																			let v6108 = bitcast<f32>(v6107);
																			let v6109 = pool_[v6102 * 4u + 4u];
																			let v6110 = bitcast<f32>(v6109);
																			let v6111 = pool_[v6102 * 4u + 5u];
																			let v6112 = bitcast<f32>(v6111);
																			let v6113 = pool_[v6102 * 4u + 6u];
																			let v6114 = bitcast<f32>(v6113);
																			let v6115 = pool_[v6102 * 4u + 8u];
																			let v6116 = bitcast<f32>(v6115);
																			let v6117 = pool_[v6102 * 4u + 9u];
																			let v6118 = bitcast<f32>(v6117);
																			let v6119 = pool_[v6102 * 4u + 10u];
																			let v6120 = bitcast<f32>(v6119);
																			var v6121 = v6104;
																			var v6122 = v6106;
																			var v6123 = v6108;
																			var v6124 = v6110;
																			var v6125 = v6112;
																			var v6126 = v6114;
																			var v6127 = v6116;
																			var v6128 = v6118;
																			var v6129 = v6120;
																			if v4793 {
																				let v6130 = colliders_[v3306 + 2u];
																				let v6131 = v6130.x + v5639;
																				let v6132 = pool_[v6131 * 4u];
																				let v6133 = pool_[v6131 * 4u + 1u];
																				let v6134 = pool_[v6131 * 4u + 2u];
																				let v6135 = pool_[v6131 * 4u + 4u];
																				let v6136 = pool_[v6131 * 4u + 5u];
																				let v6137 = pool_[v6131 * 4u + 6u];
																				let v6138 = pool_[v6131 * 4u + 8u];
																				let v6139 = pool_[v6131 * 4u + 9u];
																				let v6140 = pool_[v6131 * 4u + 10u];
																				v6121 = (v6104 - (v4755 * bitcast<f32>(v6132)));
																				v6122 = (v6106 - (v4755 * bitcast<f32>(v6133)));
																				v6123 = (v6108 - (v4755 * bitcast<f32>(v6134)));
																				v6124 = (v6110 - (v4755 * bitcast<f32>(v6135)));
																				v6125 = (v6112 - (v4755 * bitcast<f32>(v6136)));
																				v6126 = (v6114 - (v4755 * bitcast<f32>(v6137)));
																				v6127 = (v6116 - (v4755 * bitcast<f32>(v6138)));
																				v6128 = (v6118 - (v4755 * bitcast<f32>(v6139)));
																				v6129 = (v6120 - (v4755 * bitcast<f32>(v6140)));
																			}
																			let v6141 = (v3353 - v6101);
																			let v6142 = (v3352 - v6100);
																			let v6143 = (v3351 - v6099);
																			let v6144 = ((((v4719 * v6121) + (v4722 * v6122)) + (v4726 * v6123)) - v6143);
																			let v6145 = ((((v4720 * v6121) + (v4724 * v6122)) + (v4727 * v6123)) - v6142);
																			let v6146 = ((((v4721 * v6121) + (v4725 * v6122)) + (v4729 * v6123)) - v6141);
																			let v6147 = ((((v4719 * v6124) + (v4722 * v6125)) + (v4726 * v6126)) - v6143);
																			let v6148 = ((((v4720 * v6124) + (v4724 * v6125)) + (v4727 * v6126)) - v6142);
																			let v6149 = ((((v4721 * v6124) + (v4725 * v6125)) + (v4729 * v6126)) - v6141);
																			let v6150 = ((((v4719 * v6127) + (v4722 * v6128)) + (v4726 * v6129)) - v6143);
																			let v6151 = ((((v4720 * v6127) + (v4724 * v6128)) + (v4727 * v6129)) - v6142);
																			let v6152 = ((((v4721 * v6127) + (v4725 * v6128)) + (v4729 * v6129)) - v6141);
																			let v6153 = (v5255 * 0.01f);
																			var v6154 = v6146;
																			var v6155 = v6145;
																			var v6156 = v6144;
																			if (i32(v5641) <= i32(4294967295u)) {
																				let v6157 = (v6147 - v6144);
																				let v6158 = (v6148 - v6145);
																				let v6159 = (v6149 - v6146);
																				let v6160 = inverseSqrt((((v6159 * v6159) + ((v6157 * v6157) + (v6158 * v6158))) + 1e-30f));
																				let v6161 = (v6157 * v6160);
																				let v6162 = (v6158 * v6160);
																				let v6163 = (v6159 * v6160);
																				v6154 = ((v6144 * v6162) - (v6145 * v6161));
																				v6155 = ((v6146 * v6161) - (v6144 * v6163));
																				v6156 = ((v6145 * v6163) - (v6146 * v6162));
																			}
																			var v6164 = 0u;
																			if ((v5641 & 1073741824u) != 0u) {
																				v6164 = u32((sqrt(((v6154 * v6154) + ((v6155 * v6155) + (v6156 * v6156)))) < v6153));
																			}
																			var v6165 = v6149;
																			var v6166 = v6148;
																			var v6167 = v6147;
																			if (i32(v5642) <= i32(4294967295u)) {
																				let v6168 = (v6150 - v6147);
																				let v6169 = (v6151 - v6148);
																				let v6170 = (v6152 - v6149);
																				let v6171 = inverseSqrt((((v6170 * v6170) + ((v6168 * v6168) + (v6169 * v6169))) + 1e-30f));
																				let v6172 = (v6168 * v6171);
																				let v6173 = (v6169 * v6171);
																				let v6174 = (v6170 * v6171);
																				v6165 = ((v6147 * v6173) - (v6148 * v6172));
																				v6166 = ((v6149 * v6172) - (v6147 * v6174));
																				v6167 = ((v6148 * v6174) - (v6149 * v6173));
																			}
																			var v6175 = v6164;
																			if ((v5642 & 1073741824u) != 0u) {
																				v6175 = (v6164 | u32((sqrt(((v6165 * v6165) + ((v6166 * v6166) + (v6167 * v6167)))) < v6153)));
																			}
																			var v6176 = v6152;
																			var v6177 = v6151;
																			var v6178 = v6150;
																			if (i32(v5643) <= i32(4294967295u)) {
																				let v6179 = (v6144 - v6150);
																				let v6180 = (v6145 - v6151);
																				let v6181 = (v6146 - v6152);
																				let v6182 = inverseSqrt((((v6181 * v6181) + ((v6179 * v6179) + (v6180 * v6180))) + 1e-30f));
																				let v6183 = (v6179 * v6182);
																				let v6184 = (v6180 * v6182);
																				let v6185 = (v6181 * v6182);
																				v6176 = ((v6150 * v6184) - (v6151 * v6183));
																				v6177 = ((v6152 * v6183) - (v6150 * v6185));
																				v6178 = ((v6151 * v6185) - (v6152 * v6184));
																			}
																			var v6186 = v6175;
																			if ((v5643 & 1073741824u) != 0u) {
																				v6186 = (v6175 | u32((sqrt(((v6176 * v6176) + ((v6177 * v6177) + (v6178 * v6178)))) < v6153)));
																			}
																			var v6187 = v5259;
																			var v6188 = v5258;
																			var v6189 = v5257;
																			var v6190 = v5255;
																			if (v6186 != 0u) {
																				let v6191 = (v6147 - v6144);
																				let v6192 = (v6148 - v6145);
																				let v6193 = (v6149 - v6146);
																				let v6194 = (v6150 - v6144);
																				let v6195 = (v6151 - v6145);
																				let v6196 = (v6152 - v6146);
																				let v6197 = ((v6192 * v6196) - (v6193 * v6195));
																				let v6198 = ((v6193 * v6194) - (v6191 * v6196));
																				let v6199 = ((v6191 * v6195) - (v6192 * v6194));
																				let v6200 = inverseSqrt((((v6199 * v6199) + ((v6197 * v6197) + (v6198 * v6198))) + 1e-30f));
																				let v6201 = (v6197 * v6200);
																				let v6202 = (v6198 * v6200);
																				let v6203 = (v6199 * v6200);
																				let v6204 = ((v6101 * v6203) + ((v6099 * v6201) + (v6100 * v6202)));
																				let v6205 = (v6099 - (v6201 * v6204));
																				let v6206 = (v6100 - (v6202 * v6204));
																				let v6207 = (v6101 - (v6203 * v6204));
																				let v6208 = (v6099 + (v6205 * 2f));
																				let v6209 = (v6100 + (v6206 * 2f));
																				let v6210 = (v6101 + (v6207 * 2f));
																				let v6211 = (v6099 + (v6205 * 8f));
																				let v6212 = (v6100 + (v6206 * 8f));
																				let v6213 = (v6101 + (v6207 * 8f));
																				let v6214 = inverseSqrt((((v6213 * v6213) + ((v6211 * v6211) + (v6212 * v6212))) + 1e-30f));
																				v6187 = (v6214 * v6213);
																				v6188 = (v6214 * v6212);
																				v6189 = (v6214 * v6211);
																				v6190 = sqrt(((v6210 * v6210) + ((v6208 * v6208) + (v6209 * v6209))));
																			}
																			v6085 = v6187;
																			v6086 = v6188;
																			v6087 = v6189;
																			v6088 = v6190;
																			v6089 = v6104;
																			v6090 = v6106;
																			v6091 = v6108;
																			v6092 = v6110;
																			v6093 = v6112;
																			v6094 = v6114;
																			v6095 = v6116;
																			v6096 = v6118;
																			v6097 = v6120;
																			v6098 = false;
																		}
																		var v6215 = v6097;
																		var v6216 = v6096;
																		var v6217 = v6095;
																		var v6218 = v6094;
																		var v6219 = v6093;
																		var v6220 = v6092;
																		var v6221 = v6091;
																		var v6222 = v6090;
																		var v6223 = v6089;
																		var v6224 = v6088;
																		var v6225 = v6087;
																		var v6226 = v6086;
																		var v6227 = v6085;
																		if v6098 {
																			let v6228 = v6084.z + v5639;
																			let v6229 = pool_[v6228 * 4u];
																			let v6230 = pool_[v6228 * 4u + 1u];
																			let v6231 = pool_[v6228 * 4u + 2u];
																			let v6232 = pool_[v6228 * 4u + 4u];
																			let v6233 = pool_[v6228 * 4u + 5u];
																			let v6234 = pool_[v6228 * 4u + 6u];
																			let v6235 = pool_[v6228 * 4u + 8u];
																			let v6236 = pool_[v6228 * 4u + 9u];
																			let v6237 = pool_[v6228 * 4u + 10u];
																			v6215 = bitcast<f32>(v6237);
																			v6216 = bitcast<f32>(v6236);
																			v6217 = bitcast<f32>(v6235);
																			v6218 = bitcast<f32>(v6234);
																			v6219 = bitcast<f32>(v6233);
																			v6220 = bitcast<f32>(v6232);
																			v6221 = bitcast<f32>(v6231);
																			v6222 = bitcast<f32>(v6230);
																			v6223 = bitcast<f32>(v6229);
																			v6224 = v5255;
																			v6225 = v5257;
																			v6226 = v5258;
																			v6227 = v5259;
																		}
																		let v6238 = ((v5648 - v5255) + v6224);
																		var v6239 = v6223;
																		var v6240 = v6222;
																		var v6241 = v6221;
																		var v6242 = v6220;
																		var v6243 = v6219;
																		var v6244 = v6218;
																		var v6245 = v6217;
																		var v6246 = v6216;
																		var v6247 = v6215;
																		if v4793 {
																			let v6248 = colliders_[v3306 + 2u];
																			let v6249 = v6248.x + v5639;
																			let v6250 = pool_[v6249 * 4u];
																			let v6251 = pool_[v6249 * 4u + 1u];
																			let v6252 = pool_[v6249 * 4u + 2u];
																			let v6253 = pool_[v6249 * 4u + 4u];
																			let v6254 = pool_[v6249 * 4u + 5u];
																			let v6255 = pool_[v6249 * 4u + 6u];
																			let v6256 = pool_[v6249 * 4u + 8u];
																			let v6257 = pool_[v6249 * 4u + 9u];
																			let v6258 = pool_[v6249 * 4u + 10u];
																			v6239 = (v6223 - (v4755 * bitcast<f32>(v6250)));
																			v6240 = (v6222 - (v4755 * bitcast<f32>(v6251)));
																			v6241 = (v6221 - (v4755 * bitcast<f32>(v6252)));
																			v6242 = (v6220 - (v4755 * bitcast<f32>(v6253)));
																			v6243 = (v6219 - (v4755 * bitcast<f32>(v6254)));
																			v6244 = (v6218 - (v4755 * bitcast<f32>(v6255)));
																			v6245 = (v6217 - (v4755 * bitcast<f32>(v6256)));
																			v6246 = (v6216 - (v4755 * bitcast<f32>(v6257)));
																			v6247 = (v6215 - (v4755 * bitcast<f32>(v6258)));
																		}
																		let v6259 = (v6242 - v6239);
																		let v6260 = (v6243 - v6240);
																		let v6261 = (v6244 - v6241);
																		let v6262 = (v6245 - v6242);
																		let v6263 = (v6246 - v6243);
																		let v6264 = (v6247 - v6244);
																		let v6265 = (v6239 - v6245);
																		let v6266 = (v6240 - v6246);
																		let v6267 = (v6241 - v6247);
																		let v6268 = (((v4719 * v6259) + (v4722 * v6260)) + (v4726 * v6261));
																		let v6269 = (((v4720 * v6259) + (v4724 * v6260)) + (v4727 * v6261));
																		let v6270 = (((v4721 * v6259) + (v4725 * v6260)) + (v4729 * v6261));
																		let v6271 = inverseSqrt((((v6270 * v6270) + ((v6268 * v6268) + (v6269 * v6269))) + 1e-30f));
																		let v6272 = (v6271 * v6268);
																		let v6273 = (v6271 * v6269);
																		let v6274 = (v6271 * v6270);
																		var v6275 = v5257;
																		var v6276 = v5258;
																		var v6277 = v5259;
																		if (abs(((v5259 * v6274) + ((v5257 * v6272) + (v5258 * v6273)))) < 0.001f) {
																			v6275 = ((v5258 * v6274) - (v5259 * v6273));
																			v6276 = ((v5259 * v6272) - (v5257 * v6274));
																			v6277 = ((v5257 * v6273) - (v5258 * v6272));
																		}
																		let v6278 = (((v4719 * v6262) + (v4722 * v6263)) + (v4726 * v6264));
																		let v6279 = (((v4720 * v6262) + (v4724 * v6263)) + (v4727 * v6264));
																		let v6280 = (((v4721 * v6262) + (v4725 * v6263)) + (v4729 * v6264));
																		let v6281 = inverseSqrt((((v6280 * v6280) + ((v6278 * v6278) + (v6279 * v6279))) + 1e-30f));
																		let v6282 = (v6281 * v6278);
																		let v6283 = (v6281 * v6279);
																		let v6284 = (v6281 * v6280);
																		var v6285 = v6275;
																		var v6286 = v6276;
																		var v6287 = v6277;
																		if (abs(((v5259 * v6284) + ((v5257 * v6282) + (v5258 * v6283)))) < 0.001f) {
																			v6285 = ((v5258 * v6284) - (v5259 * v6283));
																			v6286 = ((v5259 * v6282) - (v5257 * v6284));
																			v6287 = ((v5257 * v6283) - (v5258 * v6282));
																		}
																		let v6288 = (((v4719 * v6265) + (v4722 * v6266)) + (v4726 * v6267));
																		let v6289 = (((v4720 * v6265) + (v4724 * v6266)) + (v4727 * v6267));
																		let v6290 = (((v4721 * v6265) + (v4725 * v6266)) + (v4729 * v6267));
																		let v6291 = inverseSqrt((((v6290 * v6290) + ((v6288 * v6288) + (v6289 * v6289))) + 1e-30f));
																		let v6292 = (v6291 * v6288);
																		let v6293 = (v6291 * v6289);
																		let v6294 = (v6291 * v6290);
																		var v6295 = v6285;
																		var v6296 = v6286;
																		var v6297 = v6287;
																		if (abs(((v5259 * v6294) + ((v5257 * v6292) + (v5258 * v6293)))) < 0.001f) {
																			v6295 = ((v5258 * v6294) - (v5259 * v6293));
																			v6296 = ((v5259 * v6292) - (v5257 * v6294));
																			v6297 = ((v5257 * v6293) - (v5258 * v6292));
																		}
																		let v6298 = inverseSqrt(max(v5255, 1e-09f));
																		let v6299 = colliders_[v3306 + 25u];
																		var v6300 = v4717;
																		var v6301 = u32();
																		var v6302 = f32();
																		var v6303 = f32();
																		var v6304 = f32();
																		var v6305 = f32();
																		var v6306 = f32();
																		var v6307 = f32();
																		var v6308 = f32();
																		var v6309 = u32();
																		var v6310 = v5846;
																		if (!(bitcast<f32>(v6299.y) > 0f)) {
																			let v6311 = (v6297 * v6298);
																			let v6312 = (v6296 * v6298);
																			let v6313 = (v6295 * v6298);
																			let v6314 = colliders_[v3306 + 26u];
																			let v6315 = (v123 * bitcast<f32>(v6314.y));
																			let v6316 = (v123 * bitcast<f32>(v6314.z));
																			let v6317 = (v123 * bitcast<f32>(v6314.w));
																			let v6318 = select((v6317 * 1e+06f), v6317, v124);
																			let v6319 = (v6238 + (v29 * min((((((v6315 + v6316) + v6318) * 0.7853982f) / (((v6315 * v6318) + ((v6315 * v6316) + (v6316 * v6318))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6320 = colliders_[v3306 + 19u];
																			let v6321 = bitcast<f32>(v6320.z);
																			let v6322 = bitcast<f32>(v6320.w);
																			let v6323 = colliders_[v3306 + 20u];
																			let v6324 = bitcast<f32>(v6323.x);
																			let v6325 = bitcast<f32>(v6323.y);
																			let v6326 = bitcast<f32>(v6323.z);
																			let v6327 = bitcast<f32>(v6323.w);
																			let v6328 = colliders_[v3306 + 21u];
																			let v6329 = bitcast<f32>(v6328.x);
																			let v6330 = bitcast<f32>(v6328.y);
																			let v6331 = bitcast<f32>(v6328.z);
																			let v6332 = (((v6225 * v6321) + (v6226 * v6325)) + (v6227 * v6329));
																			let v6333 = (((v6225 * v6322) + (v6226 * v6326)) + (v6227 * v6330));
																			let v6334 = (((v6225 * v6324) + (v6226 * v6327)) + (v6227 * v6331));
																			let v6335 = (((v6313 * v6321) + (v6312 * v6325)) + (v6311 * v6329));
																			let v6336 = (((v6313 * v6322) + (v6312 * v6326)) + (v6311 * v6330));
																			let v6337 = (((v6313 * v6324) + (v6312 * v6327)) + (v6311 * v6331));
																			let v6338 = ((v4822 << 12u) | v3305);
																			var v6339 = 0u;
																			var v6340 = true;
																			if (v4717 != 0u) {
																				let v6341 = (!((((v6335 * v6335) + (v6336 * v6336)) + (v6337 * v6337)) == 0f));
																				let v6342 = (v6332 * v6319);
																				let v6343 = (v6333 * v6319);
																				let v6344 = (v6334 * v6319);
																				var v6345 = 0u;
																				var v6346 = bool();
																				var v6347 = u32();
																				loop {
																					let v6348 = v6345;
																					let v6349 = v6348 * 2u;
																					let v6350 = stack[v6349 * 4u + 67u];
																					let v6351 = bitcast<f32>(v6350);
																					var v6352 = u32();
																					var v6353 = true;
																					var v6354 = v6348;
																					var v6355 = true;
																					if (v6351 <= v6319) {
																						let v6356 = stack[v6349 * 4u + 64u];
																						let v6357 = bitcast<f32>(v6356);
																						let v6358 = stack[v6349 * 4u + 65u];
																						let v6359 = bitcast<f32>(v6358);
																						let v6360 = stack[v6349 * 4u + 66u];
																						let v6361 = bitcast<f32>(v6360);
																						let v6362 = (((v6332 * v6357) + (v6333 * v6359)) + (v6334 * v6361));
																						let v6363 = (v6362 > 0.42f);
																						var v6364 = false;
																						var v6365 = (!v6363);
																						if v6363 {
																							v6364 = true;
																							v6365 = (!((v6319 - v6351) < (v6351 * (1f - v6362))));
																						}
																						var v6366 = true;
																						var v6367 = v6364;
																						if v6365 {
																							var v6368 = bool();
																							var v6369 = false;
																							var v6370 = true;
																							if v6341 {
																								var v6371 = bool();
																								var v6372 = false;
																								if (!(v6362 > 0.48f)) {
																									v6371 = ((v6351 - ((v6344 * v6361) + ((v6342 * v6357) + (v6343 * v6359)))) <= (abs(v6351) * 0.3f));
																									v6372 = true;
																								}
																								v6368 = v6371;
																								v6369 = v6372;
																								v6370 = false;
																							}
																							var v6373 = v6368;
																							var v6374 = v6369;
																							if v6370 {
																								v6373 = (v6362 > 0.95f);
																								v6374 = true;
																							}
																							var v6375 = v6370;
																							var v6376 = false;
																							if v6374 {
																								v6375 = false;
																								v6376 = (!v6373);
																							}
																							v6366 = v6375;
																							v6367 = v6376;
																						}
																						var v6377 = u32();
																						var v6378 = v6366;
																						var v6379 = true;
																						if v6367 {
																							let v6380 = (v6348 + 1u);
																							v6377 = v6380;
																							v6378 = true;
																							v6379 = (v6380 == v4717);
																						}
																						v6352 = v6377;
																						v6353 = v6378;
																						v6354 = v4717;
																						v6355 = v6379;
																					}
																					if v6355 {
																						v6346 = v6353;
																						v6347 = v6354;
																						break;
																					}
																					else {
																						v6345 = v6352;
																						continue;
																					}
																				}
																				v6339 = v6347;
																				v6340 = v6346;
																			}
																			var v6381 = v4717;
																			var v6382 = u32();
																			var v6383 = f32();
																			var v6384 = f32();
																			var v6385 = f32();
																			var v6386 = f32();
																			var v6387 = f32();
																			var v6388 = f32();
																			var v6389 = f32();
																			var v6390 = u32();
																			var v6391 = v5846;
																			if v6340 {
																				var v6392 = v6339;
																				var v6393 = v6338;
																				var v6394 = v6337;
																				var v6395 = v6336;
																				var v6396 = v6335;
																				var v6397 = v6319;
																				var v6398 = v6334;
																				var v6399 = v6333;
																				var v6400 = v6332;
																				if (v6339 < v4717) {
																					let v6401 = (abs(v6319) * 0.3f);
																					var v6402 = v6339;
																					var v6403 = v6339;
																					var v6404 = v6338;
																					var v6405 = v6337;
																					var v6406 = v6336;
																					var v6407 = v6335;
																					var v6408 = v6319;
																					var v6409 = v6334;
																					var v6410 = v6333;
																					var v6411 = v6332;
																					var v6412 = f32();
																					var v6413 = f32();
																					var v6414 = f32();
																					var v6415 = f32();
																					var v6416 = f32();
																					var v6417 = f32();
																					var v6418 = f32();
																					var v6419 = u32();
																					var v6420 = u32();
																					loop {
																						let v6421 = v6402;
																						let v6422 = v6403;
																						let v6423 = v6404;
																						let v6424 = v6405;
																						let v6425 = v6406;
																						let v6426 = v6407;
																						let v6427 = v6408;
																						let v6428 = v6409;
																						let v6429 = v6410;
																						let v6430 = v6411;
																						let v6431 = v6421 * 2u;
																						let v6432 = stack[v6431 * 4u + 64u];
																						let v6433 = bitcast<f32>(v6432);
																						let v6434 = stack[v6431 * 4u + 65u];
																						let v6435 = bitcast<f32>(v6434);
																						let v6436 = stack[v6431 * 4u + 66u];
																						let v6437 = bitcast<f32>(v6436);
																						let v6438 = stack[v6431 * 4u + 67u];
																						let v6439 = bitcast<f32>(v6438);
																						let v6440 = stack[v6431 * 4u + 68u];
																						let v6441 = bitcast<f32>(v6440);
																						let v6442 = stack[v6431 * 4u + 69u];
																						let v6443 = bitcast<f32>(v6442);
																						let v6444 = stack[v6431 * 4u + 70u];
																						let v6445 = bitcast<f32>(v6444);
																						let v6446 = stack[v6431 * 4u + 71u];
																						let v6447 = (((v6332 * v6433) + (v6333 * v6435)) + (v6334 * v6437));
																						let v6448 = (v6447 > 0.42f);
																						var v6449 = false;
																						var v6450 = (!v6448);
																						if v6448 {
																							v6449 = true;
																							v6450 = (!((v6439 - v6319) < (v6319 * (1f - v6447))));
																						}
																						var v6451 = v6449;
																						if v6450 {
																							var v6452 = bool();
																							var v6453 = false;
																							var v6454 = true;
																							if (!((((v6441 * v6441) + (v6443 * v6443)) + (v6445 * v6445)) == 0f)) {
																								var v6455 = bool();
																								var v6456 = false;
																								if (!(v6447 > 0.48f)) {
																									v6455 = ((v6319 - ((v6334 * (v6437 * v6439)) + ((v6332 * (v6433 * v6439)) + (v6333 * (v6435 * v6439))))) <= v6401);
																									v6456 = true;
																								}
																								v6452 = v6455;
																								v6453 = v6456;
																								v6454 = false;
																							}
																							var v6457 = v6452;
																							var v6458 = v6453;
																							if v6454 {
																								v6457 = (v6447 > 0.95f);
																								v6458 = true;
																							}
																							var v6459 = false;
																							if v6458 {
																								v6459 = (!v6457);
																							}
																							v6451 = v6459;
																						}
																						var v6460 = v6430;
																						var v6461 = v6429;
																						var v6462 = v6428;
																						var v6463 = v6427;
																						var v6464 = v6426;
																						var v6465 = v6425;
																						var v6466 = v6424;
																						var v6467 = v6423;
																						var v6468 = v6422;
																						if v6451 {
																							let v6469 = v6422 * 2u;
																							stack[v6469 * 4u + 64u] = bitcast<u32>(v6430);
																							stack[v6469 * 4u + 65u] = bitcast<u32>(v6429);
																							stack[v6469 * 4u + 66u] = bitcast<u32>(v6428);
																							stack[v6469 * 4u + 67u] = bitcast<u32>(v6427);
																							stack[v6469 * 4u + 68u] = bitcast<u32>(v6426);
																							stack[v6469 * 4u + 69u] = bitcast<u32>(v6425);
																							stack[v6469 * 4u + 70u] = bitcast<u32>(v6424);
																							stack[v6469 * 4u + 71u] = v6423;
																							v6460 = v6433;
																							v6461 = v6435;
																							v6462 = v6437;
																							v6463 = v6439;
																							v6464 = v6441;
																							v6465 = v6443;
																							v6466 = v6445;
																							v6467 = v6446;
																							v6468 = (v6422 + 1u);
																						}
																						let v6470 = (v6421 + 1u);
																						if (v6470 == v4717) {
																							v6412 = v6460;
																							v6413 = v6461;
																							v6414 = v6462;
																							v6415 = v6463;
																							v6416 = v6464;
																							v6417 = v6465;
																							v6418 = v6466;
																							v6419 = v6467;
																							v6420 = v6468;
																							break;
																						}
																						else {
																							v6402 = v6470;
																							v6403 = v6468;
																							v6404 = v6467;
																							v6405 = v6466;
																							v6406 = v6465;
																							v6407 = v6464;
																							v6408 = v6463;
																							v6409 = v6462;
																							v6410 = v6461;
																							v6411 = v6460;
																							continue;
																						}
																					}
																					v6392 = v6420;
																					v6393 = v6419;
																					v6394 = v6418;
																					v6395 = v6417;
																					v6396 = v6416;
																					v6397 = v6415;
																					v6398 = v6414;
																					v6399 = v6413;
																					v6400 = v6412;
																				}
																				v6381 = v6392;
																				v6382 = v6393;
																				v6383 = v6394;
																				v6384 = v6395;
																				v6385 = v6396;
																				v6386 = v6397;
																				v6387 = v6398;
																				v6388 = v6399;
																				v6389 = v6400;
																				v6390 = v6392;
																				v6391 = (v6392 < 4u);
																			}
																			v6300 = v6381;
																			v6301 = v6382;
																			v6302 = v6383;
																			v6303 = v6384;
																			v6304 = v6385;
																			v6305 = v6386;
																			v6306 = v6387;
																			v6307 = v6388;
																			v6308 = v6389;
																			v6309 = v6390;
																			v6310 = v6391;
																		}
																		v6073 = v6300;
																		v6074 = v6301;
																		v6075 = v6302;
																		v6076 = v6303;
																		v6077 = v6304;
																		v6078 = v6305;
																		v6079 = v6306;
																		v6080 = v6307;
																		v6081 = v6308;
																		v6082 = v6309;
																		v6083 = v6310;
																	}
																	v5627 = v6073;
																	v5628 = v6074;
																	v5629 = v6075;
																	v5630 = v6076;
																	v5631 = v6077;
																	v5632 = v6078;
																	v5633 = v6079;
																	v5634 = v6080;
																	v5635 = v6081;
																	v5636 = v6082;
																	v5637 = v6083;
																}
																var v6471 = v5627;
																if v5637 {
																	let v6472 = v5636 * 2u;
																	stack[v6472 * 4u + 64u] = bitcast<u32>(v5635);
																	stack[v6472 * 4u + 65u] = bitcast<u32>(v5634);
																	stack[v6472 * 4u + 66u] = bitcast<u32>(v5633);
																	stack[v6472 * 4u + 67u] = bitcast<u32>(v5632);
																	stack[v6472 * 4u + 68u] = bitcast<u32>(v5631);
																	stack[v6472 * 4u + 69u] = bitcast<u32>(v5630);
																	stack[v6472 * 4u + 70u] = bitcast<u32>(v5629);
																	stack[v6472 * 4u + 71u] = v5628;
																	v6471 = (v5636 + 1u);
																}
																v5498 = v6471;
															}
															var v6473 = v4712;
															var v6474 = v4713;
															var v6475 = v4714;
															var v6476 = v4715;
															if (v4716 == 1u) {
																v6473 = v5259;
																v6474 = v5258;
																v6475 = v5257;
																v6476 = v5255;
															}
															let v6477 = (v4716 + 1u);
															v5260 = v5498;
															v5261 = v6477;
															v5262 = v6476;
															v5263 = v6475;
															v5264 = v6474;
															v5265 = v6473;
															v5266 = (v6477 == 4u);
														}
														if v5266 {
															v4707 = v5260;
															break;
														}
														else {
															v4697 = v5259;
															v4698 = v5258;
															v4699 = v5257;
															v4700 = v5255;
															v4701 = v5265;
															v4702 = v5264;
															v4703 = v5263;
															v4704 = v5262;
															v4705 = v5261;
															v4706 = v5260;
															continue;
														}
													}
													v4623 = v4707;
												}
												v3681 = v4623;
											}
											let v6478 = colliders_[v3306 + 22u];
											let v6479 = colliders_[v3306 + 23u];
											let v6480 = bitcast<f32>(v6479.y);
											let v6481 = bitcast<f32>(v6479.z);
											let v6482 = bitcast<f32>(v6479.w);
											let v6483 = colliders_[v3306 + 21u];
											let v6484 = (v2802 - bitcast<f32>(v6483.w));
											let v6485 = (v2803 - bitcast<f32>(v6478.x));
											let v6486 = (v2804 - bitcast<f32>(v6478.y));
											let v6487 = (bitcast<f32>(v6478.z) + ((v6481 * v6486) - (v6482 * v6485)));
											let v6488 = (bitcast<f32>(v6478.w) + ((v6482 * v6484) - (v6480 * v6486)));
											let v6489 = (bitcast<f32>(v6479.x) + ((v6480 * v6485) - (v6481 * v6484)));
											let v6490 = colliders_[v3306 + 2u];
											let v6491 = (bitcast<f32>(v6490.z) + (sqrt(((v6489 * v6489) + ((v6487 * v6487) + (v6488 * v6488)))) * 2f));
											let v6492 = colliders_[v3306 + 24u];
											let v6493 = (v3672 - (v28 * v6491));
											let v6494 = min(v3302, v6493);
											let v6495 = min(v3304, (v6493 - select(3e+38f, (v125 * v6491), (v6492.w == 4294967295u))));
											let v6496 = (v3301 + 1u);
											if (v6496 == v3293) {
												v3298 = v6494;
												v3299 = v6495;
												v3300 = v3681;
												break;
											}
											else {
												v3294 = v6496;
												v3295 = v6494;
												v3296 = v3681;
												v3297 = v6495;
												continue;
											}
										}
										v3290 = v3298;
										v3291 = v3300;
										v3292 = v3299;
									}
									let v6497 = (v2826 + 8u);
									if (v2830 <= v6497) {
										v2818 = v3290;
										v2819 = v3291;
										v2820 = v3292;
										v2821 = v2831;
										break;
									}
									else {
										v2813 = (v2822 + 4294967288u);
										v2814 = v3292;
										v2815 = v3291;
										v2816 = v3290;
										v2817 = v6497;
										continue;
									}
								}
								let v6498 = select(v2818, min(v2820, v2821), (v2820 > v2805));
								if (v2819 != 0u) {
									let v6499 = (v2819 & 1u);
									var v6500 = 0u;
									var v6501 = true;
									if (v2819 != 1u) {
										let v6502 = (v2819 & 4294967294u);
										let v6503 = v19 + v143 * 2u;
										var v6504 = 0u;
										loop {
											let v6505 = v6504;
											let v6506 = v6505 * 2u;
											let v6507 = v6503 + (v6505 * v20) * 2u;
											let v6508 = stack[v6506 * 4u + 64u];
											let v6509 = stack[v6506 * 4u + 65u];
											let v6510 = stack[v6506 * 4u + 66u];
											let v6511 = stack[v6506 * 4u + 67u];
											let v6512 = stack[v6506 * 4u + 68u];
											let v6513 = stack[v6506 * 4u + 69u];
											let v6514 = stack[v6506 * 4u + 70u];
											let v6515 = stack[v6506 * 4u + 71u];
											contacts_[v6507] = vec4u(v6508, v6509, v6510, v6511);
											let v6516 = (v6505 | 1u);
											let v6517 = v6516 * 2u;
											let v6518 = v6503 + (v6516 * v20) * 2u;
											let v6519 = stack[v6517 * 4u + 64u];
											let v6520 = stack[v6517 * 4u + 65u];
											let v6521 = stack[v6517 * 4u + 66u];
											let v6522 = stack[v6517 * 4u + 67u];
											let v6523 = stack[v6517 * 4u + 68u];
											let v6524 = stack[v6517 * 4u + 69u];
											let v6525 = stack[v6517 * 4u + 70u];
											let v6526 = stack[v6517 * 4u + 71u];
											contacts_[v6507 + 1u] = vec4u(v6512, v6513, v6514, v6515);
											contacts_[v6518] = vec4u(v6519, v6520, v6521, v6522);
											let v6527 = (v6505 + 2u);
											contacts_[v6518 + 1u] = vec4u(v6523, v6524, v6525, v6526);
											if (v6527 == v6502) {
												break;
											}
											else {
												v6504 = v6527;
												continue;
											}
										}
										v6500 = v6502;
										v6501 = (v6499 != 0u);
									}
									if v6501 {
										let v6528 = v6500 * 2u;
										let v6529 = v19 + (v6500 * v20) * 2u;
										let v6530 = v6529 + v143 * 2u;
										let v6531 = stack[v6528 * 4u + 64u];
										let v6532 = stack[v6528 * 4u + 65u];
										let v6533 = stack[v6528 * 4u + 66u];
										let v6534 = stack[v6528 * 4u + 67u];
										let v6535 = stack[v6528 * 4u + 68u];
										let v6536 = stack[v6528 * 4u + 69u];
										let v6537 = stack[v6528 * 4u + 70u];
										let v6538 = stack[v6528 * 4u + 71u];
										contacts_[v6530] = vec4u(v6531, v6532, v6533, v6534);
										contacts_[v6530 + 1u] = vec4u(v6535, v6536, v6537, v6538);
									}
								}
								let v6539 = v17 * 2u + v143;
								nearby_[v6539] = vec2u(v2819, bitcast<u32>(v6498));
								v2797 = false;
							}
							if v2797 {
								let v6540 = v17 * 2u + v143;
								nearby_[v6540] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v6541 = (v141 + v1);
				let v6542 = state_[v7 + 1u];
				if (v6541 >= v6542.y) {
					break;
				}
				else {
					v140 = v6541;
					continue;
				}
			}
		}
	}
}
