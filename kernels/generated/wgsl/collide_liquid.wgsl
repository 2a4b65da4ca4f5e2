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
					var v390 = v386;
					var v391 = v387;
					var v392 = v388;
					var v393 = v381;
					var v394 = v382;
					var v395 = v383;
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
								var v443 = v430;
								var v444 = v431;
								var v445 = v432;
								var v446 = v433;
								var v447 = v434;
								var v448 = v435;
								if (!((v441 < 0f) | (v441 > v29))) {
									let v449 = (v442.w & 4095u);
									let v450 = v22 + v449 * 27u;
									let v451 = colliders_[v450 + 16u];
									let v452 = colliders_[v450 + 17u];
									let v453 = (((v438 * bitcast<f32>(v451.z)) + (v439 * bitcast<f32>(v451.w))) + (v440 * bitcast<f32>(v452.x)));
									let v454 = (((v438 * bitcast<f32>(v452.y)) + (v439 * bitcast<f32>(v452.z))) + (v440 * bitcast<f32>(v452.w)));
									let v455 = colliders_[v450 + 18u];
									let v456 = (((v438 * bitcast<f32>(v455.x)) + (v439 * bitcast<f32>(v455.y))) + (v440 * bitcast<f32>(v455.z)));
									let v457 = colliders_[v450 + 19u];
									let v458 = bitcast<f32>(v457.z);
									let v459 = bitcast<f32>(v457.w);
									let v460 = colliders_[v450 + 20u];
									let v461 = bitcast<f32>(v460.x);
									let v462 = bitcast<f32>(v460.y);
									let v463 = bitcast<f32>(v460.z);
									let v464 = bitcast<f32>(v460.w);
									let v465 = colliders_[v450 + 21u];
									let v466 = bitcast<f32>(v465.x);
									let v467 = bitcast<f32>(v465.y);
									let v468 = bitcast<f32>(v465.z);
									let v469 = (((v453 * v458) + (v454 * v462)) + (v456 * v466));
									let v470 = (((v453 * v459) + (v454 * v463)) + (v456 * v467));
									let v471 = (((v453 * v461) + (v454 * v464)) + (v456 * v468));
									let v472 = colliders_[v450 + 2u];
									let v473 = (!(bitcast<f32>(v472.z) == 0f));
									var v474 = 0f;
									var v475 = 0f;
									var v476 = 0f;
									if v473 {
										let v477 = colliders_[v450 + 21u];
										let v478 = colliders_[v450 + 22u];
										let v479 = (v435 - bitcast<f32>(v477.w));
										let v480 = (v434 - bitcast<f32>(v478.x));
										let v481 = (v433 - bitcast<f32>(v478.y));
										let v482 = (((v458 * v479) + (v459 * v480)) + (v461 * v481));
										let v483 = (((v462 * v479) + (v463 * v480)) + (v464 * v481));
										let v484 = (((v466 * v479) + (v467 * v480)) + (v468 * v481));
										let v485 = colliders_[v450 + 2u];
										let v486 = bitcast<f32>(v485.w);
										let v487 = colliders_[v450];
										let v488 = ((v442.w >> 12u) * 3u);
										let v489 = v487.z + v488;
										let v490 = pool_[v489 * 4u];
										let v491 = bitcast<f32>(v490);
										let v492 = pool_[v489 * 4u + 1u];
										let v493 = bitcast<f32>(v492);
										let v494 = pool_[v489 * 4u + 2u];
										let v495 = bitcast<f32>(v494);
										let v496 = pool_[v489 * 4u + 4u];
										let v497 = bitcast<f32>(v496);
										let v498 = pool_[v489 * 4u + 5u];
										let v499 = bitcast<f32>(v498);
										let v500 = pool_[v489 * 4u + 6u];
										let v501 = bitcast<f32>(v500);
										let v502 = pool_[v489 * 4u + 8u];
										let v503 = bitcast<f32>(v502);
										let v504 = pool_[v489 * 4u + 9u];
										let v505 = bitcast<f32>(v504);
										let v506 = pool_[v489 * 4u + 10u];
										let v507 = bitcast<f32>(v506);
										var v508 = v491;
										var v509 = v493;
										var v510 = v495;
										var v511 = v497;
										var v512 = v499;
										var v513 = v501;
										var v514 = v503;
										var v515 = v505;
										var v516 = v507;
										if (!(v486 == 0f)) {
											let v517 = colliders_[v450 + 2u];
											let v518 = v517.x + v488;
											let v519 = pool_[v518 * 4u];
											let v520 = pool_[v518 * 4u + 1u];
											let v521 = pool_[v518 * 4u + 2u];
											let v522 = pool_[v518 * 4u + 4u];
											let v523 = pool_[v518 * 4u + 5u];
											let v524 = pool_[v518 * 4u + 6u];
											let v525 = pool_[v518 * 4u + 8u];
											let v526 = pool_[v518 * 4u + 9u];
											let v527 = pool_[v518 * 4u + 10u];
											v508 = (v491 - (v486 * bitcast<f32>(v519)));
											v509 = (v493 - (v486 * bitcast<f32>(v520)));
											v510 = (v495 - (v486 * bitcast<f32>(v521)));
											v511 = (v497 - (v486 * bitcast<f32>(v522)));
											v512 = (v499 - (v486 * bitcast<f32>(v523)));
											v513 = (v501 - (v486 * bitcast<f32>(v524)));
											v514 = (v503 - (v486 * bitcast<f32>(v525)));
											v515 = (v505 - (v486 * bitcast<f32>(v526)));
											v516 = (v507 - (v486 * bitcast<f32>(v527)));
										}
										let v528 = colliders_[v450 + 7u];
										let v529 = colliders_[v450 + 8u];
										let v530 = colliders_[v450 + 9u];
										let v531 = (((v482 * bitcast<f32>(v528.y)) + (v483 * bitcast<f32>(v529.x))) + (v484 * bitcast<f32>(v529.w)));
										let v532 = (((v482 * bitcast<f32>(v528.z)) + (v483 * bitcast<f32>(v529.y))) + (v484 * bitcast<f32>(v530.x)));
										let v533 = (((v482 * bitcast<f32>(v528.w)) + (v483 * bitcast<f32>(v529.z))) + (v484 * bitcast<f32>(v530.y)));
										let v534 = (v511 - v508);
										let v535 = (v512 - v509);
										let v536 = (v513 - v510);
										let v537 = (v514 - v508);
										let v538 = (v515 - v509);
										let v539 = (v516 - v510);
										let v540 = ((v535 * v539) - (v536 * v538));
										let v541 = ((v536 * v537) - (v534 * v539));
										let v542 = ((v534 * v538) - (v535 * v537));
										let v543 = (v508 - v531);
										let v544 = (v509 - v532);
										let v545 = (v510 - v533);
										let v546 = (v511 - v531);
										let v547 = (v512 - v532);
										let v548 = (v513 - v533);
										let v549 = (v514 - v531);
										let v550 = (v515 - v532);
										let v551 = (v516 - v533);
										let v552 = max(((v542 * ((v546 * v550) - (v549 * v547))) + ((v540 * ((v547 * v551) - (v550 * v548))) + (v541 * ((v549 * v548) - (v546 * v551))))), 1e-30f);
										let v553 = max(((v542 * ((v549 * v544) - (v543 * v550))) + ((v540 * ((v550 * v545) - (v544 * v551))) + (v541 * ((v543 * v551) - (v549 * v545))))), 1e-30f);
										let v554 = max(((v542 * ((v543 * v547) - (v546 * v544))) + ((v540 * ((v544 * v548) - (v547 * v545))) + (v541 * ((v546 * v545) - (v543 * v548))))), 1e-30f);
										let v555 = (1f / (v554 + (v552 + v553)));
										let v556 = (v552 * v555);
										let v557 = (v553 * v555);
										let v558 = (v554 * v555);
										let v559 = colliders_[v450 + 2u];
										let v560 = v559.x + v488;
										let v561 = pool_[v560 * 4u];
										let v562 = pool_[v560 * 4u + 1u];
										let v563 = pool_[v560 * 4u + 2u];
										let v564 = pool_[v560 * 4u + 4u];
										let v565 = pool_[v560 * 4u + 5u];
										let v566 = pool_[v560 * 4u + 6u];
										let v567 = pool_[v560 * 4u + 8u];
										let v568 = pool_[v560 * 4u + 9u];
										let v569 = pool_[v560 * 4u + 10u];
										let v570 = ((bitcast<f32>(v567) * v558) + ((bitcast<f32>(v561) * v556) + (bitcast<f32>(v564) * v557)));
										let v571 = ((bitcast<f32>(v568) * v558) + ((bitcast<f32>(v562) * v556) + (bitcast<f32>(v565) * v557)));
										let v572 = ((bitcast<f32>(v569) * v558) + ((bitcast<f32>(v563) * v556) + (bitcast<f32>(v566) * v557)));
										let v573 = colliders_[v450 + 5u];
										let v574 = colliders_[v450 + 6u];
										let v575 = (((bitcast<f32>(v573.x) * v570) + (bitcast<f32>(v573.w) * v571)) + (v572 * bitcast<f32>(v574.z)));
										let v576 = (((bitcast<f32>(v573.y) * v570) + (bitcast<f32>(v574.x) * v571)) + (v572 * bitcast<f32>(v574.w)));
										let v577 = (((bitcast<f32>(v573.z) * v570) + (bitcast<f32>(v574.y) * v571)) + (v572 * bitcast<f32>(v528.x)));
										v474 = (((v461 * v575) + (v464 * v576)) + (v468 * v577));
										v475 = (((v459 * v575) + (v463 * v576)) + (v467 * v577));
										v476 = (((v458 * v575) + (v462 * v576)) + (v466 * v577));
									}
									let v578 = colliders_[v450 + 18u];
									let v579 = bitcast<f32>(v578.w);
									let v580 = colliders_[v450 + 19u];
									let v581 = bitcast<f32>(v580.x);
									let v582 = bitcast<f32>(v580.y);
									let v583 = (((v471 * ((v433 - v159) - (v28 * v474))) + ((v469 * ((v435 - v157) - (v28 * v476))) + (v470 * ((v434 - v158) - (v28 * v475))))) + ((((v469 - v438) * (v157 - v579)) + ((v470 - v439) * (v158 - v581))) + ((v471 - v440) * (v159 - v582))));
									let v584 = colliders_[v450 + 21u];
									let v585 = bitcast<f32>(v584.w);
									let v586 = colliders_[v450 + 22u];
									let v587 = bitcast<f32>(v586.x);
									let v588 = bitcast<f32>(v586.y);
									let v589 = ((v30 - v441) - (v583 - (((v469 * (v585 - v579)) + (v470 * (v587 - v581))) + (v471 * (v588 - v582)))));
									var v590 = v430;
									var v591 = v431;
									var v592 = v432;
									var v593 = v433;
									var v594 = v434;
									var v595 = v435;
									if (!(v589 <= 0f)) {
										let v596 = (v435 + (v469 * v589));
										let v597 = (v434 + (v470 * v589));
										let v598 = (v433 + (v471 * v589));
										let v599 = colliders_[v450 + 22u];
										let v600 = colliders_[v450 + 23u];
										let v601 = bitcast<f32>(v600.y);
										let v602 = bitcast<f32>(v600.z);
										let v603 = bitcast<f32>(v600.w);
										let v604 = (v596 - v585);
										let v605 = (v597 - v587);
										let v606 = (v598 - v588);
										let v607 = (bitcast<f32>(v599.z) + ((v606 * v602) - (v605 * v603)));
										let v608 = (bitcast<f32>(v599.w) + ((v604 * v603) - (v606 * v601)));
										let v609 = (bitcast<f32>(v600.x) + ((v605 * v601) - (v604 * v602)));
										var v610 = 0f;
										var v611 = 0f;
										var v612 = 0f;
										if v473 {
											let v613 = ((v461 * v606) + ((v458 * v604) + (v459 * v605)));
											let v614 = ((v464 * v606) + ((v462 * v604) + (v463 * v605)));
											let v615 = ((v468 * v606) + ((v466 * v604) + (v467 * v605)));
											let v616 = colliders_[v450 + 2u];
											let v617 = bitcast<f32>(v616.w);
											let v618 = colliders_[v450];
											let v619 = ((v442.w >> 12u) * 3u);
											let v620 = v618.z + v619;
											let v621 = pool_[v620 * 4u];
											let v622 = bitcast<f32>(v621);
											let v623 = pool_[v620 * 4u + 1u];
											let v624 = bitcast<f32>(v623);
											let v625 = pool_[v620 * 4u + 2u];
											let v626 = bitcast<f32>(v625);
											let v627 = pool_[v620 * 4u + 4u];
											let v628 = bitcast<f32>(v627);
											let v629 = pool_[v620 * 4u + 5u];
											let v630 = bitcast<f32>(v629);
											let v631 = pool_[v620 * 4u + 6u];
											let v632 = bitcast<f32>(v631);
											let v633 = pool_[v620 * 4u + 8u];
											let v634 = bitcast<f32>(v633);
											let v635 = pool_[v620 * 4u + 9u];
											let v636 = bitcast<f32>(v635);
											let v637 = pool_[v620 * 4u + 10u];
											let v638 = bitcast<f32>(v637);
											var v639 = v622;
											var v640 = v624;
											var v641 = v626;
											var v642 = v628;
											var v643 = v630;
											var v644 = v632;
											var v645 = v634;
											var v646 = v636;
											var v647 = v638;
											if (!(v617 == 0f)) {
												let v648 = colliders_[v450 + 2u];
												let v649 = v648.x + v619;
												let v650 = pool_[v649 * 4u];
												let v651 = pool_[v649 * 4u + 1u];
												let v652 = pool_[v649 * 4u + 2u];
												let v653 = pool_[v649 * 4u + 4u];
												let v654 = pool_[v649 * 4u + 5u];
												let v655 = pool_[v649 * 4u + 6u];
												let v656 = pool_[v649 * 4u + 8u];
												let v657 = pool_[v649 * 4u + 9u];
												let v658 = pool_[v649 * 4u + 10u];
												v639 = (v622 - (v617 * bitcast<f32>(v650)));
												v640 = (v624 - (v617 * bitcast<f32>(v651)));
												v641 = (v626 - (v617 * bitcast<f32>(v652)));
												v642 = (v628 - (v617 * bitcast<f32>(v653)));
												v643 = (v630 - (v617 * bitcast<f32>(v654)));
												v644 = (v632 - (v617 * bitcast<f32>(v655)));
												v645 = (v634 - (v617 * bitcast<f32>(v656)));
												v646 = (v636 - (v617 * bitcast<f32>(v657)));
												v647 = (v638 - (v617 * bitcast<f32>(v658)));
											}
											let v659 = colliders_[v450 + 7u];
											let v660 = colliders_[v450 + 8u];
											let v661 = colliders_[v450 + 9u];
											let v662 = (((v613 * bitcast<f32>(v659.y)) + (v614 * bitcast<f32>(v660.x))) + (v615 * bitcast<f32>(v660.w)));
											let v663 = (((v613 * bitcast<f32>(v659.z)) + (v614 * bitcast<f32>(v660.y))) + (v615 * bitcast<f32>(v661.x)));
											let v664 = (((v613 * bitcast<f32>(v659.w)) + (v614 * bitcast<f32>(v660.z))) + (v615 * bitcast<f32>(v661.y)));
											let v665 = (v642 - v639);
											let v666 = (v643 - v640);
											let v667 = (v644 - v641);
											let v668 = (v645 - v639);
											let v669 = (v646 - v640);
											let v670 = (v647 - v641);
											let v671 = ((v666 * v670) - (v667 * v669));
											let v672 = ((v667 * v668) - (v665 * v670));
											let v673 = ((v665 * v669) - (v666 * v668));
											let v674 = (v639 - v662);
											let v675 = (v640 - v663);
											let v676 = (v641 - v664);
											let v677 = (v642 - v662);
											let v678 = (v643 - v663);
											let v679 = (v644 - v664);
											let v680 = (v645 - v662);
											let v681 = (v646 - v663);
											let v682 = (v647 - v664);
											let v683 = max(((v673 * ((v677 * v681) - (v680 * v678))) + ((v671 * ((v678 * v682) - (v681 * v679))) + (v672 * ((v680 * v679) - (v677 * v682))))), 1e-30f);
											let v684 = max(((v673 * ((v680 * v675) - (v674 * v681))) + ((v671 * ((v681 * v676) - (v675 * v682))) + (v672 * ((v674 * v682) - (v680 * v676))))), 1e-30f);
											let v685 = max(((v673 * ((v674 * v678) - (v677 * v675))) + ((v671 * ((v675 * v679) - (v678 * v676))) + (v672 * ((v677 * v676) - (v674 * v679))))), 1e-30f);
											let v686 = (1f / (v685 + (v683 + v684)));
											let v687 = (v683 * v686);
											let v688 = (v684 * v686);
											let v689 = (v685 * v686);
											let v690 = colliders_[v450 + 2u];
											let v691 = v690.x + v619;
											let v692 = pool_[v691 * 4u];
											let v693 = pool_[v691 * 4u + 1u];
											let v694 = pool_[v691 * 4u + 2u];
											let v695 = pool_[v691 * 4u + 4u];
											let v696 = pool_[v691 * 4u + 5u];
											let v697 = pool_[v691 * 4u + 6u];
											let v698 = pool_[v691 * 4u + 8u];
											let v699 = pool_[v691 * 4u + 9u];
											let v700 = pool_[v691 * 4u + 10u];
											let v701 = ((bitcast<f32>(v698) * v689) + ((bitcast<f32>(v692) * v687) + (bitcast<f32>(v695) * v688)));
											let v702 = ((bitcast<f32>(v699) * v689) + ((bitcast<f32>(v693) * v687) + (bitcast<f32>(v696) * v688)));
											let v703 = ((bitcast<f32>(v700) * v689) + ((bitcast<f32>(v694) * v687) + (bitcast<f32>(v697) * v688)));
											let v704 = colliders_[v450 + 5u];
											let v705 = colliders_[v450 + 6u];
											let v706 = (((bitcast<f32>(v704.x) * v701) + (bitcast<f32>(v704.w) * v702)) + (v703 * bitcast<f32>(v705.z)));
											let v707 = (((bitcast<f32>(v704.y) * v701) + (bitcast<f32>(v705.x) * v702)) + (v703 * bitcast<f32>(v705.w)));
											let v708 = (((bitcast<f32>(v704.z) * v701) + (bitcast<f32>(v705.y) * v702)) + (v703 * bitcast<f32>(v659.x)));
											v610 = (((v461 * v706) + (v464 * v707)) + (v468 * v708));
											v611 = (((v459 * v706) + (v463 * v707)) + (v467 * v708));
											v612 = (((v458 * v706) + (v462 * v707)) + (v466 * v708));
										}
										let v709 = (v432 - (v607 + v612));
										let v710 = (v431 - (v608 + v611));
										let v711 = (v430 - (v609 + v610));
										let v712 = (((v469 * v709) + (v470 * v710)) + (v471 * v711));
										var v713 = 0f;
										var v714 = 0f;
										var v715 = 0f;
										var v716 = v430;
										var v717 = v431;
										var v718 = v432;
										if (!(v712 >= 0f)) {
											let v719 = colliders_[v450 + 24u];
											let v720 = ((max(bitcast<f32>(v719.y), 0f) + 1f) * (-v712));
											let v721 = (v709 - (v469 * v712));
											let v722 = (v710 - (v470 * v712));
											let v723 = (v711 - (v471 * v712));
											let v724 = (max(bitcast<f32>(v719.x), 0f) * v720);
											let v725 = ((v723 * v723) + ((v721 * v721) + (v722 * v722)));
											var v726 = v721;
											var v727 = v722;
											var v728 = v723;
											if (v725 > (v724 * v724)) {
												let v729 = (v724 * inverseSqrt(v725));
												v726 = (v721 * v729);
												v727 = (v722 * v729);
												v728 = (v723 * v729);
											}
											let v730 = ((v469 * v720) - v726);
											let v731 = ((v470 * v720) - v727);
											let v732 = ((v471 * v720) - v728);
											let v733 = (v432 + v730);
											let v734 = (v431 + v731);
											let v735 = (v430 + v732);
											let v736 = (v166 * v730);
											let v737 = (v166 * v731);
											let v738 = (v166 * v732);
											let v739 = colliders_[v450 + 24u];
											let v740 = bitcast<f32>(v739.z);
											if (!(v740 == 0f)) {
												if (!((((v736 * v736) + (v737 * v737)) + (v738 * v738)) == 0f)) {
													let v741 = (1f / v740);
													let v742 = (v741 * ((v606 * v737) - (v605 * v738)));
													let v743 = (v741 * ((v604 * v738) - (v606 * v736)));
													let v744 = (v741 * ((v605 * v736) - (v604 * v737)));
													let v745 = v27 * 2u + v449 * 31u;
													let v746 = wide_from_float(min(max((v736 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v747 = u32(atomicAdd(&impulse_sums_[v745 * 2u], u32(v746.x)));
													let v748 = (u32((v747 > (v746.x ^ 4294967295u))) + vec2u(v746.y >> 0u, 0u).x);
													if (v748 != 0u) {
														atomicAdd(&impulse_sums_[v745 * 2u + 1u], u32(v748));
													}
													let v749 = wide_from_float(min(max((v737 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v750 = u32(atomicAdd(&impulse_sums_[v745 * 2u + 2u], u32(v749.x)));
													let v751 = (u32((v750 > (v749.x ^ 4294967295u))) + vec2u(v749.y >> 0u, 0u).x);
													if (v751 != 0u) {
														atomicAdd(&impulse_sums_[v745 * 2u + 3u], u32(v751));
													}
													let v752 = wide_from_float(min(max((v738 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v753 = u32(atomicAdd(&impulse_sums_[v745 * 2u + 4u], u32(v752.x)));
													let v754 = (u32((v753 > (v752.x ^ 4294967295u))) + vec2u(v752.y >> 0u, 0u).x);
													if (v754 != 0u) {
														atomicAdd(&impulse_sums_[v745 * 2u + 5u], u32(v754));
													}
													let v755 = wide_from_float(min(max((v742 * 16777216f), (-1e+15f)), 1e+15f));
													let v756 = u32(atomicAdd(&impulse_sums_[v745 * 2u + 6u], u32(v755.x)));
													let v757 = (u32((v756 > (v755.x ^ 4294967295u))) + vec2u(v755.y >> 0u, 0u).x);
													if (v757 != 0u) {
														atomicAdd(&impulse_sums_[v745 * 2u + 7u], u32(v757));
													}
													let v758 = wide_from_float(min(max((v743 * 16777216f), (-1e+15f)), 1e+15f));
													let v759 = u32(atomicAdd(&impulse_sums_[v745 * 2u + 8u], u32(v758.x)));
													let v760 = (u32((v759 > (v758.x ^ 4294967295u))) + vec2u(v758.y >> 0u, 0u).x);
													if (v760 != 0u) {
														atomicAdd(&impulse_sums_[v745 * 2u + 9u], u32(v760));
													}
													let v761 = wide_from_float(min(max((v744 * 16777216f), (-1e+15f)), 1e+15f));
													let v762 = u32(atomicAdd(&impulse_sums_[v745 * 2u + 10u], u32(v761.x)));
													let v763 = (u32((v762 > (v761.x ^ 4294967295u))) + vec2u(v761.y >> 0u, 0u).x);
													if (v763 != 0u) {
														atomicAdd(&impulse_sums_[v745 * 2u + 11u], u32(v763));
													}
												}
											}
											v713 = v728;
											v714 = v727;
											v715 = v726;
											v716 = v735;
											v717 = v734;
											v718 = v733;
										}
										v590 = v716;
										v591 = v717;
										v592 = v718;
										v593 = (v598 - (v28 * v713));
										v594 = (v597 - (v28 * v714));
										v595 = (v596 - (v28 * v715));
									}
									v443 = v590;
									v444 = v591;
									v445 = v592;
									v446 = v593;
									v447 = v594;
									v448 = v595;
								}
								let v764 = (v429 + 1u);
								if (v764 == v148) {
									v423 = v443;
									v424 = v444;
									v425 = v445;
									v426 = v446;
									v427 = v447;
									v428 = v448;
									break;
								}
								else {
									v416 = v764;
									v417 = v443;
									v418 = v444;
									v419 = v445;
									v420 = v446;
									v421 = v447;
									v422 = v448;
									continue;
								}
							}
							let v765 = (v409 + 1u);
							if (v765 == v389) {
								v403 = v423;
								v404 = v424;
								v405 = v425;
								v406 = v426;
								v407 = v427;
								v408 = v428;
								break;
							}
							else {
								v396 = v765;
								v397 = v423;
								v398 = v424;
								v399 = v425;
								v400 = v426;
								v401 = v427;
								v402 = v428;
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
					let v766 = select(v30, v32, v379);
					var v767 = v395;
					var v768 = v394;
					var v769 = v393;
					var v770 = v392;
					var v771 = v391;
					var v772 = v390;
					if v33 {
						var v773 = v48;
						var v774 = v47;
						var v775 = v46;
						var v776 = v55;
						var v777 = v56;
						var v778 = v57;
						var v779 = v64;
						var v780 = v65;
						var v781 = v66;
						if v38 {
							v773 = v133;
							v774 = v132;
							v775 = v131;
							v776 = v134;
							v777 = v135;
							v778 = v136;
							v779 = v137;
							v780 = v138;
							v781 = v139;
						}
						let v782 = (v390 - v79);
						let v783 = (v391 - v80);
						let v784 = (v392 - v81);
						let v785 = ((v784 * v773) + ((v783 * v774) + (v782 * v775)));
						let v786 = (((v782 * v776) + (v783 * v777)) + (v784 * v778));
						let v787 = (((v782 * v779) + (v783 * v780)) + (v784 * v781));
						let v788 = max((v82 - v766), 0f);
						let v789 = max((v83 - v766), 0f);
						let v790 = max((v84 - v766), 0f);
						var v791 = v395;
						var v792 = v394;
						var v793 = v393;
						var v794 = v392;
						var v795 = v391;
						var v796 = v390;
						if (((!(abs(v785) <= v788)) | (!(abs(v786) <= v789))) | (!(abs(v787) <= v790))) {
							let v797 = min(max(v785, (-v788)), v788);
							let v798 = min(max(v786, (-v789)), v789);
							let v799 = min(max(v787, (-v790)), v790);
							let v800 = (((v775 * v797) + (v776 * v798)) + (v779 * v799));
							let v801 = (((v774 * v797) + (v777 * v798)) + (v780 * v799));
							let v802 = (((v773 * v797) + (v778 * v798)) + (v781 * v799));
							let v803 = (v76 + ((v35 * v802) - (v36 * v801)));
							let v804 = (v77 + ((v36 * v800) - (v34 * v802)));
							let v805 = (v78 + ((v34 * v801) - (v35 * v800)));
							let v806 = (v393 - v803);
							let v807 = (v394 - v804);
							let v808 = (v395 - v805);
							let v809 = (select((-0f), 1f, (v797 == v785)) * ((v773 * v808) + ((v775 * v806) + (v774 * v807))));
							let v810 = (select((-0f), 1f, (v798 == v786)) * ((v778 * v808) + ((v776 * v806) + (v777 * v807))));
							let v811 = (select((-0f), 1f, (v799 == v787)) * ((v781 * v808) + ((v779 * v806) + (v780 * v807))));
							v791 = (v805 + ((v781 * v811) + ((v773 * v809) + (v778 * v810))));
							v792 = (v804 + ((v780 * v811) + ((v774 * v809) + (v777 * v810))));
							v793 = (v803 + ((v779 * v811) + ((v775 * v809) + (v776 * v810))));
							v794 = (v81 + v802);
							v795 = (v80 + v801);
							v796 = (v79 + v800);
						}
						v767 = v791;
						v768 = v792;
						v769 = v793;
						v770 = v794;
						v771 = v795;
						v772 = v796;
					}
					let v812 = (v772 - v157);
					let v813 = (v771 - v158);
					let v814 = (v770 - v159);
					var v815 = v767;
					var v816 = v768;
					var v817 = v769;
					var v818 = v770;
					var v819 = v771;
					var v820 = v772;
					if (sqrt((((v812 * v812) + (v813 * v813)) + (v814 * v814))) > (v149 - v85)) {
						let v821 = (v23 * select(0.25f, 0.1f, v379));
						let v822 = (v821 * v821);
						let v823 = (v821 * 2f);
						let v824 = (v821 * 0.99f);
						var v825 = 0u;
						var v826 = v767;
						var v827 = v768;
						var v828 = v769;
						var v829 = v770;
						var v830 = v771;
						var v831 = v772;
						var v832 = 4294967295u;
						var v833 = u32();
						var v834 = f32();
						var v835 = f32();
						var v836 = f32();
						var v837 = f32();
						var v838 = f32();
						var v839 = f32();
						var v840 = u32();
						loop {
							let v841 = v825;
							let v842 = v826;
							let v843 = v827;
							let v844 = v828;
							let v845 = v829;
							let v846 = v830;
							let v847 = v831;
							let v848 = v832;
							let v849 = min(v157, v847);
							let v850 = min(v158, v846);
							let v851 = min(v159, v845);
							let v852 = max(v157, v847);
							let v853 = max(v158, v846);
							let v854 = max(v159, v845);
							var v855 = 4294967295u;
							var v856 = 0f;
							var v857 = 0f;
							var v858 = 0f;
							var v859 = v847;
							var v860 = v846;
							var v861 = v845;
							var v862 = 3145725u;
							if v86 {
								let v863 = max(max((v87 - v852), ((v849 - v90) + 0f)), 0f);
								let v864 = max(max((v88 - v853), ((v850 - v91) + 0f)), 0f);
								let v865 = max(max((v89 - v854), ((v851 - v92) + 0f)), 0f);
								var v866 = 3145725u;
								var v867 = v845;
								var v868 = v846;
								var v869 = v847;
								var v870 = 0f;
								var v871 = 0f;
								var v872 = 0f;
								var v873 = 4294967295u;
								if (!(((v865 * v865) + ((v864 * v864) + (v863 * v863))) >= v822)) {
									let v874 = collider_bvh_[v93];
									let v875 = collider_bvh_[v93 + 1u];
									let v876 = max(max((bitcast<f32>(v874.x) - v852), ((v849 - bitcast<f32>(v875.x)) + 0f)), 0f);
									let v877 = max(max((bitcast<f32>(v874.y) - v853), ((v850 - bitcast<f32>(v875.y)) + 0f)), 0f);
									let v878 = max(max((bitcast<f32>(v874.z) - v854), ((v851 - bitcast<f32>(v875.z)) + 0f)), 0f);
									let v879 = (v848 != 4294967295u);
									let v880 = v22 + v848 * 27u;
									let v881 = (v841 != 3u);
									var v882 = 4294967295u;
									var v883 = 1f;
									var v884 = 0f;
									var v885 = 0f;
									var v886 = 0f;
									var v887 = v847;
									var v888 = v846;
									var v889 = v845;
									var v890 = 0u;
									var v891 = (((v876 * v876) + (v877 * v877)) + (v878 * v878));
									var v892 = (v875.w | (v874.w << 3u));
									var v893 = 0u;
									var v894 = u32();
									var v895 = f32();
									var v896 = f32();
									var v897 = f32();
									var v898 = f32();
									var v899 = f32();
									var v900 = f32();
									var v901 = u32();
									loop {
										let v902 = v882;
										let v903 = v883;
										let v904 = v884;
										let v905 = v885;
										let v906 = v886;
										let v907 = v887;
										let v908 = v888;
										let v909 = v889;
										let v910 = v890;
										let v911 = v891;
										let v912 = v892;
										let v913 = v893;
										let v914 = (v911 < v822);
										let v915 = (v912 & 7u);
										var v916 = v912;
										var v917 = v913;
										var v918 = v914;
										var v919 = v915;
										if (v914 & (v915 == 0u)) {
											var v920 = v913;
											var v921 = v912;
											var v922 = u32();
											var v923 = bool();
											var v924 = u32();
											var v925 = u32();
											loop {
												let v926 = v920;
												let v927 = v921;
												let v928 = v93 + (v927 >> 3u) * 2u;
												let v929 = collider_bvh_[v928];
												let v930 = collider_bvh_[v928 + 1u];
												let v931 = (v930.w | (v929.w << 3u));
												let v932 = max(max((bitcast<f32>(v929.x) - v852), ((v849 - bitcast<f32>(v930.x)) + 0f)), 0f);
												let v933 = max(max((bitcast<f32>(v929.y) - v853), ((v850 - bitcast<f32>(v930.y)) + 0f)), 0f);
												let v934 = max(max((bitcast<f32>(v929.z) - v854), ((v851 - bitcast<f32>(v930.z)) + 0f)), 0f);
												let v935 = (((v932 * v932) + (v933 * v933)) + (v934 * v934));
												let v936 = collider_bvh_[v928 + 2u];
												let v937 = collider_bvh_[v928 + 3u];
												let v938 = (v937.w | (v936.w << 3u));
												let v939 = max(max((bitcast<f32>(v936.x) - v852), ((v849 - bitcast<f32>(v937.x)) + 0f)), 0f);
												let v940 = max(max((bitcast<f32>(v936.y) - v853), ((v850 - bitcast<f32>(v937.y)) + 0f)), 0f);
												let v941 = max(max((bitcast<f32>(v936.z) - v854), ((v851 - bitcast<f32>(v937.z)) + 0f)), 0f);
												let v942 = (((v939 * v939) + (v940 * v940)) + (v941 * v941));
												let v943 = (v935 <= v942);
												let v944 = select(v935, v942, v943);
												let v945 = select(v938, v931, v943);
												let v946 = select(v942, v935, v943);
												var v947 = v926;
												if (v944 < v822) {
													stack[v926 * 2u + 64u] = select(v931, v938, v943);
													stack[v926 * 2u + 65u] = bitcast<u32>(v944);
													v947 = (v926 + 1u);
												}
												let v948 = (v946 < v822);
												let v949 = (v945 & 7u);
												if (!(v948 & (v949 == 0u))) {
													v922 = v947;
													v923 = v948;
													v924 = v949;
													v925 = v945;
													break;
												}
												else {
													v920 = v947;
													v921 = v945;
													continue;
												}
											}
											v916 = v925;
											v917 = v922;
											v918 = v923;
											v919 = v924;
										}
										var v950 = v910;
										var v951 = v909;
										var v952 = v908;
										var v953 = v907;
										var v954 = v906;
										var v955 = v905;
										var v956 = v904;
										var v957 = v903;
										var v958 = v902;
										if (v918 & (v919 != 0u)) {
											let v959 = (v916 >> 3u);
											var v960 = 0u;
											var v961 = v910;
											var v962 = v909;
											var v963 = v908;
											var v964 = v907;
											var v965 = v906;
											var v966 = v905;
											var v967 = v904;
											var v968 = v903;
											var v969 = v902;
											var v970 = u32();
											var v971 = f32();
											var v972 = f32();
											var v973 = f32();
											var v974 = f32();
											var v975 = f32();
											var v976 = f32();
											var v977 = f32();
											var v978 = u32();
											loop {
												let v979 = v960;
												let v980 = v961;
												let v981 = v962;
												let v982 = v963;
												let v983 = v964;
												let v984 = v965;
												let v985 = v966;
												let v986 = v967;
												let v987 = v968;
												let v988 = v969;
												let v989 = (v979 + v959);
												var v990 = true;
												if v879 {
													var v991 = false;
													if (v989 != v848) {
														let v992 = v22 + v989 * 27u;
														let v993 = colliders_[v992 + 22u];
														let v994 = bitcast<f32>(v993.z);
														let v995 = bitcast<f32>(v993.w);
														let v996 = colliders_[v992 + 23u];
														let v997 = bitcast<f32>(v996.x);
														let v998 = bitcast<f32>(v996.y);
														let v999 = bitcast<f32>(v996.z);
														let v1000 = bitcast<f32>(v996.w);
														let v1001 = colliders_[v992 + 2u];
														let v1002 = colliders_[v992 + 24u];
														let v1003 = ((v1002.w == 4294967295u) & ((bitcast<f32>(v1001.z) + ((((v994 * v994) + (v995 * v995)) + (v997 * v997)) + (((v998 * v998) + (v999 * v999)) + (v1000 * v1000)))) == 0f));
														var v1004 = 3e+38f;
														if (!v1003) {
															let v1005 = colliders_[v992 + 26u];
															let v1006 = bitcast<f32>(v1005.y);
															let v1007 = bitcast<f32>(v1005.z);
															let v1008 = bitcast<f32>(v1005.w);
															let v1009 = (((v1006 * v1006) + (v1007 * v1007)) + (v1008 * v1008));
															v1004 = select(1.5e+38f, sqrt(v1009), (v1009 > 0f));
														}
														let v1010 = colliders_[v880 + 22u];
														let v1011 = bitcast<f32>(v1010.z);
														let v1012 = bitcast<f32>(v1010.w);
														let v1013 = colliders_[v880 + 23u];
														let v1014 = bitcast<f32>(v1013.x);
														let v1015 = bitcast<f32>(v1013.y);
														let v1016 = bitcast<f32>(v1013.z);
														let v1017 = bitcast<f32>(v1013.w);
														let v1018 = colliders_[v880 + 2u];
														let v1019 = colliders_[v880 + 24u];
														let v1020 = ((v1019.w == 4294967295u) & ((bitcast<f32>(v1018.z) + ((((v1011 * v1011) + (v1012 * v1012)) + (v1014 * v1014)) + (((v1015 * v1015) + (v1016 * v1016)) + (v1017 * v1017)))) == 0f));
														var v1021 = 3e+38f;
														if (!v1020) {
															let v1022 = colliders_[v880 + 26u];
															let v1023 = bitcast<f32>(v1022.y);
															let v1024 = bitcast<f32>(v1022.z);
															let v1025 = bitcast<f32>(v1022.w);
															let v1026 = (((v1023 * v1023) + (v1024 * v1024)) + (v1025 * v1025));
															v1021 = select(1.5e+38f, sqrt(v1026), (v1026 > 0f));
														}
														v991 = (!(v1004 < v1021));
													}
													v990 = v991;
												}
												var v1027 = v988;
												var v1028 = v987;
												var v1029 = v986;
												var v1030 = v985;
												var v1031 = v984;
												var v1032 = v983;
												var v1033 = v982;
												var v1034 = v981;
												var v1035 = v980;
												if v990 {
													let v1036 = v22 + v989 * 27u;
													var v1037 = bool();
													var v1038 = bool();
													var v1039 = false;
													var v1040 = false;
													var v1041 = false;
													var v1042 = true;
													if v94 {
														let v1043 = colliders_[v1036 + 25u];
														var v1044 = false;
														var v1045 = false;
														var v1046 = true;
														if (!(bitcast<f32>(v1043.y) > 0f)) {
															v1044 = true;
															v1045 = v379;
															v1046 = false;
														}
														var v1047 = bool();
														var v1048 = bool();
														var v1049 = false;
														if v1046 {
															let v1050 = select((materials_[v165 + 4u].w == 2u), true, (materials_[v165 + 4u].x != 0u));
															v1047 = v1050;
															v1048 = v1050;
															v1049 = true;
														}
														v1037 = v1047;
														v1038 = v1048;
														v1039 = v1044;
														v1040 = v1045;
														v1041 = v1049;
														v1042 = false;
													}
													var v1051 = v1037;
													var v1052 = v1038;
													var v1053 = v1041;
													if v1042 {
														let v1054 = colliders_[v1036 + 25u];
														let v1055 = (v1054.x != 0u);
														v1051 = v1055;
														v1052 = v1055;
														v1053 = true;
													}
													var v1056 = v1051;
													var v1057 = false;
													var v1058 = v1040;
													if v1053 {
														v1056 = v1052;
														v1057 = true;
														v1058 = (v379 & v1052);
													}
													var v1059 = v1056;
													var v1060 = v1039;
													var v1061 = v1057;
													if v1058 {
														let v1062 = colliders_[v1036 + 18u];
														let v1063 = colliders_[v1036 + 19u];
														let v1064 = (v157 - bitcast<f32>(v1062.w));
														let v1065 = (v158 - bitcast<f32>(v1063.x));
														let v1066 = (v159 - bitcast<f32>(v1063.y));
														let v1067 = colliders_[v1036 + 16u];
														let v1068 = colliders_[v1036 + 17u];
														let v1069 = (((v1064 * bitcast<f32>(v1067.z)) + (v1065 * bitcast<f32>(v1067.w))) + (v1066 * bitcast<f32>(v1068.x)));
														let v1070 = (((v1064 * bitcast<f32>(v1068.y)) + (v1065 * bitcast<f32>(v1068.z))) + (v1066 * bitcast<f32>(v1068.w)));
														let v1071 = (((v1064 * bitcast<f32>(v1062.x)) + (v1065 * bitcast<f32>(v1062.y))) + (v1066 * bitcast<f32>(v1062.z)));
														let v1072 = colliders_[v1036 + 21u];
														let v1073 = bitcast<f32>(v1072.w);
														let v1074 = colliders_[v1036 + 22u];
														let v1075 = bitcast<f32>(v1074.x);
														let v1076 = bitcast<f32>(v1074.y);
														let v1077 = bitcast<f32>(v1063.z);
														let v1078 = bitcast<f32>(v1063.w);
														let v1079 = colliders_[v1036 + 20u];
														let v1080 = bitcast<f32>(v1079.x);
														let v1081 = bitcast<f32>(v1079.y);
														let v1082 = bitcast<f32>(v1079.z);
														let v1083 = bitcast<f32>(v1079.w);
														let v1084 = bitcast<f32>(v1072.x);
														let v1085 = bitcast<f32>(v1072.y);
														let v1086 = bitcast<f32>(v1072.z);
														let v1087 = (v1073 + (((v1069 * v1077) + (v1070 * v1081)) + (v1071 * v1084)));
														let v1088 = (v1075 + (((v1069 * v1078) + (v1070 * v1082)) + (v1071 * v1085)));
														let v1089 = (v1076 + (((v1069 * v1080) + (v1070 * v1083)) + (v1071 * v1086)));
														let v1090 = colliders_[v1036 + 4u];
														var v1091 = bool();
														var v1092 = true;
														if (v1090.x != 5u) {
															let v1093 = (v1087 - v1073);
															let v1094 = (v1088 - v1075);
															let v1095 = (v1089 - v1076);
															let v1096 = (((v1077 * v1093) + (v1078 * v1094)) + (v1080 * v1095));
															let v1097 = (((v1081 * v1093) + (v1082 * v1094)) + (v1083 * v1095));
															let v1098 = (((v1084 * v1093) + (v1085 * v1094)) + (v1086 * v1095));
															let v1099 = colliders_[v1036 + 4u];
															let v1100 = bitcast<f32>(v1099.y);
															let v1101 = bitcast<f32>(v1099.z);
															let v1102 = bitcast<f32>(v1099.w);
															var v1103 = f32();
															var v1104 = false;
															var v1105 = true;
															if (i32(v1090.x) >= i32(2u)) {
																var v1106 = f32();
																var v1107 = false;
																var v1108 = true;
																if (i32(v1090.x) >= i32(3u)) {
																	var v1109 = f32();
																	var v1110 = true;
																	if (v1090.x == 3u) {
																		let v1111 = (v1097 - min(max(v1097, (v1100 - v1101)), (v1101 - v1100)));
																		v1109 = (sqrt(((v1098 * v1098) + ((v1096 * v1096) + (v1111 * v1111)))) - v1100);
																		v1110 = false;
																	}
																	v1106 = v1109;
																	v1107 = v1110;
																	v1108 = false;
																}
																var v1112 = v1106;
																if v1108 {
																	let v1113 = (abs(sqrt(((v1096 * v1096) + (v1098 * v1098)))) - v1100);
																	let v1114 = (abs(v1097) - v1101);
																	let v1115 = max(v1113, 0f);
																	let v1116 = max(v1114, 0f);
																	let v1117 = sqrt(((v1115 * v1115) + (v1116 * v1116)));
																	var v1118 = v1117;
																	if (!(v1117 > 1e-12f)) {
																		v1118 = select(v1114, select((-1e+30f), v1113, (v1113 >= (-1e+30f))), ((!(v1114 >= v1113)) | (!(v1114 >= (-1e+30f)))));
																	}
																	v1112 = v1118;
																}
																v1103 = v1112;
																v1104 = v1107;
																v1105 = false;
															}
															var v1119 = v1103;
															var v1120 = false;
															var v1121 = v1104;
															if v1105 {
																var v1122 = f32();
																var v1123 = true;
																if (i32(v1090.x) >= i32(1u)) {
																	let v1124 = (abs(v1096) - v1100);
																	let v1125 = (abs(v1097) - v1101);
																	let v1126 = (abs(v1098) - v1102);
																	let v1127 = max(v1124, 0f);
																	let v1128 = max(v1125, 0f);
																	let v1129 = max(v1126, 0f);
																	let v1130 = sqrt((((v1127 * v1127) + (v1128 * v1128)) + (v1129 * v1129)));
																	var v1131 = v1130;
																	if (!(v1130 > 1e-12f)) {
																		v1131 = select(v1125, select(v1126, v1124, (v1124 >= v1126)), select((!(v1125 >= v1126)), true, (!(v1125 >= v1124))));
																	}
																	v1122 = v1131;
																	v1123 = false;
																}
																var v1132 = false;
																var v1133 = v1104;
																if v1123 {
																	v1132 = true;
																	v1133 = (v1090.x != 0u);
																}
																v1119 = v1122;
																v1120 = v1132;
																v1121 = v1133;
															}
															var v1134 = v1119;
															var v1135 = v1120;
															if v1121 {
																v1134 = (((v1096 * v1100) + (v1097 * v1101)) + (v1098 * v1102));
																v1135 = false;
															}
															var v1136 = v1134;
															if v1135 {
																v1136 = (sqrt(((v1098 * v1098) + ((v1096 * v1096) + (v1097 * v1097)))) - v1100);
															}
															v1091 = (v1136 <= 0f);
															v1092 = false;
														}
														var v1137 = v1091;
														if v1092 {
															let v1138 = colliders_[v1036 + 10u];
															let v1139 = (v1138.y == 0u);
															var v1140 = (!v1139);
															if v1139 {
																let v1141 = colliders_[v1036 + 15u];
																v1140 = (v1141.w == 1u);
															}
															var v1142 = false;
															if v1140 {
																var v1143 = v989;
																var v1144 = 0f;
																var v1145 = f32();
																loop {
																	let v1146 = v1143;
																	let v1147 = v1144;
																	let v1148 = v22 + v1146 * 27u;
																	let v1149 = colliders_[v1148 + 21u];
																	let v1150 = colliders_[v1148 + 22u];
																	let v1151 = (v1087 - bitcast<f32>(v1149.w));
																	let v1152 = (v1088 - bitcast<f32>(v1150.x));
																	let v1153 = (v1089 - bitcast<f32>(v1150.y));
																	let v1154 = colliders_[v1148 + 19u];
																	let v1155 = bitcast<f32>(v1154.z);
																	let v1156 = bitcast<f32>(v1154.w);
																	let v1157 = colliders_[v1148 + 20u];
																	let v1158 = bitcast<f32>(v1157.x);
																	let v1159 = (((v1151 * v1155) + (v1152 * v1156)) + (v1153 * v1158));
																	let v1160 = bitcast<f32>(v1157.y);
																	let v1161 = bitcast<f32>(v1157.z);
																	let v1162 = bitcast<f32>(v1157.w);
																	let v1163 = (((v1151 * v1160) + (v1152 * v1161)) + (v1153 * v1162));
																	let v1164 = bitcast<f32>(v1149.x);
																	let v1165 = bitcast<f32>(v1149.y);
																	let v1166 = bitcast<f32>(v1149.z);
																	let v1167 = (((v1151 * v1164) + (v1152 * v1165)) + (v1153 * v1166));
																	let v1168 = colliders_[v1148 + 7u];
																	let v1169 = bitcast<f32>(v1168.y);
																	let v1170 = bitcast<f32>(v1168.z);
																	let v1171 = bitcast<f32>(v1168.w);
																	let v1172 = colliders_[v1148 + 8u];
																	let v1173 = bitcast<f32>(v1172.x);
																	let v1174 = bitcast<f32>(v1172.y);
																	let v1175 = bitcast<f32>(v1172.z);
																	let v1176 = bitcast<f32>(v1172.w);
																	let v1177 = colliders_[v1148 + 9u];
																	let v1178 = bitcast<f32>(v1177.x);
																	let v1179 = bitcast<f32>(v1177.y);
																	let v1180 = (((v1159 * v1169) + (v1163 * v1173)) + (v1167 * v1176));
																	let v1181 = (((v1159 * v1170) + (v1163 * v1174)) + (v1167 * v1178));
																	let v1182 = (((v1159 * v1171) + (v1163 * v1175)) + (v1167 * v1179));
																	let v1183 = (((v1155 * 0.1373f) + v1156) + (v1158 * 0.2718f));
																	let v1184 = (((v1160 * 0.1373f) + v1161) + (v1162 * 0.2718f));
																	let v1185 = (((v1164 * 0.1373f) + v1165) + (v1166 * 0.2718f));
																	let v1186 = (((v1183 * v1169) + (v1184 * v1173)) + (v1185 * v1176));
																	let v1187 = (((v1183 * v1170) + (v1184 * v1174)) + (v1185 * v1178));
																	let v1188 = (((v1183 * v1171) + (v1184 * v1175)) + (v1185 * v1179));
																	let v1189 = colliders_[v1148 + 2u];
																	let v1190 = select(0f, (v28 + bitcast<f32>(v1189.w)), (bitcast<f32>(v1189.z) > 0f));
																	let v1191 = (select(1f, (-1f), (v1186 < 0f)) / max(abs(v1186), 1e-12f));
																	let v1192 = (select(1f, (-1f), (v1187 < 0f)) / max(abs(v1187), 1e-12f));
																	let v1193 = (select(1f, (-1f), (v1188 < 0f)) / max(abs(v1188), 1e-12f));
																	let v1194 = inverseSqrt(((((v1186 * v1186) + (v1187 * v1187)) + (v1188 * v1188)) + 1e-30f));
																	let v1195 = (v1186 * v1194);
																	let v1196 = (v1187 * v1194);
																	let v1197 = (v1188 * v1194);
																	let v1198 = (abs(v1197) < 0.7f);
																	let v1199 = select(1f, 0f, v1198);
																	let v1200 = select(0f, 1f, v1198);
																	let v1201 = ((v1196 * v1200) - (v1197 * 0f));
																	let v1202 = ((v1197 * v1199) - (v1195 * v1200));
																	let v1203 = ((v1195 * 0f) - (v1196 * v1199));
																	let v1204 = inverseSqrt((((v1203 * v1203) + ((v1201 * v1201) + (v1202 * v1202))) + 1e-30f));
																	let v1205 = (v1204 * v1201);
																	let v1206 = (v1204 * v1202);
																	let v1207 = (v1204 * v1203);
																	let v1208 = ((v1197 * v1206) - (v1196 * v1207));
																	let v1209 = ((v1195 * v1207) - (v1197 * v1205));
																	let v1210 = ((v1196 * v1205) - (v1195 * v1206));
																	let v1211 = colliders_[v1148 + 3u];
																	let v1212 = colliders_[v1148];
																	let v1213 = v1212.x + (v1211.x * u32(min(max((v1190 * bitcast<f32>(v1211.y)), 0f), 7f))) * 2u;
																	let v1214 = pool_[v1213 * 4u];
																	let v1215 = pool_[v1213 * 4u + 1u];
																	let v1216 = pool_[v1213 * 4u + 2u];
																	let v1217 = pool_[v1213 * 4u + 3u];
																	let v1218 = pool_[v1213 * 4u + 4u];
																	let v1219 = pool_[v1213 * 4u + 5u];
																	let v1220 = pool_[v1213 * 4u + 6u];
																	let v1221 = pool_[v1213 * 4u + 7u];
																	let v1222 = (v1191 * (bitcast<f32>(v1214) - v1180));
																	let v1223 = (v1192 * (bitcast<f32>(v1215) - v1181));
																	let v1224 = (v1193 * (bitcast<f32>(v1216) - v1182));
																	let v1225 = (v1191 * (bitcast<f32>(v1218) - v1180));
																	let v1226 = (v1192 * (bitcast<f32>(v1219) - v1181));
																	let v1227 = (v1193 * (bitcast<f32>(v1220) - v1182));
																	let v1228 = max(max(min(v1222, v1225), min(v1223, v1226)), max(min(v1224, v1227), 0f));
																	let v1229 = (!(v1190 == 0f));
																	var v1230 = 0u;
																	var v1231 = select(3e+38f, v1228, (v1228 <= (min(min(max(v1222, v1225), max(v1223, v1226)), max(v1224, v1227)) * 1.0001f)));
																	var v1232 = (v1221 | (v1217 << 3u));
																	var v1233 = 0u;
																	var v1234 = u32();
																	loop {
																		let v1235 = v1230;
																		let v1236 = v1231;
																		let v1237 = v1232;
																		let v1238 = v1233;
																		let v1239 = (v1236 < 3e+38f);
																		let v1240 = (v1237 & 7u);
																		var v1241 = v1237;
																		var v1242 = v1238;
																		var v1243 = v1239;
																		var v1244 = v1240;
																		if (v1239 & (v1240 == 0u)) {
																			var v1245 = v1238;
																			var v1246 = v1237;
																			var v1247 = u32();
																			var v1248 = bool();
																			var v1249 = u32();
																			var v1250 = u32();
																			loop {
																				let v1251 = v1245;
																				let v1252 = v1246;
																				let v1253 = v1213 + (v1252 >> 3u) * 2u;
																				let v1254 = pool_[v1253 * 4u];
																				let v1255 = pool_[v1253 * 4u + 1u];
																				let v1256 = pool_[v1253 * 4u + 2u];
																				let v1257 = pool_[v1253 * 4u + 3u];
																				let v1258 = pool_[v1253 * 4u + 4u];
																				let v1259 = pool_[v1253 * 4u + 5u];
																				let v1260 = pool_[v1253 * 4u + 6u];
																				let v1261 = pool_[v1253 * 4u + 7u];
																				let v1262 = (v1261 | (v1257 << 3u));
																				let v1263 = (v1191 * (bitcast<f32>(v1254) - v1180));
																				let v1264 = (v1192 * (bitcast<f32>(v1255) - v1181));
																				let v1265 = (v1193 * (bitcast<f32>(v1256) - v1182));
																				let v1266 = (v1191 * (bitcast<f32>(v1258) - v1180));
																				let v1267 = (v1192 * (bitcast<f32>(v1259) - v1181));
																				let v1268 = (v1193 * (bitcast<f32>(v1260) - v1182));
																				let v1269 = max(max(min(v1263, v1266), min(v1264, v1267)), max(min(v1265, v1268), 0f));
																				let v1270 = select(3e+38f, v1269, (v1269 <= (min(min(max(v1263, v1266), max(v1264, v1267)), max(v1265, v1268)) * 1.0001f)));
																				let v1271 = pool_[v1253 * 4u + 8u];
																				let v1272 = pool_[v1253 * 4u + 9u];
																				let v1273 = pool_[v1253 * 4u + 10u];
																				let v1274 = pool_[v1253 * 4u + 11u];
																				let v1275 = pool_[v1253 * 4u + 12u];
																				let v1276 = pool_[v1253 * 4u + 13u];
																				let v1277 = pool_[v1253 * 4u + 14u];
																				let v1278 = pool_[v1253 * 4u + 15u];
																				let v1279 = (v1278 | (v1274 << 3u));
																				let v1280 = (v1191 * (bitcast<f32>(v1271) - v1180));
																				let v1281 = (v1192 * (bitcast<f32>(v1272) - v1181));
																				let v1282 = (v1193 * (bitcast<f32>(v1273) - v1182));
																				let v1283 = (v1191 * (bitcast<f32>(v1275) - v1180));
																				let v1284 = (v1192 * (bitcast<f32>(v1276) - v1181));
																				let v1285 = (v1193 * (bitcast<f32>(v1277) - v1182));
																				let v1286 = max(max(min(v1280, v1283), min(v1281, v1284)), max(min(v1282, v1285), 0f));
																				let v1287 = select(3e+38f, v1286, (v1286 <= (min(min(max(v1280, v1283), max(v1281, v1284)), max(v1282, v1285)) * 1.0001f)));
																				let v1288 = (v1270 <= v1287);
																				let v1289 = select(v1270, v1287, v1288);
																				let v1290 = select(v1279, v1262, v1288);
																				let v1291 = select(v1287, v1270, v1288);
																				var v1292 = v1251;
																				if (v1289 < 3e+38f) {
																					stack[v1251 * 2u] = select(v1262, v1279, v1288);
																					stack[v1251 * 2u + 1u] = bitcast<u32>(v1289);
																					v1292 = (v1251 + 1u);
																				}
																				let v1293 = (v1291 < 3e+38f);
																				let v1294 = (v1290 & 7u);
																				if (!(v1293 & (v1294 == 0u))) {
																					v1247 = v1292;
																					v1248 = v1293;
																					v1249 = v1294;
																					v1250 = v1290;
																					break;
																				}
																				else {
																					v1245 = v1292;
																					v1246 = v1290;
																					continue;
																				}
																			}
																			v1241 = v1250;
																			v1242 = v1247;
																			v1243 = v1248;
																			v1244 = v1249;
																		}
																		var v1295 = v1235;
																		if (v1243 & (v1244 != 0u)) {
																			let v1296 = (v1241 >> 3u);
																			let v1297 = colliders_[v1148];
																			var v1298 = 0u;
																			var v1299 = v1235;
																			var v1300 = u32();
																			loop {
																				let v1301 = v1298;
																				let v1302 = v1299;
																				let v1303 = ((v1301 + v1296) * 3u);
																				let v1304 = v1297.z + v1303;
																				let v1305 = pool_[v1304 * 4u];
																				let v1306 = bitcast<f32>(v1305);
																				let v1307 = pool_[v1304 * 4u + 1u];
																				let v1308 = bitcast<f32>(v1307);
																				let v1309 = pool_[v1304 * 4u + 2u];
																				let v1310 = bitcast<f32>(v1309);
																				let v1311 = pool_[v1304 * 4u + 4u];
																				let v1312 = bitcast<f32>(v1311);
																				let v1313 = pool_[v1304 * 4u + 5u];
																				let v1314 = bitcast<f32>(v1313);
																				let v1315 = pool_[v1304 * 4u + 6u];
																				let v1316 = bitcast<f32>(v1315);
																				let v1317 = pool_[v1304 * 4u + 8u];
																				let v1318 = bitcast<f32>(v1317);
																				let v1319 = pool_[v1304 * 4u + 9u];
																				let v1320 = bitcast<f32>(v1319);
																				let v1321 = pool_[v1304 * 4u + 10u];
																				let v1322 = bitcast<f32>(v1321);
																				var v1323 = v1306;
																				var v1324 = v1308;
																				var v1325 = v1310;
																				var v1326 = v1312;
																				var v1327 = v1314;
																				var v1328 = v1316;
																				var v1329 = v1318;
																				var v1330 = v1320;
																				var v1331 = v1322;
																				if v1229 {
																					let v1332 = colliders_[v1148 + 2u];
																					let v1333 = v1332.x + v1303;
																					let v1334 = pool_[v1333 * 4u];
																					let v1335 = pool_[v1333 * 4u + 1u];
																					let v1336 = pool_[v1333 * 4u + 2u];
																					let v1337 = pool_[v1333 * 4u + 4u];
																					let v1338 = pool_[v1333 * 4u + 5u];
																					let v1339 = pool_[v1333 * 4u + 6u];
																					let v1340 = pool_[v1333 * 4u + 8u];
																					let v1341 = pool_[v1333 * 4u + 9u];
																					let v1342 = pool_[v1333 * 4u + 10u];
																					v1323 = (v1306 - (v1190 * bitcast<f32>(v1334)));
																					v1324 = (v1308 - (v1190 * bitcast<f32>(v1335)));
																					v1325 = (v1310 - (v1190 * bitcast<f32>(v1336)));
																					v1326 = (v1312 - (v1190 * bitcast<f32>(v1337)));
																					v1327 = (v1314 - (v1190 * bitcast<f32>(v1338)));
																					v1328 = (v1316 - (v1190 * bitcast<f32>(v1339)));
																					v1329 = (v1318 - (v1190 * bitcast<f32>(v1340)));
																					v1330 = (v1320 - (v1190 * bitcast<f32>(v1341)));
																					v1331 = (v1322 - (v1190 * bitcast<f32>(v1342)));
																				}
																				let v1343 = (v1323 - v1180);
																				let v1344 = (v1324 - v1181);
																				let v1345 = (v1325 - v1182);
																				let v1346 = (((v1205 * v1343) + (v1206 * v1344)) + (v1207 * v1345));
																				let v1347 = (((v1195 * v1343) + (v1196 * v1344)) + (v1197 * v1345));
																				let v1348 = (((v1208 * v1343) + (v1209 * v1344)) + (v1210 * v1345));
																				let v1349 = (v1326 - v1180);
																				let v1350 = (v1327 - v1181);
																				let v1351 = (v1328 - v1182);
																				let v1352 = (((v1205 * v1349) + (v1206 * v1350)) + (v1207 * v1351));
																				let v1353 = (((v1195 * v1349) + (v1196 * v1350)) + (v1197 * v1351));
																				let v1354 = (((v1208 * v1349) + (v1209 * v1350)) + (v1210 * v1351));
																				let v1355 = (v1329 - v1180);
																				let v1356 = (v1330 - v1181);
																				let v1357 = (v1331 - v1182);
																				let v1358 = (((v1205 * v1355) + (v1206 * v1356)) + (v1207 * v1357));
																				let v1359 = (((v1195 * v1355) + (v1196 * v1356)) + (v1197 * v1357));
																				let v1360 = (((v1208 * v1355) + (v1209 * v1356)) + (v1210 * v1357));
																				var v1361 = true;
																				if (!(v1346 > v1352)) {
																					v1361 = ((v1346 == v1352) & (v1348 > v1354));
																				}
																				let v1362 = (v1361 != ((select(v1348, v1354, v1361) * select(v1352, v1346, v1361)) > (select(v1346, v1352, v1361) * select(v1354, v1348, v1361))));
																				var v1363 = true;
																				if (!(v1352 > v1358)) {
																					v1363 = ((v1352 == v1358) & (v1354 > v1360));
																				}
																				var v1364 = v1302;
																				if (!(v1362 != (v1363 != ((select(v1354, v1360, v1363) * select(v1358, v1352, v1363)) > (select(v1352, v1358, v1363) * select(v1360, v1354, v1363)))))) {
																					var v1365 = true;
																					if (!(v1358 > v1346)) {
																						v1365 = ((v1358 == v1346) & (v1360 > v1348));
																					}
																					var v1366 = v1302;
																					if (!(v1362 != (v1365 != ((select(v1360, v1348, v1365) * select(v1346, v1358, v1365)) > (select(v1358, v1346, v1365) * select(v1348, v1360, v1365)))))) {
																						let v1367 = (v1352 - v1346);
																						let v1368 = (v1353 - v1347);
																						let v1369 = (v1354 - v1348);
																						let v1370 = (v1358 - v1346);
																						let v1371 = (v1359 - v1347);
																						let v1372 = (v1360 - v1348);
																						let v1373 = ((!(((v1348 * ((v1367 * v1371) - (v1368 * v1370))) + ((v1346 * ((v1368 * v1372) - (v1369 * v1371))) + (v1347 * ((v1369 * v1370) - (v1367 * v1372))))) > 0f)) != v1362);
																						v1366 = (select(0u, select(4294967295u, 1u, v1362), v1373) + v1302);
																					}
																					v1364 = v1366;
																				}
																				let v1374 = (v1301 + 1u);
																				if (v1374 == v1244) {
																					v1300 = v1364;
																					break;
																				}
																				else {
																					v1298 = v1374;
																					v1299 = v1364;
																					continue;
																				}
																			}
																			v1295 = v1300;
																		}
																		var v1375 = u32();
																		var v1376 = u32();
																		var v1377 = f32();
																		var v1378 = true;
																		if (v1242 != 0u) {
																			let v1379 = (v1242 + 4294967295u);
																			let v1380 = stack[v1379 * 2u];
																			let v1381 = stack[v1379 * 2u + 1u];
																			v1375 = v1379;
																			v1376 = v1380;
																			v1377 = bitcast<f32>(v1381);
																			v1378 = false;
																		}
																		if v1378 {
																			v1234 = v1295;
																			break;
																		}
																		else {
																			v1230 = v1295;
																			v1231 = v1377;
																			v1232 = v1376;
																			v1233 = v1375;
																			continue;
																		}
																	}
																	let v1382 = (v1147 + f32(i32(v1234)));
																	let v1383 = colliders_[v1148 + 16u];
																	if (v1383.x == v989) {
																		v1145 = v1382;
																		break;
																	}
																	else {
																		v1143 = v1383.x;
																		v1144 = v1382;
																		continue;
																	}
																}
																v1142 = (v1145 > 0.5f);
															}
															v1137 = v1142;
														}
														v1059 = (!v1137);
														v1060 = false;
														v1061 = true;
													}
													var v1384 = v1060;
													if v1061 {
														v1384 = v1059;
													}
													var v1385 = v980;
													var v1386 = v981;
													var v1387 = v982;
													var v1388 = v983;
													var v1389 = v984;
													var v1390 = v985;
													var v1391 = v986;
													var v1392 = v987;
													var v1393 = v988;
													if v1384 {
														var v1394 = f32();
														var v1395 = false;
														var v1396 = true;
														if v881 {
															let v1397 = colliders_[v1036 + 2u];
															v1394 = bitcast<f32>(v1397.z);
															v1395 = true;
															v1396 = false;
														}
														var v1398 = v1394;
														var v1399 = v1395;
														if v1396 {
															let v1400 = colliders_[v1036 + 22u];
															let v1401 = bitcast<f32>(v1400.z);
															let v1402 = bitcast<f32>(v1400.w);
															let v1403 = colliders_[v1036 + 23u];
															let v1404 = bitcast<f32>(v1403.x);
															let v1405 = bitcast<f32>(v1403.y);
															let v1406 = bitcast<f32>(v1403.z);
															let v1407 = bitcast<f32>(v1403.w);
															let v1408 = colliders_[v1036 + 2u];
															let v1409 = bitcast<f32>(v1408.z);
															let v1410 = colliders_[v1036 + 24u];
															let v1411 = ((v1410.w == 4294967295u) & ((v1409 + ((((v1401 * v1401) + (v1402 * v1402)) + (v1404 * v1404)) + (((v1405 * v1405) + (v1406 * v1406)) + (v1407 * v1407)))) == 0f));
															var v1412 = v1411;
															if (!v1411) {
																let v1413 = colliders_[v1036 + 26u];
																let v1414 = bitcast<f32>(v1413.y);
																let v1415 = bitcast<f32>(v1413.z);
																let v1416 = bitcast<f32>(v1413.w);
																let v1417 = (((v1414 * v1414) + (v1415 * v1415)) + (v1416 * v1416));
																v1412 = (!((!(v1417 > 0f)) | (sqrt(v1417) < 3e+38f)));
															}
															v1398 = v1409;
															v1399 = v1412;
														}
														var v1418 = v980;
														var v1419 = v981;
														var v1420 = v982;
														var v1421 = v983;
														var v1422 = v984;
														var v1423 = v985;
														var v1424 = v986;
														var v1425 = v987;
														var v1426 = v988;
														if v1399 {
															let v1427 = colliders_[v1036 + 18u];
															let v1428 = colliders_[v1036 + 19u];
															let v1429 = (v157 - bitcast<f32>(v1427.w));
															let v1430 = (v158 - bitcast<f32>(v1428.x));
															let v1431 = (v159 - bitcast<f32>(v1428.y));
															let v1432 = colliders_[v1036 + 16u];
															let v1433 = colliders_[v1036 + 17u];
															let v1434 = (((v1429 * bitcast<f32>(v1432.z)) + (v1430 * bitcast<f32>(v1432.w))) + (v1431 * bitcast<f32>(v1433.x)));
															let v1435 = (((v1429 * bitcast<f32>(v1433.y)) + (v1430 * bitcast<f32>(v1433.z))) + (v1431 * bitcast<f32>(v1433.w)));
															let v1436 = (((v1429 * bitcast<f32>(v1427.x)) + (v1430 * bitcast<f32>(v1427.y))) + (v1431 * bitcast<f32>(v1427.z)));
															let v1437 = colliders_[v1036 + 21u];
															let v1438 = bitcast<f32>(v1437.w);
															let v1439 = colliders_[v1036 + 22u];
															let v1440 = bitcast<f32>(v1439.x);
															let v1441 = bitcast<f32>(v1439.y);
															let v1442 = (v847 - v1438);
															let v1443 = (v846 - v1440);
															let v1444 = (v845 - v1441);
															let v1445 = bitcast<f32>(v1428.z);
															let v1446 = bitcast<f32>(v1428.w);
															let v1447 = colliders_[v1036 + 20u];
															let v1448 = bitcast<f32>(v1447.x);
															let v1449 = (((v1442 * v1445) + (v1443 * v1446)) + (v1444 * v1448));
															let v1450 = bitcast<f32>(v1447.y);
															let v1451 = bitcast<f32>(v1447.z);
															let v1452 = bitcast<f32>(v1447.w);
															let v1453 = (((v1442 * v1450) + (v1443 * v1451)) + (v1444 * v1452));
															let v1454 = bitcast<f32>(v1437.x);
															let v1455 = bitcast<f32>(v1437.y);
															let v1456 = bitcast<f32>(v1437.z);
															let v1457 = (((v1442 * v1454) + (v1443 * v1455)) + (v1444 * v1456));
															let v1458 = select(0f, (v28 * v1398), v95);
															let v1459 = (v1449 - v1434);
															let v1460 = (v1453 - v1435);
															let v1461 = (v1457 - v1436);
															let v1462 = (v1458 + sqrt((((v1459 * v1459) + (v1460 * v1460)) + (v1461 * v1461))));
															let v1463 = colliders_[v1036 + 4u];
															let v1464 = (v1463.x != 5u);
															let v1465 = (v1398 > 0f);
															var v1466 = 0u;
															var v1467 = 0f;
															var v1468 = 0f;
															var v1469 = 0f;
															var v1470 = f32();
															var v1471 = f32();
															var v1472 = f32();
															var v1473 = f32();
															var v1474 = bool();
															var v1475 = f32();
															var v1476 = f32();
															var v1477 = f32();
															var v1478 = f32();
															var v1479 = f32();
															var v1480 = u32();
															var v1481 = f32();
															var v1482 = f32();
															var v1483 = f32();
															var v1484 = f32();
															loop {
																let v1485 = v1466;
																let v1486 = v1467;
																let v1487 = v1468;
																let v1488 = v1469;
																let v1489 = v1470;
																let v1490 = v1471;
																let v1491 = v1472;
																let v1492 = (1f - v1487);
																let v1493 = (v1462 * v1492);
																let v1494 = (v1434 + (v1459 * v1487));
																let v1495 = (v1435 + (v1460 * v1487));
																let v1496 = (v1436 + (v1461 * v1487));
																let v1497 = (v823 + v1493);
																var v1498 = f32();
																var v1499 = f32();
																var v1500 = f32();
																var v1501 = f32();
																var v1502 = true;
																if v1464 {
																	let v1503 = colliders_[v1036 + 4u];
																	let v1504 = bitcast<f32>(v1503.y);
																	let v1505 = bitcast<f32>(v1503.z);
																	let v1506 = bitcast<f32>(v1503.w);
																	var v1507 = f32();
																	var v1508 = f32();
																	var v1509 = f32();
																	var v1510 = f32();
																	var v1511 = false;
																	var v1512 = true;
																	if (i32(v1463.x) >= i32(2u)) {
																		var v1513 = f32();
																		var v1514 = f32();
																		var v1515 = f32();
																		var v1516 = f32();
																		var v1517 = false;
																		var v1518 = true;
																		if (i32(v1463.x) >= i32(3u)) {
																			var v1519 = f32();
																			var v1520 = f32();
																			var v1521 = f32();
																			var v1522 = f32();
																			var v1523 = true;
																			if (v1463.x == 3u) {
																				let v1524 = (v1495 - min(max(v1495, (v1504 - v1505)), (v1505 - v1504)));
																				let v1525 = sqrt(((v1496 * v1496) + ((v1494 * v1494) + (v1524 * v1524))));
																				let v1526 = (v1525 > 1e-12f);
																				let v1527 = (1f / v1525);
																				v1519 = select(0f, (v1496 * v1527), v1526);
																				v1520 = select(1f, (v1524 * v1527), v1526);
																				v1521 = select(0f, (v1494 * v1527), v1526);
																				v1522 = (v1525 - v1504);
																				v1523 = false;
																			}
																			v1513 = v1519;
																			v1514 = v1520;
																			v1515 = v1521;
																			v1516 = v1522;
																			v1517 = v1523;
																			v1518 = false;
																		}
																		var v1528 = v1513;
																		var v1529 = v1514;
																		var v1530 = v1515;
																		var v1531 = v1516;
																		if v1518 {
																			let v1532 = sqrt(((v1494 * v1494) + (v1496 * v1496)));
																			var v1533 = 1f;
																			var v1534 = 0f;
																			if (v1532 > 1e-12f) {
																				v1533 = (v1494 / v1532);
																				v1534 = (v1496 / v1532);
																			}
																			let v1535 = select(1f, (-1f), (v1495 < 0f));
																			let v1536 = (abs(v1532) - v1504);
																			let v1537 = (abs(v1495) - v1505);
																			let v1538 = max(v1536, 0f);
																			let v1539 = max(v1537, 0f);
																			let v1540 = sqrt(((v1538 * v1538) + (v1539 * v1539)));
																			var v1541 = f32();
																			var v1542 = f32();
																			var v1543 = f32();
																			var v1544 = true;
																			if (!(v1540 > 1e-12f)) {
																				var v1545 = v1535;
																				var v1546 = 0f;
																				var v1547 = v1537;
																				if ((!(v1537 >= v1536)) | (!(v1537 >= (-1e+30f)))) {
																					let v1548 = (!(v1536 >= (-1e+30f)));
																					v1545 = 0f;
																					v1546 = select(1f, 0f, v1548);
																					v1547 = select(v1536, (-1e+30f), v1548);
																				}
																				v1541 = v1545;
																				v1542 = v1546;
																				v1543 = v1547;
																				v1544 = false;
																			}
																			var v1549 = v1543;
																			var v1550 = v1542;
																			var v1551 = v1541;
																			if v1544 {
																				let v1552 = (1f / v1540);
																				v1549 = v1540;
																				v1550 = (v1538 * v1552);
																				v1551 = ((v1535 * v1539) * v1552);
																			}
																			v1528 = ((v1534 * v1550) + 0f);
																			v1529 = ((v1550 * 0f) + v1551);
																			v1530 = ((v1533 * v1550) + 0f);
																			v1531 = v1549;
																		}
																		v1507 = v1528;
																		v1508 = v1529;
																		v1509 = v1530;
																		v1510 = v1531;
																		v1511 = v1517;
																		v1512 = false;
																	}
																	var v1553 = v1507;
																	var v1554 = v1508;
																	var v1555 = v1509;
																	var v1556 = v1510;
																	var v1557 = false;
																	var v1558 = v1511;
																	if v1512 {
																		var v1559 = f32();
																		var v1560 = f32();
																		var v1561 = f32();
																		var v1562 = f32();
																		var v1563 = true;
																		if (i32(v1463.x) >= i32(1u)) {
																			let v1564 = select(1f, (-1f), (v1494 < 0f));
																			let v1565 = select(1f, (-1f), (v1495 < 0f));
																			let v1566 = select(1f, (-1f), (v1496 < 0f));
																			let v1567 = (abs(v1494) - v1504);
																			let v1568 = (abs(v1495) - v1505);
																			let v1569 = (abs(v1496) - v1506);
																			let v1570 = max(v1567, 0f);
																			let v1571 = max(v1568, 0f);
																			let v1572 = max(v1569, 0f);
																			let v1573 = sqrt((((v1570 * v1570) + (v1571 * v1571)) + (v1572 * v1572)));
																			var v1574 = f32();
																			var v1575 = f32();
																			var v1576 = f32();
																			var v1577 = f32();
																			var v1578 = true;
																			if (!(v1573 > 1e-12f)) {
																				var v1579 = 0f;
																				var v1580 = v1565;
																				var v1581 = 0f;
																				var v1582 = v1568;
																				if select((!(v1568 >= v1569)), true, (!(v1568 >= v1567))) {
																					let v1583 = (!(v1567 >= v1569));
																					v1579 = select(0f, v1566, v1583);
																					v1580 = 0f;
																					v1581 = select(v1564, 0f, v1583);
																					v1582 = select(v1567, v1569, v1583);
																				}
																				v1574 = v1579;
																				v1575 = v1580;
																				v1576 = v1581;
																				v1577 = v1582;
																				v1578 = false;
																			}
																			var v1584 = v1574;
																			var v1585 = v1575;
																			var v1586 = v1576;
																			var v1587 = v1577;
																			if v1578 {
																				let v1588 = (1f / v1573);
																				v1584 = ((v1566 * v1572) * v1588);
																				v1585 = ((v1565 * v1571) * v1588);
																				v1586 = ((v1564 * v1570) * v1588);
																				v1587 = v1573;
																			}
																			v1559 = v1584;
																			v1560 = v1585;
																			v1561 = v1586;
																			v1562 = v1587;
																			v1563 = false;
																		}
																		var v1589 = false;
																		var v1590 = v1511;
																		if v1563 {
																			v1589 = true;
																			v1590 = (v1463.x != 0u);
																		}
																		v1553 = v1559;
																		v1554 = v1560;
																		v1555 = v1561;
																		v1556 = v1562;
																		v1557 = v1589;
																		v1558 = v1590;
																	}
																	var v1591 = v1553;
																	var v1592 = v1554;
																	var v1593 = v1555;
																	var v1594 = v1556;
																	var v1595 = v1557;
																	if v1558 {
																		v1591 = v1506;
																		v1592 = v1505;
																		v1593 = v1504;
																		v1594 = (((v1494 * v1504) + (v1495 * v1505)) + (v1496 * v1506));
																		v1595 = false;
																	}
																	var v1596 = v1591;
																	var v1597 = v1592;
																	var v1598 = v1593;
																	var v1599 = v1594;
																	if v1595 {
																		let v1600 = sqrt(((v1496 * v1496) + ((v1494 * v1494) + (v1495 * v1495))));
																		let v1601 = (v1600 > 1e-12f);
																		let v1602 = (1f / v1600);
																		v1596 = select(0f, (v1496 * v1602), v1601);
																		v1597 = select(1f, (v1495 * v1602), v1601);
																		v1598 = select(0f, (v1494 * v1602), v1601);
																		v1599 = (v1600 - v1504);
																	}
																	v1498 = v1596;
																	v1499 = v1597;
																	v1500 = v1598;
																	v1501 = v1599;
																	v1502 = false;
																}
																var v1603 = 0u;
																var v1604 = v1498;
																var v1605 = v1499;
																var v1606 = v1500;
																var v1607 = v1501;
																if v1502 {
																	let v1608 = colliders_[v1036 + 5u];
																	let v1609 = bitcast<f32>(v1608.x);
																	let v1610 = bitcast<f32>(v1608.y);
																	let v1611 = bitcast<f32>(v1608.z);
																	let v1612 = bitcast<f32>(v1608.w);
																	let v1613 = colliders_[v1036 + 6u];
																	let v1614 = bitcast<f32>(v1613.x);
																	let v1615 = bitcast<f32>(v1613.y);
																	let v1616 = bitcast<f32>(v1613.z);
																	let v1617 = bitcast<f32>(v1613.w);
																	let v1618 = colliders_[v1036 + 7u];
																	let v1619 = bitcast<f32>(v1618.x);
																	let v1620 = colliders_[v1036 + 9u];
																	let v1621 = bitcast<f32>(v1620.z);
																	let v1622 = bitcast<f32>(v1620.w);
																	let v1623 = colliders_[v1036 + 10u];
																	let v1624 = bitcast<f32>(v1623.x);
																	let v1625 = colliders_[v1036 + 8u];
																	let v1626 = colliders_[v1036 + 2u];
																	let v1627 = select(0f, (select(0f, (v28 * v1492), v95) + bitcast<f32>(v1626.w)), v1465);
																	let v1628 = ((v1496 * bitcast<f32>(v1625.w)) + ((v1495 * bitcast<f32>(v1625.x)) + (v1494 * bitcast<f32>(v1618.y))));
																	let v1629 = ((v1496 * bitcast<f32>(v1620.x)) + ((v1495 * bitcast<f32>(v1625.y)) + (v1494 * bitcast<f32>(v1618.z))));
																	let v1630 = ((v1496 * bitcast<f32>(v1620.y)) + ((v1495 * bitcast<f32>(v1625.z)) + (v1494 * bitcast<f32>(v1618.w))));
																	let v1631 = colliders_[v1036 + 3u];
																	let v1632 = colliders_[v1036];
																	let v1633 = v1632.x + (v1631.x * u32(min(max((bitcast<f32>(v1631.y) * v1627), 0f), 7f))) * 2u;
																	let v1634 = pool_[v1633 * 4u];
																	let v1635 = pool_[v1633 * 4u + 1u];
																	let v1636 = pool_[v1633 * 4u + 2u];
																	let v1637 = pool_[v1633 * 4u + 3u];
																	let v1638 = pool_[v1633 * 4u + 4u];
																	let v1639 = pool_[v1633 * 4u + 5u];
																	let v1640 = pool_[v1633 * 4u + 6u];
																	let v1641 = pool_[v1633 * 4u + 7u];
																	let v1642 = (v1621 * max(max((bitcast<f32>(v1634) - v1628), ((v1628 - bitcast<f32>(v1638)) + 0f)), 0f));
																	let v1643 = (v1622 * max(max((bitcast<f32>(v1635) - v1629), ((v1629 - bitcast<f32>(v1639)) + 0f)), 0f));
																	let v1644 = (v1624 * max(max((bitcast<f32>(v1636) - v1630), ((v1630 - bitcast<f32>(v1640)) + 0f)), 0f));
																	let v1645 = (!(v1627 == 0f));
																	var v1646 = false;
																	var v1647 = (v1497 * v1497);
																	var v1648 = 0f;
																	var v1649 = 0f;
																	var v1650 = 0f;
																	var v1651 = false;
																	var v1652 = 0u;
																	var v1653 = (((v1642 * v1642) + (v1643 * v1643)) + (v1644 * v1644));
																	var v1654 = (v1641 | (v1637 << 3u));
																	var v1655 = 3e+38f;
																	var v1656 = 0u;
																	var v1657 = bool();
																	var v1658 = f32();
																	var v1659 = f32();
																	var v1660 = f32();
																	var v1661 = f32();
																	var v1662 = bool();
																	var v1663 = u32();
																	var v1664 = f32();
																	loop {
																		let v1665 = v1646;
																		let v1666 = v1647;
																		let v1667 = v1648;
																		let v1668 = v1649;
																		let v1669 = v1650;
																		let v1670 = v1651;
																		let v1671 = v1652;
																		let v1672 = v1653;
																		let v1673 = v1654;
																		let v1674 = v1655;
																		let v1675 = v1656;
																		let v1676 = (v1672 < v1666);
																		let v1677 = (v1673 & 7u);
																		var v1678 = v1672;
																		var v1679 = v1673;
																		var v1680 = v1674;
																		var v1681 = v1675;
																		var v1682 = v1676;
																		var v1683 = v1677;
																		if (v1676 & (v1677 == 0u)) {
																			var v1684 = v1675;
																			var v1685 = v1674;
																			var v1686 = v1673;
																			var v1687 = f32();
																			var v1688 = u32();
																			var v1689 = bool();
																			var v1690 = u32();
																			var v1691 = u32();
																			var v1692 = f32();
																			loop {
																				let v1693 = v1684;
																				let v1694 = v1685;
																				let v1695 = v1686;
																				let v1696 = v1633 + (v1695 >> 3u) * 2u;
																				let v1697 = pool_[v1696 * 4u];
																				let v1698 = pool_[v1696 * 4u + 1u];
																				let v1699 = pool_[v1696 * 4u + 2u];
																				let v1700 = pool_[v1696 * 4u + 3u];
																				let v1701 = pool_[v1696 * 4u + 4u];
																				let v1702 = pool_[v1696 * 4u + 5u];
																				let v1703 = pool_[v1696 * 4u + 6u];
																				let v1704 = pool_[v1696 * 4u + 7u];
																				let v1705 = (v1704 | (v1700 << 3u));
																				let v1706 = (v1621 * max(max((bitcast<f32>(v1697) - v1628), ((v1628 - bitcast<f32>(v1701)) + 0f)), 0f));
																				let v1707 = (v1622 * max(max((bitcast<f32>(v1698) - v1629), ((v1629 - bitcast<f32>(v1702)) + 0f)), 0f));
																				let v1708 = (v1624 * max(max((bitcast<f32>(v1699) - v1630), ((v1630 - bitcast<f32>(v1703)) + 0f)), 0f));
																				let v1709 = (((v1706 * v1706) + (v1707 * v1707)) + (v1708 * v1708));
																				let v1710 = pool_[v1696 * 4u + 8u];
																				let v1711 = pool_[v1696 * 4u + 9u];
																				let v1712 = pool_[v1696 * 4u + 10u];
																				let v1713 = pool_[v1696 * 4u + 11u];
																				let v1714 = pool_[v1696 * 4u + 12u];
																				let v1715 = pool_[v1696 * 4u + 13u];
																				let v1716 = pool_[v1696 * 4u + 14u];
																				let v1717 = pool_[v1696 * 4u + 15u];
																				let v1718 = (v1717 | (v1713 << 3u));
																				let v1719 = (v1621 * max(max((bitcast<f32>(v1710) - v1628), ((v1628 - bitcast<f32>(v1714)) + 0f)), 0f));
																				let v1720 = (v1622 * max(max((bitcast<f32>(v1711) - v1629), ((v1629 - bitcast<f32>(v1715)) + 0f)), 0f));
																				let v1721 = (v1624 * max(max((bitcast<f32>(v1712) - v1630), ((v1630 - bitcast<f32>(v1716)) + 0f)), 0f));
																				let v1722 = (((v1719 * v1719) + (v1720 * v1720)) + (v1721 * v1721));
																				let v1723 = (v1709 <= v1722);
																				let v1724 = select(v1709, v1722, v1723);
																				let v1725 = select(v1718, v1705, v1723);
																				let v1726 = select(v1722, v1709, v1723);
																				var v1727 = f32();
																				var v1728 = true;
																				if (!(v1724 < v1666)) {
																					v1727 = min(v1724, v1694);
																					v1728 = false;
																				}
																				var v1729 = v1727;
																				var v1730 = v1693;
																				if v1728 {
																					stack[v1693 * 2u] = select(v1705, v1718, v1723);
																					stack[v1693 * 2u + 1u] = bitcast<u32>(v1724);
																					v1729 = v1694;
																					v1730 = (v1693 + 1u);
																				}
																				let v1731 = (v1726 < v1666);
																				let v1732 = (v1725 & 7u);
																				if (!(v1731 & (v1732 == 0u))) {
																					v1687 = v1729;
																					v1688 = v1730;
																					v1689 = v1731;
																					v1690 = v1732;
																					v1691 = v1725;
																					v1692 = v1726;
																					break;
																				}
																				else {
																					v1684 = v1730;
																					v1685 = v1729;
																					v1686 = v1725;
																					continue;
																				}
																			}
																			v1678 = v1692;
																			v1679 = v1691;
																			v1680 = v1687;
																			v1681 = v1688;
																			v1682 = v1689;
																			v1683 = v1690;
																		}
																		var v1733 = f32();
																		var v1734 = true;
																		if (!v1682) {
																			v1733 = min(v1678, v1680);
																			v1734 = false;
																		}
																		var v1735 = v1665;
																		var v1736 = v1666;
																		var v1737 = v1667;
																		var v1738 = v1668;
																		var v1739 = v1669;
																		var v1740 = v1670;
																		var v1741 = v1671;
																		var v1742 = v1733;
																		if v1734 {
																			var v1743 = v1671;
																			var v1744 = v1670;
																			var v1745 = v1669;
																			var v1746 = v1668;
																			var v1747 = v1667;
																			var v1748 = v1666;
																			var v1749 = v1665;
																			if (v1683 != 0u) {
																				let v1750 = (v1679 >> 3u);
																				let v1751 = colliders_[v1036];
																				var v1752 = 0u;
																				var v1753 = v1671;
																				var v1754 = v1670;
																				var v1755 = v1669;
																				var v1756 = v1668;
																				var v1757 = v1667;
																				var v1758 = v1666;
																				var v1759 = f32();
																				var v1760 = f32();
																				var v1761 = f32();
																				var v1762 = f32();
																				var v1763 = bool();
																				var v1764 = u32();
																				loop {
																					let v1765 = v1752;
																					let v1766 = v1753;
																					let v1767 = v1754;
																					let v1768 = v1755;
																					let v1769 = v1756;
																					let v1770 = v1757;
																					let v1771 = v1758;
																					let v1772 = (v1765 + v1750);
																					let v1773 = (v1772 * 3u);
																					let v1774 = v1751.z + v1773;
																					let v1775 = pool_[v1774 * 4u];
																					let v1776 = bitcast<f32>(v1775);
																					let v1777 = pool_[v1774 * 4u + 1u];
																					let v1778 = bitcast<f32>(v1777);
																					let v1779 = pool_[v1774 * 4u + 2u];
																					let v1780 = bitcast<f32>(v1779);
																					let v1781 = pool_[v1774 * 4u + 4u];
																					let v1782 = bitcast<f32>(v1781);
																					let v1783 = pool_[v1774 * 4u + 5u];
																					let v1784 = bitcast<f32>(v1783);
																					let v1785 = pool_[v1774 * 4u + 6u];
																					let v1786 = bitcast<f32>(v1785);
																					let v1787 = pool_[v1774 * 4u + 8u];
																					let v1788 = bitcast<f32>(v1787);
																					let v1789 = pool_[v1774 * 4u + 9u];
																					let v1790 = bitcast<f32>(v1789);
																					let v1791 = pool_[v1774 * 4u + 10u];
																					let v1792 = bitcast<f32>(v1791);
																					var v1793 = v1776;
																					var v1794 = v1778;
																					var v1795 = v1780;
																					var v1796 = v1782;
																					var v1797 = v1784;
																					var v1798 = v1786;
																					var v1799 = v1788;
																					var v1800 = v1790;
																					var v1801 = v1792;
																					if v1645 {
																						let v1802 = colliders_[v1036 + 2u];
																						let v1803 = v1802.x + v1773;
																						let v1804 = pool_[v1803 * 4u];
																						let v1805 = pool_[v1803 * 4u + 1u];
																						let v1806 = pool_[v1803 * 4u + 2u];
																						let v1807 = pool_[v1803 * 4u + 4u];
																						let v1808 = pool_[v1803 * 4u + 5u];
																						let v1809 = pool_[v1803 * 4u + 6u];
																						let v1810 = pool_[v1803 * 4u + 8u];
																						let v1811 = pool_[v1803 * 4u + 9u];
																						let v1812 = pool_[v1803 * 4u + 10u];
																						v1793 = (v1776 - (v1627 * bitcast<f32>(v1804)));
																						v1794 = (v1778 - (v1627 * bitcast<f32>(v1805)));
																						v1795 = (v1780 - (v1627 * bitcast<f32>(v1806)));
																						v1796 = (v1782 - (v1627 * bitcast<f32>(v1807)));
																						v1797 = (v1784 - (v1627 * bitcast<f32>(v1808)));
																						v1798 = (v1786 - (v1627 * bitcast<f32>(v1809)));
																						v1799 = (v1788 - (v1627 * bitcast<f32>(v1810)));
																						v1800 = (v1790 - (v1627 * bitcast<f32>(v1811)));
																						v1801 = (v1792 - (v1627 * bitcast<f32>(v1812)));
																					}
																					let v1813 = (v1793 - v1628);
																					let v1814 = (v1794 - v1629);
																					let v1815 = (v1795 - v1630);
																					let v1816 = (v1796 - v1628);
																					let v1817 = (v1797 - v1629);
																					let v1818 = (v1798 - v1630);
																					let v1819 = (v1799 - v1628);
																					let v1820 = (v1800 - v1629);
																					let v1821 = (v1801 - v1630);
																					let v1822 = (v1621 * max(max(min(min(v1813, v1816), v1819), (0f - max(max(v1813, v1816), v1819))), 0f));
																					let v1823 = (v1622 * max(max(min(min(v1814, v1817), v1820), (0f - max(max(v1814, v1817), v1820))), 0f));
																					let v1824 = (v1624 * max(max(min(min(v1815, v1818), v1821), (0f - max(max(v1815, v1818), v1821))), 0f));
																					var v1825 = v1771;
																					var v1826 = v1770;
																					var v1827 = v1769;
																					var v1828 = v1768;
																					var v1829 = v1767;
																					var v1830 = v1766;
																					if (!((((v1822 * v1822) + (v1823 * v1823)) + (v1824 * v1824)) >= v1771)) {
																						let v1831 = (((v1609 * v1813) + (v1612 * v1814)) + (v1616 * v1815));
																						let v1832 = (((v1610 * v1813) + (v1614 * v1814)) + (v1617 * v1815));
																						let v1833 = (((v1611 * v1813) + (v1615 * v1814)) + (v1619 * v1815));
																						let v1834 = (((v1609 * v1816) + (v1612 * v1817)) + (v1616 * v1818));
																						let v1835 = (((v1610 * v1816) + (v1614 * v1817)) + (v1617 * v1818));
																						let v1836 = (((v1611 * v1816) + (v1615 * v1817)) + (v1619 * v1818));
																						let v1837 = (((v1609 * v1819) + (v1612 * v1820)) + (v1616 * v1821));
																						let v1838 = (((v1610 * v1819) + (v1614 * v1820)) + (v1617 * v1821));
																						let v1839 = (((v1611 * v1819) + (v1615 * v1820)) + (v1619 * v1821));
																						let v1840 = (v1834 - v1831);
																						let v1841 = (v1835 - v1832);
																						let v1842 = (v1836 - v1833);
																						let v1843 = (v1837 - v1834);
																						let v1844 = (v1838 - v1835);
																						let v1845 = (v1839 - v1836);
																						let v1846 = (v1831 - v1837);
																						let v1847 = (v1832 - v1838);
																						let v1848 = (v1833 - v1839);
																						let v1849 = ((v1841 * v1845) - (v1842 * v1844));
																						let v1850 = ((v1842 * v1843) - (v1840 * v1845));
																						let v1851 = ((v1840 * v1844) - (v1841 * v1843));
																						let v1852 = inverseSqrt((((v1851 * v1851) + ((v1849 * v1849) + (v1850 * v1850))) + 1e-30f));
																						let v1853 = (v1849 * v1852);
																						let v1854 = (v1850 * v1852);
																						let v1855 = (v1851 * v1852);
																						let v1856 = ((v1833 * v1855) + ((v1831 * v1853) + (v1832 * v1854)));
																						let v1857 = (-v1856);
																						var v1858 = v1766;
																						var v1859 = v1767;
																						var v1860 = v1768;
																						var v1861 = v1769;
																						var v1862 = v1770;
																						var v1863 = v1771;
																						if (!((v1856 * v1856) >= v1771)) {
																							let v1864 = ((((((v1831 * v1841) - (v1832 * v1840)) * v1855) + ((((v1832 * v1842) - (v1833 * v1841)) * v1853) + (((v1833 * v1840) - (v1831 * v1842)) * v1854))) > 0f) & (((((v1834 * v1844) - (v1835 * v1843)) * v1855) + ((((v1835 * v1845) - (v1836 * v1844)) * v1853) + (((v1836 * v1843) - (v1834 * v1845)) * v1854))) > 0f));
																							let v1865 = ((((((v1837 * v1847) - (v1838 * v1846)) * v1855) + ((((v1838 * v1848) - (v1839 * v1847)) * v1853) + (((v1839 * v1846) - (v1837 * v1848)) * v1854))) > 0f) & v1864);
																							var v1866 = f32();
																							var v1867 = f32();
																							var v1868 = f32();
																							var v1869 = false;
																							var v1870 = true;
																							if (!v1865) {
																								let v1871 = min(max(((-((v1833 * v1842) + ((v1831 * v1840) + (v1832 * v1841)))) / (((v1842 * v1842) + ((v1840 * v1840) + (v1841 * v1841))) + 1e-36f)), 0f), 1f);
																								let v1872 = (v1831 + (v1840 * v1871));
																								let v1873 = (v1832 + (v1841 * v1871));
																								let v1874 = (v1833 + (v1842 * v1871));
																								let v1875 = min(max(((-((v1836 * v1845) + ((v1834 * v1843) + (v1835 * v1844)))) / (((v1845 * v1845) + ((v1843 * v1843) + (v1844 * v1844))) + 1e-36f)), 0f), 1f);
																								let v1876 = (v1834 + (v1843 * v1875));
																								let v1877 = (v1835 + (v1844 * v1875));
																								let v1878 = (v1836 + (v1845 * v1875));
																								let v1879 = (((v1874 * v1874) + ((v1872 * v1872) + (v1873 * v1873))) < ((v1878 * v1878) + ((v1876 * v1876) + (v1877 * v1877))));
																								let v1880 = select(v1876, v1872, v1879);
																								let v1881 = select(v1877, v1873, v1879);
																								let v1882 = select(v1878, v1874, v1879);
																								let v1883 = min(max(((-((v1839 * v1848) + ((v1837 * v1846) + (v1838 * v1847)))) / (((v1848 * v1848) + ((v1846 * v1846) + (v1847 * v1847))) + 1e-36f)), 0f), 1f);
																								let v1884 = (v1837 + (v1846 * v1883));
																								let v1885 = (v1838 + (v1847 * v1883));
																								let v1886 = (v1839 + (v1848 * v1883));
																								let v1887 = (((v1882 * v1882) + ((v1880 * v1880) + (v1881 * v1881))) < ((v1886 * v1886) + ((v1884 * v1884) + (v1885 * v1885))));
																								let v1888 = select(v1884, v1880, v1887);
																								let v1889 = select(v1885, v1881, v1887);
																								let v1890 = select(v1886, v1882, v1887);
																								v1866 = (-v1890);
																								v1867 = (-v1889);
																								v1868 = (-v1888);
																								v1869 = (((v1890 * v1890) + ((v1888 * v1888) + (v1889 * v1889))) < v1771);
																								v1870 = false;
																							}
																							var v1891 = v1866;
																							var v1892 = v1867;
																							var v1893 = v1868;
																							var v1894 = v1869;
																							if v1870 {
																								v1891 = (v1855 * v1857);
																								v1892 = (v1854 * v1857);
																								v1893 = (v1853 * v1857);
																								v1894 = true;
																							}
																							var v1895 = v1766;
																							var v1896 = v1767;
																							var v1897 = v1768;
																							var v1898 = v1769;
																							var v1899 = v1770;
																							var v1900 = v1771;
																							if v1894 {
																								let v1901 = (((v1893 * v1893) + (v1892 * v1892)) + (v1891 * v1891));
																								let v1902 = (v1901 > 1e-24f);
																								v1895 = v1772;
																								v1896 = true;
																								v1897 = select(v1855, v1891, v1902);
																								v1898 = select(v1854, v1892, v1902);
																								v1899 = select(v1853, v1893, v1902);
																								v1900 = v1901;
																							}
																							v1858 = v1895;
																							v1859 = v1896;
																							v1860 = v1897;
																							v1861 = v1898;
																							v1862 = v1899;
																							v1863 = v1900;
																						}
																						v1825 = v1863;
																						v1826 = v1862;
																						v1827 = v1861;
																						v1828 = v1860;
																						v1829 = v1859;
																						v1830 = v1858;
																					}
																					let v1903 = (v1765 + 1u);
																					if (v1903 == v1683) {
																						v1759 = v1825;
																						v1760 = v1826;
																						v1761 = v1827;
																						v1762 = v1828;
																						v1763 = v1829;
																						v1764 = v1830;
																						break;
																					}
																					else {
																						v1752 = v1903;
																						v1753 = v1830;
																						v1754 = v1829;
																						v1755 = v1828;
																						v1756 = v1827;
																						v1757 = v1826;
																						v1758 = v1825;
																						continue;
																					}
																				}
																				v1743 = v1764;
																				v1744 = v1763;
																				v1745 = v1762;
																				v1746 = v1761;
																				v1747 = v1760;
																				v1748 = v1759;
																				v1749 = true;
																			}
																			v1735 = v1749;
																			v1736 = v1748;
																			v1737 = v1747;
																			v1738 = v1746;
																			v1739 = v1745;
																			v1740 = v1744;
																			v1741 = v1743;
																			v1742 = v1680;
																		}
																		var v1904 = u32();
																		var v1905 = u32();
																		var v1906 = f32();
																		var v1907 = true;
																		if (v1681 != 0u) {
																			let v1908 = (v1681 + 4294967295u);
																			let v1909 = stack[v1908 * 2u];
																			let v1910 = stack[v1908 * 2u + 1u];
																			v1904 = v1908;
																			v1905 = v1909;
																			v1906 = bitcast<f32>(v1910);
																			v1907 = false;
																		}
																		if v1907 {
																			v1657 = v1735;
																			v1658 = v1736;
																			v1659 = v1737;
																			v1660 = v1738;
																			v1661 = v1739;
																			v1662 = v1740;
																			v1663 = v1741;
																			v1664 = v1742;
																			break;
																		}
																		else {
																			v1646 = v1735;
																			v1647 = v1736;
																			v1648 = v1737;
																			v1649 = v1738;
																			v1650 = v1739;
																			v1651 = v1740;
																			v1652 = v1741;
																			v1653 = v1906;
																			v1654 = v1905;
																			v1655 = v1742;
																			v1656 = v1904;
																			continue;
																		}
																	}
																	let v1911 = inverseSqrt(((((v1659 * v1659) + (v1660 * v1660)) + (v1661 * v1661)) + 1e-30f));
																	v1603 = v1663;
																	v1604 = (v1661 * v1911);
																	v1605 = (v1660 * v1911);
																	v1606 = (v1659 * v1911);
																	v1607 = select(select(max(sqrt(v1664), v1497), v1497, v1657), sqrt(v1658), v1662);
																}
																var v1912 = v1486;
																var v1913 = false;
																var v1914 = false;
																var v1915 = v1487;
																var v1916 = v1488;
																var v1917 = v1449;
																var v1918 = v1453;
																var v1919 = v1457;
																if (!((v1485 == 0u) & (v1607 <= 0f))) {
																	var v1920 = v1491;
																	var v1921 = v1490;
																	var v1922 = v1489;
																	var v1923 = v1488;
																	var v1924 = v1487;
																	var v1925 = true;
																	var v1926 = false;
																	var v1927 = v1486;
																	if (!(v1607 < min(v824, v1486))) {
																		let v1928 = (v1607 - v821);
																		var v1929 = v1457;
																		var v1930 = v1453;
																		var v1931 = v1449;
																		var v1932 = v1488;
																		var v1933 = v1487;
																		var v1934 = false;
																		var v1935 = false;
																		if (!(v1493 <= max(v1928, 0f))) {
																			var v1936 = v1487;
																			var v1937 = true;
																			var v1938 = false;
																			if (v1485 != 47u) {
																				v1936 = min((v1487 + (max(v1928, (v1607 * 0.5f)) / v1462)), 1f);
																				v1937 = false;
																				v1938 = true;
																			}
																			v1929 = v1491;
																			v1930 = v1490;
																			v1931 = v1489;
																			v1932 = v1487;
																			v1933 = v1936;
																			v1934 = v1937;
																			v1935 = v1938;
																		}
																		v1920 = v1929;
																		v1921 = v1930;
																		v1922 = v1931;
																		v1923 = v1932;
																		v1924 = v1933;
																		v1925 = v1934;
																		v1926 = v1935;
																		v1927 = v1607;
																	}
																	v1912 = v1927;
																	v1913 = v1926;
																	v1914 = v1925;
																	v1915 = v1924;
																	v1916 = v1923;
																	v1917 = v1922;
																	v1918 = v1921;
																	v1919 = v1920;
																}
																if (!v1913) {
																	v1473 = v1912;
																	v1474 = v1914;
																	v1475 = v1915;
																	v1476 = v1916;
																	v1477 = v1917;
																	v1478 = v1918;
																	v1479 = v1919;
																	v1480 = v1603;
																	v1481 = v1604;
																	v1482 = v1605;
																	v1483 = v1606;
																	v1484 = v1607;
																	break;
																}
																else {
																	v1466 = (v1485 + 1u);
																	v1467 = v1912;
																	v1468 = v1915;
																	v1469 = v1916;
																	v1470 = v1917;
																	v1471 = v1918;
																	v1472 = v1919;
																	continue;
																}
															}
															var v1939 = 1f;
															var v1940 = 0f;
															var v1941 = 0f;
															var v1942 = 0f;
															var v1943 = v1477;
															var v1944 = v1478;
															var v1945 = v1479;
															var v1946 = 0u;
															if v1474 {
																var v1947 = f32();
																var v1948 = f32();
																var v1949 = f32();
																var v1950 = f32();
																var v1951 = f32();
																var v1952 = f32();
																var v1953 = true;
																if (!(v1458 == 0f)) {
																	let v1954 = (v28 * (1f - v1475));
																	let v1955 = ((v1434 + (v1459 * v1475)) - (v1484 * v1483));
																	let v1956 = ((v1435 + (v1460 * v1475)) - (v1484 * v1482));
																	let v1957 = ((v1436 + (v1461 * v1475)) - (v1484 * v1481));
																	let v1958 = colliders_[v1036 + 2u];
																	let v1959 = bitcast<f32>(v1958.w);
																	let v1960 = (v1954 + v1959);
																	let v1961 = colliders_[v1036];
																	let v1962 = (v1480 * 3u);
																	let v1963 = v1961.z + v1962;
																	let v1964 = pool_[v1963 * 4u];
																	let v1965 = bitcast<f32>(v1964);
																	let v1966 = pool_[v1963 * 4u + 1u];
																	let v1967 = bitcast<f32>(v1966);
																	let v1968 = pool_[v1963 * 4u + 2u];
																	let v1969 = bitcast<f32>(v1968);
																	let v1970 = pool_[v1963 * 4u + 4u];
																	let v1971 = bitcast<f32>(v1970);
																	let v1972 = pool_[v1963 * 4u + 5u];
																	let v1973 = bitcast<f32>(v1972);
																	let v1974 = pool_[v1963 * 4u + 6u];
																	let v1975 = bitcast<f32>(v1974);
																	let v1976 = pool_[v1963 * 4u + 8u];
																	let v1977 = bitcast<f32>(v1976);
																	let v1978 = pool_[v1963 * 4u + 9u];
																	let v1979 = bitcast<f32>(v1978);
																	let v1980 = pool_[v1963 * 4u + 10u];
																	let v1981 = bitcast<f32>(v1980);
																	let v1982 = (!(v1960 == 0f));
																	var v1983 = v1965;
																	var v1984 = v1967;
																	var v1985 = v1969;
																	var v1986 = v1971;
																	var v1987 = v1973;
																	var v1988 = v1975;
																	var v1989 = v1977;
																	var v1990 = v1979;
																	var v1991 = v1981;
																	if v1982 {
																		let v1992 = colliders_[v1036 + 2u];
																		let v1993 = v1992.x + v1962;
																		let v1994 = pool_[v1993 * 4u];
																		let v1995 = pool_[v1993 * 4u + 1u];
																		let v1996 = pool_[v1993 * 4u + 2u];
																		let v1997 = pool_[v1993 * 4u + 4u];
																		let v1998 = pool_[v1993 * 4u + 5u];
																		let v1999 = pool_[v1993 * 4u + 6u];
																		let v2000 = pool_[v1993 * 4u + 8u];
																		let v2001 = pool_[v1993 * 4u + 9u];
																		let v2002 = pool_[v1993 * 4u + 10u];
																		v1983 = (v1965 - (v1960 * bitcast<f32>(v1994)));
																		v1984 = (v1967 - (v1960 * bitcast<f32>(v1995)));
																		v1985 = (v1969 - (v1960 * bitcast<f32>(v1996)));
																		v1986 = (v1971 - (v1960 * bitcast<f32>(v1997)));
																		v1987 = (v1973 - (v1960 * bitcast<f32>(v1998)));
																		v1988 = (v1975 - (v1960 * bitcast<f32>(v1999)));
																		v1989 = (v1977 - (v1960 * bitcast<f32>(v2000)));
																		v1990 = (v1979 - (v1960 * bitcast<f32>(v2001)));
																		v1991 = (v1981 - (v1960 * bitcast<f32>(v2002)));
																	}
																	let v2003 = colliders_[v1036 + 7u];
																	let v2004 = bitcast<f32>(v2003.y);
																	let v2005 = bitcast<f32>(v2003.z);
																	let v2006 = bitcast<f32>(v2003.w);
																	let v2007 = colliders_[v1036 + 8u];
																	let v2008 = bitcast<f32>(v2007.x);
																	let v2009 = bitcast<f32>(v2007.y);
																	let v2010 = bitcast<f32>(v2007.z);
																	let v2011 = bitcast<f32>(v2007.w);
																	let v2012 = colliders_[v1036 + 9u];
																	let v2013 = bitcast<f32>(v2012.x);
																	let v2014 = bitcast<f32>(v2012.y);
																	let v2015 = (((v1955 * v2004) + (v1956 * v2008)) + (v1957 * v2011));
																	let v2016 = (((v1955 * v2005) + (v1956 * v2009)) + (v1957 * v2013));
																	let v2017 = (((v1955 * v2006) + (v1956 * v2010)) + (v1957 * v2014));
																	let v2018 = (v1986 - v1983);
																	let v2019 = (v1987 - v1984);
																	let v2020 = (v1988 - v1985);
																	let v2021 = (v1989 - v1983);
																	let v2022 = (v1990 - v1984);
																	let v2023 = (v1991 - v1985);
																	let v2024 = ((v2019 * v2023) - (v2020 * v2022));
																	let v2025 = ((v2020 * v2021) - (v2018 * v2023));
																	let v2026 = ((v2018 * v2022) - (v2019 * v2021));
																	let v2027 = (v1983 - v2015);
																	let v2028 = (v1984 - v2016);
																	let v2029 = (v1985 - v2017);
																	let v2030 = (v1986 - v2015);
																	let v2031 = (v1987 - v2016);
																	let v2032 = (v1988 - v2017);
																	let v2033 = (v1989 - v2015);
																	let v2034 = (v1990 - v2016);
																	let v2035 = (v1991 - v2017);
																	let v2036 = max(((v2026 * ((v2030 * v2034) - (v2033 * v2031))) + ((v2024 * ((v2031 * v2035) - (v2034 * v2032))) + (v2025 * ((v2033 * v2032) - (v2030 * v2035))))), 1e-30f);
																	let v2037 = max(((v2026 * ((v2033 * v2028) - (v2027 * v2034))) + ((v2024 * ((v2034 * v2029) - (v2028 * v2035))) + (v2025 * ((v2027 * v2035) - (v2033 * v2029))))), 1e-30f);
																	let v2038 = max(((v2026 * ((v2027 * v2031) - (v2030 * v2028))) + ((v2024 * ((v2028 * v2032) - (v2031 * v2029))) + (v2025 * ((v2030 * v2029) - (v2027 * v2032))))), 1e-30f);
																	let v2039 = (1f / (v2038 + (v2036 + v2037)));
																	let v2040 = (v2036 * v2039);
																	let v2041 = (v2037 * v2039);
																	let v2042 = (v2038 * v2039);
																	let v2043 = colliders_[v1036 + 2u];
																	let v2044 = v2043.x + v1962;
																	let v2045 = pool_[v2044 * 4u];
																	let v2046 = bitcast<f32>(v2045);
																	let v2047 = pool_[v2044 * 4u + 1u];
																	let v2048 = bitcast<f32>(v2047);
																	let v2049 = pool_[v2044 * 4u + 2u];
																	let v2050 = bitcast<f32>(v2049);
																	let v2051 = pool_[v2044 * 4u + 4u];
																	let v2052 = bitcast<f32>(v2051);
																	let v2053 = pool_[v2044 * 4u + 5u];
																	let v2054 = bitcast<f32>(v2053);
																	let v2055 = pool_[v2044 * 4u + 6u];
																	let v2056 = bitcast<f32>(v2055);
																	let v2057 = pool_[v2044 * 4u + 8u];
																	let v2058 = bitcast<f32>(v2057);
																	let v2059 = pool_[v2044 * 4u + 9u];
																	let v2060 = bitcast<f32>(v2059);
																	let v2061 = pool_[v2044 * 4u + 10u];
																	let v2062 = bitcast<f32>(v2061);
																	let v2063 = ((v2058 * v2042) + ((v2046 * v2040) + (v2052 * v2041)));
																	let v2064 = ((v2060 * v2042) + ((v2048 * v2040) + (v2054 * v2041)));
																	let v2065 = ((v2062 * v2042) + ((v2050 * v2040) + (v2056 * v2041)));
																	let v2066 = colliders_[v1036 + 5u];
																	let v2067 = colliders_[v1036 + 6u];
																	let v2068 = (v1955 + (v1954 * (((bitcast<f32>(v2066.x) * v2063) + (bitcast<f32>(v2066.w) * v2064)) + (v2065 * bitcast<f32>(v2067.z)))));
																	let v2069 = (v1956 + (v1954 * (((bitcast<f32>(v2066.y) * v2063) + (bitcast<f32>(v2067.x) * v2064)) + (v2065 * bitcast<f32>(v2067.w)))));
																	let v2070 = (v1957 + (v1954 * (((bitcast<f32>(v2066.z) * v2063) + (bitcast<f32>(v2067.y) * v2064)) + (v2065 * bitcast<f32>(v2003.x)))));
																	var v2071 = v1965;
																	var v2072 = v1967;
																	var v2073 = v1969;
																	var v2074 = v1971;
																	var v2075 = v1973;
																	var v2076 = v1975;
																	var v2077 = v1977;
																	var v2078 = v1979;
																	var v2079 = v1981;
																	if v1982 {
																		v2071 = (v1965 - (v1960 * v2046));
																		v2072 = (v1967 - (v1960 * v2048));
																		v2073 = (v1969 - (v1960 * v2050));
																		v2074 = (v1971 - (v1960 * v2052));
																		v2075 = (v1973 - (v1960 * v2054));
																		v2076 = (v1975 - (v1960 * v2056));
																		v2077 = (v1977 - (v1960 * v2058));
																		v2078 = (v1979 - (v1960 * v2060));
																		v2079 = (v1981 - (v1960 * v2062));
																	}
																	let v2080 = (v2074 - v2071);
																	let v2081 = (v2075 - v2072);
																	let v2082 = (v2076 - v2073);
																	let v2083 = (v2077 - v2071);
																	let v2084 = (v2078 - v2072);
																	let v2085 = (v2079 - v2073);
																	let v2086 = ((v2081 * v2085) - (v2082 * v2084));
																	let v2087 = ((v2082 * v2083) - (v2080 * v2085));
																	let v2088 = ((v2080 * v2084) - (v2081 * v2083));
																	let v2089 = ((v2006 * v2088) + ((v2004 * v2086) + (v2005 * v2087)));
																	let v2090 = ((v2010 * v2088) + ((v2008 * v2086) + (v2009 * v2087)));
																	let v2091 = ((v2014 * v2088) + ((v2011 * v2086) + (v2013 * v2087)));
																	let v2092 = inverseSqrt((((v2091 * v2091) + ((v2089 * v2089) + (v2090 * v2090))) + 1e-30f));
																	let v2093 = (v2092 * v2089);
																	let v2094 = (v2092 * v2090);
																	let v2095 = (v2092 * v2091);
																	var v2096 = v1965;
																	var v2097 = v1967;
																	var v2098 = v1969;
																	var v2099 = v1971;
																	var v2100 = v1973;
																	var v2101 = v1975;
																	var v2102 = v1977;
																	var v2103 = v1979;
																	var v2104 = v1981;
																	if (!(v1959 == 0f)) {
																		v2096 = (v1965 - (v1959 * v2046));
																		v2097 = (v1967 - (v1959 * v2048));
																		v2098 = (v1969 - (v1959 * v2050));
																		v2099 = (v1971 - (v1959 * v2052));
																		v2100 = (v1973 - (v1959 * v2054));
																		v2101 = (v1975 - (v1959 * v2056));
																		v2102 = (v1977 - (v1959 * v2058));
																		v2103 = (v1979 - (v1959 * v2060));
																		v2104 = (v1981 - (v1959 * v2062));
																	}
																	let v2105 = (v2099 - v2096);
																	let v2106 = (v2100 - v2097);
																	let v2107 = (v2101 - v2098);
																	let v2108 = (v2102 - v2096);
																	let v2109 = (v2103 - v2097);
																	let v2110 = (v2104 - v2098);
																	let v2111 = ((v2106 * v2110) - (v2107 * v2109));
																	let v2112 = ((v2107 * v2108) - (v2105 * v2110));
																	let v2113 = ((v2105 * v2109) - (v2106 * v2108));
																	let v2114 = ((v2006 * v2113) + ((v2004 * v2111) + (v2005 * v2112)));
																	let v2115 = ((v2010 * v2113) + ((v2008 * v2111) + (v2009 * v2112)));
																	let v2116 = ((v2014 * v2113) + ((v2011 * v2111) + (v2013 * v2112)));
																	let v2117 = inverseSqrt((((v2116 * v2116) + ((v2114 * v2114) + (v2115 * v2115))) + 1e-30f));
																	let v2118 = (v2117 * v2114);
																	let v2119 = (v2117 * v2115);
																	let v2120 = (v2117 * v2116);
																	let v2121 = ((v2094 * v2120) - (v2095 * v2119));
																	let v2122 = ((v2095 * v2118) - (v2093 * v2120));
																	let v2123 = ((v2093 * v2119) - (v2094 * v2118));
																	let v2124 = ((v1481 * v2122) - (v1482 * v2123));
																	let v2125 = ((v1483 * v2123) - (v1481 * v2121));
																	let v2126 = ((v1482 * v2121) - (v1483 * v2122));
																	let v2127 = (1f / max((((v2095 * v2120) + ((v2093 * v2118) + (v2094 * v2119))) + 1f), 0.001f));
																	let v2128 = ((v1483 + v2124) + (((v2122 * v2126) - (v2123 * v2125)) * v2127));
																	let v2129 = ((v1482 + v2125) + (((v2123 * v2124) - (v2121 * v2126)) * v2127));
																	let v2130 = ((v1481 + v2126) + (((v2121 * v2125) - (v2122 * v2124)) * v2127));
																	let v2131 = inverseSqrt((((v2130 * v2130) + ((v2128 * v2128) + (v2129 * v2129))) + 1e-30f));
																	let v2132 = (v2131 * v2128);
																	let v2133 = (v2131 * v2129);
																	let v2134 = (v2131 * v2130);
																	let v2135 = max(min(v821, v1473), v1484);
																	v1947 = (v2070 + (v2135 * v2134));
																	v1948 = (v2069 + (v2135 * v2133));
																	v1949 = (v2068 + (v2135 * v2132));
																	v1950 = v2134;
																	v1951 = v2133;
																	v1952 = v2132;
																	v1953 = false;
																}
																var v2136 = v1947;
																var v2137 = v1948;
																var v2138 = v1949;
																var v2139 = v1950;
																var v2140 = v1951;
																var v2141 = v1952;
																if v1953 {
																	let v2142 = (v1484 < v1473);
																	v2136 = (v1436 + (v1461 * v1476));
																	v2137 = (v1435 + (v1460 * v1476));
																	v2138 = (v1434 + (v1459 * v1476));
																	v2139 = select(0f, v1481, v2142);
																	v2140 = select(0f, v1482, v2142);
																	v2141 = select(0f, v1483, v2142);
																}
																v1939 = v1476;
																v1940 = v2141;
																v1941 = v2140;
																v1942 = v2139;
																v1943 = v2138;
																v1944 = v2137;
																v1945 = v2136;
																v1946 = v1480;
															}
															var v2143 = v980;
															var v2144 = v981;
															var v2145 = v982;
															var v2146 = v983;
															var v2147 = v984;
															var v2148 = v985;
															var v2149 = v986;
															var v2150 = v987;
															var v2151 = v988;
															if (!(v1939 >= v987)) {
																v2143 = v1946;
																v2144 = (v1441 + (((v1448 * v1943) + (v1452 * v1944)) + (v1456 * v1945)));
																v2145 = (v1440 + (((v1446 * v1943) + (v1451 * v1944)) + (v1455 * v1945)));
																v2146 = (v1438 + (((v1445 * v1943) + (v1450 * v1944)) + (v1454 * v1945)));
																v2147 = (((v1448 * v1940) + (v1452 * v1941)) + (v1456 * v1942));
																v2148 = (((v1446 * v1940) + (v1451 * v1941)) + (v1455 * v1942));
																v2149 = (((v1445 * v1940) + (v1450 * v1941)) + (v1454 * v1942));
																v2150 = v1939;
																v2151 = v989;
															}
															v1418 = v2143;
															v1419 = v2144;
															v1420 = v2145;
															v1421 = v2146;
															v1422 = v2147;
															v1423 = v2148;
															v1424 = v2149;
															v1425 = v2150;
															v1426 = v2151;
														}
														v1385 = v1418;
														v1386 = v1419;
														v1387 = v1420;
														v1388 = v1421;
														v1389 = v1422;
														v1390 = v1423;
														v1391 = v1424;
														v1392 = v1425;
														v1393 = v1426;
													}
													v1027 = v1393;
													v1028 = v1392;
													v1029 = v1391;
													v1030 = v1390;
													v1031 = v1389;
													v1032 = v1388;
													v1033 = v1387;
													v1034 = v1386;
													v1035 = v1385;
												}
												let v2152 = (v979 + 1u);
												if (v2152 == v919) {
													v970 = v1027;
													v971 = v1028;
													v972 = v1029;
													v973 = v1030;
													v974 = v1031;
													v975 = v1032;
													v976 = v1033;
													v977 = v1034;
													v978 = v1035;
													break;
												}
												else {
													v960 = v2152;
													v961 = v1035;
													v962 = v1034;
													v963 = v1033;
													v964 = v1032;
													v965 = v1031;
													v966 = v1030;
													v967 = v1029;
													v968 = v1028;
													v969 = v1027;
													continue;
												}
											}
											v950 = v978;
											v951 = v977;
											v952 = v976;
											v953 = v975;
											v954 = v974;
											v955 = v973;
											v956 = v972;
											v957 = v971;
											v958 = v970;
										}
										var v2153 = u32();
										var v2154 = u32();
										var v2155 = f32();
										var v2156 = true;
										if (v917 != 0u) {
											let v2157 = (v917 + 4294967295u);
											let v2158 = stack[v2157 * 2u + 64u];
											let v2159 = stack[v2157 * 2u + 65u];
											v2153 = v2157;
											v2154 = v2158;
											v2155 = bitcast<f32>(v2159);
											v2156 = false;
										}
										if v2156 {
											v894 = v950;
											v895 = v951;
											v896 = v952;
											v897 = v953;
											v898 = v954;
											v899 = v955;
											v900 = v956;
											v901 = v958;
											break;
										}
										else {
											v882 = v958;
											v883 = v957;
											v884 = v956;
											v885 = v955;
											v886 = v954;
											v887 = v953;
											v888 = v952;
											v889 = v951;
											v890 = v950;
											v891 = v2155;
											v892 = v2154;
											v893 = v2153;
											continue;
										}
									}
									v866 = ((((v894 << 12u) | v901) >> 12u) * 3u);
									v867 = v895;
									v868 = v896;
									v869 = v897;
									v870 = v898;
									v871 = v899;
									v872 = v900;
									v873 = v901;
								}
								v855 = v873;
								v856 = v872;
								v857 = v871;
								v858 = v870;
								v859 = v869;
								v860 = v868;
								v861 = v867;
								v862 = v866;
							}
							var v2160 = 2u;
							var v2161 = false;
							var v2162 = v842;
							var v2163 = v843;
							var v2164 = v844;
							var v2165 = v845;
							var v2166 = v846;
							var v2167 = v847;
							var v2168 = v848;
							if (v855 != 4294967295u) {
								let v2169 = (v855 & 4095u);
								let v2170 = v22 + v2169 * 27u;
								let v2171 = colliders_[v2170 + 22u];
								let v2172 = colliders_[v2170 + 23u];
								let v2173 = bitcast<f32>(v2172.y);
								let v2174 = bitcast<f32>(v2172.z);
								let v2175 = bitcast<f32>(v2172.w);
								let v2176 = colliders_[v2170 + 21u];
								let v2177 = (v859 - bitcast<f32>(v2176.w));
								let v2178 = (v860 - bitcast<f32>(v2171.x));
								let v2179 = (v861 - bitcast<f32>(v2171.y));
								let v2180 = (bitcast<f32>(v2171.z) + ((v2174 * v2179) - (v2175 * v2178)));
								let v2181 = (bitcast<f32>(v2171.w) + ((v2175 * v2177) - (v2173 * v2179)));
								let v2182 = (bitcast<f32>(v2172.x) + ((v2173 * v2178) - (v2174 * v2177)));
								let v2183 = colliders_[v2170 + 2u];
								var v2184 = 0f;
								var v2185 = 0f;
								var v2186 = 0f;
								if (!(bitcast<f32>(v2183.z) == 0f)) {
									let v2187 = colliders_[v2170 + 19u];
									let v2188 = bitcast<f32>(v2187.z);
									let v2189 = bitcast<f32>(v2187.w);
									let v2190 = colliders_[v2170 + 20u];
									let v2191 = bitcast<f32>(v2190.x);
									let v2192 = (((v2177 * v2188) + (v2178 * v2189)) + (v2179 * v2191));
									let v2193 = bitcast<f32>(v2190.y);
									let v2194 = bitcast<f32>(v2190.z);
									let v2195 = bitcast<f32>(v2190.w);
									let v2196 = (((v2177 * v2193) + (v2178 * v2194)) + (v2179 * v2195));
									let v2197 = colliders_[v2170 + 21u];
									let v2198 = bitcast<f32>(v2197.x);
									let v2199 = bitcast<f32>(v2197.y);
									let v2200 = bitcast<f32>(v2197.z);
									let v2201 = (((v2177 * v2198) + (v2178 * v2199)) + (v2179 * v2200));
									let v2202 = colliders_[v2170 + 2u];
									let v2203 = bitcast<f32>(v2202.w);
									let v2204 = colliders_[v2170];
									let v2205 = v2204.z + v862;
									let v2206 = pool_[v2205 * 4u];
									let v2207 = bitcast<f32>(v2206);
									let v2208 = pool_[v2205 * 4u + 1u];
									let v2209 = bitcast<f32>(v2208);
									let v2210 = pool_[v2205 * 4u + 2u];
									let v2211 = bitcast<f32>(v2210);
									let v2212 = pool_[v2205 * 4u + 4u];
									let v2213 = bitcast<f32>(v2212);
									let v2214 = pool_[v2205 * 4u + 5u];
									let v2215 = bitcast<f32>(v2214);
									let v2216 = pool_[v2205 * 4u + 6u];
									let v2217 = bitcast<f32>(v2216);
									let v2218 = pool_[v2205 * 4u + 8u];
									let v2219 = bitcast<f32>(v2218);
									let v2220 = pool_[v2205 * 4u + 9u];
									let v2221 = bitcast<f32>(v2220);
									let v2222 = pool_[v2205 * 4u + 10u];
									let v2223 = bitcast<f32>(v2222);
									var v2224 = v2207;
									var v2225 = v2209;
									var v2226 = v2211;
									var v2227 = v2213;
									var v2228 = v2215;
									var v2229 = v2217;
									var v2230 = v2219;
									var v2231 = v2221;
									var v2232 = v2223;
									if (!(v2203 == 0f)) {
										let v2233 = colliders_[v2170 + 2u];
										let v2234 = v2233.x + v862;
										let v2235 = pool_[v2234 * 4u];
										let v2236 = pool_[v2234 * 4u + 1u];
										let v2237 = pool_[v2234 * 4u + 2u];
										let v2238 = pool_[v2234 * 4u + 4u];
										let v2239 = pool_[v2234 * 4u + 5u];
										let v2240 = pool_[v2234 * 4u + 6u];
										let v2241 = pool_[v2234 * 4u + 8u];
										let v2242 = pool_[v2234 * 4u + 9u];
										let v2243 = pool_[v2234 * 4u + 10u];
										v2224 = (v2207 - (v2203 * bitcast<f32>(v2235)));
										v2225 = (v2209 - (v2203 * bitcast<f32>(v2236)));
										v2226 = (v2211 - (v2203 * bitcast<f32>(v2237)));
										v2227 = (v2213 - (v2203 * bitcast<f32>(v2238)));
										v2228 = (v2215 - (v2203 * bitcast<f32>(v2239)));
										v2229 = (v2217 - (v2203 * bitcast<f32>(v2240)));
										v2230 = (v2219 - (v2203 * bitcast<f32>(v2241)));
										v2231 = (v2221 - (v2203 * bitcast<f32>(v2242)));
										v2232 = (v2223 - (v2203 * bitcast<f32>(v2243)));
									}
									let v2244 = colliders_[v2170 + 7u];
									let v2245 = colliders_[v2170 + 8u];
									let v2246 = colliders_[v2170 + 9u];
									let v2247 = (((v2192 * bitcast<f32>(v2244.y)) + (v2196 * bitcast<f32>(v2245.x))) + (v2201 * bitcast<f32>(v2245.w)));
									let v2248 = (((v2192 * bitcast<f32>(v2244.z)) + (v2196 * bitcast<f32>(v2245.y))) + (v2201 * bitcast<f32>(v2246.x)));
									let v2249 = (((v2192 * bitcast<f32>(v2244.w)) + (v2196 * bitcast<f32>(v2245.z))) + (v2201 * bitcast<f32>(v2246.y)));
									let v2250 = (v2227 - v2224);
									let v2251 = (v2228 - v2225);
									let v2252 = (v2229 - v2226);
									let v2253 = (v2230 - v2224);
									let v2254 = (v2231 - v2225);
									let v2255 = (v2232 - v2226);
									let v2256 = ((v2251 * v2255) - (v2252 * v2254));
									let v2257 = ((v2252 * v2253) - (v2250 * v2255));
									let v2258 = ((v2250 * v2254) - (v2251 * v2253));
									let v2259 = (v2224 - v2247);
									let v2260 = (v2225 - v2248);
									let v2261 = (v2226 - v2249);
									let v2262 = (v2227 - v2247);
									let v2263 = (v2228 - v2248);
									let v2264 = (v2229 - v2249);
									let v2265 = (v2230 - v2247);
									let v2266 = (v2231 - v2248);
									let v2267 = (v2232 - v2249);
									let v2268 = max(((v2258 * ((v2262 * v2266) - (v2265 * v2263))) + ((v2256 * ((v2263 * v2267) - (v2266 * v2264))) + (v2257 * ((v2265 * v2264) - (v2262 * v2267))))), 1e-30f);
									let v2269 = max(((v2258 * ((v2265 * v2260) - (v2259 * v2266))) + ((v2256 * ((v2266 * v2261) - (v2260 * v2267))) + (v2257 * ((v2259 * v2267) - (v2265 * v2261))))), 1e-30f);
									let v2270 = max(((v2258 * ((v2259 * v2263) - (v2262 * v2260))) + ((v2256 * ((v2260 * v2264) - (v2263 * v2261))) + (v2257 * ((v2262 * v2261) - (v2259 * v2264))))), 1e-30f);
									let v2271 = (1f / (v2270 + (v2268 + v2269)));
									let v2272 = (v2268 * v2271);
									let v2273 = (v2269 * v2271);
									let v2274 = (v2270 * v2271);
									let v2275 = colliders_[v2170 + 2u];
									let v2276 = v2275.x + v862;
									let v2277 = pool_[v2276 * 4u];
									let v2278 = pool_[v2276 * 4u + 1u];
									let v2279 = pool_[v2276 * 4u + 2u];
									let v2280 = pool_[v2276 * 4u + 4u];
									let v2281 = pool_[v2276 * 4u + 5u];
									let v2282 = pool_[v2276 * 4u + 6u];
									let v2283 = pool_[v2276 * 4u + 8u];
									let v2284 = pool_[v2276 * 4u + 9u];
									let v2285 = pool_[v2276 * 4u + 10u];
									let v2286 = ((bitcast<f32>(v2283) * v2274) + ((bitcast<f32>(v2277) * v2272) + (bitcast<f32>(v2280) * v2273)));
									let v2287 = ((bitcast<f32>(v2284) * v2274) + ((bitcast<f32>(v2278) * v2272) + (bitcast<f32>(v2281) * v2273)));
									let v2288 = ((bitcast<f32>(v2285) * v2274) + ((bitcast<f32>(v2279) * v2272) + (bitcast<f32>(v2282) * v2273)));
									let v2289 = colliders_[v2170 + 5u];
									let v2290 = colliders_[v2170 + 6u];
									let v2291 = (((bitcast<f32>(v2289.x) * v2286) + (bitcast<f32>(v2289.w) * v2287)) + (v2288 * bitcast<f32>(v2290.z)));
									let v2292 = (((bitcast<f32>(v2289.y) * v2286) + (bitcast<f32>(v2290.x) * v2287)) + (v2288 * bitcast<f32>(v2290.w)));
									let v2293 = (((bitcast<f32>(v2289.z) * v2286) + (bitcast<f32>(v2290.y) * v2287)) + (v2288 * bitcast<f32>(v2244.x)));
									v2184 = (((v2191 * v2291) + (v2195 * v2292)) + (v2200 * v2293));
									v2185 = (((v2189 * v2291) + (v2194 * v2292)) + (v2199 * v2293));
									v2186 = (((v2188 * v2291) + (v2193 * v2292)) + (v2198 * v2293));
								}
								let v2294 = (v844 - (v2180 + v2186));
								let v2295 = (v843 - (v2181 + v2185));
								let v2296 = (v842 - (v2182 + v2184));
								let v2297 = (((v856 * v2294) + (v857 * v2295)) + (v858 * v2296));
								var v2298 = v842;
								var v2299 = v843;
								var v2300 = v844;
								if (!(v2297 >= 0f)) {
									let v2301 = colliders_[v2170 + 24u];
									let v2302 = ((max(bitcast<f32>(v2301.y), 0f) + 1f) * (-v2297));
									let v2303 = (v2294 - (v856 * v2297));
									let v2304 = (v2295 - (v857 * v2297));
									let v2305 = (v2296 - (v858 * v2297));
									let v2306 = (max(bitcast<f32>(v2301.x), 0f) * v2302);
									let v2307 = ((v2305 * v2305) + ((v2303 * v2303) + (v2304 * v2304)));
									var v2308 = v2303;
									var v2309 = v2304;
									var v2310 = v2305;
									if (v2307 > (v2306 * v2306)) {
										let v2311 = (v2306 * inverseSqrt(v2307));
										v2308 = (v2303 * v2311);
										v2309 = (v2304 * v2311);
										v2310 = (v2305 * v2311);
									}
									let v2312 = ((v856 * v2302) - v2308);
									let v2313 = ((v857 * v2302) - v2309);
									let v2314 = ((v858 * v2302) - v2310);
									let v2315 = (v844 + v2312);
									let v2316 = (v843 + v2313);
									let v2317 = (v842 + v2314);
									let v2318 = (v166 * v2312);
									let v2319 = (v166 * v2313);
									let v2320 = (v166 * v2314);
									let v2321 = colliders_[v2170 + 24u];
									let v2322 = bitcast<f32>(v2321.z);
									if (!(v2322 == 0f)) {
										if (!((((v2318 * v2318) + (v2319 * v2319)) + (v2320 * v2320)) == 0f)) {
											let v2323 = (1f / v2322);
											let v2324 = (v2323 * ((v2179 * v2319) - (v2178 * v2320)));
											let v2325 = (v2323 * ((v2177 * v2320) - (v2179 * v2318)));
											let v2326 = (v2323 * ((v2178 * v2318) - (v2177 * v2319)));
											let v2327 = v27 * 2u + v2169 * 31u;
											let v2328 = wide_from_float(min(max((v2318 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2329 = u32(atomicAdd(&impulse_sums_[v2327 * 2u], u32(v2328.x)));
											let v2330 = (u32((v2329 > (v2328.x ^ 4294967295u))) + vec2u(v2328.y >> 0u, 0u).x);
											if (v2330 != 0u) {
												atomicAdd(&impulse_sums_[v2327 * 2u + 1u], u32(v2330));
											}
											let v2331 = wide_from_float(min(max((v2319 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2332 = u32(atomicAdd(&impulse_sums_[v2327 * 2u + 2u], u32(v2331.x)));
											let v2333 = (u32((v2332 > (v2331.x ^ 4294967295u))) + vec2u(v2331.y >> 0u, 0u).x);
											if (v2333 != 0u) {
												atomicAdd(&impulse_sums_[v2327 * 2u + 3u], u32(v2333));
											}
											let v2334 = wide_from_float(min(max((v2320 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2335 = u32(atomicAdd(&impulse_sums_[v2327 * 2u + 4u], u32(v2334.x)));
											let v2336 = (u32((v2335 > (v2334.x ^ 4294967295u))) + vec2u(v2334.y >> 0u, 0u).x);
											if (v2336 != 0u) {
												atomicAdd(&impulse_sums_[v2327 * 2u + 5u], u32(v2336));
											}
											let v2337 = wide_from_float(min(max((v2324 * 16777216f), (-1e+15f)), 1e+15f));
											let v2338 = u32(atomicAdd(&impulse_sums_[v2327 * 2u + 6u], u32(v2337.x)));
											let v2339 = (u32((v2338 > (v2337.x ^ 4294967295u))) + vec2u(v2337.y >> 0u, 0u).x);
											if (v2339 != 0u) {
												atomicAdd(&impulse_sums_[v2327 * 2u + 7u], u32(v2339));
											}
											let v2340 = wide_from_float(min(max((v2325 * 16777216f), (-1e+15f)), 1e+15f));
											let v2341 = u32(atomicAdd(&impulse_sums_[v2327 * 2u + 8u], u32(v2340.x)));
											let v2342 = (u32((v2341 > (v2340.x ^ 4294967295u))) + vec2u(v2340.y >> 0u, 0u).x);
											if (v2342 != 0u) {
												atomicAdd(&impulse_sums_[v2327 * 2u + 9u], u32(v2342));
											}
											let v2343 = wide_from_float(min(max((v2326 * 16777216f), (-1e+15f)), 1e+15f));
											let v2344 = u32(atomicAdd(&impulse_sums_[v2327 * 2u + 10u], u32(v2343.x)));
											let v2345 = (u32((v2344 > (v2343.x ^ 4294967295u))) + vec2u(v2343.y >> 0u, 0u).x);
											if (v2345 != 0u) {
												atomicAdd(&impulse_sums_[v2327 * 2u + 11u], u32(v2345));
											}
										}
									}
									v2298 = v2317;
									v2299 = v2316;
									v2300 = v2315;
								}
								let v2346 = v22 + v855 * 27u;
								let v2347 = colliders_[v2346 + 22u];
								let v2348 = bitcast<f32>(v2347.z);
								let v2349 = bitcast<f32>(v2347.w);
								let v2350 = colliders_[v2346 + 23u];
								let v2351 = bitcast<f32>(v2350.x);
								let v2352 = bitcast<f32>(v2350.y);
								let v2353 = bitcast<f32>(v2350.z);
								let v2354 = bitcast<f32>(v2350.w);
								let v2355 = colliders_[v2346 + 2u];
								let v2356 = colliders_[v2346 + 24u];
								let v2357 = ((v2356.w == 4294967295u) & ((bitcast<f32>(v2355.z) + ((((v2348 * v2348) + (v2349 * v2349)) + (v2351 * v2351)) + (((v2352 * v2352) + (v2353 * v2353)) + (v2354 * v2354)))) == 0f));
								var v2358 = 1u;
								var v2359 = false;
								var v2360 = v848;
								if (!v2357) {
									let v2361 = colliders_[v2346 + 26u];
									let v2362 = bitcast<f32>(v2361.y);
									let v2363 = bitcast<f32>(v2361.z);
									let v2364 = bitcast<f32>(v2361.w);
									let v2365 = (((v2362 * v2362) + (v2363 * v2363)) + (v2364 * v2364));
									var v2366 = 1u;
									var v2367 = false;
									var v2368 = v848;
									if (!((v2365 > 0f) & (sqrt(v2365) == 3e+38f))) {
										v2366 = 0u;
										v2367 = true;
										v2368 = v855;
									}
									v2358 = v2366;
									v2359 = v2367;
									v2360 = v2368;
								}
								v2160 = v2358;
								v2161 = v2359;
								v2162 = v2298;
								v2163 = v2299;
								v2164 = v2300;
								v2165 = v861;
								v2166 = v860;
								v2167 = v859;
								v2168 = v2360;
							}
							var v2369 = u32();
							var v2370 = v2160;
							var v2371 = true;
							if v2161 {
								let v2372 = (v841 + 1u);
								v2369 = v2372;
								v2370 = 2u;
								v2371 = (v2372 == 4u);
							}
							if v2371 {
								v833 = v2370;
								v834 = v2162;
								v835 = v2163;
								v836 = v2164;
								v837 = v2165;
								v838 = v2166;
								v839 = v2167;
								v840 = v2168;
								break;
							}
							else {
								v825 = v2369;
								v826 = v2162;
								v827 = v2163;
								v828 = v2164;
								v829 = v2165;
								v830 = v2166;
								v831 = v2167;
								v832 = v2168;
								continue;
							}
						}
						var v2373 = v834;
						var v2374 = v835;
						var v2375 = v836;
						var v2376 = v837;
						var v2377 = v838;
						var v2378 = v839;
						if (!select((v840 == 4294967295u), true, (v833 != 2u))) {
							var v2379 = v834;
							var v2380 = v835;
							var v2381 = v836;
							var v2382 = v837;
							var v2383 = v838;
							var v2384 = v839;
							if v33 {
								var v2385 = v48;
								var v2386 = v47;
								var v2387 = v46;
								var v2388 = v55;
								var v2389 = v56;
								var v2390 = v57;
								var v2391 = v64;
								var v2392 = v65;
								var v2393 = v66;
								if v38 {
									v2385 = v133;
									v2386 = v132;
									v2387 = v131;
									v2388 = v134;
									v2389 = v135;
									v2390 = v136;
									v2391 = v137;
									v2392 = v138;
									v2393 = v139;
								}
								let v2394 = (v839 - v79);
								let v2395 = (v838 - v80);
								let v2396 = (v837 - v81);
								let v2397 = ((v2396 * v2385) + ((v2395 * v2386) + (v2394 * v2387)));
								let v2398 = (((v2394 * v2388) + (v2395 * v2389)) + (v2396 * v2390));
								let v2399 = (((v2394 * v2391) + (v2395 * v2392)) + (v2396 * v2393));
								let v2400 = max((v82 - v821), 0f);
								let v2401 = max((v83 - v821), 0f);
								let v2402 = max((v84 - v821), 0f);
								var v2403 = v834;
								var v2404 = v835;
								var v2405 = v836;
								var v2406 = v837;
								var v2407 = v838;
								var v2408 = v839;
								if (((!(abs(v2397) <= v2400)) | (!(abs(v2398) <= v2401))) | (!(abs(v2399) <= v2402))) {
									let v2409 = min(max(v2397, (-v2400)), v2400);
									let v2410 = min(max(v2398, (-v2401)), v2401);
									let v2411 = min(max(v2399, (-v2402)), v2402);
									let v2412 = (((v2387 * v2409) + (v2388 * v2410)) + (v2391 * v2411));
									let v2413 = (((v2386 * v2409) + (v2389 * v2410)) + (v2392 * v2411));
									let v2414 = (((v2385 * v2409) + (v2390 * v2410)) + (v2393 * v2411));
									let v2415 = (v76 + ((v35 * v2414) - (v36 * v2413)));
									let v2416 = (v77 + ((v36 * v2412) - (v34 * v2414)));
									let v2417 = (v78 + ((v34 * v2413) - (v35 * v2412)));
									let v2418 = (v836 - v2415);
									let v2419 = (v835 - v2416);
									let v2420 = (v834 - v2417);
									let v2421 = (select((-0f), 1f, (v2409 == v2397)) * ((v2385 * v2420) + ((v2387 * v2418) + (v2386 * v2419))));
									let v2422 = (select((-0f), 1f, (v2410 == v2398)) * ((v2390 * v2420) + ((v2388 * v2418) + (v2389 * v2419))));
									let v2423 = (select((-0f), 1f, (v2411 == v2399)) * ((v2393 * v2420) + ((v2391 * v2418) + (v2392 * v2419))));
									v2403 = (v2417 + ((v2393 * v2423) + ((v2385 * v2421) + (v2390 * v2422))));
									v2404 = (v2416 + ((v2392 * v2423) + ((v2386 * v2421) + (v2389 * v2422))));
									v2405 = (v2415 + ((v2391 * v2423) + ((v2387 * v2421) + (v2388 * v2422))));
									v2406 = (v81 + v2414);
									v2407 = (v80 + v2413);
									v2408 = (v79 + v2412);
								}
								v2379 = v2403;
								v2380 = v2404;
								v2381 = v2405;
								v2382 = v2406;
								v2383 = v2407;
								v2384 = v2408;
							}
							v2373 = v2379;
							v2374 = v2380;
							v2375 = v2381;
							v2376 = v2382;
							v2377 = v2383;
							v2378 = v2384;
						}
						v815 = v2373;
						v816 = v2374;
						v817 = v2375;
						v818 = v2376;
						v819 = v2377;
						v820 = v2378;
					}
					var v2424 = v817;
					var v2425 = v816;
					var v2426 = v815;
					if v167 {
						let v2427 = contacts_[v151];
						var v2428 = v815;
						var v2429 = v816;
						var v2430 = v817;
						if (!(bitcast<f32>(v2427.w) > v96)) {
							var v2431 = u32();
							var v2432 = f32();
							var v2433 = f32();
							var v2434 = f32();
							var v2435 = true;
							if v33 {
								var v2436 = v48;
								var v2437 = v47;
								var v2438 = v46;
								var v2439 = v55;
								var v2440 = v56;
								var v2441 = v57;
								var v2442 = v64;
								var v2443 = v65;
								var v2444 = v66;
								if v98 {
									v2436 = v114;
									v2437 = v113;
									v2438 = v112;
									v2439 = v115;
									v2440 = v116;
									v2441 = v117;
									v2442 = v118;
									v2443 = v119;
									v2444 = v120;
								}
								let v2445 = (v157 - v101);
								let v2446 = (v158 - v102);
								let v2447 = (v159 - v103);
								let v2448 = ((v2447 * v2436) + ((v2446 * v2437) + (v2445 * v2438)));
								let v2449 = (((v2445 * v2439) + (v2446 * v2440)) + (v2447 * v2441));
								let v2450 = (((v2445 * v2442) + (v2446 * v2443)) + (v2447 * v2444));
								var v2451 = 0u;
								if (max(max((abs(v2448) - v104), (abs(v2449) - v105)), (abs(v2450) - v106)) > 0f) {
									let v2452 = (((select(0u, 2u, (v2450 > v106)) | u32((v2450 < v109))) << 4u) | (((select(0u, 2u, (v2449 > v105)) | u32((v2449 < v108))) << 2u) | (select(0u, 2u, (v2448 > v104)) | u32((v2448 < v107)))));
									v2451 = v2452;
								}
								v2431 = v2451;
								v2432 = v2445;
								v2433 = v2446;
								v2434 = v2447;
								v2435 = false;
							}
							var v2453 = v2434;
							var v2454 = v2433;
							var v2455 = v2432;
							var v2456 = v2431;
							if v2435 {
								v2453 = (v159 - v103);
								v2454 = (v158 - v102);
								v2455 = (v157 - v101);
								v2456 = 0u;
							}
							let v2457 = (v2456 != 0u);
							var v2458 = 0u;
							var v2459 = false;
							var v2460 = 0u;
							var v2461 = u32();
							var v2462 = bool();
							loop {
								let v2463 = v2458;
								let v2464 = v2459;
								let v2465 = v2460;
								let v2466 = v151 + (v2463 * v150) * 2u;
								let v2467 = contacts_[v2466];
								let v2468 = bitcast<f32>(v2467.x);
								let v2469 = bitcast<f32>(v2467.y);
								let v2470 = bitcast<f32>(v2467.z);
								let v2471 = bitcast<f32>(v2467.w);
								let v2472 = contacts_[v2466 + 1u];
								var v2473 = v2465;
								var v2474 = v2464;
								if v2457 {
									var v2475 = v48;
									var v2476 = v47;
									var v2477 = v46;
									var v2478 = v55;
									var v2479 = v56;
									var v2480 = v57;
									var v2481 = v64;
									var v2482 = v65;
									var v2483 = v66;
									if v98 {
										v2475 = v114;
										v2476 = v113;
										v2477 = v112;
										v2478 = v115;
										v2479 = v116;
										v2480 = v117;
										v2481 = v118;
										v2482 = v119;
										v2483 = v120;
									}
									let v2484 = ((v2453 * v2475) + ((v2454 * v2476) + (v2455 * v2477)));
									let v2485 = (((v2455 * v2478) + (v2454 * v2479)) + (v2453 * v2480));
									let v2486 = (((v2455 * v2481) + (v2454 * v2482)) + (v2453 * v2483));
									var v2487 = v2456;
									var v2488 = v2464;
									var v2489 = v2465;
									var v2490 = u32();
									var v2491 = bool();
									loop {
										let v2492 = v2487;
										let v2493 = v2488;
										let v2494 = v2489;
										let v2495 = countTrailingZeros(v2492);
										let v2496 = select(0f, 1f, (v2495 < 2u));
										let v2497 = select(0f, 1f, ((v2495 & 30u) == 2u));
										let v2498 = select(0f, 1f, (v2495 > 3u));
										let v2499 = ((v2495 & 1u) == 0u);
										let v2500 = select((-v2498), v2498, v2499);
										let v2501 = select((-v2497), v2497, v2499);
										let v2502 = select((-v2496), v2496, v2499);
										let v2503 = ((v2470 * ((v2483 * v2500) + ((v2475 * v2502) + (v2480 * v2501)))) + ((v2468 * ((v2481 * v2500) + ((v2477 * v2502) + (v2478 * v2501)))) + (v2469 * ((v2482 * v2500) + ((v2476 * v2502) + (v2479 * v2501))))));
										let v2504 = ((v2503 < (-0.05f)) & (max(v2471, (((v84 * v2498) + ((v82 * v2496) + (v83 * v2497))) + ((v2486 * v2500) + ((v2484 * v2502) + (v2485 * v2501))))) < v96));
										let v2505 = select(v2494, v2472.w, v2504);
										let v2506 = select(v2493, true, v2504);
										let v2507 = ((v2492 + 4294967295u) & v2492);
										if (v2507 == 0u) {
											v2490 = v2505;
											v2491 = v2506;
											break;
										}
										else {
											v2487 = v2507;
											v2488 = v2506;
											v2489 = v2505;
											continue;
										}
									}
									v2473 = v2490;
									v2474 = v2491;
								}
								var v2508 = 0u;
								var v2509 = v2474;
								var v2510 = v2473;
								var v2511 = u32();
								var v2512 = bool();
								loop {
									let v2513 = v2508;
									let v2514 = v2509;
									let v2515 = v2510;
									let v2516 = v151 + (v2513 * v150) * 2u;
									let v2517 = contacts_[v2516];
									let v2518 = (((((v2468 * bitcast<f32>(v2517.x)) + (v2469 * bitcast<f32>(v2517.y))) + (v2470 * bitcast<f32>(v2517.z))) < (-0.05f)) & (max(v2471, bitcast<f32>(v2517.w)) < v96));
									let v2519 = select(v2515, v2472.w, v2518);
									let v2520 = select(v2514, true, v2518);
									let v2521 = (v2513 + 1u);
									if (v2521 == v148) {
										v2511 = v2519;
										v2512 = v2520;
										break;
									}
									else {
										v2508 = v2521;
										v2509 = v2520;
										v2510 = v2519;
										continue;
									}
								}
								let v2522 = (v2463 + 1u);
								if (v2522 == v148) {
									v2461 = v2511;
									v2462 = v2512;
									break;
								}
								else {
									v2458 = v2522;
									v2459 = v2512;
									v2460 = v2511;
									continue;
								}
							}
							var v2523 = v815;
							var v2524 = v816;
							var v2525 = v817;
							if v2462 {
								let v2526 = (v2461 & 4095u);
								let v2527 = v22 + v2526 * 27u;
								let v2528 = colliders_[v2527 + 22u];
								let v2529 = colliders_[v2527 + 23u];
								let v2530 = bitcast<f32>(v2529.y);
								let v2531 = bitcast<f32>(v2529.z);
								let v2532 = bitcast<f32>(v2529.w);
								let v2533 = colliders_[v2527 + 21u];
								let v2534 = bitcast<f32>(v2533.w);
								let v2535 = bitcast<f32>(v2528.x);
								let v2536 = bitcast<f32>(v2528.y);
								let v2537 = (v157 - v2534);
								let v2538 = (v158 - v2535);
								let v2539 = (v159 - v2536);
								let v2540 = (bitcast<f32>(v2528.z) + ((v2531 * v2539) - (v2532 * v2538)));
								let v2541 = (bitcast<f32>(v2528.w) + ((v2532 * v2537) - (v2530 * v2539)));
								let v2542 = (bitcast<f32>(v2529.x) + ((v2530 * v2538) - (v2531 * v2537)));
								let v2543 = colliders_[v2527 + 2u];
								var v2544 = 0f;
								var v2545 = 0f;
								var v2546 = 0f;
								if (!(bitcast<f32>(v2543.z) == 0f)) {
									let v2547 = colliders_[v2527 + 19u];
									let v2548 = bitcast<f32>(v2547.z);
									let v2549 = bitcast<f32>(v2547.w);
									let v2550 = colliders_[v2527 + 20u];
									let v2551 = bitcast<f32>(v2550.x);
									let v2552 = (((v2537 * v2548) + (v2538 * v2549)) + (v2539 * v2551));
									let v2553 = bitcast<f32>(v2550.y);
									let v2554 = bitcast<f32>(v2550.z);
									let v2555 = bitcast<f32>(v2550.w);
									let v2556 = (((v2537 * v2553) + (v2538 * v2554)) + (v2539 * v2555));
									let v2557 = colliders_[v2527 + 21u];
									let v2558 = bitcast<f32>(v2557.x);
									let v2559 = bitcast<f32>(v2557.y);
									let v2560 = bitcast<f32>(v2557.z);
									let v2561 = (((v2537 * v2558) + (v2538 * v2559)) + (v2539 * v2560));
									let v2562 = colliders_[v2527 + 2u];
									let v2563 = bitcast<f32>(v2562.w);
									let v2564 = colliders_[v2527];
									let v2565 = ((v2461 >> 12u) * 3u);
									let v2566 = v2564.z + v2565;
									let v2567 = pool_[v2566 * 4u];
									let v2568 = bitcast<f32>(v2567);
									let v2569 = pool_[v2566 * 4u + 1u];
									let v2570 = bitcast<f32>(v2569);
									let v2571 = pool_[v2566 * 4u + 2u];
									let v2572 = bitcast<f32>(v2571);
									let v2573 = pool_[v2566 * 4u + 4u];
									let v2574 = bitcast<f32>(v2573);
									let v2575 = pool_[v2566 * 4u + 5u];
									let v2576 = bitcast<f32>(v2575);
									let v2577 = pool_[v2566 * 4u + 6u];
									let v2578 = bitcast<f32>(v2577);
									let v2579 = pool_[v2566 * 4u + 8u];
									let v2580 = bitcast<f32>(v2579);
									let v2581 = pool_[v2566 * 4u + 9u];
									let v2582 = bitcast<f32>(v2581);
									let v2583 = pool_[v2566 * 4u + 10u];
									let v2584 = bitcast<f32>(v2583);
									var v2585 = v2568;
									var v2586 = v2570;
									var v2587 = v2572;
									var v2588 = v2574;
									var v2589 = v2576;
									var v2590 = v2578;
									var v2591 = v2580;
									var v2592 = v2582;
									var v2593 = v2584;
									if (!(v2563 == 0f)) {
										let v2594 = colliders_[v2527 + 2u];
										let v2595 = v2594.x + v2565;
										let v2596 = pool_[v2595 * 4u];
										let v2597 = pool_[v2595 * 4u + 1u];
										let v2598 = pool_[v2595 * 4u + 2u];
										let v2599 = pool_[v2595 * 4u + 4u];
										let v2600 = pool_[v2595 * 4u + 5u];
										let v2601 = pool_[v2595 * 4u + 6u];
										let v2602 = pool_[v2595 * 4u + 8u];
										let v2603 = pool_[v2595 * 4u + 9u];
										let v2604 = pool_[v2595 * 4u + 10u];
										v2585 = (v2568 - (v2563 * bitcast<f32>(v2596)));
										v2586 = (v2570 - (v2563 * bitcast<f32>(v2597)));
										v2587 = (v2572 - (v2563 * bitcast<f32>(v2598)));
										v2588 = (v2574 - (v2563 * bitcast<f32>(v2599)));
										v2589 = (v2576 - (v2563 * bitcast<f32>(v2600)));
										v2590 = (v2578 - (v2563 * bitcast<f32>(v2601)));
										v2591 = (v2580 - (v2563 * bitcast<f32>(v2602)));
										v2592 = (v2582 - (v2563 * bitcast<f32>(v2603)));
										v2593 = (v2584 - (v2563 * bitcast<f32>(v2604)));
									}
									let v2605 = colliders_[v2527 + 7u];
									let v2606 = colliders_[v2527 + 8u];
									let v2607 = colliders_[v2527 + 9u];
									let v2608 = (((v2552 * bitcast<f32>(v2605.y)) + (v2556 * bitcast<f32>(v2606.x))) + (v2561 * bitcast<f32>(v2606.w)));
									let v2609 = (((v2552 * bitcast<f32>(v2605.z)) + (v2556 * bitcast<f32>(v2606.y))) + (v2561 * bitcast<f32>(v2607.x)));
									let v2610 = (((v2552 * bitcast<f32>(v2605.w)) + (v2556 * bitcast<f32>(v2606.z))) + (v2561 * bitcast<f32>(v2607.y)));
									let v2611 = (v2588 - v2585);
									let v2612 = (v2589 - v2586);
									let v2613 = (v2590 - v2587);
									let v2614 = (v2591 - v2585);
									let v2615 = (v2592 - v2586);
									let v2616 = (v2593 - v2587);
									let v2617 = ((v2612 * v2616) - (v2613 * v2615));
									let v2618 = ((v2613 * v2614) - (v2611 * v2616));
									let v2619 = ((v2611 * v2615) - (v2612 * v2614));
									let v2620 = (v2585 - v2608);
									let v2621 = (v2586 - v2609);
									let v2622 = (v2587 - v2610);
									let v2623 = (v2588 - v2608);
									let v2624 = (v2589 - v2609);
									let v2625 = (v2590 - v2610);
									let v2626 = (v2591 - v2608);
									let v2627 = (v2592 - v2609);
									let v2628 = (v2593 - v2610);
									let v2629 = max(((v2619 * ((v2623 * v2627) - (v2626 * v2624))) + ((v2617 * ((v2624 * v2628) - (v2627 * v2625))) + (v2618 * ((v2626 * v2625) - (v2623 * v2628))))), 1e-30f);
									let v2630 = max(((v2619 * ((v2626 * v2621) - (v2620 * v2627))) + ((v2617 * ((v2627 * v2622) - (v2621 * v2628))) + (v2618 * ((v2620 * v2628) - (v2626 * v2622))))), 1e-30f);
									let v2631 = max(((v2619 * ((v2620 * v2624) - (v2623 * v2621))) + ((v2617 * ((v2621 * v2625) - (v2624 * v2622))) + (v2618 * ((v2623 * v2622) - (v2620 * v2625))))), 1e-30f);
									let v2632 = (1f / (v2631 + (v2629 + v2630)));
									let v2633 = (v2629 * v2632);
									let v2634 = (v2630 * v2632);
									let v2635 = (v2631 * v2632);
									let v2636 = colliders_[v2527 + 2u];
									let v2637 = v2636.x + v2565;
									let v2638 = pool_[v2637 * 4u];
									let v2639 = pool_[v2637 * 4u + 1u];
									let v2640 = pool_[v2637 * 4u + 2u];
									let v2641 = pool_[v2637 * 4u + 4u];
									let v2642 = pool_[v2637 * 4u + 5u];
									let v2643 = pool_[v2637 * 4u + 6u];
									let v2644 = pool_[v2637 * 4u + 8u];
									let v2645 = pool_[v2637 * 4u + 9u];
									let v2646 = pool_[v2637 * 4u + 10u];
									let v2647 = ((bitcast<f32>(v2644) * v2635) + ((bitcast<f32>(v2638) * v2633) + (bitcast<f32>(v2641) * v2634)));
									let v2648 = ((bitcast<f32>(v2645) * v2635) + ((bitcast<f32>(v2639) * v2633) + (bitcast<f32>(v2642) * v2634)));
									let v2649 = ((bitcast<f32>(v2646) * v2635) + ((bitcast<f32>(v2640) * v2633) + (bitcast<f32>(v2643) * v2634)));
									let v2650 = colliders_[v2527 + 5u];
									let v2651 = colliders_[v2527 + 6u];
									let v2652 = (((bitcast<f32>(v2650.x) * v2647) + (bitcast<f32>(v2650.w) * v2648)) + (v2649 * bitcast<f32>(v2651.z)));
									let v2653 = (((bitcast<f32>(v2650.y) * v2647) + (bitcast<f32>(v2651.x) * v2648)) + (v2649 * bitcast<f32>(v2651.w)));
									let v2654 = (((bitcast<f32>(v2650.z) * v2647) + (bitcast<f32>(v2651.y) * v2648)) + (v2649 * bitcast<f32>(v2605.x)));
									v2544 = (((v2551 * v2652) + (v2555 * v2653)) + (v2560 * v2654));
									v2545 = (((v2549 * v2652) + (v2554 * v2653)) + (v2559 * v2654));
									v2546 = (((v2548 * v2652) + (v2553 * v2653)) + (v2558 * v2654));
								}
								let v2655 = (v2540 + v2546);
								let v2656 = (v2541 + v2545);
								let v2657 = (v2542 + v2544);
								let v2658 = (v817 - v2655);
								let v2659 = (v816 - v2656);
								let v2660 = (v815 - v2657);
								let v2661 = (((v2660 * ((v121 * (v818 - v159)) - v2657)) + ((v2658 * ((v121 * (v820 - v157)) - v2655)) + (v2659 * ((v121 * (v819 - v158)) - v2656)))) / ((((v2658 * v2658) + (v2659 * v2659)) + (v2660 * v2660)) + 1e-20f));
								let v2662 = (min(max(v2661, 0f), 1f) + (-1f));
								let v2663 = (v2658 * v2662);
								let v2664 = (v2659 * v2662);
								let v2665 = (v2660 * v2662);
								let v2666 = (v817 + v2663);
								let v2667 = (v816 + v2664);
								let v2668 = (v815 + v2665);
								let v2669 = (v166 * v2663);
								let v2670 = (v166 * v2664);
								let v2671 = (v166 * v2665);
								let v2672 = colliders_[v2527 + 24u];
								let v2673 = bitcast<f32>(v2672.z);
								if (!(v2673 == 0f)) {
									if (!(((v2671 * v2671) + ((v2669 * v2669) + (v2670 * v2670))) == 0f)) {
										let v2674 = (v820 - v2534);
										let v2675 = (v819 - v2535);
										let v2676 = (v818 - v2536);
										let v2677 = (1f / v2673);
										let v2678 = (v2677 * ((v2676 * v2670) - (v2675 * v2671)));
										let v2679 = (v2677 * ((v2674 * v2671) - (v2676 * v2669)));
										let v2680 = (v2677 * ((v2675 * v2669) - (v2674 * v2670)));
										let v2681 = v27 * 2u + v2526 * 31u;
										let v2682 = wide_from_float(min(max((v2669 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2683 = u32(atomicAdd(&impulse_sums_[v2681 * 2u], u32(v2682.x)));
										let v2684 = (u32((v2683 > (v2682.x ^ 4294967295u))) + vec2u(v2682.y >> 0u, 0u).x);
										if (v2684 != 0u) {
											atomicAdd(&impulse_sums_[v2681 * 2u + 1u], u32(v2684));
										}
										let v2685 = wide_from_float(min(max((v2670 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2686 = u32(atomicAdd(&impulse_sums_[v2681 * 2u + 2u], u32(v2685.x)));
										let v2687 = (u32((v2686 > (v2685.x ^ 4294967295u))) + vec2u(v2685.y >> 0u, 0u).x);
										if (v2687 != 0u) {
											atomicAdd(&impulse_sums_[v2681 * 2u + 3u], u32(v2687));
										}
										let v2688 = wide_from_float(min(max((v2671 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2689 = u32(atomicAdd(&impulse_sums_[v2681 * 2u + 4u], u32(v2688.x)));
										let v2690 = (u32((v2689 > (v2688.x ^ 4294967295u))) + vec2u(v2688.y >> 0u, 0u).x);
										if (v2690 != 0u) {
											atomicAdd(&impulse_sums_[v2681 * 2u + 5u], u32(v2690));
										}
										let v2691 = wide_from_float(min(max((v2678 * 16777216f), (-1e+15f)), 1e+15f));
										let v2692 = u32(atomicAdd(&impulse_sums_[v2681 * 2u + 6u], u32(v2691.x)));
										let v2693 = (u32((v2692 > (v2691.x ^ 4294967295u))) + vec2u(v2691.y >> 0u, 0u).x);
										if (v2693 != 0u) {
											atomicAdd(&impulse_sums_[v2681 * 2u + 7u], u32(v2693));
										}
										let v2694 = wide_from_float(min(max((v2679 * 16777216f), (-1e+15f)), 1e+15f));
										let v2695 = u32(atomicAdd(&impulse_sums_[v2681 * 2u + 8u], u32(v2694.x)));
										let v2696 = (u32((v2695 > (v2694.x ^ 4294967295u))) + vec2u(v2694.y >> 0u, 0u).x);
										if (v2696 != 0u) {
											atomicAdd(&impulse_sums_[v2681 * 2u + 9u], u32(v2696));
										}
										let v2697 = wide_from_float(min(max((v2680 * 16777216f), (-1e+15f)), 1e+15f));
										let v2698 = u32(atomicAdd(&impulse_sums_[v2681 * 2u + 10u], u32(v2697.x)));
										let v2699 = (u32((v2698 > (v2697.x ^ 4294967295u))) + vec2u(v2697.y >> 0u, 0u).x);
										if (v2699 != 0u) {
											atomicAdd(&impulse_sums_[v2681 * 2u + 11u], u32(v2699));
										}
									}
								}
								v2523 = v2668;
								v2524 = v2667;
								v2525 = v2666;
							}
							v2428 = v2523;
							v2429 = v2524;
							v2430 = v2525;
						}
						v2424 = v2430;
						v2425 = v2429;
						v2426 = v2428;
					}
					point_[v155] = vec4u(bitcast<u32>(v820), bitcast<u32>(v819), bitcast<u32>(v818), v156.w);
					motion_[v160] = vec4u(bitcast<u32>(v2424), bitcast<u32>(v2425), bitcast<u32>(v2426), v161.w);
					if v122 {
						let v2700 = state_[v7];
						if (v143 < v2700.x) {
							var v2701 = true;
							if v380 {
								var v2702 = 2.5f;
								var v2703 = false;
								if v11 {
									v2702 = 3.2f;
									v2703 = ((materials_[v165 + 4u].x == 0u) & (materials_[v165 + 4u].w != 2u));
								}
								let v2704 = (!v2703);
								let v2705 = point_[v155];
								let v2706 = bitcast<f32>(v2705.x);
								let v2707 = bitcast<f32>(v2705.y);
								let v2708 = bitcast<f32>(v2705.z);
								let v2709 = (v23 * v2702);
								let v2710 = (v2709 * v2709);
								let v2711 = max(max((v87 - v2706), ((v2706 - v90) + 0f)), 0f);
								let v2712 = max(max((v88 - v2707), ((v2707 - v91) + 0f)), 0f);
								let v2713 = max(max((v89 - v2708), ((v2708 - v92) + 0f)), 0f);
								let v2714 = (((v2711 * v2711) + (v2712 * v2712)) + (v2713 * v2713));
								let v2715 = (!(v2714 >= v2710));
								let v2716 = sqrt(v2714);
								var v2717 = 0u;
								var v2718 = 3e+38f;
								var v2719 = 0u;
								var v2720 = v2709;
								var v2721 = 0u;
								var v2722 = f32();
								var v2723 = u32();
								var v2724 = f32();
								var v2725 = f32();
								loop {
									let v2726 = v2717;
									let v2727 = v2718;
									let v2728 = v2719;
									let v2729 = v2720;
									let v2730 = v2721;
									var v2731 = v2727;
									var v2732 = v2728;
									var v2733 = v2729;
									var v2734 = 0u;
									var v2735 = 3e+38f;
									if v86 {
										var v2736 = v2716;
										var v2737 = 0u;
										var v2738 = v2729;
										var v2739 = v2728;
										var v2740 = v2727;
										if v2715 {
											let v2741 = collider_bvh_[v93];
											let v2742 = collider_bvh_[v93 + 1u];
											let v2743 = max(max((bitcast<f32>(v2741.x) - v2706), ((v2706 - bitcast<f32>(v2742.x)) + 0f)), 0f);
											let v2744 = max(max((bitcast<f32>(v2741.y) - v2707), ((v2707 - bitcast<f32>(v2742.y)) + 0f)), 0f);
											let v2745 = max(max((bitcast<f32>(v2741.z) - v2708), ((v2708 - bitcast<f32>(v2742.z)) + 0f)), 0f);
											let v2746 = (v2730 == 0u);
											var v2747 = v2727;
											var v2748 = v2728;
											var v2749 = v2729;
											var v2750 = 0u;
											var v2751 = (((v2743 * v2743) + (v2744 * v2744)) + (v2745 * v2745));
											var v2752 = (v2742.w | (v2741.w << 3u));
											var v2753 = 3e+38f;
											var v2754 = 0u;
											var v2755 = f32();
											var v2756 = u32();
											var v2757 = f32();
											var v2758 = u32();
											var v2759 = f32();
											loop {
												let v2760 = v2747;
												let v2761 = v2748;
												let v2762 = v2749;
												let v2763 = v2750;
												let v2764 = v2751;
												let v2765 = v2752;
												let v2766 = v2753;
												let v2767 = v2754;
												let v2768 = (v2764 < v2710);
												let v2769 = (v2765 & 7u);
												var v2770 = v2764;
												var v2771 = v2765;
												var v2772 = v2766;
												var v2773 = v2767;
												var v2774 = v2768;
												var v2775 = v2769;
												if (v2768 & (v2769 == 0u)) {
													var v2776 = v2767;
													var v2777 = v2766;
													var v2778 = v2765;
													var v2779 = f32();
													var v2780 = u32();
													var v2781 = bool();
													var v2782 = u32();
													var v2783 = u32();
													var v2784 = f32();
													loop {
														let v2785 = v2776;
														let v2786 = v2777;
														let v2787 = v2778;
														let v2788 = v93 + (v2787 >> 3u) * 2u;
														let v2789 = collider_bvh_[v2788];
														let v2790 = collider_bvh_[v2788 + 1u];
														let v2791 = (v2790.w | (v2789.w << 3u));
														let v2792 = max(max((bitcast<f32>(v2789.x) - v2706), ((v2706 - bitcast<f32>(v2790.x)) + 0f)), 0f);
														let v2793 = max(max((bitcast<f32>(v2789.y) - v2707), ((v2707 - bitcast<f32>(v2790.y)) + 0f)), 0f);
														let v2794 = max(max((bitcast<f32>(v2789.z) - v2708), ((v2708 - bitcast<f32>(v2790.z)) + 0f)), 0f);
														let v2795 = (((v2792 * v2792) + (v2793 * v2793)) + (v2794 * v2794));
														let v2796 = collider_bvh_[v2788 + 2u];
														let v2797 = collider_bvh_[v2788 + 3u];
														let v2798 = (v2797.w | (v2796.w << 3u));
														let v2799 = max(max((bitcast<f32>(v2796.x) - v2706), ((v2706 - bitcast<f32>(v2797.x)) + 0f)), 0f);
														let v2800 = max(max((bitcast<f32>(v2796.y) - v2707), ((v2707 - bitcast<f32>(v2797.y)) + 0f)), 0f);
														let v2801 = max(max((bitcast<f32>(v2796.z) - v2708), ((v2708 - bitcast<f32>(v2797.z)) + 0f)), 0f);
														let v2802 = (((v2799 * v2799) + (v2800 * v2800)) + (v2801 * v2801));
														let v2803 = (v2795 <= v2802);
														let v2804 = select(v2795, v2802, v2803);
														let v2805 = select(v2798, v2791, v2803);
														let v2806 = select(v2802, v2795, v2803);
														var v2807 = f32();
														var v2808 = true;
														if (!(v2804 < v2710)) {
															v2807 = min(v2804, v2786);
															v2808 = false;
														}
														var v2809 = v2807;
														var v2810 = v2785;
														if v2808 {
															stack[v2785 * 2u] = select(v2791, v2798, v2803);
															stack[v2785 * 2u + 1u] = bitcast<u32>(v2804);
															v2809 = v2786;
															v2810 = (v2785 + 1u);
														}
														let v2811 = (v2806 < v2710);
														let v2812 = (v2805 & 7u);
														if (!(v2811 & (v2812 == 0u))) {
															v2779 = v2809;
															v2780 = v2810;
															v2781 = v2811;
															v2782 = v2812;
															v2783 = v2805;
															v2784 = v2806;
															break;
														}
														else {
															v2776 = v2810;
															v2777 = v2809;
															v2778 = v2805;
															continue;
														}
													}
													v2770 = v2784;
													v2771 = v2783;
													v2772 = v2779;
													v2773 = v2780;
													v2774 = v2781;
													v2775 = v2782;
												}
												var v2813 = f32();
												var v2814 = true;
												if (!v2774) {
													v2813 = min(v2770, v2772);
													v2814 = false;
												}
												var v2815 = v2760;
												var v2816 = v2761;
												var v2817 = v2762;
												var v2818 = v2763;
												var v2819 = v2813;
												if v2814 {
													var v2820 = v2763;
													var v2821 = v2762;
													var v2822 = v2761;
													var v2823 = v2760;
													if (v2775 != 0u) {
														let v2824 = (v2771 >> 3u);
														var v2825 = 0u;
														var v2826 = v2763;
														var v2827 = v2762;
														var v2828 = v2761;
														var v2829 = v2760;
														var v2830 = f32();
														var v2831 = u32();
														var v2832 = f32();
														var v2833 = u32();
														loop {
															let v2834 = v2825;
															let v2835 = v2826;
															let v2836 = v2827;
															let v2837 = v2828;
															let v2838 = v2829;
															let v2839 = (v2834 + v2824);
															let v2840 = v22 + v2839 * 27u;
															let v2841 = colliders_[v2840 + 4u];
															var v2842 = f32();
															var v2843 = u32();
															var v2844 = f32();
															var v2845 = true;
															if (v2841.x != 5u) {
																var v2846 = v2836;
																var v2847 = v2837;
																var v2848 = v2838;
																if v2746 {
																	let v2849 = colliders_[v2840 + 21u];
																	let v2850 = colliders_[v2840 + 22u];
																	let v2851 = (v2706 - bitcast<f32>(v2849.w));
																	let v2852 = (v2707 - bitcast<f32>(v2850.x));
																	let v2853 = (v2708 - bitcast<f32>(v2850.y));
																	let v2854 = colliders_[v2840 + 19u];
																	let v2855 = bitcast<f32>(v2854.z);
																	let v2856 = bitcast<f32>(v2854.w);
																	let v2857 = colliders_[v2840 + 20u];
																	let v2858 = bitcast<f32>(v2857.x);
																	let v2859 = (((v2851 * v2855) + (v2852 * v2856)) + (v2853 * v2858));
																	let v2860 = bitcast<f32>(v2857.y);
																	let v2861 = bitcast<f32>(v2857.z);
																	let v2862 = bitcast<f32>(v2857.w);
																	let v2863 = (((v2851 * v2860) + (v2852 * v2861)) + (v2853 * v2862));
																	let v2864 = bitcast<f32>(v2849.x);
																	let v2865 = bitcast<f32>(v2849.y);
																	let v2866 = bitcast<f32>(v2849.z);
																	let v2867 = (((v2851 * v2864) + (v2852 * v2865)) + (v2853 * v2866));
																	let v2868 = colliders_[v2840 + 4u];
																	let v2869 = bitcast<f32>(v2868.y);
																	let v2870 = bitcast<f32>(v2868.z);
																	let v2871 = bitcast<f32>(v2868.w);
																	var v2872 = f32();
																	var v2873 = f32();
																	var v2874 = f32();
																	var v2875 = f32();
																	var v2876 = false;
																	var v2877 = true;
																	if (i32(v2841.x) >= i32(2u)) {
																		var v2878 = f32();
																		var v2879 = f32();
																		var v2880 = f32();
																		var v2881 = f32();
																		var v2882 = false;
																		var v2883 = true;
																		if (i32(v2841.x) >= i32(3u)) {
																			var v2884 = f32();
																			var v2885 = f32();
																			var v2886 = f32();
																			var v2887 = f32();
																			var v2888 = true;
																			if (v2841.x == 3u) {
																				let v2889 = (v2863 - min(max(v2863, (v2869 - v2870)), (v2870 - v2869)));
																				let v2890 = sqrt(((v2867 * v2867) + ((v2859 * v2859) + (v2889 * v2889))));
																				let v2891 = (v2890 > 1e-12f);
																				let v2892 = (1f / v2890);
																				v2884 = select(0f, (v2867 * v2892), v2891);
																				v2885 = select(1f, (v2889 * v2892), v2891);
																				v2886 = select(0f, (v2859 * v2892), v2891);
																				v2887 = (v2890 - v2869);
																				v2888 = false;
																			}
																			v2878 = v2884;
																			v2879 = v2885;
																			v2880 = v2886;
																			v2881 = v2887;
																			v2882 = v2888;
																			v2883 = false;
																		}
																		var v2893 = v2878;
																		var v2894 = v2879;
																		var v2895 = v2880;
																		var v2896 = v2881;
																		if v2883 {
																			let v2897 = sqrt(((v2859 * v2859) + (v2867 * v2867)));
																			var v2898 = 1f;
																			var v2899 = 0f;
																			if (v2897 > 1e-12f) {
																				v2898 = (v2859 / v2897);
																				v2899 = (v2867 / v2897);
																			}
																			let v2900 = select(1f, (-1f), (v2863 < 0f));
																			let v2901 = (abs(v2897) - v2869);
																			let v2902 = (abs(v2863) - v2870);
																			let v2903 = max(v2901, 0f);
																			let v2904 = max(v2902, 0f);
																			let v2905 = sqrt(((v2904 * v2904) + (v2903 * v2903)));
																			var v2906 = f32();
																			var v2907 = f32();
																			var v2908 = f32();
																			var v2909 = true;
																			if (!(v2905 > 1e-12f)) {
																				var v2910 = v2900;
																				var v2911 = 0f;
																				var v2912 = v2902;
																				if ((!(v2902 >= (-1e+30f))) | (!(v2902 >= v2901))) {
																					let v2913 = (!(v2901 >= (-1e+30f)));
																					v2910 = 0f;
																					v2911 = select(1f, 0f, v2913);
																					v2912 = select(v2901, (-1e+30f), v2913);
																				}
																				v2906 = v2910;
																				v2907 = v2911;
																				v2908 = v2912;
																				v2909 = false;
																			}
																			var v2914 = v2908;
																			var v2915 = v2907;
																			var v2916 = v2906;
																			if v2909 {
																				let v2917 = (1f / v2905);
																				v2914 = v2905;
																				v2915 = (v2903 * v2917);
																				v2916 = ((v2900 * v2904) * v2917);
																			}
																			v2893 = ((v2899 * v2915) + 0f);
																			v2894 = ((v2915 * 0f) + v2916);
																			v2895 = ((v2898 * v2915) + 0f);
																			v2896 = v2914;
																		}
																		v2872 = v2893;
																		v2873 = v2894;
																		v2874 = v2895;
																		v2875 = v2896;
																		v2876 = v2882;
																		v2877 = false;
																	}
																	var v2918 = v2872;
																	var v2919 = v2873;
																	var v2920 = v2874;
																	var v2921 = v2875;
																	var v2922 = false;
																	var v2923 = v2876;
																	if v2877 {
																		var v2924 = f32();
																		var v2925 = f32();
																		var v2926 = f32();
																		var v2927 = f32();
																		var v2928 = true;
																		if (i32(v2841.x) >= i32(1u)) {
																			let v2929 = select(1f, (-1f), (v2859 < 0f));
																			let v2930 = select(1f, (-1f), (v2863 < 0f));
																			let v2931 = select(1f, (-1f), (v2867 < 0f));
																			let v2932 = (abs(v2859) - v2869);
																			let v2933 = (abs(v2863) - v2870);
																			let v2934 = (abs(v2867) - v2871);
																			let v2935 = max(v2932, 0f);
																			let v2936 = max(v2933, 0f);
																			let v2937 = max(v2934, 0f);
																			let v2938 = sqrt((((v2935 * v2935) + (v2936 * v2936)) + (v2937 * v2937)));
																			var v2939 = f32();
																			var v2940 = f32();
																			var v2941 = f32();
																			var v2942 = f32();
																			var v2943 = true;
																			if (!(v2938 > 1e-12f)) {
																				var v2944 = 0f;
																				var v2945 = v2930;
																				var v2946 = 0f;
																				var v2947 = v2933;
																				if select((!(v2933 >= v2934)), true, (!(v2933 >= v2932))) {
																					let v2948 = (!(v2932 >= v2934));
																					v2944 = select(0f, v2931, v2948);
																					v2945 = 0f;
																					v2946 = select(v2929, 0f, v2948);
																					v2947 = select(v2932, v2934, v2948);
																				}
																				v2939 = v2944;
																				v2940 = v2945;
																				v2941 = v2946;
																				v2942 = v2947;
																				v2943 = false;
																			}
																			var v2949 = v2939;
																			var v2950 = v2940;
																			var v2951 = v2941;
																			var v2952 = v2942;
																			if v2943 {
																				let v2953 = (1f / v2938);
																				v2949 = ((v2931 * v2937) * v2953);
																				v2950 = ((v2930 * v2936) * v2953);
																				v2951 = ((v2929 * v2935) * v2953);
																				v2952 = v2938;
																			}
																			v2924 = v2949;
																			v2925 = v2950;
																			v2926 = v2951;
																			v2927 = v2952;
																			v2928 = false;
																		}
																		var v2954 = false;
																		var v2955 = v2876;
																		if v2928 {
																			v2954 = true;
																			v2955 = (v2841.x != 0u);
																		}
																		v2918 = v2924;
																		v2919 = v2925;
																		v2920 = v2926;
																		v2921 = v2927;
																		v2922 = v2954;
																		v2923 = v2955;
																	}
																	var v2956 = v2918;
																	var v2957 = v2919;
																	var v2958 = v2920;
																	var v2959 = v2921;
																	var v2960 = v2922;
																	if v2923 {
																		v2956 = v2871;
																		v2957 = v2870;
																		v2958 = v2869;
																		v2959 = (((v2859 * v2869) + (v2863 * v2870)) + (v2867 * v2871));
																		v2960 = false;
																	}
																	var v2961 = v2959;
																	var v2962 = v2958;
																	var v2963 = v2957;
																	var v2964 = v2956;
																	if v2960 {
																		let v2965 = sqrt((((v2859 * v2859) + (v2863 * v2863)) + (v2867 * v2867)));
																		let v2966 = (v2965 > 1e-12f);
																		let v2967 = (1f / v2965);
																		v2961 = (v2965 - v2869);
																		v2962 = select(0f, (v2859 * v2967), v2966);
																		v2963 = select(1f, (v2863 * v2967), v2966);
																		v2964 = select(0f, (v2867 * v2967), v2966);
																	}
																	var v2968 = v2837;
																	if (v2961 < v2709) {
																		var v2969 = 0f;
																		var v2970 = 0f;
																		var v2971 = 0f;
																		if v2703 {
																			let v2972 = inverseSqrt(max(v2961, 1e-09f));
																			let v2973 = inverseSqrt(max((v2869 + v2961), 1e-09f));
																			var v2974 = false;
																			var v2975 = true;
																			if (i32(v2841.x) >= i32(4u)) {
																				v2974 = (v2841.x != 4u);
																				v2975 = false;
																			}
																			var v2976 = false;
																			var v2977 = v2974;
																			if v2975 {
																				v2976 = true;
																				v2977 = (v2841.x != 1u);
																			}
																			var v2978 = 0f;
																			var v2979 = 0f;
																			var v2980 = 0f;
																			var v2981 = v2976;
																			if v2977 {
																				let v2982 = (v2963 * 0f);
																				let v2983 = (v2982 - v2964);
																				let v2984 = ((v2964 * 0f) - (v2962 * 0f));
																				let v2985 = (v2962 - v2982);
																				let v2986 = inverseSqrt((((v2985 * v2985) + ((v2983 * v2983) + (v2984 * v2984))) + 1e-30f));
																				let v2987 = (v2983 * v2986);
																				let v2988 = (v2984 * v2986);
																				let v2989 = (v2985 * v2986);
																				var v2990 = f32();
																				var v2991 = f32();
																				var v2992 = f32();
																				var v2993 = true;
																				if (!((v2841.x != 0u) & (v2963 == 0f))) {
																					var v2994 = f32();
																					var v2995 = f32();
																					var v2996 = f32();
																					var v2997 = true;
																					if (v2841.x != 2u) {
																						v2994 = (v2964 * v2973);
																						v2995 = (v2963 * v2973);
																						v2996 = (v2962 * v2973);
																						v2997 = false;
																					}
																					var v2998 = v2994;
																					var v2999 = v2995;
																					var v3000 = v2996;
																					if v2997 {
																						v2998 = (v2972 * ((v2962 * v2988) - (v2963 * v2987)));
																						v2999 = (v2972 * ((v2964 * v2987) - (v2962 * v2989)));
																						v3000 = (v2972 * ((v2963 * v2989) - (v2964 * v2988)));
																					}
																					v2990 = v2998;
																					v2991 = v2999;
																					v2992 = v3000;
																					v2993 = false;
																				}
																				var v3001 = v2990;
																				var v3002 = v2991;
																				var v3003 = v2992;
																				if v2993 {
																					v3001 = (v2973 * v2989);
																					v3002 = (v2973 * v2988);
																					v3003 = (v2973 * v2987);
																				}
																				v2978 = v3001;
																				v2979 = v3002;
																				v2980 = v3003;
																				v2981 = false;
																			}
																			var v3004 = v2978;
																			var v3005 = v2979;
																			var v3006 = v2980;
																			if v2981 {
																				let v3007 = select(0f, 1f, (v2962 == 0f));
																				let v3008 = select(0f, 1f, (v2963 == 0f));
																				let v3009 = select(0f, 1f, (v2964 == 0f));
																				let v3010 = ((v3007 + v3008) + v3009);
																				var v3011 = f32();
																				var v3012 = f32();
																				var v3013 = f32();
																				var v3014 = true;
																				if (!(v3010 == 0f)) {
																					var v3015 = 0f;
																					var v3016 = 0f;
																					var v3017 = 0f;
																					if (v3010 == 1f) {
																						v3015 = (((v2962 * v3008) - (v2963 * v3007)) * v2972);
																						v3016 = (((v2964 * v3007) - (v2962 * v3009)) * v2972);
																						v3017 = (((v2963 * v3009) - (v2964 * v3008)) * v2972);
																					}
																					v3011 = v3015;
																					v3012 = v3016;
																					v3013 = v3017;
																					v3014 = false;
																				}
																				var v3018 = v3011;
																				var v3019 = v3012;
																				var v3020 = v3013;
																				if v3014 {
																					v3018 = (v2964 * v2972);
																					v3019 = (v2963 * v2972);
																					v3020 = (v2962 * v2972);
																				}
																				v3004 = v3018;
																				v3005 = v3019;
																				v3006 = v3020;
																			}
																			v2969 = v3004;
																			v2970 = v3005;
																			v2971 = v3006;
																		}
																		var v3021 = v2961;
																		var v3022 = true;
																		if v2703 {
																			let v3023 = colliders_[v2840 + 25u];
																			var v3024 = f32();
																			var v3025 = false;
																			if (!(bitcast<f32>(v3023.y) > 0f)) {
																				let v3026 = colliders_[v2840 + 26u];
																				let v3027 = (v123 * bitcast<f32>(v3026.y));
																				let v3028 = (v123 * bitcast<f32>(v3026.z));
																				let v3029 = (v123 * bitcast<f32>(v3026.w));
																				let v3030 = select((v3029 * 1e+06f), v3029, v124);
																				v3024 = (v2961 + (v29 * min((((((v3027 + v3028) + v3030) * 0.7853982f) / (((v3027 * v3030) + ((v3027 * v3028) + (v3028 * v3030))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3025 = true;
																			}
																			v3021 = v3024;
																			v3022 = v3025;
																		}
																		var v3031 = v2837;
																		if v3022 {
																			let v3032 = (((v2855 * v2962) + (v2860 * v2963)) + (v2864 * v2964));
																			let v3033 = (((v2856 * v2962) + (v2861 * v2963)) + (v2865 * v2964));
																			let v3034 = (((v2858 * v2962) + (v2862 * v2963)) + (v2866 * v2964));
																			let v3035 = (((v2855 * v2971) + (v2860 * v2970)) + (v2864 * v2969));
																			let v3036 = (((v2856 * v2971) + (v2861 * v2970)) + (v2865 * v2969));
																			let v3037 = (((v2858 * v2971) + (v2862 * v2970)) + (v2866 * v2969));
																			var v3038 = 0u;
																			var v3039 = true;
																			if (v2837 != 0u) {
																				let v3040 = (v3032 * v3021);
																				let v3041 = (v3033 * v3021);
																				let v3042 = (v3034 * v3021);
																				let v3043 = (!(v2703 & (((v3037 * v3037) + ((v3035 * v3035) + (v3036 * v3036))) == 0f)));
																				var v3044 = 0u;
																				var v3045 = bool();
																				var v3046 = u32();
																				loop {
																					let v3047 = v3044;
																					let v3048 = v3047 * 2u;
																					let v3049 = stack[v3048 * 4u + 67u];
																					let v3050 = bitcast<f32>(v3049);
																					var v3051 = u32();
																					var v3052 = true;
																					var v3053 = v3047;
																					var v3054 = true;
																					if (v3050 <= v3021) {
																						let v3055 = stack[v3048 * 4u + 64u];
																						let v3056 = bitcast<f32>(v3055);
																						let v3057 = stack[v3048 * 4u + 65u];
																						let v3058 = bitcast<f32>(v3057);
																						let v3059 = stack[v3048 * 4u + 66u];
																						let v3060 = bitcast<f32>(v3059);
																						let v3061 = (((v3032 * v3056) + (v3033 * v3058)) + (v3034 * v3060));
																						var v3062 = bool();
																						var v3063 = false;
																						var v3064 = true;
																						if v3043 {
																							var v3065 = bool();
																							var v3066 = false;
																							if (!(v2703 & (v3061 > 0.48f))) {
																								v3065 = ((v3050 - ((v3042 * v3060) + ((v3040 * v3056) + (v3041 * v3058)))) <= (abs(v3050) * 0.3f));
																								v3066 = true;
																							}
																							v3062 = v3065;
																							v3063 = v3066;
																							v3064 = false;
																						}
																						var v3067 = v3062;
																						var v3068 = v3063;
																						if v3064 {
																							v3067 = (v3061 > 0.95f);
																							v3068 = true;
																						}
																						var v3069 = u32();
																						var v3070 = v3064;
																						var v3071 = true;
																						if v3068 {
																							var v3072 = u32();
																							var v3073 = false;
																							var v3074 = true;
																							if (!v3067) {
																								let v3075 = (v3047 + 1u);
																								v3072 = v3075;
																								v3073 = true;
																								v3074 = (v3075 == v2837);
																							}
																							v3069 = v3072;
																							v3070 = v3073;
																							v3071 = v3074;
																						}
																						v3051 = v3069;
																						v3052 = v3070;
																						v3053 = v2837;
																						v3054 = v3071;
																					}
																					if v3054 {
																						v3045 = v3052;
																						v3046 = v3053;
																						break;
																					}
																					else {
																						v3044 = v3051;
																						continue;
																					}
																				}
																				v3038 = v3046;
																				v3039 = v3045;
																			}
																			var v3076 = v2837;
																			if v3039 {
																				var v3077 = v3038;
																				var v3078 = v2839;
																				var v3079 = v3037;
																				var v3080 = v3036;
																				var v3081 = v3035;
																				var v3082 = v3021;
																				var v3083 = v3034;
																				var v3084 = v3033;
																				var v3085 = v3032;
																				if (v3038 < v2837) {
																					let v3086 = (abs(v3021) * 0.3f);
																					var v3087 = v3038;
																					var v3088 = v3038;
																					var v3089 = v2839;
																					var v3090 = v3037;
																					var v3091 = v3036;
																					var v3092 = v3035;
																					var v3093 = v3021;
																					var v3094 = v3034;
																					var v3095 = v3033;
																					var v3096 = v3032;
																					var v3097 = f32();
																					var v3098 = f32();
																					var v3099 = f32();
																					var v3100 = f32();
																					var v3101 = f32();
																					var v3102 = f32();
																					var v3103 = f32();
																					var v3104 = u32();
																					var v3105 = u32();
																					loop {
																						let v3106 = v3087;
																						let v3107 = v3088;
																						let v3108 = v3089;
																						let v3109 = v3090;
																						let v3110 = v3091;
																						let v3111 = v3092;
																						let v3112 = v3093;
																						let v3113 = v3094;
																						let v3114 = v3095;
																						let v3115 = v3096;
																						let v3116 = v3106 * 2u;
																						let v3117 = stack[v3116 * 4u + 64u];
																						let v3118 = bitcast<f32>(v3117);
																						let v3119 = stack[v3116 * 4u + 65u];
																						let v3120 = bitcast<f32>(v3119);
																						let v3121 = stack[v3116 * 4u + 66u];
																						let v3122 = bitcast<f32>(v3121);
																						let v3123 = stack[v3116 * 4u + 67u];
																						let v3124 = bitcast<f32>(v3123);
																						let v3125 = stack[v3116 * 4u + 68u];
																						let v3126 = bitcast<f32>(v3125);
																						let v3127 = stack[v3116 * 4u + 69u];
																						let v3128 = bitcast<f32>(v3127);
																						let v3129 = stack[v3116 * 4u + 70u];
																						let v3130 = bitcast<f32>(v3129);
																						let v3131 = stack[v3116 * 4u + 71u];
																						let v3132 = (((v3032 * v3118) + (v3033 * v3120)) + (v3034 * v3122));
																						var v3133 = false;
																						var v3134 = v2704;
																						if v2703 {
																							v3133 = true;
																							v3134 = (!((((v3126 * v3126) + (v3128 * v3128)) + (v3130 * v3130)) == 0f));
																						}
																						var v3135 = bool();
																						var v3136 = false;
																						var v3137 = v3133;
																						if v3134 {
																							var v3138 = bool();
																							var v3139 = false;
																							if (!(v2703 & (v3132 > 0.48f))) {
																								v3138 = ((v3021 - ((v3034 * (v3122 * v3124)) + ((v3032 * (v3118 * v3124)) + (v3033 * (v3120 * v3124))))) <= v3086);
																								v3139 = true;
																							}
																							v3135 = v3138;
																							v3136 = v3139;
																							v3137 = false;
																						}
																						var v3140 = v3135;
																						var v3141 = v3136;
																						if v3137 {
																							v3140 = (v3132 > 0.95f);
																							v3141 = true;
																						}
																						var v3142 = v3115;
																						var v3143 = v3114;
																						var v3144 = v3113;
																						var v3145 = v3112;
																						var v3146 = v3111;
																						var v3147 = v3110;
																						var v3148 = v3109;
																						var v3149 = v3108;
																						var v3150 = v3107;
																						if v3141 {
																							var v3151 = v3107;
																							var v3152 = v3108;
																							var v3153 = v3109;
																							var v3154 = v3110;
																							var v3155 = v3111;
																							var v3156 = v3112;
																							var v3157 = v3113;
																							var v3158 = v3114;
																							var v3159 = v3115;
																							if (!v3140) {
																								let v3160 = v3107 * 2u;
																								stack[v3160 * 4u + 64u] = bitcast<u32>(v3115);
																								stack[v3160 * 4u + 65u] = bitcast<u32>(v3114);
																								stack[v3160 * 4u + 66u] = bitcast<u32>(v3113);
																								stack[v3160 * 4u + 67u] = bitcast<u32>(v3112);
																								stack[v3160 * 4u + 68u] = bitcast<u32>(v3111);
																								stack[v3160 * 4u + 69u] = bitcast<u32>(v3110);
																								stack[v3160 * 4u + 70u] = bitcast<u32>(v3109);
																								stack[v3160 * 4u + 71u] = v3108;
																								v3151 = (v3107 + 1u);
																								v3152 = v3131;
																								v3153 = v3130;
																								v3154 = v3128;
																								v3155 = v3126;
																								v3156 = v3124;
																								v3157 = v3122;
																								v3158 = v3120;
																								v3159 = v3118;
																							}
																							v3142 = v3159;
																							v3143 = v3158;
																							v3144 = v3157;
																							v3145 = v3156;
																							v3146 = v3155;
																							v3147 = v3154;
																							v3148 = v3153;
																							v3149 = v3152;
																							v3150 = v3151;
																						}
																						let v3161 = (v3106 + 1u);
																						if (v3161 == v2837) {
																							v3097 = v3142;
																							v3098 = v3143;
																							v3099 = v3144;
																							v3100 = v3145;
																							v3101 = v3146;
																							v3102 = v3147;
																							v3103 = v3148;
																							v3104 = v3149;
																							v3105 = v3150;
																							break;
																						}
																						else {
																							v3087 = v3161;
																							v3088 = v3150;
																							v3089 = v3149;
																							v3090 = v3148;
																							v3091 = v3147;
																							v3092 = v3146;
																							v3093 = v3145;
																							v3094 = v3144;
																							v3095 = v3143;
																							v3096 = v3142;
																							continue;
																						}
																					}
																					v3077 = v3105;
																					v3078 = v3104;
																					v3079 = v3103;
																					v3080 = v3102;
																					v3081 = v3101;
																					v3082 = v3100;
																					v3083 = v3099;
																					v3084 = v3098;
																					v3085 = v3097;
																				}
																				var v3162 = v3077;
																				if (v3077 < 4u) {
																					let v3163 = v3077 * 2u;
																					stack[v3163 * 4u + 64u] = bitcast<u32>(v3085);
																					stack[v3163 * 4u + 65u] = bitcast<u32>(v3084);
																					stack[v3163 * 4u + 66u] = bitcast<u32>(v3083);
																					stack[v3163 * 4u + 67u] = bitcast<u32>(v3082);
																					stack[v3163 * 4u + 68u] = bitcast<u32>(v3081);
																					stack[v3163 * 4u + 69u] = bitcast<u32>(v3080);
																					stack[v3163 * 4u + 70u] = bitcast<u32>(v3079);
																					stack[v3163 * 4u + 71u] = v3078;
																					v3162 = (v3077 + 1u);
																				}
																				v3076 = v3162;
																			}
																			v3031 = v3076;
																		}
																		v2968 = v3031;
																	}
																	let v3164 = colliders_[v2840 + 22u];
																	let v3165 = colliders_[v2840 + 23u];
																	let v3166 = bitcast<f32>(v3165.y);
																	let v3167 = bitcast<f32>(v3165.z);
																	let v3168 = bitcast<f32>(v3165.w);
																	let v3169 = colliders_[v2840 + 21u];
																	let v3170 = (v2706 - bitcast<f32>(v3169.w));
																	let v3171 = (v2707 - bitcast<f32>(v3164.x));
																	let v3172 = (v2708 - bitcast<f32>(v3164.y));
																	let v3173 = (bitcast<f32>(v3164.z) + ((v3167 * v3172) - (v3168 * v3171)));
																	let v3174 = (bitcast<f32>(v3164.w) + ((v3168 * v3170) - (v3166 * v3172)));
																	let v3175 = (bitcast<f32>(v3165.x) + ((v3166 * v3171) - (v3167 * v3170)));
																	let v3176 = colliders_[v2840 + 2u];
																	let v3177 = (bitcast<f32>(v3176.z) + (sqrt(((v3175 * v3175) + ((v3173 * v3173) + (v3174 * v3174)))) * 2f));
																	let v3178 = colliders_[v2840 + 24u];
																	let v3179 = (v2961 - (v28 * v3177));
																	v2846 = min(v2836, v3179);
																	v2847 = v2968;
																	v2848 = min(v2838, (v3179 - select(3e+38f, (v125 * v3177), (v3178.w == 4294967295u))));
																}
																v2842 = v2846;
																v2843 = v2847;
																v2844 = v2848;
																v2845 = false;
															}
															var v3180 = v2844;
															var v3181 = v2843;
															var v3182 = v2842;
															var v3183 = v2835;
															if v2845 {
																let v3184 = (v2835 + 1u);
																let v3185 = (v2835 - v2730);
																if (v3185 < 8u) {
																	local0[v3185] = v2839;
																}
																v3180 = v2838;
																v3181 = v2837;
																v3182 = v2836;
																v3183 = v3184;
															}
															let v3186 = (v2834 + 1u);
															if (v3186 == v2775) {
																v2830 = v3180;
																v2831 = v3181;
																v2832 = v3182;
																v2833 = v3183;
																break;
															}
															else {
																v2825 = v3186;
																v2826 = v3183;
																v2827 = v3182;
																v2828 = v3181;
																v2829 = v3180;
																continue;
															}
														}
														v2820 = v2833;
														v2821 = v2832;
														v2822 = v2831;
														v2823 = v2830;
													}
													v2815 = v2823;
													v2816 = v2822;
													v2817 = v2821;
													v2818 = v2820;
													v2819 = v2772;
												}
												var v3187 = u32();
												var v3188 = u32();
												var v3189 = f32();
												var v3190 = true;
												if (v2773 != 0u) {
													let v3191 = (v2773 + 4294967295u);
													let v3192 = stack[v3191 * 2u];
													let v3193 = stack[v3191 * 2u + 1u];
													v3187 = v3191;
													v3188 = v3192;
													v3189 = bitcast<f32>(v3193);
													v3190 = false;
												}
												if v3190 {
													v2755 = v2815;
													v2756 = v2816;
													v2757 = v2817;
													v2758 = v2818;
													v2759 = v2819;
													break;
												}
												else {
													v2747 = v2815;
													v2748 = v2816;
													v2749 = v2817;
													v2750 = v2818;
													v2751 = v3189;
													v2752 = v3188;
													v2753 = v2819;
													v2754 = v3187;
													continue;
												}
											}
											v2736 = sqrt(v2759);
											v2737 = v2758;
											v2738 = v2757;
											v2739 = v2756;
											v2740 = v2755;
										}
										v2731 = v2740;
										v2732 = v2739;
										v2733 = v2738;
										v2734 = v2737;
										v2735 = v2736;
									}
									var v3194 = v2733;
									var v3195 = v2732;
									var v3196 = v2731;
									if (v2734 != v2730) {
										let v3197 = min(max((v2734 + v2726), 1u), 8u);
										var v3198 = 0u;
										var v3199 = v2733;
										var v3200 = v2732;
										var v3201 = v2731;
										var v3202 = f32();
										var v3203 = f32();
										var v3204 = u32();
										loop {
											let v3205 = v3198;
											let v3206 = v3199;
											let v3207 = v3200;
											let v3208 = v3201;
											let v3209 = local0[v3205];
											let v3210 = v22 + v3209 * 27u;
											let v3211 = colliders_[v3210 + 21u];
											let v3212 = colliders_[v3210 + 22u];
											let v3213 = colliders_[v3210 + 19u];
											let v3214 = bitcast<f32>(v3213.z);
											let v3215 = bitcast<f32>(v3213.w);
											let v3216 = colliders_[v3210 + 20u];
											let v3217 = bitcast<f32>(v3216.x);
											let v3218 = bitcast<f32>(v3216.y);
											let v3219 = bitcast<f32>(v3216.z);
											let v3220 = bitcast<f32>(v3216.w);
											let v3221 = bitcast<f32>(v3211.x);
											let v3222 = bitcast<f32>(v3211.y);
											let v3223 = bitcast<f32>(v3211.z);
											let v3224 = colliders_[v3210 + 5u];
											let v3225 = bitcast<f32>(v3224.x);
											let v3226 = bitcast<f32>(v3224.y);
											let v3227 = bitcast<f32>(v3224.z);
											let v3228 = bitcast<f32>(v3224.w);
											let v3229 = colliders_[v3210 + 6u];
											let v3230 = bitcast<f32>(v3229.x);
											let v3231 = bitcast<f32>(v3229.y);
											let v3232 = bitcast<f32>(v3229.z);
											let v3233 = bitcast<f32>(v3229.w);
											let v3234 = colliders_[v3210 + 7u];
											let v3235 = bitcast<f32>(v3234.x);
											let v3236 = colliders_[v3210 + 2u];
											let v3237 = bitcast<f32>(v3234.y);
											let v3238 = bitcast<f32>(v3234.z);
											let v3239 = bitcast<f32>(v3234.w);
											let v3240 = colliders_[v3210 + 8u];
											let v3241 = bitcast<f32>(v3240.x);
											let v3242 = bitcast<f32>(v3240.y);
											let v3243 = bitcast<f32>(v3240.z);
											let v3244 = bitcast<f32>(v3240.w);
											let v3245 = colliders_[v3210 + 9u];
											let v3246 = bitcast<f32>(v3245.x);
											let v3247 = bitcast<f32>(v3245.y);
											let v3248 = bitcast<f32>(v3245.z);
											let v3249 = bitcast<f32>(v3245.w);
											let v3250 = colliders_[v3210 + 10u];
											let v3251 = bitcast<f32>(v3250.x);
											let v3252 = (v2706 - bitcast<f32>(v3211.w));
											let v3253 = (v2707 - bitcast<f32>(v3212.x));
											let v3254 = (v2708 - bitcast<f32>(v3212.y));
											let v3255 = (((v3252 * v3214) + (v3253 * v3215)) + (v3254 * v3217));
											let v3256 = (((v3252 * v3218) + (v3253 * v3219)) + (v3254 * v3220));
											let v3257 = (((v3252 * v3221) + (v3253 * v3222)) + (v3254 * v3223));
											let v3258 = select(0f, (bitcast<f32>(v3236.w) + 0f), (bitcast<f32>(v3236.z) > 0f));
											let v3259 = (((v3255 * v3237) + (v3256 * v3241)) + (v3257 * v3244));
											let v3260 = (((v3255 * v3238) + (v3256 * v3242)) + (v3257 * v3246));
											let v3261 = (((v3255 * v3239) + (v3256 * v3243)) + (v3257 * v3247));
											let v3262 = colliders_[v3210 + 3u];
											let v3263 = colliders_[v3210];
											let v3264 = v3263.x + (v3262.x * u32(min(max((bitcast<f32>(v3262.y) * v3258), 0f), 7f))) * 2u;
											let v3265 = pool_[v3264 * 4u];
											let v3266 = pool_[v3264 * 4u + 1u];
											let v3267 = pool_[v3264 * 4u + 2u];
											let v3268 = pool_[v3264 * 4u + 3u];
											let v3269 = pool_[v3264 * 4u + 4u];
											let v3270 = pool_[v3264 * 4u + 5u];
											let v3271 = pool_[v3264 * 4u + 6u];
											let v3272 = pool_[v3264 * 4u + 7u];
											let v3273 = (v3248 * max(max((bitcast<f32>(v3265) - v3259), ((v3259 - bitcast<f32>(v3269)) + 0f)), 0f));
											let v3274 = (v3249 * max(max((bitcast<f32>(v3266) - v3260), ((v3260 - bitcast<f32>(v3270)) + 0f)), 0f));
											let v3275 = (v3251 * max(max((bitcast<f32>(v3267) - v3261), ((v3261 - bitcast<f32>(v3271)) + 0f)), 0f));
											let v3276 = (!(v3258 == 0f));
											let v3277 = (!((((v3232 * ((v3226 * v3231) - (v3227 * v3230))) + (((v3227 * v3228) - (v3225 * v3231)) * v3233)) + (((v3225 * v3230) - (v3226 * v3228)) * v3235)) > 0f));
											var v3278 = 0f;
											var v3279 = false;
											var v3280 = 0u;
											var v3281 = false;
											var v3282 = 0f;
											var v3283 = 0f;
											var v3284 = 0f;
											var v3285 = v2710;
											var v3286 = false;
											var v3287 = (((v3273 * v3273) + (v3274 * v3274)) + (v3275 * v3275));
											var v3288 = (v3272 | (v3268 << 3u));
											var v3289 = 3e+38f;
											var v3290 = 0u;
											var v3291 = f32();
											var v3292 = bool();
											var v3293 = u32();
											var v3294 = bool();
											var v3295 = f32();
											var v3296 = f32();
											var v3297 = f32();
											var v3298 = f32();
											var v3299 = bool();
											var v3300 = f32();
											var v3301 = bool();
											loop {
												let v3302 = v3278;
												let v3303 = v3279;
												let v3304 = v3280;
												let v3305 = v3281;
												let v3306 = v3282;
												let v3307 = v3283;
												let v3308 = v3284;
												let v3309 = v3285;
												let v3310 = v3286;
												let v3311 = v3287;
												let v3312 = v3288;
												let v3313 = v3289;
												let v3314 = v3290;
												let v3315 = (v3311 < v3309);
												let v3316 = (v3312 & 7u);
												var v3317 = v3311;
												var v3318 = v3312;
												var v3319 = v3313;
												var v3320 = v3314;
												var v3321 = v3315;
												var v3322 = v3316;
												if (v3315 & (v3316 == 0u)) {
													var v3323 = v3314;
													var v3324 = v3313;
													var v3325 = v3312;
													var v3326 = f32();
													var v3327 = u32();
													var v3328 = bool();
													var v3329 = u32();
													var v3330 = u32();
													var v3331 = f32();
													loop {
														let v3332 = v3323;
														let v3333 = v3324;
														let v3334 = v3325;
														let v3335 = v3264 + (v3334 >> 3u) * 2u;
														let v3336 = pool_[v3335 * 4u];
														let v3337 = pool_[v3335 * 4u + 1u];
														let v3338 = pool_[v3335 * 4u + 2u];
														let v3339 = pool_[v3335 * 4u + 3u];
														let v3340 = pool_[v3335 * 4u + 4u];
														let v3341 = pool_[v3335 * 4u + 5u];
														let v3342 = pool_[v3335 * 4u + 6u];
														let v3343 = pool_[v3335 * 4u + 7u];
														let v3344 = (v3343 | (v3339 << 3u));
														let v3345 = (v3248 * max(max((bitcast<f32>(v3336) - v3259), ((v3259 - bitcast<f32>(v3340)) + 0f)), 0f));
														let v3346 = (v3249 * max(max((bitcast<f32>(v3337) - v3260), ((v3260 - bitcast<f32>(v3341)) + 0f)), 0f));
														let v3347 = (v3251 * max(max((bitcast<f32>(v3338) - v3261), ((v3261 - bitcast<f32>(v3342)) + 0f)), 0f));
														let v3348 = (((v3345 * v3345) + (v3346 * v3346)) + (v3347 * v3347));
														let v3349 = pool_[v3335 * 4u + 8u];
														let v3350 = pool_[v3335 * 4u + 9u];
														let v3351 = pool_[v3335 * 4u + 10u];
														let v3352 = pool_[v3335 * 4u + 11u];
														let v3353 = pool_[v3335 * 4u + 12u];
														let v3354 = pool_[v3335 * 4u + 13u];
														let v3355 = pool_[v3335 * 4u + 14u];
														let v3356 = pool_[v3335 * 4u + 15u];
														let v3357 = (v3356 | (v3352 << 3u));
														let v3358 = (v3248 * max(max((bitcast<f32>(v3349) - v3259), ((v3259 - bitcast<f32>(v3353)) + 0f)), 0f));
														let v3359 = (v3249 * max(max((bitcast<f32>(v3350) - v3260), ((v3260 - bitcast<f32>(v3354)) + 0f)), 0f));
														let v3360 = (v3251 * max(max((bitcast<f32>(v3351) - v3261), ((v3261 - bitcast<f32>(v3355)) + 0f)), 0f));
														let v3361 = (((v3358 * v3358) + (v3359 * v3359)) + (v3360 * v3360));
														let v3362 = (v3348 <= v3361);
														let v3363 = select(v3348, v3361, v3362);
														let v3364 = select(v3357, v3344, v3362);
														let v3365 = select(v3361, v3348, v3362);
														var v3366 = f32();
														var v3367 = true;
														if (!(v3363 < v3309)) {
															v3366 = min(v3363, v3333);
															v3367 = false;
														}
														var v3368 = v3366;
														var v3369 = v3332;
														if v3367 {
															stack[v3332 * 2u] = select(v3344, v3357, v3362);
															stack[v3332 * 2u + 1u] = bitcast<u32>(v3363);
															v3368 = v3333;
															v3369 = (v3332 + 1u);
														}
														let v3370 = (v3365 < v3309);
														let v3371 = (v3364 & 7u);
														if (!(v3370 & (v3371 == 0u))) {
															v3326 = v3368;
															v3327 = v3369;
															v3328 = v3370;
															v3329 = v3371;
															v3330 = v3364;
															v3331 = v3365;
															break;
														}
														else {
															v3323 = v3369;
															v3324 = v3368;
															v3325 = v3364;
															continue;
														}
													}
													v3317 = v3331;
													v3318 = v3330;
													v3319 = v3326;
													v3320 = v3327;
													v3321 = v3328;
													v3322 = v3329;
												}
												var v3372 = f32();
												var v3373 = true;
												if (!v3321) {
													v3372 = min(v3317, v3319);
													v3373 = false;
												}
												var v3374 = v3302;
												var v3375 = v3303;
												var v3376 = v3304;
												var v3377 = v3305;
												var v3378 = v3306;
												var v3379 = v3307;
												var v3380 = v3308;
												var v3381 = v3309;
												var v3382 = v3310;
												var v3383 = v3372;
												if v3373 {
													var v3384 = v3310;
													var v3385 = v3309;
													var v3386 = v3308;
													var v3387 = v3307;
													var v3388 = v3306;
													var v3389 = v3305;
													var v3390 = v3304;
													var v3391 = v3303;
													var v3392 = v3302;
													if (v3322 != 0u) {
														let v3393 = (v3318 >> 3u);
														let v3394 = colliders_[v3210];
														var v3395 = 0u;
														var v3396 = v3309;
														var v3397 = v3308;
														var v3398 = v3307;
														var v3399 = v3306;
														var v3400 = v3305;
														var v3401 = v3304;
														var v3402 = v3303;
														var v3403 = v3302;
														var v3404 = f32();
														var v3405 = bool();
														var v3406 = u32();
														var v3407 = bool();
														var v3408 = f32();
														var v3409 = f32();
														var v3410 = f32();
														var v3411 = f32();
														loop {
															let v3412 = v3395;
															let v3413 = v3396;
															let v3414 = v3397;
															let v3415 = v3398;
															let v3416 = v3399;
															let v3417 = v3400;
															let v3418 = v3401;
															let v3419 = v3402;
															let v3420 = v3403;
															let v3421 = (v3412 + v3393);
															let v3422 = (v3421 * 3u);
															let v3423 = v3394.z + v3422;
															let v3424 = pool_[v3423 * 4u];
															let v3425 = bitcast<f32>(v3424);
															let v3426 = pool_[v3423 * 4u + 1u];
															let v3427 = bitcast<f32>(v3426);
															let v3428 = pool_[v3423 * 4u + 2u];
															let v3429 = bitcast<f32>(v3428);
															let v3430 = pool_[v3423 * 4u + 4u];
															let v3431 = bitcast<f32>(v3430);
															let v3432 = pool_[v3423 * 4u + 5u];
															let v3433 = bitcast<f32>(v3432);
															let v3434 = pool_[v3423 * 4u + 6u];
															let v3435 = bitcast<f32>(v3434);
															let v3436 = pool_[v3423 * 4u + 8u];
															let v3437 = bitcast<f32>(v3436);
															let v3438 = pool_[v3423 * 4u + 9u];
															let v3439 = bitcast<f32>(v3438);
															let v3440 = pool_[v3423 * 4u + 10u];
															let v3441 = bitcast<f32>(v3440);
															var v3442 = v3425;
															var v3443 = v3427;
															var v3444 = v3429;
															var v3445 = v3431;
															var v3446 = v3433;
															var v3447 = v3435;
															var v3448 = v3437;
															var v3449 = v3439;
															var v3450 = v3441;
															if v3276 {
																let v3451 = colliders_[v3210 + 2u];
																let v3452 = v3451.x + v3422;
																let v3453 = pool_[v3452 * 4u];
																let v3454 = pool_[v3452 * 4u + 1u];
																let v3455 = pool_[v3452 * 4u + 2u];
																let v3456 = pool_[v3452 * 4u + 4u];
																let v3457 = pool_[v3452 * 4u + 5u];
																let v3458 = pool_[v3452 * 4u + 6u];
																let v3459 = pool_[v3452 * 4u + 8u];
																let v3460 = pool_[v3452 * 4u + 9u];
																let v3461 = pool_[v3452 * 4u + 10u];
																v3442 = (v3425 - (v3258 * bitcast<f32>(v3453)));
																v3443 = (v3427 - (v3258 * bitcast<f32>(v3454)));
																v3444 = (v3429 - (v3258 * bitcast<f32>(v3455)));
																v3445 = (v3431 - (v3258 * bitcast<f32>(v3456)));
																v3446 = (v3433 - (v3258 * bitcast<f32>(v3457)));
																v3447 = (v3435 - (v3258 * bitcast<f32>(v3458)));
																v3448 = (v3437 - (v3258 * bitcast<f32>(v3459)));
																v3449 = (v3439 - (v3258 * bitcast<f32>(v3460)));
																v3450 = (v3441 - (v3258 * bitcast<f32>(v3461)));
															}
															let v3462 = (v3442 - v3259);
															let v3463 = (v3443 - v3260);
															let v3464 = (v3444 - v3261);
															let v3465 = (v3445 - v3259);
															let v3466 = (v3446 - v3260);
															let v3467 = (v3447 - v3261);
															let v3468 = (v3448 - v3259);
															let v3469 = (v3449 - v3260);
															let v3470 = (v3450 - v3261);
															let v3471 = (v3248 * max(max(min(min(v3462, v3465), v3468), (0f - max(max(v3462, v3465), v3468))), 0f));
															let v3472 = (v3249 * max(max(min(min(v3463, v3466), v3469), (0f - max(max(v3463, v3466), v3469))), 0f));
															let v3473 = (v3251 * max(max(min(min(v3464, v3467), v3470), (0f - max(max(v3464, v3467), v3470))), 0f));
															var v3474 = v3420;
															var v3475 = v3419;
															var v3476 = v3418;
															var v3477 = v3417;
															var v3478 = v3416;
															var v3479 = v3415;
															var v3480 = v3414;
															var v3481 = v3413;
															if (!((((v3471 * v3471) + (v3472 * v3472)) + (v3473 * v3473)) >= v3413)) {
																let v3482 = (((v3225 * v3462) + (v3228 * v3463)) + (v3232 * v3464));
																let v3483 = (((v3226 * v3462) + (v3230 * v3463)) + (v3233 * v3464));
																let v3484 = (((v3227 * v3462) + (v3231 * v3463)) + (v3235 * v3464));
																let v3485 = (((v3225 * v3465) + (v3228 * v3466)) + (v3232 * v3467));
																let v3486 = (((v3226 * v3465) + (v3230 * v3466)) + (v3233 * v3467));
																let v3487 = (((v3227 * v3465) + (v3231 * v3466)) + (v3235 * v3467));
																let v3488 = (((v3225 * v3468) + (v3228 * v3469)) + (v3232 * v3470));
																let v3489 = (((v3226 * v3468) + (v3230 * v3469)) + (v3233 * v3470));
																let v3490 = (((v3227 * v3468) + (v3231 * v3469)) + (v3235 * v3470));
																let v3491 = (v3485 - v3482);
																let v3492 = (v3486 - v3483);
																let v3493 = (v3487 - v3484);
																let v3494 = (v3488 - v3485);
																let v3495 = (v3489 - v3486);
																let v3496 = (v3490 - v3487);
																let v3497 = (v3482 - v3488);
																let v3498 = (v3483 - v3489);
																let v3499 = (v3484 - v3490);
																let v3500 = ((v3492 * v3496) - (v3493 * v3495));
																let v3501 = ((v3493 * v3494) - (v3491 * v3496));
																let v3502 = ((v3491 * v3495) - (v3492 * v3494));
																let v3503 = inverseSqrt((((v3502 * v3502) + ((v3500 * v3500) + (v3501 * v3501))) + 1e-30f));
																let v3504 = (v3500 * v3503);
																let v3505 = (v3501 * v3503);
																let v3506 = (v3502 * v3503);
																let v3507 = ((v3484 * v3506) + ((v3482 * v3504) + (v3483 * v3505)));
																let v3508 = (-v3507);
																var v3509 = v3413;
																var v3510 = v3414;
																var v3511 = v3415;
																var v3512 = v3416;
																var v3513 = v3417;
																var v3514 = v3418;
																var v3515 = v3419;
																var v3516 = v3420;
																if (!((v3507 * v3507) >= v3413)) {
																	let v3517 = ((((((v3482 * v3492) - (v3483 * v3491)) * v3506) + ((((v3483 * v3493) - (v3484 * v3492)) * v3504) + (((v3484 * v3491) - (v3482 * v3493)) * v3505))) > 0f) & (((((v3485 * v3495) - (v3486 * v3494)) * v3506) + ((((v3486 * v3496) - (v3487 * v3495)) * v3504) + (((v3487 * v3494) - (v3485 * v3496)) * v3505))) > 0f));
																	let v3518 = ((((((v3488 * v3498) - (v3489 * v3497)) * v3506) + ((((v3489 * v3499) - (v3490 * v3498)) * v3504) + (((v3490 * v3497) - (v3488 * v3499)) * v3505))) > 0f) & v3517);
																	var v3519 = f32();
																	var v3520 = f32();
																	var v3521 = f32();
																	var v3522 = false;
																	var v3523 = true;
																	if (!v3518) {
																		let v3524 = min(max(((-((v3484 * v3493) + ((v3482 * v3491) + (v3483 * v3492)))) / (((v3493 * v3493) + ((v3491 * v3491) + (v3492 * v3492))) + 1e-36f)), 0f), 1f);
																		let v3525 = (v3482 + (v3491 * v3524));
																		let v3526 = (v3483 + (v3492 * v3524));
																		let v3527 = (v3484 + (v3493 * v3524));
																		let v3528 = min(max(((-((v3487 * v3496) + ((v3485 * v3494) + (v3486 * v3495)))) / (((v3496 * v3496) + ((v3494 * v3494) + (v3495 * v3495))) + 1e-36f)), 0f), 1f);
																		let v3529 = (v3485 + (v3494 * v3528));
																		let v3530 = (v3486 + (v3495 * v3528));
																		let v3531 = (v3487 + (v3496 * v3528));
																		let v3532 = (((v3527 * v3527) + ((v3525 * v3525) + (v3526 * v3526))) < ((v3531 * v3531) + ((v3529 * v3529) + (v3530 * v3530))));
																		let v3533 = select(v3529, v3525, v3532);
																		let v3534 = select(v3530, v3526, v3532);
																		let v3535 = select(v3531, v3527, v3532);
																		let v3536 = min(max(((-((v3490 * v3499) + ((v3488 * v3497) + (v3489 * v3498)))) / (((v3499 * v3499) + ((v3497 * v3497) + (v3498 * v3498))) + 1e-36f)), 0f), 1f);
																		let v3537 = (v3488 + (v3497 * v3536));
																		let v3538 = (v3489 + (v3498 * v3536));
																		let v3539 = (v3490 + (v3499 * v3536));
																		let v3540 = (((v3535 * v3535) + ((v3533 * v3533) + (v3534 * v3534))) < ((v3539 * v3539) + ((v3537 * v3537) + (v3538 * v3538))));
																		let v3541 = select(v3537, v3533, v3540);
																		let v3542 = select(v3538, v3534, v3540);
																		let v3543 = select(v3539, v3535, v3540);
																		v3519 = (-v3543);
																		v3520 = (-v3542);
																		v3521 = (-v3541);
																		v3522 = (((v3543 * v3543) + ((v3541 * v3541) + (v3542 * v3542))) < v3413);
																		v3523 = false;
																	}
																	var v3544 = v3519;
																	var v3545 = v3520;
																	var v3546 = v3521;
																	var v3547 = v3522;
																	if v3523 {
																		v3544 = (v3506 * v3508);
																		v3545 = (v3505 * v3508);
																		v3546 = (v3504 * v3508);
																		v3547 = true;
																	}
																	var v3548 = v3413;
																	var v3549 = v3414;
																	var v3550 = v3415;
																	var v3551 = v3416;
																	var v3552 = v3417;
																	var v3553 = v3418;
																	var v3554 = v3419;
																	var v3555 = v3420;
																	if v3547 {
																		let v3556 = (((v3504 * v3546) + (v3505 * v3545)) + (v3506 * v3544));
																		let v3557 = (((v3546 * v3546) + (v3545 * v3545)) + (v3544 * v3544));
																		let v3558 = (v3557 > 1e-24f);
																		let v3559 = select(v3504, v3546, v3558);
																		let v3560 = select(v3505, v3545, v3558);
																		let v3561 = select(v3506, v3544, v3558);
																		let v3562 = (v3556 * v3556);
																		let v3563 = (v3562 < (v3557 * 0.9999f));
																		var v3564 = 0f;
																		if (v3562 > (v3557 * 0.9f)) {
																			let v3565 = v3423 + u32((v3277 != (!(v3556 > 0f))));
																			let v3566 = pool_[v3565 * 4u + 3u];
																			v3564 = bitcast<f32>(v3566);
																		}
																		v3548 = v3557;
																		v3549 = v3559;
																		v3550 = v3560;
																		v3551 = v3561;
																		v3552 = true;
																		v3553 = v3421;
																		v3554 = v3563;
																		v3555 = v3564;
																	}
																	v3509 = v3548;
																	v3510 = v3549;
																	v3511 = v3550;
																	v3512 = v3551;
																	v3513 = v3552;
																	v3514 = v3553;
																	v3515 = v3554;
																	v3516 = v3555;
																}
																v3474 = v3516;
																v3475 = v3515;
																v3476 = v3514;
																v3477 = v3513;
																v3478 = v3512;
																v3479 = v3511;
																v3480 = v3510;
																v3481 = v3509;
															}
															let v3567 = (v3412 + 1u);
															if (v3567 == v3322) {
																v3404 = v3474;
																v3405 = v3475;
																v3406 = v3476;
																v3407 = v3477;
																v3408 = v3478;
																v3409 = v3479;
																v3410 = v3480;
																v3411 = v3481;
																break;
															}
															else {
																v3395 = v3567;
																v3396 = v3481;
																v3397 = v3480;
																v3398 = v3479;
																v3399 = v3478;
																v3400 = v3477;
																v3401 = v3476;
																v3402 = v3475;
																v3403 = v3474;
																continue;
															}
														}
														v3384 = true;
														v3385 = v3411;
														v3386 = v3410;
														v3387 = v3409;
														v3388 = v3408;
														v3389 = v3407;
														v3390 = v3406;
														v3391 = v3405;
														v3392 = v3404;
													}
													v3374 = v3392;
													v3375 = v3391;
													v3376 = v3390;
													v3377 = v3389;
													v3378 = v3388;
													v3379 = v3387;
													v3380 = v3386;
													v3381 = v3385;
													v3382 = v3384;
													v3383 = v3319;
												}
												let v3568 = (!v3375);
												var v3569 = u32();
												var v3570 = u32();
												var v3571 = f32();
												var v3572 = true;
												if (v3320 != 0u) {
													let v3573 = (v3320 + 4294967295u);
													let v3574 = stack[v3573 * 2u];
													let v3575 = stack[v3573 * 2u + 1u];
													v3569 = v3573;
													v3570 = v3574;
													v3571 = bitcast<f32>(v3575);
													v3572 = false;
												}
												if v3572 {
													v3291 = v3374;
													v3292 = v3375;
													v3293 = v3376;
													v3294 = v3377;
													v3295 = v3378;
													v3296 = v3379;
													v3297 = v3380;
													v3298 = v3381;
													v3299 = v3382;
													v3300 = v3383;
													v3301 = v3568;
													break;
												}
												else {
													v3278 = v3374;
													v3279 = v3375;
													v3280 = v3376;
													v3281 = v3377;
													v3282 = v3378;
													v3283 = v3379;
													v3284 = v3380;
													v3285 = v3381;
													v3286 = v3382;
													v3287 = v3571;
													v3288 = v3570;
													v3289 = v3383;
													v3290 = v3569;
													continue;
												}
											}
											let v3576 = select(select(max(sqrt(v3300), v2709), v2709, v3299), sqrt(v3298), v3294);
											let v3577 = inverseSqrt((((v3295 * v3295) + ((v3296 * v3296) + (v3297 * v3297))) + 1e-30f));
											let v3578 = (v3297 * v3577);
											let v3579 = (v3296 * v3577);
											let v3580 = (v3295 * v3577);
											let v3581 = min(min(v3248, v3249), v3251);
											let v3582 = max(max((((v3225 * v3225) + (v3226 * v3226)) + (v3227 * v3227)), (((v3228 * v3228) + (v3230 * v3230)) + (v3231 * v3231))), (((v3232 * v3232) + (v3233 * v3233)) + (v3235 * v3235)));
											let v3583 = select(0f, v3581, ((v3581 * v3581) > (v3582 * 0.6f)));
											let v3584 = (v3583 * v3291);
											var v3585 = v3207;
											if (v3576 < v2709) {
												var v3586 = u32();
												var v3587 = f32();
												var v3588 = f32();
												var v3589 = f32();
												var v3590 = f32();
												var v3591 = f32();
												var v3592 = f32();
												var v3593 = f32();
												var v3594 = u32();
												var v3595 = u32();
												var v3596 = false;
												var v3597 = true;
												if v2704 {
													let v3598 = ((v3221 * v3580) + ((v3214 * v3578) + (v3218 * v3579)));
													let v3599 = ((v3222 * v3580) + ((v3215 * v3578) + (v3219 * v3579)));
													let v3600 = ((v3223 * v3580) + ((v3217 * v3578) + (v3220 * v3579)));
													let v3601 = (((v3214 * 0f) + (v3218 * 0f)) + (v3221 * 0f));
													let v3602 = (((v3215 * 0f) + (v3219 * 0f)) + (v3222 * 0f));
													let v3603 = (((v3217 * 0f) + (v3220 * 0f)) + (v3223 * 0f));
													let v3604 = ((v3293 << 12u) | v3209);
													var v3605 = 0u;
													var v3606 = true;
													if (v3207 != 0u) {
														let v3607 = (v3576 * v3598);
														let v3608 = (v3576 * v3599);
														let v3609 = (v3576 * v3600);
														var v3610 = 0u;
														var v3611 = bool();
														var v3612 = u32();
														loop {
															let v3613 = v3610;
															let v3614 = v3613 * 2u;
															let v3615 = stack[v3614 * 4u + 67u];
															let v3616 = bitcast<f32>(v3615);
															var v3617 = u32();
															var v3618 = true;
															var v3619 = v3613;
															var v3620 = true;
															if (v3616 <= v3576) {
																let v3621 = stack[v3614 * 4u + 64u];
																let v3622 = stack[v3614 * 4u + 65u];
																let v3623 = stack[v3614 * 4u + 66u];
																var v3624 = u32();
																var v3625 = false;
																var v3626 = true;
																if (!((v3616 - ((v3609 * bitcast<f32>(v3623)) + ((v3607 * bitcast<f32>(v3621)) + (v3608 * bitcast<f32>(v3622))))) <= (abs(v3616) * 0.3f))) {
																	let v3627 = (v3613 + 1u);
																	v3624 = v3627;
																	v3625 = true;
																	v3626 = (v3627 == v3207);
																}
																v3617 = v3624;
																v3618 = v3625;
																v3619 = v3207;
																v3620 = v3626;
															}
															if v3620 {
																v3611 = v3618;
																v3612 = v3619;
																break;
															}
															else {
																v3610 = v3617;
																continue;
															}
														}
														v3605 = v3612;
														v3606 = v3611;
													}
													var v3628 = u32();
													var v3629 = f32();
													var v3630 = f32();
													var v3631 = f32();
													var v3632 = f32();
													var v3633 = f32();
													var v3634 = f32();
													var v3635 = f32();
													var v3636 = u32();
													var v3637 = v3207;
													var v3638 = false;
													if v3606 {
														var v3639 = v3605;
														var v3640 = v3604;
														var v3641 = v3603;
														var v3642 = v3602;
														var v3643 = v3601;
														var v3644 = v3576;
														var v3645 = v3600;
														var v3646 = v3599;
														var v3647 = v3598;
														if (v3605 < v3207) {
															let v3648 = (abs(v3576) * 0.3f);
															var v3649 = v3605;
															var v3650 = v3605;
															var v3651 = v3604;
															var v3652 = v3603;
															var v3653 = v3602;
															var v3654 = v3601;
															var v3655 = v3576;
															var v3656 = v3600;
															var v3657 = v3599;
															var v3658 = v3598;
															var v3659 = f32();
															var v3660 = f32();
															var v3661 = f32();
															var v3662 = f32();
															var v3663 = f32();
															var v3664 = f32();
															var v3665 = f32();
															var v3666 = u32();
															var v3667 = u32();
															loop {
																let v3668 = v3649;
																let v3669 = v3650;
																let v3670 = v3651;
																let v3671 = v3652;
																let v3672 = v3653;
																let v3673 = v3654;
																let v3674 = v3655;
																let v3675 = v3656;
																let v3676 = v3657;
																let v3677 = v3658;
																let v3678 = v3668 * 2u;
																let v3679 = stack[v3678 * 4u + 64u];
																let v3680 = bitcast<f32>(v3679);
																let v3681 = stack[v3678 * 4u + 65u];
																let v3682 = bitcast<f32>(v3681);
																let v3683 = stack[v3678 * 4u + 66u];
																let v3684 = bitcast<f32>(v3683);
																let v3685 = stack[v3678 * 4u + 67u];
																let v3686 = bitcast<f32>(v3685);
																var v3687 = v3677;
																var v3688 = v3676;
																var v3689 = v3675;
																var v3690 = v3674;
																var v3691 = v3673;
																var v3692 = v3672;
																var v3693 = v3671;
																var v3694 = v3670;
																var v3695 = v3669;
																if (!((v3576 - ((v3600 * (v3684 * v3686)) + ((v3598 * (v3680 * v3686)) + (v3599 * (v3682 * v3686))))) <= v3648)) {
																	let v3696 = stack[v3678 * 4u + 71u];
																	let v3697 = stack[v3678 * 4u + 70u];
																	let v3698 = stack[v3678 * 4u + 69u];
																	let v3699 = stack[v3678 * 4u + 68u];
																	let v3700 = v3669 * 2u;
																	stack[v3700 * 4u + 64u] = bitcast<u32>(v3677);
																	stack[v3700 * 4u + 65u] = bitcast<u32>(v3676);
																	stack[v3700 * 4u + 66u] = bitcast<u32>(v3675);
																	stack[v3700 * 4u + 67u] = bitcast<u32>(v3674);
																	stack[v3700 * 4u + 68u] = bitcast<u32>(v3673);
																	stack[v3700 * 4u + 69u] = bitcast<u32>(v3672);
																	stack[v3700 * 4u + 70u] = bitcast<u32>(v3671);
																	stack[v3700 * 4u + 71u] = v3670;
																	v3687 = v3680;
																	v3688 = v3682;
																	v3689 = v3684;
																	v3690 = v3686;
																	v3691 = bitcast<f32>(v3699);
																	v3692 = bitcast<f32>(v3698);
																	v3693 = bitcast<f32>(v3697);
																	v3694 = v3696;
																	v3695 = (v3669 + 1u);
																}
																let v3701 = (v3668 + 1u);
																if (v3701 == v3207) {
																	v3659 = v3687;
																	v3660 = v3688;
																	v3661 = v3689;
																	v3662 = v3690;
																	v3663 = v3691;
																	v3664 = v3692;
																	v3665 = v3693;
																	v3666 = v3694;
																	v3667 = v3695;
																	break;
																}
																else {
																	v3649 = v3701;
																	v3650 = v3695;
																	v3651 = v3694;
																	v3652 = v3693;
																	v3653 = v3692;
																	v3654 = v3691;
																	v3655 = v3690;
																	v3656 = v3689;
																	v3657 = v3688;
																	v3658 = v3687;
																	continue;
																}
															}
															v3639 = v3667;
															v3640 = v3666;
															v3641 = v3665;
															v3642 = v3664;
															v3643 = v3663;
															v3644 = v3662;
															v3645 = v3661;
															v3646 = v3660;
															v3647 = v3659;
														}
														v3628 = v3640;
														v3629 = v3641;
														v3630 = v3642;
														v3631 = v3643;
														v3632 = v3644;
														v3633 = v3645;
														v3634 = v3646;
														v3635 = v3647;
														v3636 = v3639;
														v3637 = v3639;
														v3638 = (v3639 < 4u);
													}
													v3586 = v3628;
													v3587 = v3629;
													v3588 = v3630;
													v3589 = v3631;
													v3590 = v3632;
													v3591 = v3633;
													v3592 = v3634;
													v3593 = v3635;
													v3594 = v3636;
													v3595 = v3637;
													v3596 = v3638;
													v3597 = false;
												}
												var v3702 = v3586;
												var v3703 = v3587;
												var v3704 = v3588;
												var v3705 = v3589;
												var v3706 = v3590;
												var v3707 = v3591;
												var v3708 = v3592;
												var v3709 = v3593;
												var v3710 = v3594;
												var v3711 = v3595;
												var v3712 = v3596;
												if v3597 {
													let v3713 = colliders_[v3210 + 1u];
													let v3714 = (v3293 * 3u);
													let v3715 = v3713.x * 4u + v3714;
													let v3716 = pool_[v3715];
													let v3717 = pool_[v3715 + 1u];
													let v3718 = pool_[v3715 + 2u];
													let v3719 = ((v3717 | v3716) | v3718);
													var v3720 = v3580;
													var v3721 = v3579;
													var v3722 = v3578;
													var v3723 = v3576;
													if ((v3719 & 1073741823u) != 0u) {
														let v3724 = colliders_[v3210];
														let v3725 = (v3257 - (v3576 * v3580));
														let v3726 = (v3256 - (v3576 * v3579));
														let v3727 = (v3255 - (v3576 * v3578));
														let v3728 = v3724.z + v3714;
														let v3729 = pool_[v3728 * 4u];
														let v3730 = bitcast<f32>(v3729);
														let v3731 = pool_[v3728 * 4u + 1u];
														let v3732 = bitcast<f32>(v3731);
														let v3733 = pool_[v3728 * 4u + 2u];
														let v3734 = bitcast<f32>(v3733);
														let v3735 = ((((v3225 * v3730) + (v3228 * v3732)) + (v3232 * v3734)) - v3727);
														let v3736 = ((((v3226 * v3730) + (v3230 * v3732)) + (v3233 * v3734)) - v3726);
														let v3737 = ((((v3227 * v3730) + (v3231 * v3732)) + (v3235 * v3734)) - v3725);
														stack[0u] = bitcast<u32>(v3735);
														stack[1u] = bitcast<u32>(v3736);
														stack[2u] = bitcast<u32>(v3737);
														let v3738 = pool_[v3728 * 4u + 4u];
														let v3739 = bitcast<f32>(v3738);
														let v3740 = pool_[v3728 * 4u + 5u];
														let v3741 = bitcast<f32>(v3740);
														let v3742 = pool_[v3728 * 4u + 6u];
														let v3743 = bitcast<f32>(v3742);
														let v3744 = ((((v3225 * v3739) + (v3228 * v3741)) + (v3232 * v3743)) - v3727);
														let v3745 = ((((v3226 * v3739) + (v3230 * v3741)) + (v3233 * v3743)) - v3726);
														let v3746 = ((((v3227 * v3739) + (v3231 * v3741)) + (v3235 * v3743)) - v3725);
														stack[3u] = bitcast<u32>(v3744);
														stack[4u] = bitcast<u32>(v3745);
														stack[5u] = bitcast<u32>(v3746);
														let v3747 = pool_[v3728 * 4u + 8u];
														let v3748 = bitcast<f32>(v3747);
														let v3749 = pool_[v3728 * 4u + 9u];
														let v3750 = bitcast<f32>(v3749);
														let v3751 = pool_[v3728 * 4u + 10u];
														let v3752 = bitcast<f32>(v3751);
														let v3753 = ((((v3225 * v3748) + (v3228 * v3750)) + (v3232 * v3752)) - v3727);
														let v3754 = ((((v3226 * v3748) + (v3230 * v3750)) + (v3233 * v3752)) - v3726);
														let v3755 = ((((v3227 * v3748) + (v3231 * v3750)) + (v3235 * v3752)) - v3725);
														stack[6u] = bitcast<u32>(v3753);
														stack[7u] = bitcast<u32>(v3754);
														stack[8u] = bitcast<u32>(v3755);
														let v3756 = (v3744 - v3735);
														let v3757 = (v3745 - v3736);
														let v3758 = (v3746 - v3737);
														let v3759 = (v3753 - v3735);
														let v3760 = (v3754 - v3736);
														let v3761 = (v3755 - v3737);
														let v3762 = ((v3757 * v3761) - (v3758 * v3760));
														let v3763 = ((v3758 * v3759) - (v3756 * v3761));
														let v3764 = ((v3756 * v3760) - (v3757 * v3759));
														var v3765 = 1f;
														if v3292 {
															let v3766 = inverseSqrt((((v3764 * v3764) + ((v3762 * v3762) + (v3763 * v3763))) + 1e-30f));
															v3765 = ((v3580 * (v3764 * v3766)) + ((v3578 * (v3762 * v3766)) + (v3579 * (v3763 * v3766))));
														}
														var v3767 = v3578;
														var v3768 = v3579;
														var v3769 = v3580;
														if v3292 {
															let v3770 = inverseSqrt((((v3764 * v3764) + ((v3762 * v3762) + (v3763 * v3763))) + 1e-30f));
															let v3771 = select(1f, (-1f), (v3765 < 0f));
															v3767 = (v3771 * (v3762 * v3770));
															v3768 = (v3771 * (v3763 * v3770));
															v3769 = (v3771 * (v3764 * v3770));
														}
														let v3772 = (((v3225 * v3767) + (v3226 * v3768)) + (v3227 * v3769));
														let v3773 = (((v3228 * v3767) + (v3230 * v3768)) + (v3231 * v3769));
														let v3774 = (((v3232 * v3767) + (v3233 * v3768)) + (v3235 * v3769));
														let v3775 = (v3739 - v3730);
														let v3776 = (v3741 - v3732);
														let v3777 = (v3743 - v3734);
														let v3778 = (v3748 - v3730);
														let v3779 = (v3750 - v3732);
														let v3780 = (v3752 - v3734);
														let v3781 = sqrt(((v3774 * v3774) + ((v3772 * v3772) + (v3773 * v3773))));
														let v3782 = select(v3781, (-v3781), (((((v3775 * v3779) - (v3776 * v3778)) * v3774) + ((((v3776 * v3780) - (v3777 * v3779)) * v3772) + (((v3777 * v3778) - (v3775 * v3780)) * v3773))) < 0f));
														let v3783 = (v3782 * 0.001953125f);
														let v3784 = (!(v3583 == 0f));
														let v3785 = (1f / (((v3762 * v3767) + (v3763 * v3768)) + (v3764 * v3769)));
														var v3786 = 0u;
														var v3787 = f32();
														var v3788 = f32();
														var v3789 = f32();
														var v3790 = f32();
														var v3791 = f32();
														var v3792 = f32();
														var v3793 = f32();
														var v3794 = f32();
														var v3795 = u32();
														loop {
															let v3796 = v3786;
															let v3797 = v3787;
															let v3798 = v3788;
															let v3799 = v3789;
															let v3800 = v3790;
															var v3801 = u32();
															var v3802 = v3800;
															var v3803 = v3799;
															var v3804 = v3798;
															var v3805 = v3797;
															var v3806 = true;
															if (v3796 != 3u) {
																let v3807 = (v3796 + 1u);
																let v3808 = v3715 + v3796;
																let v3809 = pool_[v3808];
																let v3810 = f32(i32(u32(i32((v3809 << 22u)) >> 22u)));
																let v3811 = f32(i32(u32(i32((v3809 << 12u)) >> 22u)));
																let v3812 = f32(i32(u32(i32((v3809 << 2u)) >> 22u)));
																let v3813 = (v3783 * ((v3239 * v3812) + ((v3237 * v3810) + (v3238 * v3811))));
																let v3814 = (v3783 * ((v3243 * v3812) + ((v3241 * v3810) + (v3242 * v3811))));
																let v3815 = (v3783 * ((v3247 * v3812) + ((v3244 * v3810) + (v3246 * v3811))));
																let v3816 = v3796 * 3u;
																stack[v3816 + 9u] = bitcast<u32>(v3813);
																stack[v3816 + 10u] = bitcast<u32>(v3814);
																stack[v3816 + 11u] = bitcast<u32>(v3815);
																let v3817 = (v3784 | (!(((v3815 * v3815) + ((v3813 * v3813) + (v3814 * v3814))) > 0.09f)));
																let v3818 = (!v3817);
																var v3819 = v3576;
																var v3820 = v3578;
																var v3821 = v3579;
																var v3822 = v3580;
																if v3817 {
																	let v3823 = ((v3796 + 2u) % 3u) * 3u;
																	let v3824 = stack[v3823];
																	let v3825 = stack[v3823 + 1u];
																	let v3826 = stack[v3823 + 2u];
																	let v3827 = select(v3807, 0u, (v3807 == 3u)) * 3u;
																	let v3828 = stack[v3827];
																	let v3829 = bitcast<f32>(v3828);
																	let v3830 = stack[v3827 + 1u];
																	let v3831 = bitcast<f32>(v3830);
																	let v3832 = stack[v3827 + 2u];
																	let v3833 = bitcast<f32>(v3832);
																	let v3834 = (bitcast<f32>(v3824) - v3829);
																	let v3835 = (bitcast<f32>(v3825) - v3831);
																	let v3836 = (bitcast<f32>(v3826) - v3833);
																	let v3837 = (v3785 * ((v3768 * v3836) - (v3769 * v3835)));
																	let v3838 = (v3785 * ((v3769 * v3834) - (v3767 * v3836)));
																	let v3839 = (v3785 * ((v3767 * v3835) - (v3768 * v3834)));
																	let v3840 = v3796 * 3u;
																	stack[v3840 + 18u] = bitcast<u32>(v3837);
																	stack[v3840 + 19u] = bitcast<u32>(v3838);
																	stack[v3840 + 20u] = bitcast<u32>(v3839);
																	local2[v3796] = bitcast<u32>((-((v3833 * v3839) + ((v3829 * v3837) + (v3831 * v3838)))));
																	v3819 = v3797;
																	v3820 = v3798;
																	v3821 = v3799;
																	v3822 = v3800;
																}
																v3801 = v3807;
																v3802 = v3822;
																v3803 = v3821;
																v3804 = v3820;
																v3805 = v3819;
																v3806 = v3818;
															}
															if v3806 {
																v3791 = v3802;
																v3792 = v3803;
																v3793 = v3804;
																v3794 = v3805;
																v3795 = v3796;
																break;
															}
															else {
																v3786 = v3801;
																v3787 = v3805;
																v3788 = v3804;
																v3789 = v3803;
																v3790 = v3802;
																continue;
															}
														}
														var v3841 = v3791;
														var v3842 = v3792;
														var v3843 = v3793;
														var v3844 = v3794;
														if (v3795 > 2u) {
															var v3845 = 0u;
															var v3846 = 0f;
															var v3847 = 0f;
															var v3848 = 0f;
															var v3849 = 0f;
															var v3850 = f32();
															var v3851 = f32();
															var v3852 = f32();
															var v3853 = f32();
															loop {
																let v3854 = v3845;
																let v3855 = v3846;
																let v3856 = v3847;
																let v3857 = v3848;
																let v3858 = v3849;
																let v3859 = (v3854 + 1u);
																let v3860 = (v3859 == 3u);
																let v3861 = select(v3859, 0u, v3860);
																let v3862 = v3854 * 3u;
																let v3863 = stack[v3862];
																let v3864 = stack[v3862 + 1u];
																let v3865 = stack[v3862 + 2u];
																let v3866 = v3861 * 3u;
																let v3867 = stack[v3866];
																let v3868 = stack[v3866 + 1u];
																let v3869 = stack[v3866 + 2u];
																let v3870 = (bitcast<f32>(v3863) - bitcast<f32>(v3867));
																let v3871 = (bitcast<f32>(v3864) - bitcast<f32>(v3868));
																let v3872 = (bitcast<f32>(v3865) - bitcast<f32>(v3869));
																let v3873 = v3854 * 3u;
																let v3874 = stack[v3873 + 9u];
																let v3875 = stack[v3873 + 10u];
																let v3876 = stack[v3873 + 11u];
																let v3877 = v3861 * 3u;
																let v3878 = stack[v3877 + 9u];
																let v3879 = stack[v3877 + 10u];
																let v3880 = stack[v3877 + 11u];
																let v3881 = (((v3870 * (bitcast<f32>(v3874) - bitcast<f32>(v3878))) + (v3871 * (bitcast<f32>(v3875) - bitcast<f32>(v3879)))) + (v3872 * (bitcast<f32>(v3876) - bitcast<f32>(v3880))));
																let v3882 = ((v3881 * 0.5f) * min(max((4f - ((abs(v3881) * 4f) / (sqrt((((v3870 * v3870) + (v3871 * v3871)) + (v3872 * v3872))) * 0.7f))), 0f), 1f));
																let v3883 = local2[v3854];
																let v3884 = bitcast<f32>(v3883);
																let v3885 = local2[v3861];
																let v3886 = bitcast<f32>(v3885);
																let v3887 = (v3855 + ((v3884 * v3886) * v3882));
																let v3888 = v3854 * 3u;
																let v3889 = stack[v3888 + 18u];
																let v3890 = stack[v3888 + 19u];
																let v3891 = stack[v3888 + 20u];
																let v3892 = v3861 * 3u;
																let v3893 = stack[v3892 + 18u];
																let v3894 = stack[v3892 + 19u];
																let v3895 = stack[v3892 + 20u];
																let v3896 = (v3856 + (((v3886 * bitcast<f32>(v3889)) + (v3884 * bitcast<f32>(v3893))) * v3882));
																let v3897 = (v3857 + (((v3886 * bitcast<f32>(v3890)) + (v3884 * bitcast<f32>(v3894))) * v3882));
																let v3898 = (v3858 + (((v3886 * bitcast<f32>(v3891)) + (v3884 * bitcast<f32>(v3895))) * v3882));
																if v3860 {
																	v3850 = v3887;
																	v3851 = v3896;
																	v3852 = v3897;
																	v3853 = v3898;
																	break;
																}
																else {
																	v3845 = v3859;
																	v3846 = v3887;
																	v3847 = v3896;
																	v3848 = v3897;
																	v3849 = v3898;
																	continue;
																}
															}
															var v3899 = v3580;
															var v3900 = v3579;
															var v3901 = v3578;
															var v3902 = v3576;
															if (!(v3850 >= 0f)) {
																let v3903 = min(max((((v3850 * 2f) / v126) + 2f), 0f), 1f);
																let v3904 = ((v3769 * v3853) + ((v3768 * v3852) + (v3767 * v3851)));
																let v3905 = (v3767 - ((v3851 - (v3767 * v3904)) * v3903));
																let v3906 = (v3768 - ((v3852 - (v3768 * v3904)) * v3903));
																let v3907 = (v3769 - ((v3853 - (v3769 * v3904)) * v3903));
																let v3908 = inverseSqrt((((v3907 * v3907) + ((v3905 * v3905) + (v3906 * v3906))) + 1e-30f));
																v3899 = (v3907 * v3908);
																v3900 = (v3906 * v3908);
																v3901 = (v3905 * v3908);
																v3902 = (v3576 + (abs(v3765) * min((-v3850), v126)));
															}
															v3841 = v3899;
															v3842 = v3900;
															v3843 = v3901;
															v3844 = v3902;
														}
														v3720 = v3841;
														v3721 = v3842;
														v3722 = v3843;
														v3723 = v3844;
													}
													var v3909 = u32();
													var v3910 = f32();
													var v3911 = f32();
													var v3912 = f32();
													var v3913 = f32();
													var v3914 = f32();
													var v3915 = f32();
													var v3916 = f32();
													var v3917 = u32();
													var v3918 = u32();
													var v3919 = v3596;
													var v3920 = true;
													if v3301 {
														let v3921 = colliders_[v3210];
														let v3922 = v3921.z + v3714;
														let v3923 = ((v3227 * v3580) + ((v3225 * v3578) + (v3226 * v3579)));
														let v3924 = ((v3231 * v3580) + ((v3228 * v3578) + (v3230 * v3579)));
														let v3925 = ((v3235 * v3580) + ((v3232 * v3578) + (v3233 * v3579)));
														let v3926 = pool_[v3922 * 4u];
														let v3927 = bitcast<f32>(v3926);
														let v3928 = pool_[v3922 * 4u + 1u];
														let v3929 = bitcast<f32>(v3928);
														let v3930 = pool_[v3922 * 4u + 2u];
														let v3931 = bitcast<f32>(v3930);
														let v3932 = pool_[v3922 * 4u + 4u];
														let v3933 = pool_[v3922 * 4u + 5u];
														let v3934 = pool_[v3922 * 4u + 6u];
														let v3935 = (bitcast<f32>(v3932) - v3927);
														let v3936 = (bitcast<f32>(v3933) - v3929);
														let v3937 = (bitcast<f32>(v3934) - v3931);
														let v3938 = pool_[v3922 * 4u + 8u];
														let v3939 = pool_[v3922 * 4u + 9u];
														let v3940 = pool_[v3922 * 4u + 10u];
														let v3941 = (bitcast<f32>(v3938) - v3927);
														let v3942 = (bitcast<f32>(v3939) - v3929);
														let v3943 = (bitcast<f32>(v3940) - v3931);
														let v3944 = (((v3925 * ((v3935 * v3942) - (v3936 * v3941))) + ((v3923 * ((v3936 * v3943) - (v3937 * v3942))) + (v3924 * ((v3937 * v3941) - (v3935 * v3943))))) < 0f);
														var v3945 = 0f;
														var v3946 = 0u;
														var v3947 = f32();
														loop {
															let v3948 = v3945;
															let v3949 = v3946;
															let v3950 = (v3949 + v3714);
															let v3951 = (v3949 + 1u);
															let v3952 = (v3951 == 3u);
															let v3953 = (select(v3951, 0u, v3952) + v3714);
															let v3954 = v3921.z + v3953;
															let v3955 = pool_[v3954 * 4u];
															let v3956 = pool_[v3954 * 4u + 1u];
															let v3957 = pool_[v3954 * 4u + 2u];
															let v3958 = v3921.z + v3950;
															let v3959 = pool_[v3958 * 4u];
															let v3960 = pool_[v3958 * 4u + 1u];
															let v3961 = pool_[v3958 * 4u + 2u];
															let v3962 = (bitcast<f32>(v3955) - bitcast<f32>(v3959));
															let v3963 = (bitcast<f32>(v3956) - bitcast<f32>(v3960));
															let v3964 = (bitcast<f32>(v3957) - bitcast<f32>(v3961));
															let v3965 = v3713.x * 4u + v3950;
															let v3966 = pool_[v3965];
															let v3967 = v3713.x * 4u + v3953;
															let v3968 = pool_[v3967];
															let v3969 = ((v3962 * f32(i32((u32(i32((v3966 << 22u)) >> 22u) - u32(i32((v3968 << 22u)) >> 22u))))) + (v3963 * f32(i32((u32(i32((v3966 << 12u)) >> 22u) - u32(i32((v3968 << 12u)) >> 22u))))));
															let v3970 = ((v3964 * f32(i32((u32(i32((v3966 << 2u)) >> 22u) - u32(i32((v3968 << 2u)) >> 22u))))) + v3969);
															let v3971 = max(v3948, (select(v3970, (-v3970), v3944) / (((((v3962 * v3962) + (v3963 * v3963)) + (v3964 * v3964)) * 512f) + 1e-36f)));
															if v3952 {
																v3947 = v3971;
																break;
															}
															else {
																v3945 = v3971;
																v3946 = v3951;
																continue;
															}
														}
														let v3972 = colliders_[v3210 + 25u];
														var v3973 = u32();
														var v3974 = f32();
														var v3975 = f32();
														var v3976 = f32();
														var v3977 = f32();
														var v3978 = f32();
														var v3979 = f32();
														var v3980 = f32();
														var v3981 = u32();
														var v3982 = v3207;
														var v3983 = v3596;
														if (!(bitcast<f32>(v3972.y) > 0f)) {
															let v3984 = (v3947 / sqrt(((v3925 * v3925) + ((v3923 * v3923) + (v3924 * v3924)))));
															let v3985 = select(0f, (-sqrt(v3984)), ((v29 * v3984) > 0.25f));
															let v3986 = (v3580 * v3985);
															let v3987 = (v3579 * v3985);
															let v3988 = (v3578 * v3985);
															let v3989 = colliders_[v3210 + 26u];
															let v3990 = (v123 * bitcast<f32>(v3989.y));
															let v3991 = (v123 * bitcast<f32>(v3989.z));
															let v3992 = (v123 * bitcast<f32>(v3989.w));
															let v3993 = select((v3992 * 1e+06f), v3992, v124);
															let v3994 = (v3723 + (v29 * min((((((v3990 + v3991) + v3993) * 0.7853982f) / (((v3990 * v3993) + ((v3990 * v3991) + (v3991 * v3993))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3995 = (((v3214 * v3722) + (v3218 * v3721)) + (v3221 * v3720));
															let v3996 = (((v3215 * v3722) + (v3219 * v3721)) + (v3222 * v3720));
															let v3997 = (((v3217 * v3722) + (v3220 * v3721)) + (v3223 * v3720));
															let v3998 = ((v3221 * v3986) + ((v3214 * v3988) + (v3218 * v3987)));
															let v3999 = ((v3222 * v3986) + ((v3215 * v3988) + (v3219 * v3987)));
															let v4000 = ((v3223 * v3986) + ((v3217 * v3988) + (v3220 * v3987)));
															let v4001 = ((v3293 << 12u) | v3209);
															var v4002 = 0u;
															var v4003 = true;
															if (v3207 != 0u) {
																let v4004 = (!(((v4000 * v4000) + ((v3998 * v3998) + (v3999 * v3999))) == 0f));
																let v4005 = (v3995 * v3994);
																let v4006 = (v3996 * v3994);
																let v4007 = (v3997 * v3994);
																var v4008 = 0u;
																var v4009 = bool();
																var v4010 = u32();
																loop {
																	let v4011 = v4008;
																	let v4012 = v4011 * 2u;
																	let v4013 = stack[v4012 * 4u + 67u];
																	let v4014 = bitcast<f32>(v4013);
																	var v4015 = u32();
																	var v4016 = true;
																	var v4017 = v4011;
																	var v4018 = true;
																	if (v4014 <= v3994) {
																		let v4019 = stack[v4012 * 4u + 64u];
																		let v4020 = bitcast<f32>(v4019);
																		let v4021 = stack[v4012 * 4u + 65u];
																		let v4022 = bitcast<f32>(v4021);
																		let v4023 = stack[v4012 * 4u + 66u];
																		let v4024 = bitcast<f32>(v4023);
																		let v4025 = (((v3995 * v4020) + (v3996 * v4022)) + (v3997 * v4024));
																		var v4026 = bool();
																		var v4027 = false;
																		var v4028 = true;
																		if v4004 {
																			var v4029 = bool();
																			var v4030 = false;
																			if (!(v4025 > 0.48f)) {
																				v4029 = ((v4014 - ((v4007 * v4024) + ((v4005 * v4020) + (v4006 * v4022)))) <= (abs(v4014) * 0.3f));
																				v4030 = true;
																			}
																			v4026 = v4029;
																			v4027 = v4030;
																			v4028 = false;
																		}
																		var v4031 = v4026;
																		var v4032 = v4027;
																		if v4028 {
																			v4031 = (v4025 > 0.95f);
																			v4032 = true;
																		}
																		var v4033 = u32();
																		var v4034 = v4028;
																		var v4035 = true;
																		if v4032 {
																			var v4036 = u32();
																			var v4037 = false;
																			var v4038 = true;
																			if (!v4031) {
																				let v4039 = (v4011 + 1u);
																				v4036 = v4039;
																				v4037 = true;
																				v4038 = (v4039 == v3207);
																			}
																			v4033 = v4036;
																			v4034 = v4037;
																			v4035 = v4038;
																		}
																		v4015 = v4033;
																		v4016 = v4034;
																		v4017 = v3207;
																		v4018 = v4035;
																	}
																	if v4018 {
																		v4009 = v4016;
																		v4010 = v4017;
																		break;
																	}
																	else {
																		v4008 = v4015;
																		continue;
																	}
																}
																v4002 = v4010;
																v4003 = v4009;
															}
															var v4040 = u32();
															var v4041 = f32();
															var v4042 = f32();
															var v4043 = f32();
															var v4044 = f32();
															var v4045 = f32();
															var v4046 = f32();
															var v4047 = f32();
															var v4048 = u32();
															var v4049 = v3207;
															var v4050 = v3596;
															if v4003 {
																var v4051 = v4002;
																var v4052 = v4001;
																var v4053 = v4000;
																var v4054 = v3999;
																var v4055 = v3998;
																var v4056 = v3994;
																var v4057 = v3997;
																var v4058 = v3996;
																var v4059 = v3995;
																if (v4002 < v3207) {
																	let v4060 = (abs(v3994) * 0.3f);
																	var v4061 = v4002;
																	var v4062 = v4002;
																	var v4063 = v4001;
																	var v4064 = v4000;
																	var v4065 = v3999;
																	var v4066 = v3998;
																	var v4067 = v3994;
																	var v4068 = v3997;
																	var v4069 = v3996;
																	var v4070 = v3995;
																	var v4071 = f32();
																	var v4072 = f32();
																	var v4073 = f32();
																	var v4074 = f32();
																	var v4075 = f32();
																	var v4076 = f32();
																	var v4077 = f32();
																	var v4078 = u32();
																	var v4079 = u32();
																	loop {
																		let v4080 = v4061;
																		let v4081 = v4062;
																		let v4082 = v4063;
																		let v4083 = v4064;
																		let v4084 = v4065;
																		let v4085 = v4066;
																		let v4086 = v4067;
																		let v4087 = v4068;
																		let v4088 = v4069;
																		let v4089 = v4070;
																		let v4090 = v4080 * 2u;
																		let v4091 = stack[v4090 * 4u + 64u];
																		let v4092 = bitcast<f32>(v4091);
																		let v4093 = stack[v4090 * 4u + 65u];
																		let v4094 = bitcast<f32>(v4093);
																		let v4095 = stack[v4090 * 4u + 66u];
																		let v4096 = bitcast<f32>(v4095);
																		let v4097 = stack[v4090 * 4u + 67u];
																		let v4098 = bitcast<f32>(v4097);
																		let v4099 = stack[v4090 * 4u + 68u];
																		let v4100 = bitcast<f32>(v4099);
																		let v4101 = stack[v4090 * 4u + 69u];
																		let v4102 = bitcast<f32>(v4101);
																		let v4103 = stack[v4090 * 4u + 70u];
																		let v4104 = bitcast<f32>(v4103);
																		let v4105 = stack[v4090 * 4u + 71u];
																		let v4106 = (((v3995 * v4092) + (v3996 * v4094)) + (v3997 * v4096));
																		var v4107 = bool();
																		var v4108 = false;
																		var v4109 = true;
																		if (!((((v4100 * v4100) + (v4102 * v4102)) + (v4104 * v4104)) == 0f)) {
																			var v4110 = bool();
																			var v4111 = false;
																			if (!(v4106 > 0.48f)) {
																				v4110 = ((v3994 - ((v3997 * (v4096 * v4098)) + ((v3995 * (v4092 * v4098)) + (v3996 * (v4094 * v4098))))) <= v4060);
																				v4111 = true;
																			}
																			v4107 = v4110;
																			v4108 = v4111;
																			v4109 = false;
																		}
																		var v4112 = v4107;
																		var v4113 = v4108;
																		if v4109 {
																			v4112 = (v4106 > 0.95f);
																			v4113 = true;
																		}
																		var v4114 = v4089;
																		var v4115 = v4088;
																		var v4116 = v4087;
																		var v4117 = v4086;
																		var v4118 = v4085;
																		var v4119 = v4084;
																		var v4120 = v4083;
																		var v4121 = v4082;
																		var v4122 = v4081;
																		if v4113 {
																			var v4123 = v4081;
																			var v4124 = v4082;
																			var v4125 = v4083;
																			var v4126 = v4084;
																			var v4127 = v4085;
																			var v4128 = v4086;
																			var v4129 = v4087;
																			var v4130 = v4088;
																			var v4131 = v4089;
																			if (!v4112) {
																				let v4132 = v4081 * 2u;
																				stack[v4132 * 4u + 64u] = bitcast<u32>(v4089);
																				stack[v4132 * 4u + 65u] = bitcast<u32>(v4088);
																				stack[v4132 * 4u + 66u] = bitcast<u32>(v4087);
																				stack[v4132 * 4u + 67u] = bitcast<u32>(v4086);
																				stack[v4132 * 4u + 68u] = bitcast<u32>(v4085);
																				stack[v4132 * 4u + 69u] = bitcast<u32>(v4084);
																				stack[v4132 * 4u + 70u] = bitcast<u32>(v4083);
																				stack[v4132 * 4u + 71u] = v4082;
																				v4123 = (v4081 + 1u);
																				v4124 = v4105;
																				v4125 = v4104;
																				v4126 = v4102;
																				v4127 = v4100;
																				v4128 = v4098;
																				v4129 = v4096;
																				v4130 = v4094;
																				v4131 = v4092;
																			}
																			v4114 = v4131;
																			v4115 = v4130;
																			v4116 = v4129;
																			v4117 = v4128;
																			v4118 = v4127;
																			v4119 = v4126;
																			v4120 = v4125;
																			v4121 = v4124;
																			v4122 = v4123;
																		}
																		let v4133 = (v4080 + 1u);
																		if (v4133 == v3207) {
																			v4071 = v4114;
																			v4072 = v4115;
																			v4073 = v4116;
																			v4074 = v4117;
																			v4075 = v4118;
																			v4076 = v4119;
																			v4077 = v4120;
																			v4078 = v4121;
																			v4079 = v4122;
																			break;
																		}
																		else {
																			v4061 = v4133;
																			v4062 = v4122;
																			v4063 = v4121;
																			v4064 = v4120;
																			v4065 = v4119;
																			v4066 = v4118;
																			v4067 = v4117;
																			v4068 = v4116;
																			v4069 = v4115;
																			v4070 = v4114;
																			continue;
																		}
																	}
																	v4051 = v4079;
																	v4052 = v4078;
																	v4053 = v4077;
																	v4054 = v4076;
																	v4055 = v4075;
																	v4056 = v4074;
																	v4057 = v4073;
																	v4058 = v4072;
																	v4059 = v4071;
																}
																v4040 = v4052;
																v4041 = v4053;
																v4042 = v4054;
																v4043 = v4055;
																v4044 = v4056;
																v4045 = v4057;
																v4046 = v4058;
																v4047 = v4059;
																v4048 = v4051;
																v4049 = v4051;
																v4050 = (v4051 < 4u);
															}
															v3973 = v4040;
															v3974 = v4041;
															v3975 = v4042;
															v3976 = v4043;
															v3977 = v4044;
															v3978 = v4045;
															v3979 = v4046;
															v3980 = v4047;
															v3981 = v4048;
															v3982 = v4049;
															v3983 = v4050;
														}
														v3909 = v3973;
														v3910 = v3974;
														v3911 = v3975;
														v3912 = v3976;
														v3913 = v3977;
														v3914 = v3978;
														v3915 = v3979;
														v3916 = v3980;
														v3917 = v3981;
														v3918 = v3982;
														v3919 = v3983;
														v3920 = false;
													}
													var v4134 = v3909;
													var v4135 = v3910;
													var v4136 = v3911;
													var v4137 = v3912;
													var v4138 = v3913;
													var v4139 = v3914;
													var v4140 = v3915;
													var v4141 = v3916;
													var v4142 = v3917;
													var v4143 = v3918;
													var v4144 = v3919;
													if v3920 {
														let v4145 = colliders_[v3210];
														var v4146 = f32();
														var v4147 = f32();
														var v4148 = f32();
														var v4149 = f32();
														var v4150 = f32();
														var v4151 = f32();
														var v4152 = f32();
														var v4153 = f32();
														var v4154 = f32();
														var v4155 = f32();
														var v4156 = f32();
														var v4157 = f32();
														var v4158 = f32();
														var v4159 = true;
														if ((v3719 & 1073741824u) != 0u) {
															let v4160 = (v3576 * v3578);
															let v4161 = (v3576 * v3579);
															let v4162 = (v3576 * v3580);
															let v4163 = v4145.z + v3714;
															let v4164 = pool_[v4163 * 4u];
															let v4165 = bitcast<f32>(v4164);
															let v4166 = pool_[v4163 * 4u + 1u];
															let v4167 = bitcast<f32>(v4166);
															let v4168 = pool_[v4163 * 4u + 2u];
															let v4169 = bitcast<f32>(v4168);
															let v4170 = pool_[v4163 * 4u + 4u];
															let v4171 = bitcast<f32>(v4170);
															let v4172 = pool_[v4163 * 4u + 5u];
															let v4173 = bitcast<f32>(v4172);
															let v4174 = pool_[v4163 * 4u + 6u];
															let v4175 = bitcast<f32>(v4174);
															let v4176 = pool_[v4163 * 4u + 8u];
															let v4177 = bitcast<f32>(v4176);
															let v4178 = pool_[v4163 * 4u + 9u];
															let v4179 = bitcast<f32>(v4178);
															let v4180 = pool_[v4163 * 4u + 10u];
															let v4181 = bitcast<f32>(v4180);
															var v4182 = v4165;
															var v4183 = v4167;
															var v4184 = v4169;
															var v4185 = v4171;
															var v4186 = v4173;
															var v4187 = v4175;
															var v4188 = v4177;
															var v4189 = v4179;
															var v4190 = v4181;
															if v3276 {
																let v4191 = colliders_[v3210 + 2u];
																let v4192 = v4191.x + v3714;
																let v4193 = pool_[v4192 * 4u];
																let v4194 = pool_[v4192 * 4u + 1u];
																let v4195 = pool_[v4192 * 4u + 2u];
																let v4196 = pool_[v4192 * 4u + 4u];
																let v4197 = pool_[v4192 * 4u + 5u];
																let v4198 = pool_[v4192 * 4u + 6u];
																let v4199 = pool_[v4192 * 4u + 8u];
																let v4200 = pool_[v4192 * 4u + 9u];
																let v4201 = pool_[v4192 * 4u + 10u];
																v4182 = (v4165 - (v3258 * bitcast<f32>(v4193)));
																v4183 = (v4167 - (v3258 * bitcast<f32>(v4194)));
																v4184 = (v4169 - (v3258 * bitcast<f32>(v4195)));
																v4185 = (v4171 - (v3258 * bitcast<f32>(v4196)));
																v4186 = (v4173 - (v3258 * bitcast<f32>(v4197)));
																v4187 = (v4175 - (v3258 * bitcast<f32>(v4198)));
																v4188 = (v4177 - (v3258 * bitcast<f32>(v4199)));
																v4189 = (v4179 - (v3258 * bitcast<f32>(v4200)));
																v4190 = (v4181 - (v3258 * bitcast<f32>(v4201)));
															}
															let v4202 = (v3257 - v4162);
															let v4203 = (v3256 - v4161);
															let v4204 = (v3255 - v4160);
															let v4205 = ((((v3225 * v4182) + (v3228 * v4183)) + (v3232 * v4184)) - v4204);
															let v4206 = ((((v3226 * v4182) + (v3230 * v4183)) + (v3233 * v4184)) - v4203);
															let v4207 = ((((v3227 * v4182) + (v3231 * v4183)) + (v3235 * v4184)) - v4202);
															let v4208 = ((((v3225 * v4185) + (v3228 * v4186)) + (v3232 * v4187)) - v4204);
															let v4209 = ((((v3226 * v4185) + (v3230 * v4186)) + (v3233 * v4187)) - v4203);
															let v4210 = ((((v3227 * v4185) + (v3231 * v4186)) + (v3235 * v4187)) - v4202);
															let v4211 = ((((v3225 * v4188) + (v3228 * v4189)) + (v3232 * v4190)) - v4204);
															let v4212 = ((((v3226 * v4188) + (v3230 * v4189)) + (v3233 * v4190)) - v4203);
															let v4213 = ((((v3227 * v4188) + (v3231 * v4189)) + (v3235 * v4190)) - v4202);
															let v4214 = (v3576 * 0.01f);
															var v4215 = v4207;
															var v4216 = v4206;
															var v4217 = v4205;
															if (i32(v3716) <= i32(4294967295u)) {
																let v4218 = (v4208 - v4205);
																let v4219 = (v4209 - v4206);
																let v4220 = (v4210 - v4207);
																let v4221 = inverseSqrt((((v4220 * v4220) + ((v4218 * v4218) + (v4219 * v4219))) + 1e-30f));
																let v4222 = (v4218 * v4221);
																let v4223 = (v4219 * v4221);
																let v4224 = (v4220 * v4221);
																v4215 = ((v4205 * v4223) - (v4206 * v4222));
																v4216 = ((v4207 * v4222) - (v4205 * v4224));
																v4217 = ((v4206 * v4224) - (v4207 * v4223));
															}
															var v4225 = 0u;
															if ((v3716 & 1073741824u) != 0u) {
																v4225 = u32((sqrt(((v4215 * v4215) + ((v4216 * v4216) + (v4217 * v4217)))) < v4214));
															}
															var v4226 = v4210;
															var v4227 = v4209;
															var v4228 = v4208;
															if (i32(v3717) <= i32(4294967295u)) {
																let v4229 = (v4211 - v4208);
																let v4230 = (v4212 - v4209);
																let v4231 = (v4213 - v4210);
																let v4232 = inverseSqrt((((v4231 * v4231) + ((v4229 * v4229) + (v4230 * v4230))) + 1e-30f));
																let v4233 = (v4229 * v4232);
																let v4234 = (v4230 * v4232);
																let v4235 = (v4231 * v4232);
																v4226 = ((v4208 * v4234) - (v4209 * v4233));
																v4227 = ((v4210 * v4233) - (v4208 * v4235));
																v4228 = ((v4209 * v4235) - (v4210 * v4234));
															}
															var v4236 = v4225;
															if ((v3717 & 1073741824u) != 0u) {
																v4236 = (v4225 | u32((sqrt(((v4226 * v4226) + ((v4227 * v4227) + (v4228 * v4228)))) < v4214)));
															}
															var v4237 = v4213;
															var v4238 = v4212;
															var v4239 = v4211;
															if (i32(v3718) <= i32(4294967295u)) {
																let v4240 = (v4205 - v4211);
																let v4241 = (v4206 - v4212);
																let v4242 = (v4207 - v4213);
																let v4243 = inverseSqrt((((v4242 * v4242) + ((v4240 * v4240) + (v4241 * v4241))) + 1e-30f));
																let v4244 = (v4240 * v4243);
																let v4245 = (v4241 * v4243);
																let v4246 = (v4242 * v4243);
																v4237 = ((v4211 * v4245) - (v4212 * v4244));
																v4238 = ((v4213 * v4244) - (v4211 * v4246));
																v4239 = ((v4212 * v4246) - (v4213 * v4245));
															}
															var v4247 = v4236;
															if ((v3718 & 1073741824u) != 0u) {
																v4247 = (v4236 | u32((sqrt(((v4237 * v4237) + ((v4238 * v4238) + (v4239 * v4239)))) < v4214)));
															}
															var v4248 = v3580;
															var v4249 = v3579;
															var v4250 = v3578;
															var v4251 = v3576;
															if (v4247 != 0u) {
																let v4252 = (v4208 - v4205);
																let v4253 = (v4209 - v4206);
																let v4254 = (v4210 - v4207);
																let v4255 = (v4211 - v4205);
																let v4256 = (v4212 - v4206);
																let v4257 = (v4213 - v4207);
																let v4258 = ((v4253 * v4257) - (v4254 * v4256));
																let v4259 = ((v4254 * v4255) - (v4252 * v4257));
																let v4260 = ((v4252 * v4256) - (v4253 * v4255));
																let v4261 = inverseSqrt((((v4260 * v4260) + ((v4258 * v4258) + (v4259 * v4259))) + 1e-30f));
																let v4262 = (v4258 * v4261);
																let v4263 = (v4259 * v4261);
																let v4264 = (v4260 * v4261);
																let v4265 = ((v4162 * v4264) + ((v4160 * v4262) + (v4161 * v4263)));
																let v4266 = (v4160 - (v4262 * v4265));
																let v4267 = (v4161 - (v4263 * v4265));
																let v4268 = (v4162 - (v4264 * v4265));
																let v4269 = (v4160 + (v4266 * 2f));
																let v4270 = (v4161 + (v4267 * 2f));
																let v4271 = (v4162 + (v4268 * 2f));
																let v4272 = (v4160 + (v4266 * 8f));
																let v4273 = (v4161 + (v4267 * 8f));
																let v4274 = (v4162 + (v4268 * 8f));
																let v4275 = inverseSqrt((((v4274 * v4274) + ((v4272 * v4272) + (v4273 * v4273))) + 1e-30f));
																v4248 = (v4275 * v4274);
																v4249 = (v4275 * v4273);
																v4250 = (v4275 * v4272);
																v4251 = sqrt(((v4271 * v4271) + ((v4269 * v4269) + (v4270 * v4270))));
															}
															v4146 = v4248;
															v4147 = v4249;
															v4148 = v4250;
															v4149 = v4251;
															v4150 = v4165;
															v4151 = v4167;
															v4152 = v4169;
															v4153 = v4171;
															v4154 = v4173;
															v4155 = v4175;
															v4156 = v4177;
															v4157 = v4179;
															v4158 = v4181;
															v4159 = false;
														}
														var v4276 = v4158;
														var v4277 = v4157;
														var v4278 = v4156;
														var v4279 = v4155;
														var v4280 = v4154;
														var v4281 = v4153;
														var v4282 = v4152;
														var v4283 = v4151;
														var v4284 = v4150;
														var v4285 = v4149;
														var v4286 = v4148;
														var v4287 = v4147;
														var v4288 = v4146;
														if v4159 {
															let v4289 = v4145.z + v3714;
															let v4290 = pool_[v4289 * 4u];
															let v4291 = pool_[v4289 * 4u + 1u];
															let v4292 = pool_[v4289 * 4u + 2u];
															let v4293 = pool_[v4289 * 4u + 4u];
															let v4294 = pool_[v4289 * 4u + 5u];
															let v4295 = pool_[v4289 * 4u + 6u];
															let v4296 = pool_[v4289 * 4u + 8u];
															let v4297 = pool_[v4289 * 4u + 9u];
															let v4298 = pool_[v4289 * 4u + 10u];
															v4276 = bitcast<f32>(v4298);
															v4277 = bitcast<f32>(v4297);
															v4278 = bitcast<f32>(v4296);
															v4279 = bitcast<f32>(v4295);
															v4280 = bitcast<f32>(v4294);
															v4281 = bitcast<f32>(v4293);
															v4282 = bitcast<f32>(v4292);
															v4283 = bitcast<f32>(v4291);
															v4284 = bitcast<f32>(v4290);
															v4285 = v3576;
															v4286 = v3578;
															v4287 = v3579;
															v4288 = v3580;
														}
														let v4299 = ((v3723 - v3576) + v4285);
														var v4300 = v4284;
														var v4301 = v4283;
														var v4302 = v4282;
														var v4303 = v4281;
														var v4304 = v4280;
														var v4305 = v4279;
														var v4306 = v4278;
														var v4307 = v4277;
														var v4308 = v4276;
														if v3276 {
															let v4309 = colliders_[v3210 + 2u];
															let v4310 = v4309.x + v3714;
															let v4311 = pool_[v4310 * 4u];
															let v4312 = pool_[v4310 * 4u + 1u];
															let v4313 = pool_[v4310 * 4u + 2u];
															let v4314 = pool_[v4310 * 4u + 4u];
															let v4315 = pool_[v4310 * 4u + 5u];
															let v4316 = pool_[v4310 * 4u + 6u];
															let v4317 = pool_[v4310 * 4u + 8u];
															let v4318 = pool_[v4310 * 4u + 9u];
															let v4319 = pool_[v4310 * 4u + 10u];
															v4300 = (v4284 - (v3258 * bitcast<f32>(v4311)));
															v4301 = (v4283 - (v3258 * bitcast<f32>(v4312)));
															v4302 = (v4282 - (v3258 * bitcast<f32>(v4313)));
															v4303 = (v4281 - (v3258 * bitcast<f32>(v4314)));
															v4304 = (v4280 - (v3258 * bitcast<f32>(v4315)));
															v4305 = (v4279 - (v3258 * bitcast<f32>(v4316)));
															v4306 = (v4278 - (v3258 * bitcast<f32>(v4317)));
															v4307 = (v4277 - (v3258 * bitcast<f32>(v4318)));
															v4308 = (v4276 - (v3258 * bitcast<f32>(v4319)));
														}
														let v4320 = (v4303 - v4300);
														let v4321 = (v4304 - v4301);
														let v4322 = (v4305 - v4302);
														let v4323 = (v4306 - v4303);
														let v4324 = (v4307 - v4304);
														let v4325 = (v4308 - v4305);
														let v4326 = (v4300 - v4306);
														let v4327 = (v4301 - v4307);
														let v4328 = (v4302 - v4308);
														let v4329 = (((v3225 * v4320) + (v3228 * v4321)) + (v3232 * v4322));
														let v4330 = (((v3226 * v4320) + (v3230 * v4321)) + (v3233 * v4322));
														let v4331 = (((v3227 * v4320) + (v3231 * v4321)) + (v3235 * v4322));
														let v4332 = inverseSqrt((((v4331 * v4331) + ((v4329 * v4329) + (v4330 * v4330))) + 1e-30f));
														let v4333 = (v4332 * v4329);
														let v4334 = (v4332 * v4330);
														let v4335 = (v4332 * v4331);
														var v4336 = v3578;
														var v4337 = v3579;
														var v4338 = v3580;
														if (abs(((v3580 * v4335) + ((v3578 * v4333) + (v3579 * v4334)))) < 0.001f) {
															v4336 = ((v3579 * v4335) - (v3580 * v4334));
															v4337 = ((v3580 * v4333) - (v3578 * v4335));
															v4338 = ((v3578 * v4334) - (v3579 * v4333));
														}
														let v4339 = (((v3225 * v4323) + (v3228 * v4324)) + (v3232 * v4325));
														let v4340 = (((v3226 * v4323) + (v3230 * v4324)) + (v3233 * v4325));
														let v4341 = (((v3227 * v4323) + (v3231 * v4324)) + (v3235 * v4325));
														let v4342 = inverseSqrt((((v4341 * v4341) + ((v4339 * v4339) + (v4340 * v4340))) + 1e-30f));
														let v4343 = (v4342 * v4339);
														let v4344 = (v4342 * v4340);
														let v4345 = (v4342 * v4341);
														var v4346 = v4336;
														var v4347 = v4337;
														var v4348 = v4338;
														if (abs(((v3580 * v4345) + ((v3578 * v4343) + (v3579 * v4344)))) < 0.001f) {
															v4346 = ((v3579 * v4345) - (v3580 * v4344));
															v4347 = ((v3580 * v4343) - (v3578 * v4345));
															v4348 = ((v3578 * v4344) - (v3579 * v4343));
														}
														let v4349 = (((v3225 * v4326) + (v3228 * v4327)) + (v3232 * v4328));
														let v4350 = (((v3226 * v4326) + (v3230 * v4327)) + (v3233 * v4328));
														let v4351 = (((v3227 * v4326) + (v3231 * v4327)) + (v3235 * v4328));
														let v4352 = inverseSqrt((((v4351 * v4351) + ((v4349 * v4349) + (v4350 * v4350))) + 1e-30f));
														let v4353 = (v4352 * v4349);
														let v4354 = (v4352 * v4350);
														let v4355 = (v4352 * v4351);
														var v4356 = v4346;
														var v4357 = v4347;
														var v4358 = v4348;
														if (abs(((v3580 * v4355) + ((v3578 * v4353) + (v3579 * v4354)))) < 0.001f) {
															v4356 = ((v3579 * v4355) - (v3580 * v4354));
															v4357 = ((v3580 * v4353) - (v3578 * v4355));
															v4358 = ((v3578 * v4354) - (v3579 * v4353));
														}
														let v4359 = inverseSqrt(max(v3576, 1e-09f));
														let v4360 = colliders_[v3210 + 25u];
														var v4361 = u32();
														var v4362 = f32();
														var v4363 = f32();
														var v4364 = f32();
														var v4365 = f32();
														var v4366 = f32();
														var v4367 = f32();
														var v4368 = f32();
														var v4369 = u32();
														var v4370 = v3207;
														var v4371 = v3919;
														if (!(bitcast<f32>(v4360.y) > 0f)) {
															let v4372 = (v4358 * v4359);
															let v4373 = (v4357 * v4359);
															let v4374 = (v4356 * v4359);
															let v4375 = colliders_[v3210 + 26u];
															let v4376 = (v123 * bitcast<f32>(v4375.y));
															let v4377 = (v123 * bitcast<f32>(v4375.z));
															let v4378 = (v123 * bitcast<f32>(v4375.w));
															let v4379 = select((v4378 * 1e+06f), v4378, v124);
															let v4380 = (v4299 + (v29 * min((((((v4376 + v4377) + v4379) * 0.7853982f) / (((v4376 * v4379) + ((v4376 * v4377) + (v4377 * v4379))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4381 = (((v3214 * v4286) + (v3218 * v4287)) + (v3221 * v4288));
															let v4382 = (((v3215 * v4286) + (v3219 * v4287)) + (v3222 * v4288));
															let v4383 = (((v3217 * v4286) + (v3220 * v4287)) + (v3223 * v4288));
															let v4384 = ((v3221 * v4372) + ((v3214 * v4374) + (v3218 * v4373)));
															let v4385 = ((v3222 * v4372) + ((v3215 * v4374) + (v3219 * v4373)));
															let v4386 = ((v3223 * v4372) + ((v3217 * v4374) + (v3220 * v4373)));
															let v4387 = ((v3293 << 12u) | v3209);
															var v4388 = 0u;
															var v4389 = true;
															if (v3207 != 0u) {
																let v4390 = (!(((v4386 * v4386) + ((v4384 * v4384) + (v4385 * v4385))) == 0f));
																let v4391 = (v4381 * v4380);
																let v4392 = (v4382 * v4380);
																let v4393 = (v4383 * v4380);
																var v4394 = 0u;
																var v4395 = bool();
																var v4396 = u32();
																loop {
																	let v4397 = v4394;
																	let v4398 = v4397 * 2u;
																	let v4399 = stack[v4398 * 4u + 67u];
																	let v4400 = bitcast<f32>(v4399);
																	var v4401 = u32();
																	var v4402 = true;
																	var v4403 = v4397;
																	var v4404 = true;
																	if (v4400 <= v4380) {
																		let v4405 = stack[v4398 * 4u + 64u];
																		let v4406 = bitcast<f32>(v4405);
																		let v4407 = stack[v4398 * 4u + 65u];
																		let v4408 = bitcast<f32>(v4407);
																		let v4409 = stack[v4398 * 4u + 66u];
																		let v4410 = bitcast<f32>(v4409);
																		let v4411 = (((v4381 * v4406) + (v4382 * v4408)) + (v4383 * v4410));
																		var v4412 = bool();
																		var v4413 = false;
																		var v4414 = true;
																		if v4390 {
																			var v4415 = bool();
																			var v4416 = false;
																			if (!(v4411 > 0.48f)) {
																				v4415 = ((v4400 - ((v4393 * v4410) + ((v4391 * v4406) + (v4392 * v4408)))) <= (abs(v4400) * 0.3f));
																				v4416 = true;
																			}
																			v4412 = v4415;
																			v4413 = v4416;
																			v4414 = false;
																		}
																		var v4417 = v4412;
																		var v4418 = v4413;
																		if v4414 {
																			v4417 = (v4411 > 0.95f);
																			v4418 = true;
																		}
																		var v4419 = u32();
																		var v4420 = v4414;
																		var v4421 = true;
																		if v4418 {
																			var v4422 = u32();
																			var v4423 = false;
																			var v4424 = true;
																			if (!v4417) {
																				let v4425 = (v4397 + 1u);
																				v4422 = v4425;
																				v4423 = true;
																				v4424 = (v4425 == v3207);
																			}
																			v4419 = v4422;
																			v4420 = v4423;
																			v4421 = v4424;
																		}
																		v4401 = v4419;
																		v4402 = v4420;
																		v4403 = v3207;
																		v4404 = v4421;
																	}
																	if v4404 {
																		v4395 = v4402;
																		v4396 = v4403;
																		break;
																	}
																	else {
																		v4394 = v4401;
																		continue;
																	}
																}
																v4388 = v4396;
																v4389 = v4395;
															}
															var v4426 = u32();
															var v4427 = f32();
															var v4428 = f32();
															var v4429 = f32();
															var v4430 = f32();
															var v4431 = f32();
															var v4432 = f32();
															var v4433 = f32();
															var v4434 = u32();
															var v4435 = v3207;
															var v4436 = v3919;
															if v4389 {
																var v4437 = v4388;
																var v4438 = v4387;
																var v4439 = v4386;
																var v4440 = v4385;
																var v4441 = v4384;
																var v4442 = v4380;
																var v4443 = v4383;
																var v4444 = v4382;
																var v4445 = v4381;
																if (v4388 < v3207) {
																	let v4446 = (abs(v4380) * 0.3f);
																	var v4447 = v4388;
																	var v4448 = v4388;
																	var v4449 = v4387;
																	var v4450 = v4386;
																	var v4451 = v4385;
																	var v4452 = v4384;
																	var v4453 = v4380;
																	var v4454 = v4383;
																	var v4455 = v4382;
																	var v4456 = v4381;
																	var v4457 = f32();
																	var v4458 = f32();
																	var v4459 = f32();
																	var v4460 = f32();
																	var v4461 = f32();
																	var v4462 = f32();
																	var v4463 = f32();
																	var v4464 = u32();
																	var v4465 = u32();
																	loop {
																		let v4466 = v4447;
																		let v4467 = v4448;
																		let v4468 = v4449;
																		let v4469 = v4450;
																		let v4470 = v4451;
																		let v4471 = v4452;
																		let v4472 = v4453;
																		let v4473 = v4454;
																		let v4474 = v4455;
																		let v4475 = v4456;
																		let v4476 = v4466 * 2u;
																		let v4477 = stack[v4476 * 4u + 64u];
																		let v4478 = bitcast<f32>(v4477);
																		let v4479 = stack[v4476 * 4u + 65u];
																		let v4480 = bitcast<f32>(v4479);
																		let v4481 = stack[v4476 * 4u + 66u];
																		let v4482 = bitcast<f32>(v4481);
																		let v4483 = stack[v4476 * 4u + 67u];
																		let v4484 = bitcast<f32>(v4483);
																		let v4485 = stack[v4476 * 4u + 68u];
																		let v4486 = bitcast<f32>(v4485);
																		let v4487 = stack[v4476 * 4u + 69u];
																		let v4488 = bitcast<f32>(v4487);
																		let v4489 = stack[v4476 * 4u + 70u];
																		let v4490 = bitcast<f32>(v4489);
																		let v4491 = stack[v4476 * 4u + 71u];
																		let v4492 = (((v4381 * v4478) + (v4382 * v4480)) + (v4383 * v4482));
																		var v4493 = bool();
																		var v4494 = false;
																		var v4495 = true;
																		if (!((((v4486 * v4486) + (v4488 * v4488)) + (v4490 * v4490)) == 0f)) {
																			var v4496 = bool();
																			var v4497 = false;
																			if (!(v4492 > 0.48f)) {
																				v4496 = ((v4380 - ((v4383 * (v4482 * v4484)) + ((v4381 * (v4478 * v4484)) + (v4382 * (v4480 * v4484))))) <= v4446);
																				v4497 = true;
																			}
																			v4493 = v4496;
																			v4494 = v4497;
																			v4495 = false;
																		}
																		var v4498 = v4493;
																		var v4499 = v4494;
																		if v4495 {
																			v4498 = (v4492 > 0.95f);
																			v4499 = true;
																		}
																		var v4500 = v4475;
																		var v4501 = v4474;
																		var v4502 = v4473;
																		var v4503 = v4472;
																		var v4504 = v4471;
																		var v4505 = v4470;
																		var v4506 = v4469;
																		var v4507 = v4468;
																		var v4508 = v4467;
																		if v4499 {
																			var v4509 = v4467;
																			var v4510 = v4468;
																			var v4511 = v4469;
																			var v4512 = v4470;
																			var v4513 = v4471;
																			var v4514 = v4472;
																			var v4515 = v4473;
																			var v4516 = v4474;
																			var v4517 = v4475;
																			if (!v4498) {
																				let v4518 = v4467 * 2u;
																				stack[v4518 * 4u + 64u] = bitcast<u32>(v4475);
																				stack[v4518 * 4u + 65u] = bitcast<u32>(v4474);
																				stack[v4518 * 4u + 66u] = bitcast<u32>(v4473);
																				stack[v4518 * 4u + 67u] = bitcast<u32>(v4472);
																				stack[v4518 * 4u + 68u] = bitcast<u32>(v4471);
																				stack[v4518 * 4u + 69u] = bitcast<u32>(v4470);
																				stack[v4518 * 4u + 70u] = bitcast<u32>(v4469);
																				stack[v4518 * 4u + 71u] = v4468;
																				v4509 = (v4467 + 1u);
																				v4510 = v4491;
																				v4511 = v4490;
																				v4512 = v4488;
																				v4513 = v4486;
																				v4514 = v4484;
																				v4515 = v4482;
																				v4516 = v4480;
																				v4517 = v4478;
																			}
																			v4500 = v4517;
																			v4501 = v4516;
																			v4502 = v4515;
																			v4503 = v4514;
																			v4504 = v4513;
																			v4505 = v4512;
																			v4506 = v4511;
																			v4507 = v4510;
																			v4508 = v4509;
																		}
																		let v4519 = (v4466 + 1u);
																		if (v4519 == v3207) {
																			v4457 = v4500;
																			v4458 = v4501;
																			v4459 = v4502;
																			v4460 = v4503;
																			v4461 = v4504;
																			v4462 = v4505;
																			v4463 = v4506;
																			v4464 = v4507;
																			v4465 = v4508;
																			break;
																		}
																		else {
																			v4447 = v4519;
																			v4448 = v4508;
																			v4449 = v4507;
																			v4450 = v4506;
																			v4451 = v4505;
																			v4452 = v4504;
																			v4453 = v4503;
																			v4454 = v4502;
																			v4455 = v4501;
																			v4456 = v4500;
																			continue;
																		}
																	}
																	v4437 = v4465;
																	v4438 = v4464;
																	v4439 = v4463;
																	v4440 = v4462;
																	v4441 = v4461;
																	v4442 = v4460;
																	v4443 = v4459;
																	v4444 = v4458;
																	v4445 = v4457;
																}
																v4426 = v4438;
																v4427 = v4439;
																v4428 = v4440;
																v4429 = v4441;
																v4430 = v4442;
																v4431 = v4443;
																v4432 = v4444;
																v4433 = v4445;
																v4434 = v4437;
																v4435 = v4437;
																v4436 = (v4437 < 4u);
															}
															v4361 = v4426;
															v4362 = v4427;
															v4363 = v4428;
															v4364 = v4429;
															v4365 = v4430;
															v4366 = v4431;
															v4367 = v4432;
															v4368 = v4433;
															v4369 = v4434;
															v4370 = v4435;
															v4371 = v4436;
														}
														v4134 = v4361;
														v4135 = v4362;
														v4136 = v4363;
														v4137 = v4364;
														v4138 = v4365;
														v4139 = v4366;
														v4140 = v4367;
														v4141 = v4368;
														v4142 = v4369;
														v4143 = v4370;
														v4144 = v4371;
													}
													v3702 = v4134;
													v3703 = v4135;
													v3704 = v4136;
													v3705 = v4137;
													v3706 = v4138;
													v3707 = v4139;
													v3708 = v4140;
													v3709 = v4141;
													v3710 = v4142;
													v3711 = v4143;
													v3712 = v4144;
												}
												var v4520 = v3711;
												if v3712 {
													let v4521 = v3710 * 2u;
													stack[v4521 * 4u + 64u] = bitcast<u32>(v3709);
													stack[v4521 * 4u + 65u] = bitcast<u32>(v3708);
													stack[v4521 * 4u + 66u] = bitcast<u32>(v3707);
													stack[v4521 * 4u + 67u] = bitcast<u32>(v3706);
													stack[v4521 * 4u + 68u] = bitcast<u32>(v3705);
													stack[v4521 * 4u + 69u] = bitcast<u32>(v3704);
													stack[v4521 * 4u + 70u] = bitcast<u32>(v3703);
													stack[v4521 * 4u + 71u] = v3702;
													v4520 = (v3710 + 1u);
												}
												let v4522 = colliders_[v3210 + 3u];
												let v4523 = bitcast<f32>(v4522.z);
												let v4524 = max((v4523 * 2f), v127);
												let v4525 = ((!(v4523 > 0f)) | (!(v4524 < v2709)));
												let v4526 = select(v4524, v2709, v4525);
												var v4527 = v4520;
												if (!select((v3584 > (v3576 + v4526)), true, (v3576 >= v4526))) {
													let v4528 = select(0f, v128, (v2703 & v4525));
													let v4529 = (v4528 > 0f);
													var v4530 = false;
													if v4529 {
														let v4531 = colliders_[v3210];
														let v4532 = (v3293 * 3u);
														let v4533 = v4531.z + v4532;
														let v4534 = colliders_[v3210 + 5u];
														let v4535 = (((v3578 * bitcast<f32>(v4534.x)) + (v3579 * bitcast<f32>(v4534.y))) + (v3580 * bitcast<f32>(v4534.z)));
														let v4536 = colliders_[v3210 + 6u];
														let v4537 = (((v3578 * bitcast<f32>(v4534.w)) + (v3579 * bitcast<f32>(v4536.x))) + (v3580 * bitcast<f32>(v4536.y)));
														let v4538 = colliders_[v3210 + 7u];
														let v4539 = (((v3578 * bitcast<f32>(v4536.z)) + (v3579 * bitcast<f32>(v4536.w))) + (v3580 * bitcast<f32>(v4538.x)));
														let v4540 = pool_[v4533 * 4u];
														let v4541 = bitcast<f32>(v4540);
														let v4542 = pool_[v4533 * 4u + 1u];
														let v4543 = bitcast<f32>(v4542);
														let v4544 = pool_[v4533 * 4u + 2u];
														let v4545 = bitcast<f32>(v4544);
														let v4546 = pool_[v4533 * 4u + 4u];
														let v4547 = pool_[v4533 * 4u + 5u];
														let v4548 = pool_[v4533 * 4u + 6u];
														let v4549 = (bitcast<f32>(v4546) - v4541);
														let v4550 = (bitcast<f32>(v4547) - v4543);
														let v4551 = (bitcast<f32>(v4548) - v4545);
														let v4552 = pool_[v4533 * 4u + 8u];
														let v4553 = pool_[v4533 * 4u + 9u];
														let v4554 = pool_[v4533 * 4u + 10u];
														let v4555 = (bitcast<f32>(v4552) - v4541);
														let v4556 = (bitcast<f32>(v4553) - v4543);
														let v4557 = (bitcast<f32>(v4554) - v4545);
														let v4558 = (((v4539 * ((v4549 * v4556) - (v4550 * v4555))) + ((v4535 * ((v4550 * v4557) - (v4551 * v4556))) + (v4537 * ((v4551 * v4555) - (v4549 * v4557))))) < 0f);
														let v4559 = colliders_[v3210 + 1u];
														var v4560 = 0f;
														var v4561 = 0u;
														var v4562 = f32();
														loop {
															let v4563 = v4560;
															let v4564 = v4561;
															let v4565 = (v4564 + v4532);
															let v4566 = (v4564 + 1u);
															let v4567 = (v4566 == 3u);
															let v4568 = (select(v4566, 0u, v4567) + v4532);
															let v4569 = v4531.z + v4568;
															let v4570 = pool_[v4569 * 4u];
															let v4571 = pool_[v4569 * 4u + 1u];
															let v4572 = pool_[v4569 * 4u + 2u];
															let v4573 = v4531.z + v4565;
															let v4574 = pool_[v4573 * 4u];
															let v4575 = pool_[v4573 * 4u + 1u];
															let v4576 = pool_[v4573 * 4u + 2u];
															let v4577 = (bitcast<f32>(v4570) - bitcast<f32>(v4574));
															let v4578 = (bitcast<f32>(v4571) - bitcast<f32>(v4575));
															let v4579 = (bitcast<f32>(v4572) - bitcast<f32>(v4576));
															let v4580 = v4559.x * 4u + v4565;
															let v4581 = pool_[v4580];
															let v4582 = v4559.x * 4u + v4568;
															let v4583 = pool_[v4582];
															let v4584 = ((v4577 * f32(i32((u32(i32((v4581 << 22u)) >> 22u) - u32(i32((v4583 << 22u)) >> 22u))))) + (v4578 * f32(i32((u32(i32((v4581 << 12u)) >> 22u) - u32(i32((v4583 << 12u)) >> 22u))))));
															let v4585 = ((v4579 * f32(i32((u32(i32((v4581 << 2u)) >> 22u) - u32(i32((v4583 << 2u)) >> 22u))))) + v4584);
															let v4586 = max(v4563, (select(v4585, (-v4585), v4558) / (((((v4577 * v4577) + (v4578 * v4578)) + (v4579 * v4579)) * 512f) + 1e-36f)));
															if v4567 {
																v4562 = v4586;
																break;
															}
															else {
																v4560 = v4586;
																v4561 = v4566;
																continue;
															}
														}
														let v4587 = (v4562 / sqrt((((v4535 * v4535) + (v4537 * v4537)) + (v4539 * v4539))));
														let v4588 = select(0f, (-sqrt(v4587)), ((v29 * v4587) > 0.25f));
														let v4589 = (v3578 * v4588);
														let v4590 = (v3579 * v4588);
														let v4591 = (v3580 * v4588);
														v4530 = (!(((v4591 * v4591) + ((v4589 * v4589) + (v4590 * v4590))) > 0f));
													}
													let v4592 = (v4526 * v4526);
													let v4593 = select(0.3f, 0.050000012f, v4530);
													let v4594 = select(0.85f, 0.95f, v4530);
													let v4595 = (v4593 + (-1f));
													let v4596 = (v3576 * v4595);
													let v4597 = (abs(v3576) * v4593);
													let v4598 = (v3576 * v3578);
													let v4599 = (v3576 * v3579);
													let v4600 = (v3576 * v3580);
													var v4601 = v3580;
													var v4602 = v3579;
													var v4603 = v3578;
													var v4604 = v3576;
													var v4605 = v3580;
													var v4606 = v3579;
													var v4607 = v3578;
													var v4608 = v3576;
													var v4609 = 1u;
													var v4610 = v4520;
													var v4611 = u32();
													loop {
														let v4612 = v4601;
														let v4613 = v4602;
														let v4614 = v4603;
														let v4615 = v4604;
														let v4616 = v4605;
														let v4617 = v4606;
														let v4618 = v4607;
														let v4619 = v4608;
														let v4620 = v4609;
														let v4621 = v4610;
														let v4622 = colliders_[v3210 + 5u];
														let v4623 = bitcast<f32>(v4622.x);
														let v4624 = bitcast<f32>(v4622.y);
														let v4625 = bitcast<f32>(v4622.z);
														let v4626 = bitcast<f32>(v4622.w);
														let v4627 = colliders_[v3210 + 6u];
														let v4628 = bitcast<f32>(v4627.x);
														let v4629 = bitcast<f32>(v4627.y);
														let v4630 = bitcast<f32>(v4627.z);
														let v4631 = bitcast<f32>(v4627.w);
														let v4632 = colliders_[v3210 + 7u];
														let v4633 = bitcast<f32>(v4632.x);
														let v4634 = colliders_[v3210 + 2u];
														let v4635 = bitcast<f32>(v4632.y);
														let v4636 = bitcast<f32>(v4632.z);
														let v4637 = bitcast<f32>(v4632.w);
														let v4638 = colliders_[v3210 + 8u];
														let v4639 = bitcast<f32>(v4638.x);
														let v4640 = bitcast<f32>(v4638.y);
														let v4641 = bitcast<f32>(v4638.z);
														let v4642 = bitcast<f32>(v4638.w);
														let v4643 = colliders_[v3210 + 9u];
														let v4644 = bitcast<f32>(v4643.x);
														let v4645 = bitcast<f32>(v4643.y);
														let v4646 = bitcast<f32>(v4643.z);
														let v4647 = bitcast<f32>(v4643.w);
														let v4648 = colliders_[v3210 + 10u];
														let v4649 = bitcast<f32>(v4648.x);
														let v4650 = (((v3578 * v4623) + (v3579 * v4624)) + (v3580 * v4625));
														let v4651 = (((v3578 * v4626) + (v3579 * v4628)) + (v3580 * v4629));
														let v4652 = (((v3578 * v4630) + (v3579 * v4631)) + (v3580 * v4633));
														let v4653 = (((v4618 * v4623) + (v4617 * v4624)) + (v4616 * v4625));
														let v4654 = (((v4618 * v4626) + (v4617 * v4628)) + (v4616 * v4629));
														let v4655 = (((v4618 * v4630) + (v4617 * v4631)) + (v4616 * v4633));
														let v4656 = (((v4614 * v4623) + (v4613 * v4624)) + (v4612 * v4625));
														let v4657 = (((v4614 * v4626) + (v4613 * v4628)) + (v4612 * v4629));
														let v4658 = (((v4614 * v4630) + (v4613 * v4631)) + (v4612 * v4633));
														let v4659 = select(0f, (bitcast<f32>(v4634.w) + 0f), (bitcast<f32>(v4634.z) > 0f));
														let v4660 = (((v3255 * v4635) + (v3256 * v4639)) + (v3257 * v4642));
														let v4661 = (((v3255 * v4636) + (v3256 * v4640)) + (v3257 * v4644));
														let v4662 = (((v3255 * v4637) + (v3256 * v4641)) + (v3257 * v4645));
														let v4663 = colliders_[v3210 + 3u];
														let v4664 = colliders_[v3210];
														let v4665 = v4664.x + (v4663.x * u32(min(max((bitcast<f32>(v4663.y) * v4659), 0f), 7f))) * 2u;
														let v4666 = pool_[v4665 * 4u];
														let v4667 = bitcast<f32>(v4666);
														let v4668 = pool_[v4665 * 4u + 1u];
														let v4669 = bitcast<f32>(v4668);
														let v4670 = pool_[v4665 * 4u + 2u];
														let v4671 = bitcast<f32>(v4670);
														let v4672 = pool_[v4665 * 4u + 3u];
														let v4673 = pool_[v4665 * 4u + 4u];
														let v4674 = bitcast<f32>(v4673);
														let v4675 = pool_[v4665 * 4u + 5u];
														let v4676 = bitcast<f32>(v4675);
														let v4677 = pool_[v4665 * 4u + 6u];
														let v4678 = bitcast<f32>(v4677);
														let v4679 = pool_[v4665 * 4u + 7u];
														let v4680 = (v4679 | (v4672 << 3u));
														let v4681 = (v4667 - v4660);
														let v4682 = (v4669 - v4661);
														let v4683 = (v4671 - v4662);
														let v4684 = (v4674 - v4660);
														let v4685 = (v4676 - v4661);
														let v4686 = (v4678 - v4662);
														var v4687 = 3e+38f;
														if (!(((max((v4650 * v4681), (v4650 * v4684)) + max((v4651 * v4682), (v4651 * v4685))) + max((v4652 * v4683), (v4652 * v4686))) <= v4596)) {
															let v4688 = (v4620 > 1u);
															var v4689 = (!v4688);
															if v4688 {
																v4689 = (!(((max((v4653 * v4681), (v4653 * v4684)) + max((v4654 * v4682), (v4654 * v4685))) + max((v4655 * v4683), (v4655 * v4686))) <= (v4595 * v4619)));
															}
															var v4690 = 3e+38f;
															if v4689 {
																let v4691 = (v4620 > 2u);
																var v4692 = (!v4691);
																if v4691 {
																	v4692 = (!(((max((v4656 * v4681), (v4656 * v4684)) + max((v4657 * v4682), (v4657 * v4685))) + max((v4658 * v4683), (v4658 * v4686))) <= (v4595 * v4615)));
																}
																var v4693 = 3e+38f;
																if v4692 {
																	let v4694 = (v4646 * max(max(v4681, ((v4660 - v4674) + 0f)), 0f));
																	let v4695 = (v4647 * max(max(v4682, ((v4661 - v4676) + 0f)), 0f));
																	let v4696 = (v4649 * max(max(v4683, ((v4662 - v4678) + 0f)), 0f));
																	v4693 = (((v4694 * v4694) + (v4695 * v4695)) + (v4696 * v4696));
																}
																v4690 = v4693;
															}
															v4687 = v4690;
														}
														let v4697 = (!(v4659 == 0f));
														let v4698 = (!((((v4630 * ((v4624 * v4629) - (v4625 * v4628))) + (((v4625 * v4626) - (v4623 * v4629)) * v4631)) + (((v4623 * v4628) - (v4624 * v4626)) * v4633)) > 0f));
														let v4699 = (v4620 > 1u);
														let v4700 = (!v4699);
														let v4701 = (v4595 * v4619);
														let v4702 = (v4620 > 2u);
														let v4703 = (!v4702);
														let v4704 = (v4595 * v4615);
														let v4705 = (v4593 * abs(v4619));
														let v4706 = (v4593 * abs(v4615));
														let v4707 = (v4618 * v4619);
														let v4708 = (v4617 * v4619);
														let v4709 = (v4616 * v4619);
														let v4710 = (v4614 * v4615);
														let v4711 = (v4613 * v4615);
														let v4712 = (v4612 * v4615);
														var v4713 = false;
														var v4714 = 0u;
														var v4715 = false;
														var v4716 = 0f;
														var v4717 = 0f;
														var v4718 = 0f;
														var v4719 = v4592;
														var v4720 = false;
														var v4721 = v4687;
														var v4722 = v4680;
														var v4723 = 3e+38f;
														var v4724 = 0u;
														var v4725 = bool();
														var v4726 = u32();
														var v4727 = bool();
														var v4728 = f32();
														var v4729 = f32();
														var v4730 = f32();
														var v4731 = f32();
														var v4732 = bool();
														var v4733 = f32();
														var v4734 = bool();
														loop {
															let v4735 = v4713;
															let v4736 = v4714;
															let v4737 = v4715;
															let v4738 = v4716;
															let v4739 = v4717;
															let v4740 = v4718;
															let v4741 = v4719;
															let v4742 = v4720;
															let v4743 = v4721;
															let v4744 = v4722;
															let v4745 = v4723;
															let v4746 = v4724;
															let v4747 = (v4743 < v4741);
															let v4748 = (v4744 & 7u);
															var v4749 = v4743;
															var v4750 = v4744;
															var v4751 = v4745;
															var v4752 = v4746;
															var v4753 = v4747;
															var v4754 = v4748;
															if (v4747 & (v4748 == 0u)) {
																var v4755 = v4746;
																var v4756 = v4745;
																var v4757 = v4744;
																var v4758 = f32();
																var v4759 = u32();
																var v4760 = bool();
																var v4761 = u32();
																var v4762 = u32();
																var v4763 = f32();
																loop {
																	let v4764 = v4755;
																	let v4765 = v4756;
																	let v4766 = v4757;
																	let v4767 = v4665 + (v4766 >> 3u) * 2u;
																	let v4768 = pool_[v4767 * 4u];
																	let v4769 = pool_[v4767 * 4u + 1u];
																	let v4770 = pool_[v4767 * 4u + 2u];
																	let v4771 = pool_[v4767 * 4u + 3u];
																	let v4772 = pool_[v4767 * 4u + 4u];
																	let v4773 = bitcast<f32>(v4772);
																	let v4774 = pool_[v4767 * 4u + 5u];
																	let v4775 = bitcast<f32>(v4774);
																	let v4776 = pool_[v4767 * 4u + 6u];
																	let v4777 = bitcast<f32>(v4776);
																	let v4778 = pool_[v4767 * 4u + 7u];
																	let v4779 = (v4778 | (v4771 << 3u));
																	let v4780 = (bitcast<f32>(v4768) - v4660);
																	let v4781 = (bitcast<f32>(v4769) - v4661);
																	let v4782 = (bitcast<f32>(v4770) - v4662);
																	let v4783 = (v4773 - v4660);
																	let v4784 = (v4775 - v4661);
																	let v4785 = (v4777 - v4662);
																	var v4786 = 3e+38f;
																	if (!(((max((v4650 * v4780), (v4650 * v4783)) + max((v4651 * v4781), (v4651 * v4784))) + max((v4652 * v4782), (v4652 * v4785))) <= v4596)) {
																		var v4787 = v4700;
																		if v4699 {
																			v4787 = (!(((max((v4653 * v4780), (v4653 * v4783)) + max((v4654 * v4781), (v4654 * v4784))) + max((v4655 * v4782), (v4655 * v4785))) <= v4701));
																		}
																		var v4788 = 3e+38f;
																		if v4787 {
																			var v4789 = v4703;
																			if v4702 {
																				v4789 = (!(((max((v4656 * v4780), (v4656 * v4783)) + max((v4657 * v4781), (v4657 * v4784))) + max((v4658 * v4782), (v4658 * v4785))) <= v4704));
																			}
																			var v4790 = 3e+38f;
																			if v4789 {
																				let v4791 = (v4646 * max(max(v4780, ((v4660 - v4773) + 0f)), 0f));
																				let v4792 = (v4647 * max(max(v4781, ((v4661 - v4775) + 0f)), 0f));
																				let v4793 = (v4649 * max(max(v4782, ((v4662 - v4777) + 0f)), 0f));
																				v4790 = (((v4791 * v4791) + (v4792 * v4792)) + (v4793 * v4793));
																			}
																			v4788 = v4790;
																		}
																		v4786 = v4788;
																	}
																	let v4794 = pool_[v4767 * 4u + 8u];
																	let v4795 = pool_[v4767 * 4u + 9u];
																	let v4796 = pool_[v4767 * 4u + 10u];
																	let v4797 = pool_[v4767 * 4u + 11u];
																	let v4798 = pool_[v4767 * 4u + 12u];
																	let v4799 = bitcast<f32>(v4798);
																	let v4800 = pool_[v4767 * 4u + 13u];
																	let v4801 = bitcast<f32>(v4800);
																	let v4802 = pool_[v4767 * 4u + 14u];
																	let v4803 = bitcast<f32>(v4802);
																	let v4804 = pool_[v4767 * 4u + 15u];
																	let v4805 = (v4804 | (v4797 << 3u));
																	let v4806 = (bitcast<f32>(v4794) - v4660);
																	let v4807 = (bitcast<f32>(v4795) - v4661);
																	let v4808 = (bitcast<f32>(v4796) - v4662);
																	let v4809 = (v4799 - v4660);
																	let v4810 = (v4801 - v4661);
																	let v4811 = (v4803 - v4662);
																	var v4812 = 3e+38f;
																	if (!(((max((v4650 * v4806), (v4650 * v4809)) + max((v4651 * v4807), (v4651 * v4810))) + max((v4652 * v4808), (v4652 * v4811))) <= v4596)) {
																		var v4813 = v4700;
																		if v4699 {
																			v4813 = (!(((max((v4653 * v4806), (v4653 * v4809)) + max((v4654 * v4807), (v4654 * v4810))) + max((v4655 * v4808), (v4655 * v4811))) <= v4701));
																		}
																		var v4814 = 3e+38f;
																		if v4813 {
																			var v4815 = v4703;
																			if v4702 {
																				v4815 = (!(((max((v4656 * v4806), (v4656 * v4809)) + max((v4657 * v4807), (v4657 * v4810))) + max((v4658 * v4808), (v4658 * v4811))) <= v4704));
																			}
																			var v4816 = 3e+38f;
																			if v4815 {
																				let v4817 = (v4646 * max(max(v4806, ((v4660 - v4799) + 0f)), 0f));
																				let v4818 = (v4647 * max(max(v4807, ((v4661 - v4801) + 0f)), 0f));
																				let v4819 = (v4649 * max(max(v4808, ((v4662 - v4803) + 0f)), 0f));
																				v4816 = (((v4817 * v4817) + (v4818 * v4818)) + (v4819 * v4819));
																			}
																			v4814 = v4816;
																		}
																		v4812 = v4814;
																	}
																	let v4820 = (v4786 <= v4812);
																	let v4821 = select(v4786, v4812, v4820);
																	let v4822 = select(v4805, v4779, v4820);
																	let v4823 = select(v4812, v4786, v4820);
																	var v4824 = f32();
																	var v4825 = true;
																	if (!(v4821 < v4741)) {
																		v4824 = min(v4821, v4765);
																		v4825 = false;
																	}
																	var v4826 = v4824;
																	var v4827 = v4764;
																	if v4825 {
																		stack[v4764 * 2u] = select(v4779, v4805, v4820);
																		stack[v4764 * 2u + 1u] = bitcast<u32>(v4821);
																		v4826 = v4765;
																		v4827 = (v4764 + 1u);
																	}
																	let v4828 = (v4823 < v4741);
																	let v4829 = (v4822 & 7u);
																	if (!(v4828 & (v4829 == 0u))) {
																		v4758 = v4826;
																		v4759 = v4827;
																		v4760 = v4828;
																		v4761 = v4829;
																		v4762 = v4822;
																		v4763 = v4823;
																		break;
																	}
																	else {
																		v4755 = v4827;
																		v4756 = v4826;
																		v4757 = v4822;
																		continue;
																	}
																}
																v4749 = v4763;
																v4750 = v4762;
																v4751 = v4758;
																v4752 = v4759;
																v4753 = v4760;
																v4754 = v4761;
															}
															var v4830 = f32();
															var v4831 = true;
															if (!v4753) {
																v4830 = min(v4749, v4751);
																v4831 = false;
															}
															var v4832 = v4735;
															var v4833 = v4736;
															var v4834 = v4737;
															var v4835 = v4738;
															var v4836 = v4739;
															var v4837 = v4740;
															var v4838 = v4741;
															var v4839 = v4742;
															var v4840 = v4830;
															if v4831 {
																var v4841 = v4742;
																var v4842 = v4741;
																var v4843 = v4740;
																var v4844 = v4739;
																var v4845 = v4738;
																var v4846 = v4737;
																var v4847 = v4736;
																var v4848 = v4735;
																if (v4754 != 0u) {
																	let v4849 = (v4750 >> 3u);
																	let v4850 = colliders_[v3210];
																	var v4851 = 0u;
																	var v4852 = v4741;
																	var v4853 = v4740;
																	var v4854 = v4739;
																	var v4855 = v4738;
																	var v4856 = v4737;
																	var v4857 = v4736;
																	var v4858 = v4735;
																	var v4859 = bool();
																	var v4860 = u32();
																	var v4861 = bool();
																	var v4862 = f32();
																	var v4863 = f32();
																	var v4864 = f32();
																	var v4865 = f32();
																	loop {
																		let v4866 = v4851;
																		let v4867 = v4852;
																		let v4868 = v4853;
																		let v4869 = v4854;
																		let v4870 = v4855;
																		let v4871 = v4856;
																		let v4872 = v4857;
																		let v4873 = v4858;
																		let v4874 = (v4866 + v4849);
																		let v4875 = (v4874 * 3u);
																		let v4876 = v4850.z + v4875;
																		let v4877 = pool_[v4876 * 4u];
																		let v4878 = bitcast<f32>(v4877);
																		let v4879 = pool_[v4876 * 4u + 1u];
																		let v4880 = bitcast<f32>(v4879);
																		let v4881 = pool_[v4876 * 4u + 2u];
																		let v4882 = bitcast<f32>(v4881);
																		let v4883 = pool_[v4876 * 4u + 4u];
																		let v4884 = bitcast<f32>(v4883);
																		let v4885 = pool_[v4876 * 4u + 5u];
																		let v4886 = bitcast<f32>(v4885);
																		let v4887 = pool_[v4876 * 4u + 6u];
																		let v4888 = bitcast<f32>(v4887);
																		let v4889 = pool_[v4876 * 4u + 8u];
																		let v4890 = bitcast<f32>(v4889);
																		let v4891 = pool_[v4876 * 4u + 9u];
																		let v4892 = bitcast<f32>(v4891);
																		let v4893 = pool_[v4876 * 4u + 10u];
																		let v4894 = bitcast<f32>(v4893);
																		var v4895 = v4878;
																		var v4896 = v4880;
																		var v4897 = v4882;
																		var v4898 = v4884;
																		var v4899 = v4886;
																		var v4900 = v4888;
																		var v4901 = v4890;
																		var v4902 = v4892;
																		var v4903 = v4894;
																		if v4697 {
																			let v4904 = colliders_[v3210 + 2u];
																			let v4905 = v4904.x + v4875;
																			let v4906 = pool_[v4905 * 4u];
																			let v4907 = pool_[v4905 * 4u + 1u];
																			let v4908 = pool_[v4905 * 4u + 2u];
																			let v4909 = pool_[v4905 * 4u + 4u];
																			let v4910 = pool_[v4905 * 4u + 5u];
																			let v4911 = pool_[v4905 * 4u + 6u];
																			let v4912 = pool_[v4905 * 4u + 8u];
																			let v4913 = pool_[v4905 * 4u + 9u];
																			let v4914 = pool_[v4905 * 4u + 10u];
																			v4895 = (v4878 - (v4659 * bitcast<f32>(v4906)));
																			v4896 = (v4880 - (v4659 * bitcast<f32>(v4907)));
																			v4897 = (v4882 - (v4659 * bitcast<f32>(v4908)));
																			v4898 = (v4884 - (v4659 * bitcast<f32>(v4909)));
																			v4899 = (v4886 - (v4659 * bitcast<f32>(v4910)));
																			v4900 = (v4888 - (v4659 * bitcast<f32>(v4911)));
																			v4901 = (v4890 - (v4659 * bitcast<f32>(v4912)));
																			v4902 = (v4892 - (v4659 * bitcast<f32>(v4913)));
																			v4903 = (v4894 - (v4659 * bitcast<f32>(v4914)));
																		}
																		let v4915 = (v4895 - v4660);
																		let v4916 = (v4896 - v4661);
																		let v4917 = (v4897 - v4662);
																		let v4918 = (v4898 - v4660);
																		let v4919 = (v4899 - v4661);
																		let v4920 = (v4900 - v4662);
																		let v4921 = (v4901 - v4660);
																		let v4922 = (v4902 - v4661);
																		let v4923 = (v4903 - v4662);
																		let v4924 = max(max((((v4650 * v4915) + (v4651 * v4916)) + (v4652 * v4917)), (((v4650 * v4918) + (v4651 * v4919)) + (v4652 * v4920))), (((v4650 * v4921) + (v4651 * v4922)) + (v4652 * v4923)));
																		var v4925 = v4873;
																		var v4926 = v4872;
																		var v4927 = v4871;
																		var v4928 = v4870;
																		var v4929 = v4869;
																		var v4930 = v4868;
																		var v4931 = v4867;
																		if (!(v4924 <= v4596)) {
																			var v4932 = v4700;
																			if v4699 {
																				let v4933 = max(max((((v4653 * v4915) + (v4654 * v4916)) + (v4655 * v4917)), (((v4653 * v4918) + (v4654 * v4919)) + (v4655 * v4920))), (((v4653 * v4921) + (v4654 * v4922)) + (v4655 * v4923)));
																				v4932 = (!(v4933 <= v4701));
																			}
																			var v4934 = v4867;
																			var v4935 = v4868;
																			var v4936 = v4869;
																			var v4937 = v4870;
																			var v4938 = v4871;
																			var v4939 = v4872;
																			var v4940 = v4873;
																			if v4932 {
																				var v4941 = v4703;
																				if v4702 {
																					let v4942 = max(max((((v4656 * v4915) + (v4657 * v4916)) + (v4658 * v4917)), (((v4656 * v4918) + (v4657 * v4919)) + (v4658 * v4920))), (((v4656 * v4921) + (v4657 * v4922)) + (v4658 * v4923)));
																					v4941 = (!(v4942 <= v4704));
																				}
																				var v4943 = v4867;
																				var v4944 = v4868;
																				var v4945 = v4869;
																				var v4946 = v4870;
																				var v4947 = v4871;
																				var v4948 = v4872;
																				var v4949 = v4873;
																				if v4941 {
																					let v4950 = (v4646 * max(max(min(min(v4915, v4918), v4921), (0f - max(max(v4915, v4918), v4921))), 0f));
																					let v4951 = (v4647 * max(max(min(min(v4916, v4919), v4922), (0f - max(max(v4916, v4919), v4922))), 0f));
																					let v4952 = (v4649 * max(max(min(min(v4917, v4920), v4923), (0f - max(max(v4917, v4920), v4923))), 0f));
																					var v4953 = v4867;
																					var v4954 = v4868;
																					var v4955 = v4869;
																					var v4956 = v4870;
																					var v4957 = v4871;
																					var v4958 = v4872;
																					var v4959 = v4873;
																					if (!((((v4950 * v4950) + (v4951 * v4951)) + (v4952 * v4952)) >= v4867)) {
																						let v4960 = (((v4623 * v4915) + (v4626 * v4916)) + (v4630 * v4917));
																						let v4961 = (((v4624 * v4915) + (v4628 * v4916)) + (v4631 * v4917));
																						let v4962 = (((v4625 * v4915) + (v4629 * v4916)) + (v4633 * v4917));
																						let v4963 = (((v4623 * v4918) + (v4626 * v4919)) + (v4630 * v4920));
																						let v4964 = (((v4624 * v4918) + (v4628 * v4919)) + (v4631 * v4920));
																						let v4965 = (((v4625 * v4918) + (v4629 * v4919)) + (v4633 * v4920));
																						let v4966 = (((v4623 * v4921) + (v4626 * v4922)) + (v4630 * v4923));
																						let v4967 = (((v4624 * v4921) + (v4628 * v4922)) + (v4631 * v4923));
																						let v4968 = (((v4625 * v4921) + (v4629 * v4922)) + (v4633 * v4923));
																						let v4969 = (v4963 - v4960);
																						let v4970 = (v4964 - v4961);
																						let v4971 = (v4965 - v4962);
																						let v4972 = (v4966 - v4963);
																						let v4973 = (v4967 - v4964);
																						let v4974 = (v4968 - v4965);
																						let v4975 = (v4960 - v4966);
																						let v4976 = (v4961 - v4967);
																						let v4977 = (v4962 - v4968);
																						let v4978 = ((v4970 * v4974) - (v4971 * v4973));
																						let v4979 = ((v4971 * v4972) - (v4969 * v4974));
																						let v4980 = ((v4969 * v4973) - (v4970 * v4972));
																						let v4981 = inverseSqrt((((v4980 * v4980) + ((v4978 * v4978) + (v4979 * v4979))) + 1e-30f));
																						let v4982 = (v4978 * v4981);
																						let v4983 = (v4979 * v4981);
																						let v4984 = (v4980 * v4981);
																						let v4985 = ((v4962 * v4984) + ((v4960 * v4982) + (v4961 * v4983)));
																						let v4986 = (-v4985);
																						var v4987 = v4867;
																						var v4988 = v4868;
																						var v4989 = v4869;
																						var v4990 = v4870;
																						var v4991 = v4871;
																						var v4992 = v4872;
																						var v4993 = v4873;
																						if (!((v4985 * v4985) >= v4867)) {
																							let v4994 = ((((((v4960 * v4970) - (v4961 * v4969)) * v4984) + ((((v4961 * v4971) - (v4962 * v4970)) * v4982) + (((v4962 * v4969) - (v4960 * v4971)) * v4983))) > 0f) & (((((v4963 * v4973) - (v4964 * v4972)) * v4984) + ((((v4964 * v4974) - (v4965 * v4973)) * v4982) + (((v4965 * v4972) - (v4963 * v4974)) * v4983))) > 0f));
																							let v4995 = ((((((v4966 * v4976) - (v4967 * v4975)) * v4984) + ((((v4967 * v4977) - (v4968 * v4976)) * v4982) + (((v4968 * v4975) - (v4966 * v4977)) * v4983))) > 0f) & v4994);
																							var v4996 = f32();
																							var v4997 = f32();
																							var v4998 = f32();
																							var v4999 = false;
																							var v5000 = true;
																							if (!v4995) {
																								let v5001 = min(max(((-((v4962 * v4971) + ((v4960 * v4969) + (v4961 * v4970)))) / (((v4971 * v4971) + ((v4969 * v4969) + (v4970 * v4970))) + 1e-36f)), 0f), 1f);
																								let v5002 = (v4960 + (v4969 * v5001));
																								let v5003 = (v4961 + (v4970 * v5001));
																								let v5004 = (v4962 + (v4971 * v5001));
																								let v5005 = min(max(((-((v4965 * v4974) + ((v4963 * v4972) + (v4964 * v4973)))) / (((v4974 * v4974) + ((v4972 * v4972) + (v4973 * v4973))) + 1e-36f)), 0f), 1f);
																								let v5006 = (v4963 + (v4972 * v5005));
																								let v5007 = (v4964 + (v4973 * v5005));
																								let v5008 = (v4965 + (v4974 * v5005));
																								let v5009 = (((v5004 * v5004) + ((v5002 * v5002) + (v5003 * v5003))) < ((v5008 * v5008) + ((v5006 * v5006) + (v5007 * v5007))));
																								let v5010 = select(v5006, v5002, v5009);
																								let v5011 = select(v5007, v5003, v5009);
																								let v5012 = select(v5008, v5004, v5009);
																								let v5013 = min(max(((-((v4968 * v4977) + ((v4966 * v4975) + (v4967 * v4976)))) / (((v4977 * v4977) + ((v4975 * v4975) + (v4976 * v4976))) + 1e-36f)), 0f), 1f);
																								let v5014 = (v4966 + (v4975 * v5013));
																								let v5015 = (v4967 + (v4976 * v5013));
																								let v5016 = (v4968 + (v4977 * v5013));
																								let v5017 = (((v5012 * v5012) + ((v5010 * v5010) + (v5011 * v5011))) < ((v5016 * v5016) + ((v5014 * v5014) + (v5015 * v5015))));
																								let v5018 = select(v5014, v5010, v5017);
																								let v5019 = select(v5015, v5011, v5017);
																								let v5020 = select(v5016, v5012, v5017);
																								v4996 = (-v5020);
																								v4997 = (-v5019);
																								v4998 = (-v5018);
																								v4999 = (((v5020 * v5020) + ((v5018 * v5018) + (v5019 * v5019))) < v4867);
																								v5000 = false;
																							}
																							var v5021 = v4996;
																							var v5022 = v4997;
																							var v5023 = v4998;
																							var v5024 = v4999;
																							if v5000 {
																								v5021 = (v4984 * v4986);
																								v5022 = (v4983 * v4986);
																								v5023 = (v4982 * v4986);
																								v5024 = true;
																							}
																							var v5025 = v4867;
																							var v5026 = v4868;
																							var v5027 = v4869;
																							var v5028 = v4870;
																							var v5029 = v4871;
																							var v5030 = v4872;
																							var v5031 = v4873;
																							if v5024 {
																								var v5032 = v4867;
																								var v5033 = v4868;
																								var v5034 = v4869;
																								var v5035 = v4870;
																								var v5036 = v4871;
																								var v5037 = v4872;
																								var v5038 = v4873;
																								if (!((v3576 - (((v3578 * v5023) + (v3579 * v5022)) + (v3580 * v5021))) <= v4597)) {
																									var v5039 = v4700;
																									if v4699 {
																										v5039 = (!((v4619 - (((v4618 * v5023) + (v4617 * v5022)) + (v4616 * v5021))) <= v4705));
																									}
																									var v5040 = v4867;
																									var v5041 = v4868;
																									var v5042 = v4869;
																									var v5043 = v4870;
																									var v5044 = v4871;
																									var v5045 = v4872;
																									var v5046 = v4873;
																									if v5039 {
																										var v5047 = v4703;
																										if v4702 {
																											v5047 = (!((v4615 - (((v4614 * v5023) + (v4613 * v5022)) + (v4612 * v5021))) <= v4706));
																										}
																										var v5048 = v4867;
																										var v5049 = v4868;
																										var v5050 = v4869;
																										var v5051 = v4870;
																										var v5052 = v4871;
																										var v5053 = v4872;
																										var v5054 = v4873;
																										if v5047 {
																											let v5055 = (((v4982 * v5023) + (v4983 * v5022)) + (v4984 * v5021));
																											var v5056 = 0f;
																											if v4529 {
																												let v5057 = (v4698 != (v5055 > 0f));
																												let v5058 = colliders_[v3210 + 1u];
																												var v5059 = 0f;
																												var v5060 = 0u;
																												var v5061 = f32();
																												loop {
																													let v5062 = v5059;
																													let v5063 = v5060;
																													let v5064 = (v5063 + v4875);
																													let v5065 = (v5063 + 1u);
																													let v5066 = (v5065 == 3u);
																													let v5067 = (select(v5065, 0u, v5066) + v4875);
																													let v5068 = v4850.z + v5067;
																													let v5069 = pool_[v5068 * 4u];
																													let v5070 = pool_[v5068 * 4u + 1u];
																													let v5071 = pool_[v5068 * 4u + 2u];
																													let v5072 = v4850.z + v5064;
																													let v5073 = pool_[v5072 * 4u];
																													let v5074 = pool_[v5072 * 4u + 1u];
																													let v5075 = pool_[v5072 * 4u + 2u];
																													let v5076 = (bitcast<f32>(v5069) - bitcast<f32>(v5073));
																													let v5077 = (bitcast<f32>(v5070) - bitcast<f32>(v5074));
																													let v5078 = (bitcast<f32>(v5071) - bitcast<f32>(v5075));
																													let v5079 = v5058.x * 4u + v5064;
																													let v5080 = pool_[v5079];
																													let v5081 = v5058.x * 4u + v5067;
																													let v5082 = pool_[v5081];
																													let v5083 = ((v5076 * f32(i32((u32(i32((v5080 << 22u)) >> 22u) - u32(i32((v5082 << 22u)) >> 22u))))) + (v5077 * f32(i32((u32(i32((v5080 << 12u)) >> 22u) - u32(i32((v5082 << 12u)) >> 22u))))));
																													let v5084 = ((v5078 * f32(i32((u32(i32((v5080 << 2u)) >> 22u) - u32(i32((v5082 << 2u)) >> 22u))))) + v5083);
																													let v5085 = max(v5062, (select((-v5084), v5084, v5057) / (((((v5076 * v5076) + (v5077 * v5077)) + (v5078 * v5078)) * 512f) + 1e-36f)));
																													if v5066 {
																														v5061 = v5085;
																														break;
																													}
																													else {
																														v5059 = v5085;
																														v5060 = v5065;
																														continue;
																													}
																												}
																												v5056 = v5061;
																											}
																											let v5086 = ((v4625 * v4984) + ((v4623 * v4982) + (v4624 * v4983)));
																											let v5087 = ((v4629 * v4984) + ((v4626 * v4982) + (v4628 * v4983)));
																											let v5088 = ((v4633 * v4984) + ((v4630 * v4982) + (v4631 * v4983)));
																											let v5089 = (v5055 < 0f);
																											let v5090 = abs(v5055);
																											let v5091 = select(0f, (v5056 * 2f), (!(v5056 <= (v4528 * sqrt(((v5088 * v5088) + ((v5086 * v5086) + (v5087 * v5087))))))));
																											let v5092 = ((v3580 * v4984) + ((v3578 * v4982) + (v3579 * v4983)));
																											let v5093 = select(v5092, (-v5092), v5089);
																											var v5094 = v4867;
																											var v5095 = v4868;
																											var v5096 = v4869;
																											var v5097 = v4870;
																											var v5098 = v4871;
																											var v5099 = v4872;
																											var v5100 = v4873;
																											if select((!(v5090 >= v3576)), true, (!(v5093 > v4594))) {
																												let v5101 = (v4598 - v5023);
																												let v5102 = (v4599 - v5022);
																												let v5103 = (v4600 - v5021);
																												let v5104 = ((((v4637 * v5101) + (v4641 * v5102)) + (v4645 * v5103)) * v5091);
																												let v5105 = ((((v4636 * v5101) + (v4640 * v5102)) + (v4644 * v5103)) * v5091);
																												let v5106 = ((((v4635 * v5101) + (v4639 * v5102)) + (v4642 * v5103)) * v5091);
																												var v5107 = v4867;
																												var v5108 = v4868;
																												var v5109 = v4869;
																												var v5110 = v4870;
																												var v5111 = v4871;
																												var v5112 = v4872;
																												var v5113 = v4873;
																												if (!((2f - (v5093 * 2f)) < ((v5104 * v5104) + ((v5106 * v5106) + (v5105 * v5105))))) {
																													var v5114 = true;
																													if v4699 {
																														let v5115 = ((v4616 * v4984) + ((v4618 * v4982) + (v4617 * v4983)));
																														let v5116 = select(v5115, (-v5115), v5089);
																														var v5117 = false;
																														if select((!(v5090 >= v4619)), true, (!(v5116 > v4594))) {
																															let v5118 = (v4707 - v5023);
																															let v5119 = (v4708 - v5022);
																															let v5120 = (v4709 - v5021);
																															let v5121 = ((((v4637 * v5118) + (v4641 * v5119)) + (v4645 * v5120)) * v5091);
																															let v5122 = ((((v4636 * v5118) + (v4640 * v5119)) + (v4644 * v5120)) * v5091);
																															let v5123 = ((((v4635 * v5118) + (v4639 * v5119)) + (v4642 * v5120)) * v5091);
																															v5117 = (!((2f - (v5116 * 2f)) < ((v5121 * v5121) + ((v5123 * v5123) + (v5122 * v5122)))));
																														}
																														v5114 = v5117;
																													}
																													var v5124 = v4867;
																													var v5125 = v4868;
																													var v5126 = v4869;
																													var v5127 = v4870;
																													var v5128 = v4871;
																													var v5129 = v4872;
																													var v5130 = v4873;
																													if v5114 {
																														var v5131 = true;
																														if v4702 {
																															let v5132 = ((v4612 * v4984) + ((v4614 * v4982) + (v4613 * v4983)));
																															let v5133 = select(v5132, (-v5132), v5089);
																															var v5134 = false;
																															if select((!(v5090 >= v4615)), true, (!(v5133 > v4594))) {
																																let v5135 = (v4710 - v5023);
																																let v5136 = (v4711 - v5022);
																																let v5137 = (v4712 - v5021);
																																let v5138 = ((((v4637 * v5135) + (v4641 * v5136)) + (v4645 * v5137)) * v5091);
																																let v5139 = ((((v4636 * v5135) + (v4640 * v5136)) + (v4644 * v5137)) * v5091);
																																let v5140 = ((((v4635 * v5135) + (v4639 * v5136)) + (v4642 * v5137)) * v5091);
																																v5134 = (!((2f - (v5133 * 2f)) < ((v5138 * v5138) + ((v5140 * v5140) + (v5139 * v5139)))));
																															}
																															v5131 = v5134;
																														}
																														var v5141 = v4867;
																														var v5142 = v4868;
																														var v5143 = v4869;
																														var v5144 = v4870;
																														var v5145 = v4871;
																														var v5146 = v4872;
																														var v5147 = v4873;
																														if v5131 {
																															let v5148 = (((v5023 * v5023) + (v5022 * v5022)) + (v5021 * v5021));
																															let v5149 = (v5148 > 1e-24f);
																															v5141 = v5148;
																															v5142 = select(v4982, v5023, v5149);
																															v5143 = select(v4983, v5022, v5149);
																															v5144 = select(v4984, v5021, v5149);
																															v5145 = true;
																															v5146 = v4874;
																															v5147 = ((v5055 * v5055) < (v5148 * 0.9999f));
																														}
																														v5124 = v5141;
																														v5125 = v5142;
																														v5126 = v5143;
																														v5127 = v5144;
																														v5128 = v5145;
																														v5129 = v5146;
																														v5130 = v5147;
																													}
																													v5107 = v5124;
																													v5108 = v5125;
																													v5109 = v5126;
																													v5110 = v5127;
																													v5111 = v5128;
																													v5112 = v5129;
																													v5113 = v5130;
																												}
																												v5094 = v5107;
																												v5095 = v5108;
																												v5096 = v5109;
																												v5097 = v5110;
																												v5098 = v5111;
																												v5099 = v5112;
																												v5100 = v5113;
																											}
																											v5048 = v5094;
																											v5049 = v5095;
																											v5050 = v5096;
																											v5051 = v5097;
																											v5052 = v5098;
																											v5053 = v5099;
																											v5054 = v5100;
																										}
																										v5040 = v5048;
																										v5041 = v5049;
																										v5042 = v5050;
																										v5043 = v5051;
																										v5044 = v5052;
																										v5045 = v5053;
																										v5046 = v5054;
																									}
																									v5032 = v5040;
																									v5033 = v5041;
																									v5034 = v5042;
																									v5035 = v5043;
																									v5036 = v5044;
																									v5037 = v5045;
																									v5038 = v5046;
																								}
																								v5025 = v5032;
																								v5026 = v5033;
																								v5027 = v5034;
																								v5028 = v5035;
																								v5029 = v5036;
																								v5030 = v5037;
																								v5031 = v5038;
																							}
																							v4987 = v5025;
																							v4988 = v5026;
																							v4989 = v5027;
																							v4990 = v5028;
																							v4991 = v5029;
																							v4992 = v5030;
																							v4993 = v5031;
																						}
																						v4953 = v4987;
																						v4954 = v4988;
																						v4955 = v4989;
																						v4956 = v4990;
																						v4957 = v4991;
																						v4958 = v4992;
																						v4959 = v4993;
																					}
																					v4943 = v4953;
																					v4944 = v4954;
																					v4945 = v4955;
																					v4946 = v4956;
																					v4947 = v4957;
																					v4948 = v4958;
																					v4949 = v4959;
																				}
																				v4934 = v4943;
																				v4935 = v4944;
																				v4936 = v4945;
																				v4937 = v4946;
																				v4938 = v4947;
																				v4939 = v4948;
																				v4940 = v4949;
																			}
																			v4925 = v4940;
																			v4926 = v4939;
																			v4927 = v4938;
																			v4928 = v4937;
																			v4929 = v4936;
																			v4930 = v4935;
																			v4931 = v4934;
																		}
																		let v5150 = (v4866 + 1u);
																		if (v5150 == v4754) {
																			v4859 = v4925;
																			v4860 = v4926;
																			v4861 = v4927;
																			v4862 = v4928;
																			v4863 = v4929;
																			v4864 = v4930;
																			v4865 = v4931;
																			break;
																		}
																		else {
																			v4851 = v5150;
																			v4852 = v4931;
																			v4853 = v4930;
																			v4854 = v4929;
																			v4855 = v4928;
																			v4856 = v4927;
																			v4857 = v4926;
																			v4858 = v4925;
																			continue;
																		}
																	}
																	v4841 = true;
																	v4842 = v4865;
																	v4843 = v4864;
																	v4844 = v4863;
																	v4845 = v4862;
																	v4846 = v4861;
																	v4847 = v4860;
																	v4848 = v4859;
																}
																v4832 = v4848;
																v4833 = v4847;
																v4834 = v4846;
																v4835 = v4845;
																v4836 = v4844;
																v4837 = v4843;
																v4838 = v4842;
																v4839 = v4841;
																v4840 = v4751;
															}
															let v5151 = (!v4832);
															var v5152 = u32();
															var v5153 = u32();
															var v5154 = f32();
															var v5155 = true;
															if (v4752 != 0u) {
																let v5156 = (v4752 + 4294967295u);
																let v5157 = stack[v5156 * 2u];
																let v5158 = stack[v5156 * 2u + 1u];
																v5152 = v5156;
																v5153 = v5157;
																v5154 = bitcast<f32>(v5158);
																v5155 = false;
															}
															if v5155 {
																v4725 = v4832;
																v4726 = v4833;
																v4727 = v4834;
																v4728 = v4835;
																v4729 = v4836;
																v4730 = v4837;
																v4731 = v4838;
																v4732 = v4839;
																v4733 = v4840;
																v4734 = v5151;
																break;
															}
															else {
																v4713 = v4832;
																v4714 = v4833;
																v4715 = v4834;
																v4716 = v4835;
																v4717 = v4836;
																v4718 = v4837;
																v4719 = v4838;
																v4720 = v4839;
																v4721 = v5154;
																v4722 = v5153;
																v4723 = v4840;
																v4724 = v5152;
																continue;
															}
														}
														let v5159 = select(select(max(sqrt(v4733), v4526), v4526, v4732), sqrt(v4731), v4727);
														let v5160 = inverseSqrt((((v4728 * v4728) + ((v4729 * v4729) + (v4730 * v4730))) + 1e-30f));
														let v5161 = (v4730 * v5160);
														let v5162 = (v4729 * v5160);
														let v5163 = (v4728 * v5160);
														var v5164 = v4621;
														var v5165 = u32();
														var v5166 = f32();
														var v5167 = f32();
														var v5168 = f32();
														var v5169 = f32();
														var v5170 = true;
														if (v5159 < v4526) {
															var v5171 = true;
															if (v4530 & v4725) {
																let v5172 = (v5159 * 0.25f);
																let v5173 = (v5159 - v5172);
																let v5174 = (v3255 - (v5173 * v5161));
																let v5175 = (v3256 - (v5173 * v5162));
																let v5176 = (v3257 - (v5173 * v5163));
																let v5177 = (v5172 * 0.95f);
																let v5178 = ((v4642 * v5176) + ((v4635 * v5174) + (v4639 * v5175)));
																let v5179 = ((v4644 * v5176) + ((v4636 * v5174) + (v4640 * v5175)));
																let v5180 = ((v4645 * v5176) + ((v4637 * v5174) + (v4641 * v5175)));
																let v5181 = (v4646 * max(max((v4667 - v5178), ((v5178 - v4674) + 0f)), 0f));
																let v5182 = (v4647 * max(max((v4669 - v5179), ((v5179 - v4676) + 0f)), 0f));
																let v5183 = (v4649 * max(max((v4671 - v5180), ((v5180 - v4678) + 0f)), 0f));
																var v5184 = false;
																var v5185 = (v5177 * v5177);
																var v5186 = false;
																var v5187 = ((v5183 * v5183) + ((v5181 * v5181) + (v5182 * v5182)));
																var v5188 = v4680;
																var v5189 = 3e+38f;
																var v5190 = 0u;
																var v5191 = bool();
																var v5192 = f32();
																var v5193 = bool();
																var v5194 = f32();
																loop {
																	let v5195 = v5184;
																	let v5196 = v5185;
																	let v5197 = v5186;
																	let v5198 = v5187;
																	let v5199 = v5188;
																	let v5200 = v5189;
																	let v5201 = v5190;
																	let v5202 = (v5198 < v5196);
																	let v5203 = (v5199 & 7u);
																	var v5204 = v5198;
																	var v5205 = v5199;
																	var v5206 = v5200;
																	var v5207 = v5201;
																	var v5208 = v5202;
																	var v5209 = v5203;
																	if (v5202 & (v5203 == 0u)) {
																		var v5210 = v5201;
																		var v5211 = v5200;
																		var v5212 = v5199;
																		var v5213 = f32();
																		var v5214 = u32();
																		var v5215 = bool();
																		var v5216 = u32();
																		var v5217 = u32();
																		var v5218 = f32();
																		loop {
																			let v5219 = v5210;
																			let v5220 = v5211;
																			let v5221 = v5212;
																			let v5222 = v4665 + (v5221 >> 3u) * 2u;
																			let v5223 = pool_[v5222 * 4u];
																			let v5224 = pool_[v5222 * 4u + 1u];
																			let v5225 = pool_[v5222 * 4u + 2u];
																			let v5226 = pool_[v5222 * 4u + 3u];
																			let v5227 = pool_[v5222 * 4u + 4u];
																			let v5228 = pool_[v5222 * 4u + 5u];
																			let v5229 = pool_[v5222 * 4u + 6u];
																			let v5230 = pool_[v5222 * 4u + 7u];
																			let v5231 = (v5230 | (v5226 << 3u));
																			let v5232 = (v4646 * max(max((bitcast<f32>(v5223) - v5178), ((v5178 - bitcast<f32>(v5227)) + 0f)), 0f));
																			let v5233 = (v4647 * max(max((bitcast<f32>(v5224) - v5179), ((v5179 - bitcast<f32>(v5228)) + 0f)), 0f));
																			let v5234 = (v4649 * max(max((bitcast<f32>(v5225) - v5180), ((v5180 - bitcast<f32>(v5229)) + 0f)), 0f));
																			let v5235 = (((v5232 * v5232) + (v5233 * v5233)) + (v5234 * v5234));
																			let v5236 = pool_[v5222 * 4u + 8u];
																			let v5237 = pool_[v5222 * 4u + 9u];
																			let v5238 = pool_[v5222 * 4u + 10u];
																			let v5239 = pool_[v5222 * 4u + 11u];
																			let v5240 = pool_[v5222 * 4u + 12u];
																			let v5241 = pool_[v5222 * 4u + 13u];
																			let v5242 = pool_[v5222 * 4u + 14u];
																			let v5243 = pool_[v5222 * 4u + 15u];
																			let v5244 = (v5243 | (v5239 << 3u));
																			let v5245 = (v4646 * max(max((bitcast<f32>(v5236) - v5178), ((v5178 - bitcast<f32>(v5240)) + 0f)), 0f));
																			let v5246 = (v4647 * max(max((bitcast<f32>(v5237) - v5179), ((v5179 - bitcast<f32>(v5241)) + 0f)), 0f));
																			let v5247 = (v4649 * max(max((bitcast<f32>(v5238) - v5180), ((v5180 - bitcast<f32>(v5242)) + 0f)), 0f));
																			let v5248 = (((v5245 * v5245) + (v5246 * v5246)) + (v5247 * v5247));
																			let v5249 = (v5235 <= v5248);
																			let v5250 = select(v5235, v5248, v5249);
																			let v5251 = select(v5244, v5231, v5249);
																			let v5252 = select(v5248, v5235, v5249);
																			var v5253 = f32();
																			var v5254 = true;
																			if (!(v5250 < v5196)) {
																				v5253 = min(v5250, v5220);
																				v5254 = false;
																			}
																			var v5255 = v5253;
																			var v5256 = v5219;
																			if v5254 {
																				stack[v5219 * 2u] = select(v5231, v5244, v5249);
																				stack[v5219 * 2u + 1u] = bitcast<u32>(v5250);
																				v5255 = v5220;
																				v5256 = (v5219 + 1u);
																			}
																			let v5257 = (v5252 < v5196);
																			let v5258 = (v5251 & 7u);
																			if (!(v5257 & (v5258 == 0u))) {
																				v5213 = v5255;
																				v5214 = v5256;
																				v5215 = v5257;
																				v5216 = v5258;
																				v5217 = v5251;
																				v5218 = v5252;
																				break;
																			}
																			else {
																				v5210 = v5256;
																				v5211 = v5255;
																				v5212 = v5251;
																				continue;
																			}
																		}
																		v5204 = v5218;
																		v5205 = v5217;
																		v5206 = v5213;
																		v5207 = v5214;
																		v5208 = v5215;
																		v5209 = v5216;
																	}
																	var v5259 = f32();
																	var v5260 = true;
																	if (!v5208) {
																		v5259 = min(v5204, v5206);
																		v5260 = false;
																	}
																	var v5261 = v5195;
																	var v5262 = v5196;
																	var v5263 = v5197;
																	var v5264 = v5259;
																	if v5260 {
																		var v5265 = v5197;
																		var v5266 = v5196;
																		var v5267 = v5195;
																		if (v5209 != 0u) {
																			let v5268 = (v5205 >> 3u);
																			let v5269 = colliders_[v3210];
																			var v5270 = 0u;
																			var v5271 = v5196;
																			var v5272 = v5195;
																			var v5273 = bool();
																			var v5274 = f32();
																			loop {
																				let v5275 = v5270;
																				let v5276 = v5271;
																				let v5277 = v5272;
																				let v5278 = ((v5275 + v5268) * 3u);
																				let v5279 = v5269.z + v5278;
																				let v5280 = pool_[v5279 * 4u];
																				let v5281 = bitcast<f32>(v5280);
																				let v5282 = pool_[v5279 * 4u + 1u];
																				let v5283 = bitcast<f32>(v5282);
																				let v5284 = pool_[v5279 * 4u + 2u];
																				let v5285 = bitcast<f32>(v5284);
																				let v5286 = pool_[v5279 * 4u + 4u];
																				let v5287 = bitcast<f32>(v5286);
																				let v5288 = pool_[v5279 * 4u + 5u];
																				let v5289 = bitcast<f32>(v5288);
																				let v5290 = pool_[v5279 * 4u + 6u];
																				let v5291 = bitcast<f32>(v5290);
																				let v5292 = pool_[v5279 * 4u + 8u];
																				let v5293 = bitcast<f32>(v5292);
																				let v5294 = pool_[v5279 * 4u + 9u];
																				let v5295 = bitcast<f32>(v5294);
																				let v5296 = pool_[v5279 * 4u + 10u];
																				let v5297 = bitcast<f32>(v5296);
																				var v5298 = v5281;
																				var v5299 = v5283;
																				var v5300 = v5285;
																				var v5301 = v5287;
																				var v5302 = v5289;
																				var v5303 = v5291;
																				var v5304 = v5293;
																				var v5305 = v5295;
																				var v5306 = v5297;
																				if v4697 {
																					let v5307 = colliders_[v3210 + 2u];
																					let v5308 = v5307.x + v5278;
																					let v5309 = pool_[v5308 * 4u];
																					let v5310 = pool_[v5308 * 4u + 1u];
																					let v5311 = pool_[v5308 * 4u + 2u];
																					let v5312 = pool_[v5308 * 4u + 4u];
																					let v5313 = pool_[v5308 * 4u + 5u];
																					let v5314 = pool_[v5308 * 4u + 6u];
																					let v5315 = pool_[v5308 * 4u + 8u];
																					let v5316 = pool_[v5308 * 4u + 9u];
																					let v5317 = pool_[v5308 * 4u + 10u];
																					v5298 = (v5281 - (v4659 * bitcast<f32>(v5309)));
																					v5299 = (v5283 - (v4659 * bitcast<f32>(v5310)));
																					v5300 = (v5285 - (v4659 * bitcast<f32>(v5311)));
																					v5301 = (v5287 - (v4659 * bitcast<f32>(v5312)));
																					v5302 = (v5289 - (v4659 * bitcast<f32>(v5313)));
																					v5303 = (v5291 - (v4659 * bitcast<f32>(v5314)));
																					v5304 = (v5293 - (v4659 * bitcast<f32>(v5315)));
																					v5305 = (v5295 - (v4659 * bitcast<f32>(v5316)));
																					v5306 = (v5297 - (v4659 * bitcast<f32>(v5317)));
																				}
																				let v5318 = (v5298 - v5178);
																				let v5319 = (v5299 - v5179);
																				let v5320 = (v5300 - v5180);
																				let v5321 = (v5301 - v5178);
																				let v5322 = (v5302 - v5179);
																				let v5323 = (v5303 - v5180);
																				let v5324 = (v5304 - v5178);
																				let v5325 = (v5305 - v5179);
																				let v5326 = (v5306 - v5180);
																				let v5327 = (v4646 * max(max(min(min(v5318, v5321), v5324), (0f - max(max(v5318, v5321), v5324))), 0f));
																				let v5328 = (v4647 * max(max(min(min(v5319, v5322), v5325), (0f - max(max(v5319, v5322), v5325))), 0f));
																				let v5329 = (v4649 * max(max(min(min(v5320, v5323), v5326), (0f - max(max(v5320, v5323), v5326))), 0f));
																				var v5330 = v5277;
																				var v5331 = v5276;
																				if (!((((v5327 * v5327) + (v5328 * v5328)) + (v5329 * v5329)) >= v5276)) {
																					let v5332 = (((v4623 * v5318) + (v4626 * v5319)) + (v4630 * v5320));
																					let v5333 = (((v4624 * v5318) + (v4628 * v5319)) + (v4631 * v5320));
																					let v5334 = (((v4625 * v5318) + (v4629 * v5319)) + (v4633 * v5320));
																					let v5335 = (((v4623 * v5321) + (v4626 * v5322)) + (v4630 * v5323));
																					let v5336 = (((v4624 * v5321) + (v4628 * v5322)) + (v4631 * v5323));
																					let v5337 = (((v4625 * v5321) + (v4629 * v5322)) + (v4633 * v5323));
																					let v5338 = (((v4623 * v5324) + (v4626 * v5325)) + (v4630 * v5326));
																					let v5339 = (((v4624 * v5324) + (v4628 * v5325)) + (v4631 * v5326));
																					let v5340 = (((v4625 * v5324) + (v4629 * v5325)) + (v4633 * v5326));
																					let v5341 = (v5335 - v5332);
																					let v5342 = (v5336 - v5333);
																					let v5343 = (v5337 - v5334);
																					let v5344 = (v5338 - v5335);
																					let v5345 = (v5339 - v5336);
																					let v5346 = (v5340 - v5337);
																					let v5347 = (v5332 - v5338);
																					let v5348 = (v5333 - v5339);
																					let v5349 = (v5334 - v5340);
																					let v5350 = ((v5342 * v5346) - (v5343 * v5345));
																					let v5351 = ((v5343 * v5344) - (v5341 * v5346));
																					let v5352 = ((v5341 * v5345) - (v5342 * v5344));
																					let v5353 = inverseSqrt((((v5352 * v5352) + ((v5350 * v5350) + (v5351 * v5351))) + 1e-30f));
																					let v5354 = (v5350 * v5353);
																					let v5355 = (v5351 * v5353);
																					let v5356 = (v5352 * v5353);
																					let v5357 = ((v5334 * v5356) + ((v5332 * v5354) + (v5333 * v5355)));
																					let v5358 = (-v5357);
																					var v5359 = v5276;
																					var v5360 = v5277;
																					if (!((v5357 * v5357) >= v5276)) {
																						let v5361 = ((((((v5332 * v5342) - (v5333 * v5341)) * v5356) + ((((v5333 * v5343) - (v5334 * v5342)) * v5354) + (((v5334 * v5341) - (v5332 * v5343)) * v5355))) > 0f) & (((((v5335 * v5345) - (v5336 * v5344)) * v5356) + ((((v5336 * v5346) - (v5337 * v5345)) * v5354) + (((v5337 * v5344) - (v5335 * v5346)) * v5355))) > 0f));
																						let v5362 = ((((((v5338 * v5348) - (v5339 * v5347)) * v5356) + ((((v5339 * v5349) - (v5340 * v5348)) * v5354) + (((v5340 * v5347) - (v5338 * v5349)) * v5355))) > 0f) & v5361);
																						var v5363 = f32();
																						var v5364 = f32();
																						var v5365 = f32();
																						var v5366 = false;
																						var v5367 = true;
																						if (!v5362) {
																							let v5368 = min(max(((-((v5334 * v5343) + ((v5332 * v5341) + (v5333 * v5342)))) / (((v5343 * v5343) + ((v5341 * v5341) + (v5342 * v5342))) + 1e-36f)), 0f), 1f);
																							let v5369 = (v5332 + (v5341 * v5368));
																							let v5370 = (v5333 + (v5342 * v5368));
																							let v5371 = (v5334 + (v5343 * v5368));
																							let v5372 = min(max(((-((v5337 * v5346) + ((v5335 * v5344) + (v5336 * v5345)))) / (((v5346 * v5346) + ((v5344 * v5344) + (v5345 * v5345))) + 1e-36f)), 0f), 1f);
																							let v5373 = (v5335 + (v5344 * v5372));
																							let v5374 = (v5336 + (v5345 * v5372));
																							let v5375 = (v5337 + (v5346 * v5372));
																							let v5376 = (((v5371 * v5371) + ((v5369 * v5369) + (v5370 * v5370))) < ((v5375 * v5375) + ((v5373 * v5373) + (v5374 * v5374))));
																							let v5377 = select(v5373, v5369, v5376);
																							let v5378 = select(v5374, v5370, v5376);
																							let v5379 = select(v5375, v5371, v5376);
																							let v5380 = min(max(((-((v5340 * v5349) + ((v5338 * v5347) + (v5339 * v5348)))) / (((v5349 * v5349) + ((v5347 * v5347) + (v5348 * v5348))) + 1e-36f)), 0f), 1f);
																							let v5381 = (v5338 + (v5347 * v5380));
																							let v5382 = (v5339 + (v5348 * v5380));
																							let v5383 = (v5340 + (v5349 * v5380));
																							let v5384 = (((v5379 * v5379) + ((v5377 * v5377) + (v5378 * v5378))) < ((v5383 * v5383) + ((v5381 * v5381) + (v5382 * v5382))));
																							let v5385 = select(v5381, v5377, v5384);
																							let v5386 = select(v5382, v5378, v5384);
																							let v5387 = select(v5383, v5379, v5384);
																							v5363 = (-v5387);
																							v5364 = (-v5386);
																							v5365 = (-v5385);
																							v5366 = (((v5387 * v5387) + ((v5385 * v5385) + (v5386 * v5386))) < v5276);
																							v5367 = false;
																						}
																						var v5388 = v5363;
																						var v5389 = v5364;
																						var v5390 = v5365;
																						var v5391 = v5366;
																						if v5367 {
																							v5388 = (v5356 * v5358);
																							v5389 = (v5355 * v5358);
																							v5390 = (v5354 * v5358);
																							v5391 = true;
																						}
																						var v5392 = v5276;
																						var v5393 = v5277;
																						if v5391 {
																							v5392 = (((v5390 * v5390) + (v5389 * v5389)) + (v5388 * v5388));
																							v5393 = true;
																						}
																						v5359 = v5392;
																						v5360 = v5393;
																					}
																					v5330 = v5360;
																					v5331 = v5359;
																				}
																				let v5394 = (v5275 + 1u);
																				if (v5394 == v5209) {
																					v5273 = v5330;
																					v5274 = v5331;
																					break;
																				}
																				else {
																					v5270 = v5394;
																					v5271 = v5331;
																					v5272 = v5330;
																					continue;
																				}
																			}
																			v5265 = true;
																			v5266 = v5274;
																			v5267 = v5273;
																		}
																		v5261 = v5267;
																		v5262 = v5266;
																		v5263 = v5265;
																		v5264 = v5206;
																	}
																	var v5395 = u32();
																	var v5396 = u32();
																	var v5397 = f32();
																	var v5398 = true;
																	if (v5207 != 0u) {
																		let v5399 = (v5207 + 4294967295u);
																		let v5400 = stack[v5399 * 2u];
																		let v5401 = stack[v5399 * 2u + 1u];
																		v5395 = v5399;
																		v5396 = v5400;
																		v5397 = bitcast<f32>(v5401);
																		v5398 = false;
																	}
																	if v5398 {
																		v5191 = v5261;
																		v5192 = v5262;
																		v5193 = v5263;
																		v5194 = v5264;
																		break;
																	}
																	else {
																		v5184 = v5261;
																		v5185 = v5262;
																		v5186 = v5263;
																		v5187 = v5397;
																		v5188 = v5396;
																		v5189 = v5264;
																		v5190 = v5395;
																		continue;
																	}
																}
																v5171 = (!(select(select(max(sqrt(v5194), v5177), v5177, v5193), sqrt(v5192), v5191) < v5177));
															}
															var v5402 = v4621;
															if v5171 {
																var v5403 = u32();
																var v5404 = u32();
																var v5405 = f32();
																var v5406 = f32();
																var v5407 = f32();
																var v5408 = f32();
																var v5409 = f32();
																var v5410 = f32();
																var v5411 = f32();
																var v5412 = u32();
																var v5413 = false;
																var v5414 = true;
																if v2704 {
																	let v5415 = colliders_[v3210 + 19u];
																	let v5416 = bitcast<f32>(v5415.z);
																	let v5417 = bitcast<f32>(v5415.w);
																	let v5418 = colliders_[v3210 + 20u];
																	let v5419 = bitcast<f32>(v5418.x);
																	let v5420 = bitcast<f32>(v5418.y);
																	let v5421 = bitcast<f32>(v5418.z);
																	let v5422 = bitcast<f32>(v5418.w);
																	let v5423 = colliders_[v3210 + 21u];
																	let v5424 = bitcast<f32>(v5423.x);
																	let v5425 = bitcast<f32>(v5423.y);
																	let v5426 = bitcast<f32>(v5423.z);
																	let v5427 = (((v5161 * v5416) + (v5162 * v5420)) + (v5163 * v5424));
																	let v5428 = (((v5161 * v5417) + (v5162 * v5421)) + (v5163 * v5425));
																	let v5429 = (((v5161 * v5419) + (v5162 * v5422)) + (v5163 * v5426));
																	let v5430 = (((v5416 * 0f) + (v5420 * 0f)) + (v5424 * 0f));
																	let v5431 = (((v5417 * 0f) + (v5421 * 0f)) + (v5425 * 0f));
																	let v5432 = (((v5419 * 0f) + (v5422 * 0f)) + (v5426 * 0f));
																	let v5433 = ((v4726 << 12u) | v3209);
																	var v5434 = 0u;
																	var v5435 = true;
																	if (v4621 != 0u) {
																		let v5436 = (v5159 * v5427);
																		let v5437 = (v5159 * v5428);
																		let v5438 = (v5159 * v5429);
																		var v5439 = 0u;
																		var v5440 = bool();
																		var v5441 = u32();
																		loop {
																			let v5442 = v5439;
																			let v5443 = v5442 * 2u;
																			let v5444 = stack[v5443 * 4u + 67u];
																			let v5445 = bitcast<f32>(v5444);
																			var v5446 = u32();
																			var v5447 = true;
																			var v5448 = v5442;
																			var v5449 = true;
																			if (v5445 <= v5159) {
																				let v5450 = stack[v5443 * 4u + 64u];
																				let v5451 = stack[v5443 * 4u + 65u];
																				let v5452 = stack[v5443 * 4u + 66u];
																				var v5453 = u32();
																				var v5454 = false;
																				var v5455 = true;
																				if (!((v5445 - ((v5438 * bitcast<f32>(v5452)) + ((v5436 * bitcast<f32>(v5450)) + (v5437 * bitcast<f32>(v5451))))) <= (abs(v5445) * 0.3f))) {
																					let v5456 = (v5442 + 1u);
																					v5453 = v5456;
																					v5454 = true;
																					v5455 = (v5456 == v4621);
																				}
																				v5446 = v5453;
																				v5447 = v5454;
																				v5448 = v4621;
																				v5449 = v5455;
																			}
																			if v5449 {
																				v5440 = v5447;
																				v5441 = v5448;
																				break;
																			}
																			else {
																				v5439 = v5446;
																				continue;
																			}
																		}
																		v5434 = v5441;
																		v5435 = v5440;
																	}
																	var v5457 = v4621;
																	var v5458 = u32();
																	var v5459 = f32();
																	var v5460 = f32();
																	var v5461 = f32();
																	var v5462 = f32();
																	var v5463 = f32();
																	var v5464 = f32();
																	var v5465 = f32();
																	var v5466 = u32();
																	var v5467 = false;
																	if v5435 {
																		var v5468 = v5434;
																		var v5469 = v5433;
																		var v5470 = v5432;
																		var v5471 = v5431;
																		var v5472 = v5430;
																		var v5473 = v5159;
																		var v5474 = v5429;
																		var v5475 = v5428;
																		var v5476 = v5427;
																		if (v5434 < v4621) {
																			let v5477 = (abs(v5159) * 0.3f);
																			var v5478 = v5434;
																			var v5479 = v5434;
																			var v5480 = v5433;
																			var v5481 = v5432;
																			var v5482 = v5431;
																			var v5483 = v5430;
																			var v5484 = v5159;
																			var v5485 = v5429;
																			var v5486 = v5428;
																			var v5487 = v5427;
																			var v5488 = f32();
																			var v5489 = f32();
																			var v5490 = f32();
																			var v5491 = f32();
																			var v5492 = f32();
																			var v5493 = f32();
																			var v5494 = f32();
																			var v5495 = u32();
																			var v5496 = u32();
																			loop {
																				let v5497 = v5478;
																				let v5498 = v5479;
																				let v5499 = v5480;
																				let v5500 = v5481;
																				let v5501 = v5482;
																				let v5502 = v5483;
																				let v5503 = v5484;
																				let v5504 = v5485;
																				let v5505 = v5486;
																				let v5506 = v5487;
																				let v5507 = v5497 * 2u;
																				let v5508 = stack[v5507 * 4u + 64u];
																				let v5509 = bitcast<f32>(v5508);
																				let v5510 = stack[v5507 * 4u + 65u];
																				let v5511 = bitcast<f32>(v5510);
																				let v5512 = stack[v5507 * 4u + 66u];
																				let v5513 = bitcast<f32>(v5512);
																				let v5514 = stack[v5507 * 4u + 67u];
																				let v5515 = bitcast<f32>(v5514);
																				var v5516 = v5506;
																				var v5517 = v5505;
																				var v5518 = v5504;
																				var v5519 = v5503;
																				var v5520 = v5502;
																				var v5521 = v5501;
																				var v5522 = v5500;
																				var v5523 = v5499;
																				var v5524 = v5498;
																				if (!((v5159 - ((v5429 * (v5513 * v5515)) + ((v5427 * (v5509 * v5515)) + (v5428 * (v5511 * v5515))))) <= v5477)) {
																					let v5525 = stack[v5507 * 4u + 71u];
																					let v5526 = stack[v5507 * 4u + 70u];
																					let v5527 = stack[v5507 * 4u + 69u];
																					let v5528 = stack[v5507 * 4u + 68u];
																					let v5529 = v5498 * 2u;
																					stack[v5529 * 4u + 64u] = bitcast<u32>(v5506);
																					stack[v5529 * 4u + 65u] = bitcast<u32>(v5505);
																					stack[v5529 * 4u + 66u] = bitcast<u32>(v5504);
																					stack[v5529 * 4u + 67u] = bitcast<u32>(v5503);
																					stack[v5529 * 4u + 68u] = bitcast<u32>(v5502);
																					stack[v5529 * 4u + 69u] = bitcast<u32>(v5501);
																					stack[v5529 * 4u + 70u] = bitcast<u32>(v5500);
																					stack[v5529 * 4u + 71u] = v5499;
																					v5516 = v5509;
																					v5517 = v5511;
																					v5518 = v5513;
																					v5519 = v5515;
																					v5520 = bitcast<f32>(v5528);
																					v5521 = bitcast<f32>(v5527);
																					v5522 = bitcast<f32>(v5526);
																					v5523 = v5525;
																					v5524 = (v5498 + 1u);
																				}
																				let v5530 = (v5497 + 1u);
																				if (v5530 == v4621) {
																					v5488 = v5516;
																					v5489 = v5517;
																					v5490 = v5518;
																					v5491 = v5519;
																					v5492 = v5520;
																					v5493 = v5521;
																					v5494 = v5522;
																					v5495 = v5523;
																					v5496 = v5524;
																					break;
																				}
																				else {
																					v5478 = v5530;
																					v5479 = v5524;
																					v5480 = v5523;
																					v5481 = v5522;
																					v5482 = v5521;
																					v5483 = v5520;
																					v5484 = v5519;
																					v5485 = v5518;
																					v5486 = v5517;
																					v5487 = v5516;
																					continue;
																				}
																			}
																			v5468 = v5496;
																			v5469 = v5495;
																			v5470 = v5494;
																			v5471 = v5493;
																			v5472 = v5492;
																			v5473 = v5491;
																			v5474 = v5490;
																			v5475 = v5489;
																			v5476 = v5488;
																		}
																		v5457 = v5468;
																		v5458 = v5469;
																		v5459 = v5470;
																		v5460 = v5471;
																		v5461 = v5472;
																		v5462 = v5473;
																		v5463 = v5474;
																		v5464 = v5475;
																		v5465 = v5476;
																		v5466 = v5468;
																		v5467 = (v5468 < 4u);
																	}
																	v5403 = v5457;
																	v5404 = v5458;
																	v5405 = v5459;
																	v5406 = v5460;
																	v5407 = v5461;
																	v5408 = v5462;
																	v5409 = v5463;
																	v5410 = v5464;
																	v5411 = v5465;
																	v5412 = v5466;
																	v5413 = v5467;
																	v5414 = false;
																}
																var v5531 = v5403;
																var v5532 = v5404;
																var v5533 = v5405;
																var v5534 = v5406;
																var v5535 = v5407;
																var v5536 = v5408;
																var v5537 = v5409;
																var v5538 = v5410;
																var v5539 = v5411;
																var v5540 = v5412;
																var v5541 = v5413;
																if v5414 {
																	let v5542 = colliders_[v3210 + 1u];
																	let v5543 = (v4726 * 3u);
																	let v5544 = v5542.x * 4u + v5543;
																	let v5545 = pool_[v5544];
																	let v5546 = pool_[v5544 + 1u];
																	let v5547 = pool_[v5544 + 2u];
																	let v5548 = ((v5546 | v5545) | v5547);
																	var v5549 = v5163;
																	var v5550 = v5162;
																	var v5551 = v5161;
																	var v5552 = v5159;
																	if ((v5548 & 1073741823u) != 0u) {
																		let v5553 = colliders_[v3210];
																		let v5554 = (v3257 - (v5159 * v5163));
																		let v5555 = (v3256 - (v5159 * v5162));
																		let v5556 = (v3255 - (v5159 * v5161));
																		let v5557 = v5553.z + v5543;
																		let v5558 = pool_[v5557 * 4u];
																		let v5559 = bitcast<f32>(v5558);
																		let v5560 = pool_[v5557 * 4u + 1u];
																		let v5561 = bitcast<f32>(v5560);
																		let v5562 = pool_[v5557 * 4u + 2u];
																		let v5563 = bitcast<f32>(v5562);
																		let v5564 = ((((v4623 * v5559) + (v4626 * v5561)) + (v4630 * v5563)) - v5556);
																		let v5565 = ((((v4624 * v5559) + (v4628 * v5561)) + (v4631 * v5563)) - v5555);
																		let v5566 = ((((v4625 * v5559) + (v4629 * v5561)) + (v4633 * v5563)) - v5554);
																		stack[0u] = bitcast<u32>(v5564);
																		stack[1u] = bitcast<u32>(v5565);
																		stack[2u] = bitcast<u32>(v5566);
																		let v5567 = pool_[v5557 * 4u + 4u];
																		let v5568 = bitcast<f32>(v5567);
																		let v5569 = pool_[v5557 * 4u + 5u];
																		let v5570 = bitcast<f32>(v5569);
																		let v5571 = pool_[v5557 * 4u + 6u];
																		let v5572 = bitcast<f32>(v5571);
																		let v5573 = ((((v4623 * v5568) + (v4626 * v5570)) + (v4630 * v5572)) - v5556);
																		let v5574 = ((((v4624 * v5568) + (v4628 * v5570)) + (v4631 * v5572)) - v5555);
																		let v5575 = ((((v4625 * v5568) + (v4629 * v5570)) + (v4633 * v5572)) - v5554);
																		stack[3u] = bitcast<u32>(v5573);
																		stack[4u] = bitcast<u32>(v5574);
																		stack[5u] = bitcast<u32>(v5575);
																		let v5576 = pool_[v5557 * 4u + 8u];
																		let v5577 = bitcast<f32>(v5576);
																		let v5578 = pool_[v5557 * 4u + 9u];
																		let v5579 = bitcast<f32>(v5578);
																		let v5580 = pool_[v5557 * 4u + 10u];
																		let v5581 = bitcast<f32>(v5580);
																		let v5582 = ((((v4623 * v5577) + (v4626 * v5579)) + (v4630 * v5581)) - v5556);
																		let v5583 = ((((v4624 * v5577) + (v4628 * v5579)) + (v4631 * v5581)) - v5555);
																		let v5584 = ((((v4625 * v5577) + (v4629 * v5579)) + (v4633 * v5581)) - v5554);
																		stack[6u] = bitcast<u32>(v5582);
																		stack[7u] = bitcast<u32>(v5583);
																		stack[8u] = bitcast<u32>(v5584);
																		let v5585 = (v5573 - v5564);
																		let v5586 = (v5574 - v5565);
																		let v5587 = (v5575 - v5566);
																		let v5588 = (v5582 - v5564);
																		let v5589 = (v5583 - v5565);
																		let v5590 = (v5584 - v5566);
																		let v5591 = ((v5586 * v5590) - (v5587 * v5589));
																		let v5592 = ((v5587 * v5588) - (v5585 * v5590));
																		let v5593 = ((v5585 * v5589) - (v5586 * v5588));
																		var v5594 = 1f;
																		if v4725 {
																			let v5595 = inverseSqrt((((v5593 * v5593) + ((v5591 * v5591) + (v5592 * v5592))) + 1e-30f));
																			v5594 = ((v5163 * (v5593 * v5595)) + ((v5161 * (v5591 * v5595)) + (v5162 * (v5592 * v5595))));
																		}
																		var v5596 = v5161;
																		var v5597 = v5162;
																		var v5598 = v5163;
																		if v4725 {
																			let v5599 = inverseSqrt((((v5593 * v5593) + ((v5591 * v5591) + (v5592 * v5592))) + 1e-30f));
																			let v5600 = select(1f, (-1f), (v5594 < 0f));
																			v5596 = (v5600 * (v5591 * v5599));
																			v5597 = (v5600 * (v5592 * v5599));
																			v5598 = (v5600 * (v5593 * v5599));
																		}
																		let v5601 = (((v4623 * v5596) + (v4624 * v5597)) + (v4625 * v5598));
																		let v5602 = (((v4626 * v5596) + (v4628 * v5597)) + (v4629 * v5598));
																		let v5603 = (((v4630 * v5596) + (v4631 * v5597)) + (v4633 * v5598));
																		let v5604 = (v5568 - v5559);
																		let v5605 = (v5570 - v5561);
																		let v5606 = (v5572 - v5563);
																		let v5607 = (v5577 - v5559);
																		let v5608 = (v5579 - v5561);
																		let v5609 = (v5581 - v5563);
																		let v5610 = sqrt(((v5603 * v5603) + ((v5601 * v5601) + (v5602 * v5602))));
																		let v5611 = select(v5610, (-v5610), (((((v5604 * v5608) - (v5605 * v5607)) * v5603) + ((((v5605 * v5609) - (v5606 * v5608)) * v5601) + (((v5606 * v5607) - (v5604 * v5609)) * v5602))) < 0f));
																		let v5612 = (v5611 * 0.001953125f);
																		let v5613 = (1f / (((v5591 * v5596) + (v5592 * v5597)) + (v5593 * v5598)));
																		let v5614 = min(min(v4646, v4647), v4649);
																		let v5615 = max(max((((v4623 * v4623) + (v4624 * v4624)) + (v4625 * v4625)), (((v4626 * v4626) + (v4628 * v4628)) + (v4629 * v4629))), (((v4630 * v4630) + (v4631 * v4631)) + (v4633 * v4633)));
																		let v5616 = ((!(v5614 == 0f)) & ((v5614 * v5614) > (v5615 * 0.6f)));
																		var v5617 = 0u;
																		var v5618 = f32();
																		var v5619 = f32();
																		var v5620 = f32();
																		var v5621 = f32();
																		var v5622 = f32();
																		var v5623 = f32();
																		var v5624 = f32();
																		var v5625 = f32();
																		var v5626 = u32();
																		loop {
																			let v5627 = v5617;
																			let v5628 = v5618;
																			let v5629 = v5619;
																			let v5630 = v5620;
																			let v5631 = v5621;
																			var v5632 = u32();
																			var v5633 = v5631;
																			var v5634 = v5630;
																			var v5635 = v5629;
																			var v5636 = v5628;
																			var v5637 = true;
																			if (v5627 != 3u) {
																				let v5638 = (v5627 + 1u);
																				let v5639 = v5544 + v5627;
																				let v5640 = pool_[v5639];
																				let v5641 = f32(i32(u32(i32((v5640 << 22u)) >> 22u)));
																				let v5642 = f32(i32(u32(i32((v5640 << 12u)) >> 22u)));
																				let v5643 = f32(i32(u32(i32((v5640 << 2u)) >> 22u)));
																				let v5644 = (v5612 * ((v4637 * v5643) + ((v4635 * v5641) + (v4636 * v5642))));
																				let v5645 = (v5612 * ((v4641 * v5643) + ((v4639 * v5641) + (v4640 * v5642))));
																				let v5646 = (v5612 * ((v4645 * v5643) + ((v4642 * v5641) + (v4644 * v5642))));
																				let v5647 = v5627 * 3u;
																				stack[v5647 + 9u] = bitcast<u32>(v5644);
																				stack[v5647 + 10u] = bitcast<u32>(v5645);
																				stack[v5647 + 11u] = bitcast<u32>(v5646);
																				let v5648 = select(v5616, true, (!(((v5646 * v5646) + ((v5644 * v5644) + (v5645 * v5645))) > 0.09f)));
																				let v5649 = (!v5648);
																				var v5650 = v5159;
																				var v5651 = v5161;
																				var v5652 = v5162;
																				var v5653 = v5163;
																				if v5648 {
																					let v5654 = ((v5627 + 2u) % 3u) * 3u;
																					let v5655 = stack[v5654];
																					let v5656 = stack[v5654 + 1u];
																					let v5657 = stack[v5654 + 2u];
																					let v5658 = select(v5638, 0u, (v5638 == 3u)) * 3u;
																					let v5659 = stack[v5658];
																					let v5660 = bitcast<f32>(v5659);
																					let v5661 = stack[v5658 + 1u];
																					let v5662 = bitcast<f32>(v5661);
																					let v5663 = stack[v5658 + 2u];
																					let v5664 = bitcast<f32>(v5663);
																					let v5665 = (bitcast<f32>(v5655) - v5660);
																					let v5666 = (bitcast<f32>(v5656) - v5662);
																					let v5667 = (bitcast<f32>(v5657) - v5664);
																					let v5668 = (v5613 * ((v5597 * v5667) - (v5598 * v5666)));
																					let v5669 = (v5613 * ((v5598 * v5665) - (v5596 * v5667)));
																					let v5670 = (v5613 * ((v5596 * v5666) - (v5597 * v5665)));
																					let v5671 = v5627 * 3u;
																					stack[v5671 + 18u] = bitcast<u32>(v5668);
																					stack[v5671 + 19u] = bitcast<u32>(v5669);
																					stack[v5671 + 20u] = bitcast<u32>(v5670);
																					local1[v5627] = bitcast<u32>((-((v5664 * v5670) + ((v5660 * v5668) + (v5662 * v5669)))));
																					v5650 = v5628;
																					v5651 = v5629;
																					v5652 = v5630;
																					v5653 = v5631;
																				}
																				v5632 = v5638;
																				v5633 = v5653;
																				v5634 = v5652;
																				v5635 = v5651;
																				v5636 = v5650;
																				v5637 = v5649;
																			}
																			if v5637 {
																				v5622 = v5633;
																				v5623 = v5634;
																				v5624 = v5635;
																				v5625 = v5636;
																				v5626 = v5627;
																				break;
																			}
																			else {
																				v5617 = v5632;
																				v5618 = v5636;
																				v5619 = v5635;
																				v5620 = v5634;
																				v5621 = v5633;
																				continue;
																			}
																		}
																		var v5672 = v5622;
																		var v5673 = v5623;
																		var v5674 = v5624;
																		var v5675 = v5625;
																		if (v5626 > 2u) {
																			var v5676 = 0u;
																			var v5677 = 0f;
																			var v5678 = 0f;
																			var v5679 = 0f;
																			var v5680 = 0f;
																			var v5681 = f32();
																			var v5682 = f32();
																			var v5683 = f32();
																			var v5684 = f32();
																			loop {
																				let v5685 = v5676;
																				let v5686 = v5677;
																				let v5687 = v5678;
																				let v5688 = v5679;
																				let v5689 = v5680;
																				let v5690 = (v5685 + 1u);
																				let v5691 = (v5690 == 3u);
																				let v5692 = select(v5690, 0u, v5691);
																				let v5693 = v5685 * 3u;
																				let v5694 = stack[v5693];
																				let v5695 = stack[v5693 + 1u];
																				let v5696 = stack[v5693 + 2u];
																				let v5697 = v5692 * 3u;
																				let v5698 = stack[v5697];
																				let v5699 = stack[v5697 + 1u];
																				let v5700 = stack[v5697 + 2u];
																				let v5701 = (bitcast<f32>(v5694) - bitcast<f32>(v5698));
																				let v5702 = (bitcast<f32>(v5695) - bitcast<f32>(v5699));
																				let v5703 = (bitcast<f32>(v5696) - bitcast<f32>(v5700));
																				let v5704 = v5685 * 3u;
																				let v5705 = stack[v5704 + 9u];
																				let v5706 = stack[v5704 + 10u];
																				let v5707 = stack[v5704 + 11u];
																				let v5708 = v5692 * 3u;
																				let v5709 = stack[v5708 + 9u];
																				let v5710 = stack[v5708 + 10u];
																				let v5711 = stack[v5708 + 11u];
																				let v5712 = (((v5701 * (bitcast<f32>(v5705) - bitcast<f32>(v5709))) + (v5702 * (bitcast<f32>(v5706) - bitcast<f32>(v5710)))) + (v5703 * (bitcast<f32>(v5707) - bitcast<f32>(v5711))));
																				let v5713 = ((v5712 * 0.5f) * min(max((4f - ((abs(v5712) * 4f) / (sqrt((((v5701 * v5701) + (v5702 * v5702)) + (v5703 * v5703))) * 0.7f))), 0f), 1f));
																				let v5714 = local1[v5685];
																				let v5715 = bitcast<f32>(v5714);
																				let v5716 = local1[v5692];
																				let v5717 = bitcast<f32>(v5716);
																				let v5718 = (v5686 + ((v5715 * v5717) * v5713));
																				let v5719 = v5685 * 3u;
																				let v5720 = stack[v5719 + 18u];
																				let v5721 = stack[v5719 + 19u];
																				let v5722 = stack[v5719 + 20u];
																				let v5723 = v5692 * 3u;
																				let v5724 = stack[v5723 + 18u];
																				let v5725 = stack[v5723 + 19u];
																				let v5726 = stack[v5723 + 20u];
																				let v5727 = (v5687 + (((v5717 * bitcast<f32>(v5720)) + (v5715 * bitcast<f32>(v5724))) * v5713));
																				let v5728 = (v5688 + (((v5717 * bitcast<f32>(v5721)) + (v5715 * bitcast<f32>(v5725))) * v5713));
																				let v5729 = (v5689 + (((v5717 * bitcast<f32>(v5722)) + (v5715 * bitcast<f32>(v5726))) * v5713));
																				if v5691 {
																					v5681 = v5718;
																					v5682 = v5727;
																					v5683 = v5728;
																					v5684 = v5729;
																					break;
																				}
																				else {
																					v5676 = v5690;
																					v5677 = v5718;
																					v5678 = v5727;
																					v5679 = v5728;
																					v5680 = v5729;
																					continue;
																				}
																			}
																			var v5730 = v5163;
																			var v5731 = v5162;
																			var v5732 = v5161;
																			var v5733 = v5159;
																			if (!(v5681 >= 0f)) {
																				let v5734 = min(max((((v5681 * 2f) / v126) + 2f), 0f), 1f);
																				let v5735 = ((v5598 * v5684) + ((v5597 * v5683) + (v5596 * v5682)));
																				let v5736 = (v5596 - ((v5682 - (v5596 * v5735)) * v5734));
																				let v5737 = (v5597 - ((v5683 - (v5597 * v5735)) * v5734));
																				let v5738 = (v5598 - ((v5684 - (v5598 * v5735)) * v5734));
																				let v5739 = inverseSqrt((((v5738 * v5738) + ((v5736 * v5736) + (v5737 * v5737))) + 1e-30f));
																				v5730 = (v5738 * v5739);
																				v5731 = (v5737 * v5739);
																				v5732 = (v5736 * v5739);
																				v5733 = (v5159 + (abs(v5594) * min((-v5681), v126)));
																			}
																			v5672 = v5730;
																			v5673 = v5731;
																			v5674 = v5732;
																			v5675 = v5733;
																		}
																		v5549 = v5672;
																		v5550 = v5673;
																		v5551 = v5674;
																		v5552 = v5675;
																	}
																	var v5740 = u32();
																	var v5741 = u32();
																	var v5742 = f32();
																	var v5743 = f32();
																	var v5744 = f32();
																	var v5745 = f32();
																	var v5746 = f32();
																	var v5747 = f32();
																	var v5748 = f32();
																	var v5749 = u32();
																	var v5750 = v5413;
																	var v5751 = true;
																	if v4734 {
																		let v5752 = colliders_[v3210];
																		let v5753 = v5752.z + v5543;
																		let v5754 = ((v4625 * v5163) + ((v4623 * v5161) + (v4624 * v5162)));
																		let v5755 = ((v4629 * v5163) + ((v4626 * v5161) + (v4628 * v5162)));
																		let v5756 = ((v4633 * v5163) + ((v4630 * v5161) + (v4631 * v5162)));
																		let v5757 = pool_[v5753 * 4u];
																		let v5758 = bitcast<f32>(v5757);
																		let v5759 = pool_[v5753 * 4u + 1u];
																		let v5760 = bitcast<f32>(v5759);
																		let v5761 = pool_[v5753 * 4u + 2u];
																		let v5762 = bitcast<f32>(v5761);
																		let v5763 = pool_[v5753 * 4u + 4u];
																		let v5764 = pool_[v5753 * 4u + 5u];
																		let v5765 = pool_[v5753 * 4u + 6u];
																		let v5766 = (bitcast<f32>(v5763) - v5758);
																		let v5767 = (bitcast<f32>(v5764) - v5760);
																		let v5768 = (bitcast<f32>(v5765) - v5762);
																		let v5769 = pool_[v5753 * 4u + 8u];
																		let v5770 = pool_[v5753 * 4u + 9u];
																		let v5771 = pool_[v5753 * 4u + 10u];
																		let v5772 = (bitcast<f32>(v5769) - v5758);
																		let v5773 = (bitcast<f32>(v5770) - v5760);
																		let v5774 = (bitcast<f32>(v5771) - v5762);
																		let v5775 = (((v5756 * ((v5766 * v5773) - (v5767 * v5772))) + ((v5754 * ((v5767 * v5774) - (v5768 * v5773))) + (v5755 * ((v5768 * v5772) - (v5766 * v5774))))) < 0f);
																		var v5776 = 0f;
																		var v5777 = 0u;
																		var v5778 = f32();
																		loop {
																			let v5779 = v5776;
																			let v5780 = v5777;
																			let v5781 = (v5780 + v5543);
																			let v5782 = (v5780 + 1u);
																			let v5783 = (v5782 == 3u);
																			let v5784 = (select(v5782, 0u, v5783) + v5543);
																			let v5785 = v5752.z + v5784;
																			let v5786 = pool_[v5785 * 4u];
																			let v5787 = pool_[v5785 * 4u + 1u];
																			let v5788 = pool_[v5785 * 4u + 2u];
																			let v5789 = v5752.z + v5781;
																			let v5790 = pool_[v5789 * 4u];
																			let v5791 = pool_[v5789 * 4u + 1u];
																			let v5792 = pool_[v5789 * 4u + 2u];
																			let v5793 = (bitcast<f32>(v5786) - bitcast<f32>(v5790));
																			let v5794 = (bitcast<f32>(v5787) - bitcast<f32>(v5791));
																			let v5795 = (bitcast<f32>(v5788) - bitcast<f32>(v5792));
																			let v5796 = v5542.x * 4u + v5781;
																			let v5797 = pool_[v5796];
																			let v5798 = v5542.x * 4u + v5784;
																			let v5799 = pool_[v5798];
																			let v5800 = ((v5793 * f32(i32((u32(i32((v5797 << 22u)) >> 22u) - u32(i32((v5799 << 22u)) >> 22u))))) + (v5794 * f32(i32((u32(i32((v5797 << 12u)) >> 22u) - u32(i32((v5799 << 12u)) >> 22u))))));
																			let v5801 = ((v5795 * f32(i32((u32(i32((v5797 << 2u)) >> 22u) - u32(i32((v5799 << 2u)) >> 22u))))) + v5800);
																			let v5802 = max(v5779, (select(v5801, (-v5801), v5775) / (((((v5793 * v5793) + (v5794 * v5794)) + (v5795 * v5795)) * 512f) + 1e-36f)));
																			if v5783 {
																				v5778 = v5802;
																				break;
																			}
																			else {
																				v5776 = v5802;
																				v5777 = v5782;
																				continue;
																			}
																		}
																		let v5803 = colliders_[v3210 + 25u];
																		var v5804 = v4621;
																		var v5805 = u32();
																		var v5806 = f32();
																		var v5807 = f32();
																		var v5808 = f32();
																		var v5809 = f32();
																		var v5810 = f32();
																		var v5811 = f32();
																		var v5812 = f32();
																		var v5813 = u32();
																		var v5814 = v5413;
																		if (!(bitcast<f32>(v5803.y) > 0f)) {
																			let v5815 = (v5778 / sqrt(((v5756 * v5756) + ((v5754 * v5754) + (v5755 * v5755)))));
																			let v5816 = select(0f, (-sqrt(v5815)), ((v29 * v5815) > 0.25f));
																			let v5817 = (v5163 * v5816);
																			let v5818 = (v5162 * v5816);
																			let v5819 = (v5161 * v5816);
																			let v5820 = colliders_[v3210 + 26u];
																			let v5821 = (v123 * bitcast<f32>(v5820.y));
																			let v5822 = (v123 * bitcast<f32>(v5820.z));
																			let v5823 = (v123 * bitcast<f32>(v5820.w));
																			let v5824 = select((v5823 * 1e+06f), v5823, v124);
																			let v5825 = (v5552 + (v29 * min((((((v5821 + v5822) + v5824) * 0.7853982f) / (((v5821 * v5824) + ((v5821 * v5822) + (v5822 * v5824))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5826 = colliders_[v3210 + 19u];
																			let v5827 = bitcast<f32>(v5826.z);
																			let v5828 = bitcast<f32>(v5826.w);
																			let v5829 = colliders_[v3210 + 20u];
																			let v5830 = bitcast<f32>(v5829.x);
																			let v5831 = bitcast<f32>(v5829.y);
																			let v5832 = bitcast<f32>(v5829.z);
																			let v5833 = bitcast<f32>(v5829.w);
																			let v5834 = colliders_[v3210 + 21u];
																			let v5835 = bitcast<f32>(v5834.x);
																			let v5836 = bitcast<f32>(v5834.y);
																			let v5837 = bitcast<f32>(v5834.z);
																			let v5838 = (((v5551 * v5827) + (v5550 * v5831)) + (v5549 * v5835));
																			let v5839 = (((v5551 * v5828) + (v5550 * v5832)) + (v5549 * v5836));
																			let v5840 = (((v5551 * v5830) + (v5550 * v5833)) + (v5549 * v5837));
																			let v5841 = (((v5819 * v5827) + (v5818 * v5831)) + (v5817 * v5835));
																			let v5842 = (((v5819 * v5828) + (v5818 * v5832)) + (v5817 * v5836));
																			let v5843 = (((v5819 * v5830) + (v5818 * v5833)) + (v5817 * v5837));
																			let v5844 = ((v4726 << 12u) | v3209);
																			var v5845 = 0u;
																			var v5846 = true;
																			if (v4621 != 0u) {
																				let v5847 = (!((((v5841 * v5841) + (v5842 * v5842)) + (v5843 * v5843)) == 0f));
																				let v5848 = (v5838 * v5825);
																				let v5849 = (v5839 * v5825);
																				let v5850 = (v5840 * v5825);
																				var v5851 = 0u;
																				var v5852 = bool();
																				var v5853 = u32();
																				loop {
																					let v5854 = v5851;
																					let v5855 = v5854 * 2u;
																					let v5856 = stack[v5855 * 4u + 67u];
																					let v5857 = bitcast<f32>(v5856);
																					var v5858 = u32();
																					var v5859 = true;
																					var v5860 = v5854;
																					var v5861 = true;
																					if (v5857 <= v5825) {
																						let v5862 = stack[v5855 * 4u + 64u];
																						let v5863 = bitcast<f32>(v5862);
																						let v5864 = stack[v5855 * 4u + 65u];
																						let v5865 = bitcast<f32>(v5864);
																						let v5866 = stack[v5855 * 4u + 66u];
																						let v5867 = bitcast<f32>(v5866);
																						let v5868 = (((v5838 * v5863) + (v5839 * v5865)) + (v5840 * v5867));
																						var v5869 = bool();
																						var v5870 = false;
																						var v5871 = true;
																						if v5847 {
																							var v5872 = bool();
																							var v5873 = false;
																							if (!(v5868 > 0.48f)) {
																								v5872 = ((v5857 - ((v5850 * v5867) + ((v5848 * v5863) + (v5849 * v5865)))) <= (abs(v5857) * 0.3f));
																								v5873 = true;
																							}
																							v5869 = v5872;
																							v5870 = v5873;
																							v5871 = false;
																						}
																						var v5874 = v5869;
																						var v5875 = v5870;
																						if v5871 {
																							v5874 = (v5868 > 0.95f);
																							v5875 = true;
																						}
																						var v5876 = u32();
																						var v5877 = v5871;
																						var v5878 = true;
																						if v5875 {
																							var v5879 = u32();
																							var v5880 = false;
																							var v5881 = true;
																							if (!v5874) {
																								let v5882 = (v5854 + 1u);
																								v5879 = v5882;
																								v5880 = true;
																								v5881 = (v5882 == v4621);
																							}
																							v5876 = v5879;
																							v5877 = v5880;
																							v5878 = v5881;
																						}
																						v5858 = v5876;
																						v5859 = v5877;
																						v5860 = v4621;
																						v5861 = v5878;
																					}
																					if v5861 {
																						v5852 = v5859;
																						v5853 = v5860;
																						break;
																					}
																					else {
																						v5851 = v5858;
																						continue;
																					}
																				}
																				v5845 = v5853;
																				v5846 = v5852;
																			}
																			var v5883 = v4621;
																			var v5884 = u32();
																			var v5885 = f32();
																			var v5886 = f32();
																			var v5887 = f32();
																			var v5888 = f32();
																			var v5889 = f32();
																			var v5890 = f32();
																			var v5891 = f32();
																			var v5892 = u32();
																			var v5893 = v5413;
																			if v5846 {
																				var v5894 = v5845;
																				var v5895 = v5844;
																				var v5896 = v5843;
																				var v5897 = v5842;
																				var v5898 = v5841;
																				var v5899 = v5825;
																				var v5900 = v5840;
																				var v5901 = v5839;
																				var v5902 = v5838;
																				if (v5845 < v4621) {
																					let v5903 = (abs(v5825) * 0.3f);
																					var v5904 = v5845;
																					var v5905 = v5845;
																					var v5906 = v5844;
																					var v5907 = v5843;
																					var v5908 = v5842;
																					var v5909 = v5841;
																					var v5910 = v5825;
																					var v5911 = v5840;
																					var v5912 = v5839;
																					var v5913 = v5838;
																					var v5914 = f32();
																					var v5915 = f32();
																					var v5916 = f32();
																					var v5917 = f32();
																					var v5918 = f32();
																					var v5919 = f32();
																					var v5920 = f32();
																					var v5921 = u32();
																					var v5922 = u32();
																					loop {
																						let v5923 = v5904;
																						let v5924 = v5905;
																						let v5925 = v5906;
																						let v5926 = v5907;
																						let v5927 = v5908;
																						let v5928 = v5909;
																						let v5929 = v5910;
																						let v5930 = v5911;
																						let v5931 = v5912;
																						let v5932 = v5913;
																						let v5933 = v5923 * 2u;
																						let v5934 = stack[v5933 * 4u + 64u];
																						let v5935 = bitcast<f32>(v5934);
																						let v5936 = stack[v5933 * 4u + 65u];
																						let v5937 = bitcast<f32>(v5936);
																						let v5938 = stack[v5933 * 4u + 66u];
																						let v5939 = bitcast<f32>(v5938);
																						let v5940 = stack[v5933 * 4u + 67u];
																						let v5941 = bitcast<f32>(v5940);
																						let v5942 = stack[v5933 * 4u + 68u];
																						let v5943 = bitcast<f32>(v5942);
																						let v5944 = stack[v5933 * 4u + 69u];
																						let v5945 = bitcast<f32>(v5944);
																						let v5946 = stack[v5933 * 4u + 70u];
																						let v5947 = bitcast<f32>(v5946);
																						let v5948 = stack[v5933 * 4u + 71u];
																						let v5949 = (((v5838 * v5935) + (v5839 * v5937)) + (v5840 * v5939));
																						var v5950 = bool();
																						var v5951 = false;
																						var v5952 = true;
																						if (!((((v5943 * v5943) + (v5945 * v5945)) + (v5947 * v5947)) == 0f)) {
																							var v5953 = bool();
																							var v5954 = false;
																							if (!(v5949 > 0.48f)) {
																								v5953 = ((v5825 - ((v5840 * (v5939 * v5941)) + ((v5838 * (v5935 * v5941)) + (v5839 * (v5937 * v5941))))) <= v5903);
																								v5954 = true;
																							}
																							v5950 = v5953;
																							v5951 = v5954;
																							v5952 = false;
																						}
																						var v5955 = v5950;
																						var v5956 = v5951;
																						if v5952 {
																							v5955 = (v5949 > 0.95f);
																							v5956 = true;
																						}
																						var v5957 = v5932;
																						var v5958 = v5931;
																						var v5959 = v5930;
																						var v5960 = v5929;
																						var v5961 = v5928;
																						var v5962 = v5927;
																						var v5963 = v5926;
																						var v5964 = v5925;
																						var v5965 = v5924;
																						if v5956 {
																							var v5966 = v5924;
																							var v5967 = v5925;
																							var v5968 = v5926;
																							var v5969 = v5927;
																							var v5970 = v5928;
																							var v5971 = v5929;
																							var v5972 = v5930;
																							var v5973 = v5931;
																							var v5974 = v5932;
																							if (!v5955) {
																								let v5975 = v5924 * 2u;
																								stack[v5975 * 4u + 64u] = bitcast<u32>(v5932);
																								stack[v5975 * 4u + 65u] = bitcast<u32>(v5931);
																								stack[v5975 * 4u + 66u] = bitcast<u32>(v5930);
																								stack[v5975 * 4u + 67u] = bitcast<u32>(v5929);
																								stack[v5975 * 4u + 68u] = bitcast<u32>(v5928);
																								stack[v5975 * 4u + 69u] = bitcast<u32>(v5927);
																								stack[v5975 * 4u + 70u] = bitcast<u32>(v5926);
																								stack[v5975 * 4u + 71u] = v5925;
																								v5966 = (v5924 + 1u);
																								v5967 = v5948;
																								v5968 = v5947;
																								v5969 = v5945;
																								v5970 = v5943;
																								v5971 = v5941;
																								v5972 = v5939;
																								v5973 = v5937;
																								v5974 = v5935;
																							}
																							v5957 = v5974;
																							v5958 = v5973;
																							v5959 = v5972;
																							v5960 = v5971;
																							v5961 = v5970;
																							v5962 = v5969;
																							v5963 = v5968;
																							v5964 = v5967;
																							v5965 = v5966;
																						}
																						let v5976 = (v5923 + 1u);
																						if (v5976 == v4621) {
																							v5914 = v5957;
																							v5915 = v5958;
																							v5916 = v5959;
																							v5917 = v5960;
																							v5918 = v5961;
																							v5919 = v5962;
																							v5920 = v5963;
																							v5921 = v5964;
																							v5922 = v5965;
																							break;
																						}
																						else {
																							v5904 = v5976;
																							v5905 = v5965;
																							v5906 = v5964;
																							v5907 = v5963;
																							v5908 = v5962;
																							v5909 = v5961;
																							v5910 = v5960;
																							v5911 = v5959;
																							v5912 = v5958;
																							v5913 = v5957;
																							continue;
																						}
																					}
																					v5894 = v5922;
																					v5895 = v5921;
																					v5896 = v5920;
																					v5897 = v5919;
																					v5898 = v5918;
																					v5899 = v5917;
																					v5900 = v5916;
																					v5901 = v5915;
																					v5902 = v5914;
																				}
																				v5883 = v5894;
																				v5884 = v5895;
																				v5885 = v5896;
																				v5886 = v5897;
																				v5887 = v5898;
																				v5888 = v5899;
																				v5889 = v5900;
																				v5890 = v5901;
																				v5891 = v5902;
																				v5892 = v5894;
																				v5893 = (v5894 < 4u);
																			}
																			v5804 = v5883;
																			v5805 = v5884;
																			v5806 = v5885;
																			v5807 = v5886;
																			v5808 = v5887;
																			v5809 = v5888;
																			v5810 = v5889;
																			v5811 = v5890;
																			v5812 = v5891;
																			v5813 = v5892;
																			v5814 = v5893;
																		}
																		v5740 = v5804;
																		v5741 = v5805;
																		v5742 = v5806;
																		v5743 = v5807;
																		v5744 = v5808;
																		v5745 = v5809;
																		v5746 = v5810;
																		v5747 = v5811;
																		v5748 = v5812;
																		v5749 = v5813;
																		v5750 = v5814;
																		v5751 = false;
																	}
																	var v5977 = v5740;
																	var v5978 = v5741;
																	var v5979 = v5742;
																	var v5980 = v5743;
																	var v5981 = v5744;
																	var v5982 = v5745;
																	var v5983 = v5746;
																	var v5984 = v5747;
																	var v5985 = v5748;
																	var v5986 = v5749;
																	var v5987 = v5750;
																	if v5751 {
																		let v5988 = colliders_[v3210];
																		var v5989 = f32();
																		var v5990 = f32();
																		var v5991 = f32();
																		var v5992 = f32();
																		var v5993 = f32();
																		var v5994 = f32();
																		var v5995 = f32();
																		var v5996 = f32();
																		var v5997 = f32();
																		var v5998 = f32();
																		var v5999 = f32();
																		var v6000 = f32();
																		var v6001 = f32();
																		var v6002 = true;
																		if ((v5548 & 1073741824u) != 0u) {
																			let v6003 = (v5159 * v5161);
																			let v6004 = (v5159 * v5162);
																			let v6005 = (v5159 * v5163);
																			let v6006 = v5988.z + v5543;
																			let v6007 = pool_[v6006 * 4u];
																			let v6008 = bitcast<f32>(v6007);
																			let v6009 = pool_[v6006 * 4u + 1u];
																			let v6010 = bitcast<f32>(v6009);
																			let v6011 = pool_[v6006 * 4u + 2u];
																			let v6012 = bitcast<f32>(v6011);
																			let v6013 = pool_[v6006 * 4u + 4u];
																			let v6014 = bitcast<f32>(v6013);
																			let v6015 = pool_[v6006 * 4u + 5u];
																			let v6016 = bitcast<f32>(v6015);
																			let v6017 = pool_[v6006 * 4u + 6u];
																			let v6018 = bitcast<f32>(v6017);
																			let v6019 = pool_[v6006 * 4u + 8u];
																			let v6020 = bitcast<f32>(v6019);
																			let v6021 = pool_[v6006 * 4u + 9u];
																			let v6022 = bitcast<f32>(v6021);
																			let v6023 = pool_[v6006 * 4u + 10u];
																			let v6024 = bitcast<f32>(v6023);
																			var v6025 = v6008;
																			var v6026 = v6010;
																			var v6027 = v6012;
																			var v6028 = v6014;
																			var v6029 = v6016;
																			var v6030 = v6018;
																			var v6031 = v6020;
																			var v6032 = v6022;
																			var v6033 = v6024;
																			if v4697 {
																				let v6034 = colliders_[v3210 + 2u];
																				let v6035 = v6034.x + v5543;
																				let v6036 = pool_[v6035 * 4u];
																				let v6037 = pool_[v6035 * 4u + 1u];
																				let v6038 = pool_[v6035 * 4u + 2u];
																				let v6039 = pool_[v6035 * 4u + 4u];
																				let v6040 = pool_[v6035 * 4u + 5u];
																				let v6041 = pool_[v6035 * 4u + 6u];
																				let v6042 = pool_[v6035 * 4u + 8u];
																				let v6043 = pool_[v6035 * 4u + 9u];
																				let v6044 = pool_[v6035 * 4u + 10u];
																				v6025 = (v6008 - (v4659 * bitcast<f32>(v6036)));
																				v6026 = (v6010 - (v4659 * bitcast<f32>(v6037)));
																				v6027 = (v6012 - (v4659 * bitcast<f32>(v6038)));
																				v6028 = (v6014 - (v4659 * bitcast<f32>(v6039)));
																				v6029 = (v6016 - (v4659 * bitcast<f32>(v6040)));
																				v6030 = (v6018 - (v4659 * bitcast<f32>(v6041)));
																				v6031 = (v6020 - (v4659 * bitcast<f32>(v6042)));
																				v6032 = (v6022 - (v4659 * bitcast<f32>(v6043)));
																				v6033 = (v6024 - (v4659 * bitcast<f32>(v6044)));
																			}
																			let v6045 = (v3257 - v6005);
																			let v6046 = (v3256 - v6004);
																			let v6047 = (v3255 - v6003);
																			let v6048 = ((((v4623 * v6025) + (v4626 * v6026)) + (v4630 * v6027)) - v6047);
																			let v6049 = ((((v4624 * v6025) + (v4628 * v6026)) + (v4631 * v6027)) - v6046);
																			let v6050 = ((((v4625 * v6025) + (v4629 * v6026)) + (v4633 * v6027)) - v6045);
																			let v6051 = ((((v4623 * v6028) + (v4626 * v6029)) + (v4630 * v6030)) - v6047);
																			let v6052 = ((((v4624 * v6028) + (v4628 * v6029)) + (v4631 * v6030)) - v6046);
																			let v6053 = ((((v4625 * v6028) + (v4629 * v6029)) + (v4633 * v6030)) - v6045);
																			let v6054 = ((((v4623 * v6031) + (v4626 * v6032)) + (v4630 * v6033)) - v6047);
																			let v6055 = ((((v4624 * v6031) + (v4628 * v6032)) + (v4631 * v6033)) - v6046);
																			let v6056 = ((((v4625 * v6031) + (v4629 * v6032)) + (v4633 * v6033)) - v6045);
																			let v6057 = (v5159 * 0.01f);
																			var v6058 = v6050;
																			var v6059 = v6049;
																			var v6060 = v6048;
																			if (i32(v5545) <= i32(4294967295u)) {
																				let v6061 = (v6051 - v6048);
																				let v6062 = (v6052 - v6049);
																				let v6063 = (v6053 - v6050);
																				let v6064 = inverseSqrt((((v6063 * v6063) + ((v6061 * v6061) + (v6062 * v6062))) + 1e-30f));
																				let v6065 = (v6061 * v6064);
																				let v6066 = (v6062 * v6064);
																				let v6067 = (v6063 * v6064);
																				v6058 = ((v6048 * v6066) - (v6049 * v6065));
																				v6059 = ((v6050 * v6065) - (v6048 * v6067));
																				v6060 = ((v6049 * v6067) - (v6050 * v6066));
																			}
																			var v6068 = 0u;
																			if ((v5545 & 1073741824u) != 0u) {
																				v6068 = u32((sqrt(((v6058 * v6058) + ((v6059 * v6059) + (v6060 * v6060)))) < v6057));
																			}
																			var v6069 = v6053;
																			var v6070 = v6052;
																			var v6071 = v6051;
																			if (i32(v5546) <= i32(4294967295u)) {
																				let v6072 = (v6054 - v6051);
																				let v6073 = (v6055 - v6052);
																				let v6074 = (v6056 - v6053);
																				let v6075 = inverseSqrt((((v6074 * v6074) + ((v6072 * v6072) + (v6073 * v6073))) + 1e-30f));
																				let v6076 = (v6072 * v6075);
																				let v6077 = (v6073 * v6075);
																				let v6078 = (v6074 * v6075);
																				v6069 = ((v6051 * v6077) - (v6052 * v6076));
																				v6070 = ((v6053 * v6076) - (v6051 * v6078));
																				v6071 = ((v6052 * v6078) - (v6053 * v6077));
																			}
																			var v6079 = v6068;
																			if ((v5546 & 1073741824u) != 0u) {
																				v6079 = (v6068 | u32((sqrt(((v6069 * v6069) + ((v6070 * v6070) + (v6071 * v6071)))) < v6057)));
																			}
																			var v6080 = v6056;
																			var v6081 = v6055;
																			var v6082 = v6054;
																			if (i32(v5547) <= i32(4294967295u)) {
																				let v6083 = (v6048 - v6054);
																				let v6084 = (v6049 - v6055);
																				let v6085 = (v6050 - v6056);
																				let v6086 = inverseSqrt((((v6085 * v6085) + ((v6083 * v6083) + (v6084 * v6084))) + 1e-30f));
																				let v6087 = (v6083 * v6086);
																				let v6088 = (v6084 * v6086);
																				let v6089 = (v6085 * v6086);
																				v6080 = ((v6054 * v6088) - (v6055 * v6087));
																				v6081 = ((v6056 * v6087) - (v6054 * v6089));
																				v6082 = ((v6055 * v6089) - (v6056 * v6088));
																			}
																			var v6090 = v6079;
																			if ((v5547 & 1073741824u) != 0u) {
																				v6090 = (v6079 | u32((sqrt(((v6080 * v6080) + ((v6081 * v6081) + (v6082 * v6082)))) < v6057)));
																			}
																			var v6091 = v5163;
																			var v6092 = v5162;
																			var v6093 = v5161;
																			var v6094 = v5159;
																			if (v6090 != 0u) {
																				let v6095 = (v6051 - v6048);
																				let v6096 = (v6052 - v6049);
																				let v6097 = (v6053 - v6050);
																				let v6098 = (v6054 - v6048);
																				let v6099 = (v6055 - v6049);
																				let v6100 = (v6056 - v6050);
																				let v6101 = ((v6096 * v6100) - (v6097 * v6099));
																				let v6102 = ((v6097 * v6098) - (v6095 * v6100));
																				let v6103 = ((v6095 * v6099) - (v6096 * v6098));
																				let v6104 = inverseSqrt((((v6103 * v6103) + ((v6101 * v6101) + (v6102 * v6102))) + 1e-30f));
																				let v6105 = (v6101 * v6104);
																				let v6106 = (v6102 * v6104);
																				let v6107 = (v6103 * v6104);
																				let v6108 = ((v6005 * v6107) + ((v6003 * v6105) + (v6004 * v6106)));
																				let v6109 = (v6003 - (v6105 * v6108));
																				let v6110 = (v6004 - (v6106 * v6108));
																				let v6111 = (v6005 - (v6107 * v6108));
																				let v6112 = (v6003 + (v6109 * 2f));
																				let v6113 = (v6004 + (v6110 * 2f));
																				let v6114 = (v6005 + (v6111 * 2f));
																				let v6115 = (v6003 + (v6109 * 8f));
																				let v6116 = (v6004 + (v6110 * 8f));
																				let v6117 = (v6005 + (v6111 * 8f));
																				let v6118 = inverseSqrt((((v6117 * v6117) + ((v6115 * v6115) + (v6116 * v6116))) + 1e-30f));
																				v6091 = (v6118 * v6117);
																				v6092 = (v6118 * v6116);
																				v6093 = (v6118 * v6115);
																				v6094 = sqrt(((v6114 * v6114) + ((v6112 * v6112) + (v6113 * v6113))));
																			}
																			v5989 = v6091;
																			v5990 = v6092;
																			v5991 = v6093;
																			v5992 = v6094;
																			v5993 = v6008;
																			v5994 = v6010;
																			v5995 = v6012;
																			v5996 = v6014;
																			v5997 = v6016;
																			v5998 = v6018;
																			v5999 = v6020;
																			v6000 = v6022;
																			v6001 = v6024;
																			v6002 = false;
																		}
																		var v6119 = v6001;
																		var v6120 = v6000;
																		var v6121 = v5999;
																		var v6122 = v5998;
																		var v6123 = v5997;
																		var v6124 = v5996;
																		var v6125 = v5995;
																		var v6126 = v5994;
																		var v6127 = v5993;
																		var v6128 = v5992;
																		var v6129 = v5991;
																		var v6130 = v5990;
																		var v6131 = v5989;
																		if v6002 {
																			let v6132 = v5988.z + v5543;
																			let v6133 = pool_[v6132 * 4u];
																			let v6134 = pool_[v6132 * 4u + 1u];
																			let v6135 = pool_[v6132 * 4u + 2u];
																			let v6136 = pool_[v6132 * 4u + 4u];
																			let v6137 = pool_[v6132 * 4u + 5u];
																			let v6138 = pool_[v6132 * 4u + 6u];
																			let v6139 = pool_[v6132 * 4u + 8u];
																			let v6140 = pool_[v6132 * 4u + 9u];
																			let v6141 = pool_[v6132 * 4u + 10u];
																			v6119 = bitcast<f32>(v6141);
																			v6120 = bitcast<f32>(v6140);
																			v6121 = bitcast<f32>(v6139);
																			v6122 = bitcast<f32>(v6138);
																			v6123 = bitcast<f32>(v6137);
																			v6124 = bitcast<f32>(v6136);
																			v6125 = bitcast<f32>(v6135);
																			v6126 = bitcast<f32>(v6134);
																			v6127 = bitcast<f32>(v6133);
																			v6128 = v5159;
																			v6129 = v5161;
																			v6130 = v5162;
																			v6131 = v5163;
																		}
																		let v6142 = ((v5552 - v5159) + v6128);
																		var v6143 = v6127;
																		var v6144 = v6126;
																		var v6145 = v6125;
																		var v6146 = v6124;
																		var v6147 = v6123;
																		var v6148 = v6122;
																		var v6149 = v6121;
																		var v6150 = v6120;
																		var v6151 = v6119;
																		if v4697 {
																			let v6152 = colliders_[v3210 + 2u];
																			let v6153 = v6152.x + v5543;
																			let v6154 = pool_[v6153 * 4u];
																			let v6155 = pool_[v6153 * 4u + 1u];
																			let v6156 = pool_[v6153 * 4u + 2u];
																			let v6157 = pool_[v6153 * 4u + 4u];
																			let v6158 = pool_[v6153 * 4u + 5u];
																			let v6159 = pool_[v6153 * 4u + 6u];
																			let v6160 = pool_[v6153 * 4u + 8u];
																			let v6161 = pool_[v6153 * 4u + 9u];
																			let v6162 = pool_[v6153 * 4u + 10u];
																			v6143 = (v6127 - (v4659 * bitcast<f32>(v6154)));
																			v6144 = (v6126 - (v4659 * bitcast<f32>(v6155)));
																			v6145 = (v6125 - (v4659 * bitcast<f32>(v6156)));
																			v6146 = (v6124 - (v4659 * bitcast<f32>(v6157)));
																			v6147 = (v6123 - (v4659 * bitcast<f32>(v6158)));
																			v6148 = (v6122 - (v4659 * bitcast<f32>(v6159)));
																			v6149 = (v6121 - (v4659 * bitcast<f32>(v6160)));
																			v6150 = (v6120 - (v4659 * bitcast<f32>(v6161)));
																			v6151 = (v6119 - (v4659 * bitcast<f32>(v6162)));
																		}
																		let v6163 = (v6146 - v6143);
																		let v6164 = (v6147 - v6144);
																		let v6165 = (v6148 - v6145);
																		let v6166 = (v6149 - v6146);
																		let v6167 = (v6150 - v6147);
																		let v6168 = (v6151 - v6148);
																		let v6169 = (v6143 - v6149);
																		let v6170 = (v6144 - v6150);
																		let v6171 = (v6145 - v6151);
																		let v6172 = (((v4623 * v6163) + (v4626 * v6164)) + (v4630 * v6165));
																		let v6173 = (((v4624 * v6163) + (v4628 * v6164)) + (v4631 * v6165));
																		let v6174 = (((v4625 * v6163) + (v4629 * v6164)) + (v4633 * v6165));
																		let v6175 = inverseSqrt((((v6174 * v6174) + ((v6172 * v6172) + (v6173 * v6173))) + 1e-30f));
																		let v6176 = (v6175 * v6172);
																		let v6177 = (v6175 * v6173);
																		let v6178 = (v6175 * v6174);
																		var v6179 = v5161;
																		var v6180 = v5162;
																		var v6181 = v5163;
																		if (abs(((v5163 * v6178) + ((v5161 * v6176) + (v5162 * v6177)))) < 0.001f) {
																			v6179 = ((v5162 * v6178) - (v5163 * v6177));
																			v6180 = ((v5163 * v6176) - (v5161 * v6178));
																			v6181 = ((v5161 * v6177) - (v5162 * v6176));
																		}
																		let v6182 = (((v4623 * v6166) + (v4626 * v6167)) + (v4630 * v6168));
																		let v6183 = (((v4624 * v6166) + (v4628 * v6167)) + (v4631 * v6168));
																		let v6184 = (((v4625 * v6166) + (v4629 * v6167)) + (v4633 * v6168));
																		let v6185 = inverseSqrt((((v6184 * v6184) + ((v6182 * v6182) + (v6183 * v6183))) + 1e-30f));
																		let v6186 = (v6185 * v6182);
																		let v6187 = (v6185 * v6183);
																		let v6188 = (v6185 * v6184);
																		var v6189 = v6179;
																		var v6190 = v6180;
																		var v6191 = v6181;
																		if (abs(((v5163 * v6188) + ((v5161 * v6186) + (v5162 * v6187)))) < 0.001f) {
																			v6189 = ((v5162 * v6188) - (v5163 * v6187));
																			v6190 = ((v5163 * v6186) - (v5161 * v6188));
																			v6191 = ((v5161 * v6187) - (v5162 * v6186));
																		}
																		let v6192 = (((v4623 * v6169) + (v4626 * v6170)) + (v4630 * v6171));
																		let v6193 = (((v4624 * v6169) + (v4628 * v6170)) + (v4631 * v6171));
																		let v6194 = (((v4625 * v6169) + (v4629 * v6170)) + (v4633 * v6171));
																		let v6195 = inverseSqrt((((v6194 * v6194) + ((v6192 * v6192) + (v6193 * v6193))) + 1e-30f));
																		let v6196 = (v6195 * v6192);
																		let v6197 = (v6195 * v6193);
																		let v6198 = (v6195 * v6194);
																		var v6199 = v6189;
																		var v6200 = v6190;
																		var v6201 = v6191;
																		if (abs(((v5163 * v6198) + ((v5161 * v6196) + (v5162 * v6197)))) < 0.001f) {
																			v6199 = ((v5162 * v6198) - (v5163 * v6197));
																			v6200 = ((v5163 * v6196) - (v5161 * v6198));
																			v6201 = ((v5161 * v6197) - (v5162 * v6196));
																		}
																		let v6202 = inverseSqrt(max(v5159, 1e-09f));
																		let v6203 = colliders_[v3210 + 25u];
																		var v6204 = v4621;
																		var v6205 = u32();
																		var v6206 = f32();
																		var v6207 = f32();
																		var v6208 = f32();
																		var v6209 = f32();
																		var v6210 = f32();
																		var v6211 = f32();
																		var v6212 = f32();
																		var v6213 = u32();
																		var v6214 = v5750;
																		if (!(bitcast<f32>(v6203.y) > 0f)) {
																			let v6215 = (v6201 * v6202);
																			let v6216 = (v6200 * v6202);
																			let v6217 = (v6199 * v6202);
																			let v6218 = colliders_[v3210 + 26u];
																			let v6219 = (v123 * bitcast<f32>(v6218.y));
																			let v6220 = (v123 * bitcast<f32>(v6218.z));
																			let v6221 = (v123 * bitcast<f32>(v6218.w));
																			let v6222 = select((v6221 * 1e+06f), v6221, v124);
																			let v6223 = (v6142 + (v29 * min((((((v6219 + v6220) + v6222) * 0.7853982f) / (((v6219 * v6222) + ((v6219 * v6220) + (v6220 * v6222))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6224 = colliders_[v3210 + 19u];
																			let v6225 = bitcast<f32>(v6224.z);
																			let v6226 = bitcast<f32>(v6224.w);
																			let v6227 = colliders_[v3210 + 20u];
																			let v6228 = bitcast<f32>(v6227.x);
																			let v6229 = bitcast<f32>(v6227.y);
																			let v6230 = bitcast<f32>(v6227.z);
																			let v6231 = bitcast<f32>(v6227.w);
																			let v6232 = colliders_[v3210 + 21u];
																			let v6233 = bitcast<f32>(v6232.x);
																			let v6234 = bitcast<f32>(v6232.y);
																			let v6235 = bitcast<f32>(v6232.z);
																			let v6236 = (((v6129 * v6225) + (v6130 * v6229)) + (v6131 * v6233));
																			let v6237 = (((v6129 * v6226) + (v6130 * v6230)) + (v6131 * v6234));
																			let v6238 = (((v6129 * v6228) + (v6130 * v6231)) + (v6131 * v6235));
																			let v6239 = (((v6217 * v6225) + (v6216 * v6229)) + (v6215 * v6233));
																			let v6240 = (((v6217 * v6226) + (v6216 * v6230)) + (v6215 * v6234));
																			let v6241 = (((v6217 * v6228) + (v6216 * v6231)) + (v6215 * v6235));
																			let v6242 = ((v4726 << 12u) | v3209);
																			var v6243 = 0u;
																			var v6244 = true;
																			if (v4621 != 0u) {
																				let v6245 = (!((((v6239 * v6239) + (v6240 * v6240)) + (v6241 * v6241)) == 0f));
																				let v6246 = (v6236 * v6223);
																				let v6247 = (v6237 * v6223);
																				let v6248 = (v6238 * v6223);
																				var v6249 = 0u;
																				var v6250 = bool();
																				var v6251 = u32();
																				loop {
																					let v6252 = v6249;
																					let v6253 = v6252 * 2u;
																					let v6254 = stack[v6253 * 4u + 67u];
																					let v6255 = bitcast<f32>(v6254);
																					var v6256 = u32();
																					var v6257 = true;
																					var v6258 = v6252;
																					var v6259 = true;
																					if (v6255 <= v6223) {
																						let v6260 = stack[v6253 * 4u + 64u];
																						let v6261 = bitcast<f32>(v6260);
																						let v6262 = stack[v6253 * 4u + 65u];
																						let v6263 = bitcast<f32>(v6262);
																						let v6264 = stack[v6253 * 4u + 66u];
																						let v6265 = bitcast<f32>(v6264);
																						let v6266 = (((v6236 * v6261) + (v6237 * v6263)) + (v6238 * v6265));
																						var v6267 = bool();
																						var v6268 = false;
																						var v6269 = true;
																						if v6245 {
																							var v6270 = bool();
																							var v6271 = false;
																							if (!(v6266 > 0.48f)) {
																								v6270 = ((v6255 - ((v6248 * v6265) + ((v6246 * v6261) + (v6247 * v6263)))) <= (abs(v6255) * 0.3f));
																								v6271 = true;
																							}
																							v6267 = v6270;
																							v6268 = v6271;
																							v6269 = false;
																						}
																						var v6272 = v6267;
																						var v6273 = v6268;
																						if v6269 {
																							v6272 = (v6266 > 0.95f);
																							v6273 = true;
																						}
																						var v6274 = u32();
																						var v6275 = v6269;
																						var v6276 = true;
																						if v6273 {
																							var v6277 = u32();
																							var v6278 = false;
																							var v6279 = true;
																							if (!v6272) {
																								let v6280 = (v6252 + 1u);
																								v6277 = v6280;
																								v6278 = true;
																								v6279 = (v6280 == v4621);
																							}
																							v6274 = v6277;
																							v6275 = v6278;
																							v6276 = v6279;
																						}
																						v6256 = v6274;
																						v6257 = v6275;
																						v6258 = v4621;
																						v6259 = v6276;
																					}
																					if v6259 {
																						v6250 = v6257;
																						v6251 = v6258;
																						break;
																					}
																					else {
																						v6249 = v6256;
																						continue;
																					}
																				}
																				v6243 = v6251;
																				v6244 = v6250;
																			}
																			var v6281 = v4621;
																			var v6282 = u32();
																			var v6283 = f32();
																			var v6284 = f32();
																			var v6285 = f32();
																			var v6286 = f32();
																			var v6287 = f32();
																			var v6288 = f32();
																			var v6289 = f32();
																			var v6290 = u32();
																			var v6291 = v5750;
																			if v6244 {
																				var v6292 = v6243;
																				var v6293 = v6242;
																				var v6294 = v6241;
																				var v6295 = v6240;
																				var v6296 = v6239;
																				var v6297 = v6223;
																				var v6298 = v6238;
																				var v6299 = v6237;
																				var v6300 = v6236;
																				if (v6243 < v4621) {
																					let v6301 = (abs(v6223) * 0.3f);
																					var v6302 = v6243;
																					var v6303 = v6243;
																					var v6304 = v6242;
																					var v6305 = v6241;
																					var v6306 = v6240;
																					var v6307 = v6239;
																					var v6308 = v6223;
																					var v6309 = v6238;
																					var v6310 = v6237;
																					var v6311 = v6236;
																					var v6312 = f32();
																					var v6313 = f32();
																					var v6314 = f32();
																					var v6315 = f32();
																					var v6316 = f32();
																					var v6317 = f32();
																					var v6318 = f32();
																					var v6319 = u32();
																					var v6320 = u32();
																					loop {
																						let v6321 = v6302;
																						let v6322 = v6303;
																						let v6323 = v6304;
																						let v6324 = v6305;
																						let v6325 = v6306;
																						let v6326 = v6307;
																						let v6327 = v6308;
																						let v6328 = v6309;
																						let v6329 = v6310;
																						let v6330 = v6311;
																						let v6331 = v6321 * 2u;
																						let v6332 = stack[v6331 * 4u + 64u];
																						let v6333 = bitcast<f32>(v6332);
																						let v6334 = stack[v6331 * 4u + 65u];
																						let v6335 = bitcast<f32>(v6334);
																						let v6336 = stack[v6331 * 4u + 66u];
																						let v6337 = bitcast<f32>(v6336);
																						let v6338 = stack[v6331 * 4u + 67u];
																						let v6339 = bitcast<f32>(v6338);
																						let v6340 = stack[v6331 * 4u + 68u];
																						let v6341 = bitcast<f32>(v6340);
																						let v6342 = stack[v6331 * 4u + 69u];
																						let v6343 = bitcast<f32>(v6342);
																						let v6344 = stack[v6331 * 4u + 70u];
																						let v6345 = bitcast<f32>(v6344);
																						let v6346 = stack[v6331 * 4u + 71u];
																						let v6347 = (((v6236 * v6333) + (v6237 * v6335)) + (v6238 * v6337));
																						var v6348 = bool();
																						var v6349 = false;
																						var v6350 = true;
																						if (!((((v6341 * v6341) + (v6343 * v6343)) + (v6345 * v6345)) == 0f)) {
																							var v6351 = bool();
																							var v6352 = false;
																							if (!(v6347 > 0.48f)) {
																								v6351 = ((v6223 - ((v6238 * (v6337 * v6339)) + ((v6236 * (v6333 * v6339)) + (v6237 * (v6335 * v6339))))) <= v6301);
																								v6352 = true;
																							}
																							v6348 = v6351;
																							v6349 = v6352;
																							v6350 = false;
																						}
																						var v6353 = v6348;
																						var v6354 = v6349;
																						if v6350 {
																							v6353 = (v6347 > 0.95f);
																							v6354 = true;
																						}
																						var v6355 = v6330;
																						var v6356 = v6329;
																						var v6357 = v6328;
																						var v6358 = v6327;
																						var v6359 = v6326;
																						var v6360 = v6325;
																						var v6361 = v6324;
																						var v6362 = v6323;
																						var v6363 = v6322;
																						if v6354 {
																							var v6364 = v6322;
																							var v6365 = v6323;
																							var v6366 = v6324;
																							var v6367 = v6325;
																							var v6368 = v6326;
																							var v6369 = v6327;
																							var v6370 = v6328;
																							var v6371 = v6329;
																							var v6372 = v6330;
																							if (!v6353) {
																								let v6373 = v6322 * 2u;
																								stack[v6373 * 4u + 64u] = bitcast<u32>(v6330);
																								stack[v6373 * 4u + 65u] = bitcast<u32>(v6329);
																								stack[v6373 * 4u + 66u] = bitcast<u32>(v6328);
																								stack[v6373 * 4u + 67u] = bitcast<u32>(v6327);
																								stack[v6373 * 4u + 68u] = bitcast<u32>(v6326);
																								stack[v6373 * 4u + 69u] = bitcast<u32>(v6325);
																								stack[v6373 * 4u + 70u] = bitcast<u32>(v6324);
																								stack[v6373 * 4u + 71u] = v6323;
																								v6364 = (v6322 + 1u);
																								v6365 = v6346;
																								v6366 = v6345;
																								v6367 = v6343;
																								v6368 = v6341;
																								v6369 = v6339;
																								v6370 = v6337;
																								v6371 = v6335;
																								v6372 = v6333;
																							}
																							v6355 = v6372;
																							v6356 = v6371;
																							v6357 = v6370;
																							v6358 = v6369;
																							v6359 = v6368;
																							v6360 = v6367;
																							v6361 = v6366;
																							v6362 = v6365;
																							v6363 = v6364;
																						}
																						let v6374 = (v6321 + 1u);
																						if (v6374 == v4621) {
																							v6312 = v6355;
																							v6313 = v6356;
																							v6314 = v6357;
																							v6315 = v6358;
																							v6316 = v6359;
																							v6317 = v6360;
																							v6318 = v6361;
																							v6319 = v6362;
																							v6320 = v6363;
																							break;
																						}
																						else {
																							v6302 = v6374;
																							v6303 = v6363;
																							v6304 = v6362;
																							v6305 = v6361;
																							v6306 = v6360;
																							v6307 = v6359;
																							v6308 = v6358;
																							v6309 = v6357;
																							v6310 = v6356;
																							v6311 = v6355;
																							continue;
																						}
																					}
																					v6292 = v6320;
																					v6293 = v6319;
																					v6294 = v6318;
																					v6295 = v6317;
																					v6296 = v6316;
																					v6297 = v6315;
																					v6298 = v6314;
																					v6299 = v6313;
																					v6300 = v6312;
																				}
																				v6281 = v6292;
																				v6282 = v6293;
																				v6283 = v6294;
																				v6284 = v6295;
																				v6285 = v6296;
																				v6286 = v6297;
																				v6287 = v6298;
																				v6288 = v6299;
																				v6289 = v6300;
																				v6290 = v6292;
																				v6291 = (v6292 < 4u);
																			}
																			v6204 = v6281;
																			v6205 = v6282;
																			v6206 = v6283;
																			v6207 = v6284;
																			v6208 = v6285;
																			v6209 = v6286;
																			v6210 = v6287;
																			v6211 = v6288;
																			v6212 = v6289;
																			v6213 = v6290;
																			v6214 = v6291;
																		}
																		v5977 = v6204;
																		v5978 = v6205;
																		v5979 = v6206;
																		v5980 = v6207;
																		v5981 = v6208;
																		v5982 = v6209;
																		v5983 = v6210;
																		v5984 = v6211;
																		v5985 = v6212;
																		v5986 = v6213;
																		v5987 = v6214;
																	}
																	v5531 = v5977;
																	v5532 = v5978;
																	v5533 = v5979;
																	v5534 = v5980;
																	v5535 = v5981;
																	v5536 = v5982;
																	v5537 = v5983;
																	v5538 = v5984;
																	v5539 = v5985;
																	v5540 = v5986;
																	v5541 = v5987;
																}
																var v6375 = v5531;
																if v5541 {
																	let v6376 = v5540 * 2u;
																	stack[v6376 * 4u + 64u] = bitcast<u32>(v5539);
																	stack[v6376 * 4u + 65u] = bitcast<u32>(v5538);
																	stack[v6376 * 4u + 66u] = bitcast<u32>(v5537);
																	stack[v6376 * 4u + 67u] = bitcast<u32>(v5536);
																	stack[v6376 * 4u + 68u] = bitcast<u32>(v5535);
																	stack[v6376 * 4u + 69u] = bitcast<u32>(v5534);
																	stack[v6376 * 4u + 70u] = bitcast<u32>(v5533);
																	stack[v6376 * 4u + 71u] = v5532;
																	v6375 = (v5540 + 1u);
																}
																v5402 = v6375;
															}
															var v6377 = v4616;
															var v6378 = v4617;
															var v6379 = v4618;
															var v6380 = v4619;
															if (v4620 == 1u) {
																v6377 = v5163;
																v6378 = v5162;
																v6379 = v5161;
																v6380 = v5159;
															}
															let v6381 = (v4620 + 1u);
															v5164 = v5402;
															v5165 = v6381;
															v5166 = v6380;
															v5167 = v6379;
															v5168 = v6378;
															v5169 = v6377;
															v5170 = (v6381 == 4u);
														}
														if v5170 {
															v4611 = v5164;
															break;
														}
														else {
															v4601 = v5163;
															v4602 = v5162;
															v4603 = v5161;
															v4604 = v5159;
															v4605 = v5169;
															v4606 = v5168;
															v4607 = v5167;
															v4608 = v5166;
															v4609 = v5165;
															v4610 = v5164;
															continue;
														}
													}
													v4527 = v4611;
												}
												v3585 = v4527;
											}
											let v6382 = colliders_[v3210 + 22u];
											let v6383 = colliders_[v3210 + 23u];
											let v6384 = bitcast<f32>(v6383.y);
											let v6385 = bitcast<f32>(v6383.z);
											let v6386 = bitcast<f32>(v6383.w);
											let v6387 = colliders_[v3210 + 21u];
											let v6388 = (v2706 - bitcast<f32>(v6387.w));
											let v6389 = (v2707 - bitcast<f32>(v6382.x));
											let v6390 = (v2708 - bitcast<f32>(v6382.y));
											let v6391 = (bitcast<f32>(v6382.z) + ((v6385 * v6390) - (v6386 * v6389)));
											let v6392 = (bitcast<f32>(v6382.w) + ((v6386 * v6388) - (v6384 * v6390)));
											let v6393 = (bitcast<f32>(v6383.x) + ((v6384 * v6389) - (v6385 * v6388)));
											let v6394 = colliders_[v3210 + 2u];
											let v6395 = (bitcast<f32>(v6394.z) + (sqrt(((v6393 * v6393) + ((v6391 * v6391) + (v6392 * v6392)))) * 2f));
											let v6396 = colliders_[v3210 + 24u];
											let v6397 = (v3576 - (v28 * v6395));
											let v6398 = min(v3206, v6397);
											let v6399 = min(v3208, (v6397 - select(3e+38f, (v125 * v6395), (v6396.w == 4294967295u))));
											let v6400 = (v3205 + 1u);
											if (v6400 == v3197) {
												v3202 = v6398;
												v3203 = v6399;
												v3204 = v3585;
												break;
											}
											else {
												v3198 = v6400;
												v3199 = v6398;
												v3200 = v3585;
												v3201 = v6399;
												continue;
											}
										}
										v3194 = v3202;
										v3195 = v3204;
										v3196 = v3203;
									}
									let v6401 = (v2730 + 8u);
									if (v2734 <= v6401) {
										v2722 = v3194;
										v2723 = v3195;
										v2724 = v3196;
										v2725 = v2735;
										break;
									}
									else {
										v2717 = (v2726 + 4294967288u);
										v2718 = v3196;
										v2719 = v3195;
										v2720 = v3194;
										v2721 = v6401;
										continue;
									}
								}
								let v6402 = select(v2722, min(v2724, v2725), (v2724 > v2709));
								if (v2723 != 0u) {
									let v6403 = (v2723 & 1u);
									var v6404 = 0u;
									var v6405 = true;
									if (v2723 != 1u) {
										let v6406 = (v2723 & 4294967294u);
										let v6407 = v19 + v143 * 2u;
										var v6408 = 0u;
										loop {
											let v6409 = v6408;
											let v6410 = v6409 * 2u;
											let v6411 = v6407 + (v6409 * v20) * 2u;
											let v6412 = stack[v6410 * 4u + 64u];
											let v6413 = stack[v6410 * 4u + 65u];
											let v6414 = stack[v6410 * 4u + 66u];
											let v6415 = stack[v6410 * 4u + 67u];
											let v6416 = stack[v6410 * 4u + 68u];
											let v6417 = stack[v6410 * 4u + 69u];
											let v6418 = stack[v6410 * 4u + 70u];
											let v6419 = stack[v6410 * 4u + 71u];
											contacts_[v6411] = vec4u(v6412, v6413, v6414, v6415);
											let v6420 = (v6409 | 1u);
											let v6421 = v6420 * 2u;
											let v6422 = v6407 + (v6420 * v20) * 2u;
											let v6423 = stack[v6421 * 4u + 64u];
											let v6424 = stack[v6421 * 4u + 65u];
											let v6425 = stack[v6421 * 4u + 66u];
											let v6426 = stack[v6421 * 4u + 67u];
											let v6427 = stack[v6421 * 4u + 68u];
											let v6428 = stack[v6421 * 4u + 69u];
											let v6429 = stack[v6421 * 4u + 70u];
											let v6430 = stack[v6421 * 4u + 71u];
											contacts_[v6411 + 1u] = vec4u(v6416, v6417, v6418, v6419);
											contacts_[v6422] = vec4u(v6423, v6424, v6425, v6426);
											let v6431 = (v6409 + 2u);
											contacts_[v6422 + 1u] = vec4u(v6427, v6428, v6429, v6430);
											if (v6431 == v6406) {
												break;
											}
											else {
												v6408 = v6431;
												continue;
											}
										}
										v6404 = v6406;
										v6405 = (v6403 != 0u);
									}
									if v6405 {
										let v6432 = v6404 * 2u;
										let v6433 = v19 + (v6404 * v20) * 2u;
										let v6434 = v6433 + v143 * 2u;
										let v6435 = stack[v6432 * 4u + 64u];
										let v6436 = stack[v6432 * 4u + 65u];
										let v6437 = stack[v6432 * 4u + 66u];
										let v6438 = stack[v6432 * 4u + 67u];
										let v6439 = stack[v6432 * 4u + 68u];
										let v6440 = stack[v6432 * 4u + 69u];
										let v6441 = stack[v6432 * 4u + 70u];
										let v6442 = stack[v6432 * 4u + 71u];
										contacts_[v6434] = vec4u(v6435, v6436, v6437, v6438);
										contacts_[v6434 + 1u] = vec4u(v6439, v6440, v6441, v6442);
									}
								}
								let v6443 = v17 * 2u + v143;
								nearby_[v6443] = vec2u(v2723, bitcast<u32>(v6402));
								v2701 = false;
							}
							if v2701 {
								let v6444 = v17 * 2u + v143;
								nearby_[v6444] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v6445 = (v141 + v1);
				let v6446 = state_[v7 + 1u];
				if (v6445 >= v6446.y) {
					break;
				}
				else {
					v140 = v6445;
					continue;
				}
			}
		}
	}
}
