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
											let v736 = (((v730 * v730) + (v731 * v731)) + (v732 * v732));
											if (!(v736 == 0f)) {
												let v737 = (v166 * v730);
												let v738 = (v166 * v731);
												let v739 = (v166 * v732);
												let v740 = colliders_[v450 + 24u];
												let v741 = bitcast<f32>(v740.z);
												if (!(v741 == 0f)) {
													if (!((((v737 * v737) + (v738 * v738)) + (v739 * v739)) == 0f)) {
														let v742 = (1f / v741);
														let v743 = (((v606 * v738) - (v605 * v739)) * v742);
														let v744 = (((v604 * v739) - (v606 * v737)) * v742);
														let v745 = (((v605 * v737) - (v604 * v738)) * v742);
														let v746 = v27 * 2u + v449 * 31u;
														let v747 = wide_from_float(min(max((v737 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v748 = u32(atomicAdd(&impulse_sums_[v746 * 2u], u32(v747.x)));
														let v749 = (u32((v748 > (v747.x ^ 4294967295u))) + vec2u(v747.y >> 0u, 0u).x);
														if (v749 != 0u) {
															atomicAdd(&impulse_sums_[v746 * 2u + 1u], u32(v749));
														}
														let v750 = wide_from_float(min(max((v738 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v751 = u32(atomicAdd(&impulse_sums_[v746 * 2u + 2u], u32(v750.x)));
														let v752 = (u32((v751 > (v750.x ^ 4294967295u))) + vec2u(v750.y >> 0u, 0u).x);
														if (v752 != 0u) {
															atomicAdd(&impulse_sums_[v746 * 2u + 3u], u32(v752));
														}
														let v753 = wide_from_float(min(max((v739 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v754 = u32(atomicAdd(&impulse_sums_[v746 * 2u + 4u], u32(v753.x)));
														let v755 = (u32((v754 > (v753.x ^ 4294967295u))) + vec2u(v753.y >> 0u, 0u).x);
														if (v755 != 0u) {
															atomicAdd(&impulse_sums_[v746 * 2u + 5u], u32(v755));
														}
														let v756 = wide_from_float(min(max((v743 * 16777216f), (-1e+15f)), 1e+15f));
														let v757 = u32(atomicAdd(&impulse_sums_[v746 * 2u + 6u], u32(v756.x)));
														let v758 = (u32((v757 > (v756.x ^ 4294967295u))) + vec2u(v756.y >> 0u, 0u).x);
														if (v758 != 0u) {
															atomicAdd(&impulse_sums_[v746 * 2u + 7u], u32(v758));
														}
														let v759 = wide_from_float(min(max((v744 * 16777216f), (-1e+15f)), 1e+15f));
														let v760 = u32(atomicAdd(&impulse_sums_[v746 * 2u + 8u], u32(v759.x)));
														let v761 = (u32((v760 > (v759.x ^ 4294967295u))) + vec2u(v759.y >> 0u, 0u).x);
														if (v761 != 0u) {
															atomicAdd(&impulse_sums_[v746 * 2u + 9u], u32(v761));
														}
														let v762 = wide_from_float(min(max((v745 * 16777216f), (-1e+15f)), 1e+15f));
														let v763 = u32(atomicAdd(&impulse_sums_[v746 * 2u + 10u], u32(v762.x)));
														let v764 = (u32((v763 > (v762.x ^ 4294967295u))) + vec2u(v762.y >> 0u, 0u).x);
														if (v764 != 0u) {
															atomicAdd(&impulse_sums_[v746 * 2u + 11u], u32(v764));
														}
													}
												}
												let v765 = inverseSqrt((v736 + 1e-30f));
												let v766 = colliders_[v450 + 24u];
												if (v766.w != 4294967295u) {
													let v767 = (v732 * v765);
													let v768 = (v731 * v765);
													let v769 = (v730 * v765);
													let v770 = v24 * 2u + v766.w * 77u;
													let v771 = bodies_[v770 + 4u];
													let v772 = bodies_[v770 + 5u];
													let v773 = (v596 - bitcast<f32>(v771.y));
													let v774 = (v597 - bitcast<f32>(v772.x));
													let v775 = (v598 - bitcast<f32>(v772.y));
													let v776 = ((v767 * v774) - (v768 * v775));
													let v777 = ((v769 * v775) - (v767 * v773));
													let v778 = ((v768 * v773) - (v769 * v774));
													let v779 = bodies_[v770 + 66u];
													let v780 = bodies_[v770 + 67u];
													let v781 = bodies_[v770 + 68u];
													let v782 = bodies_[v770 + 69u];
													let v783 = bodies_[v770 + 70u];
													let v784 = ((v776 * (((bitcast<f32>(v779.y) * v776) + (v777 * bitcast<f32>(v781.x))) + (v778 * bitcast<f32>(v782.y)))) + (v777 * (((bitcast<f32>(v780.x) * v776) + (v777 * bitcast<f32>(v781.y))) + (v778 * bitcast<f32>(v783.x)))));
													let v785 = v27 * 2u + v449 * 31u;
													let v786 = ((v166 * (bitcast<f32>(v779.x) + (v784 + (v778 * (((v776 * bitcast<f32>(v780.y)) + (v777 * bitcast<f32>(v782.x))) + (v778 * bitcast<f32>(v783.y))))))) * 16777216f);
													let v787 = wide_from_float(min(max(v786, (-1e+15f)), 1e+15f));
													let v788 = u32(atomicAdd(&impulse_sums_[v785 * 2u + 12u], u32(v787.x)));
													let v789 = (u32((v788 > (v787.x ^ 4294967295u))) + vec2u(v787.y >> 0u, 0u).x);
													if (v789 != 0u) {
														atomicAdd(&impulse_sums_[v785 * 2u + 13u], u32(v789));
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
								let v790 = (v429 + 1u);
								if (v790 == v148) {
									v423 = v443;
									v424 = v444;
									v425 = v445;
									v426 = v446;
									v427 = v447;
									v428 = v448;
									break;
								}
								else {
									v416 = v790;
									v417 = v443;
									v418 = v444;
									v419 = v445;
									v420 = v446;
									v421 = v447;
									v422 = v448;
									continue;
								}
							}
							let v791 = (v409 + 1u);
							if (v791 == v389) {
								v403 = v423;
								v404 = v424;
								v405 = v425;
								v406 = v426;
								v407 = v427;
								v408 = v428;
								break;
							}
							else {
								v396 = v791;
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
					let v792 = select(v30, v32, v379);
					var v793 = v395;
					var v794 = v394;
					var v795 = v393;
					var v796 = v392;
					var v797 = v391;
					var v798 = v390;
					if v33 {
						var v799 = v48;
						var v800 = v47;
						var v801 = v46;
						var v802 = v55;
						var v803 = v56;
						var v804 = v57;
						var v805 = v64;
						var v806 = v65;
						var v807 = v66;
						if v38 {
							v799 = v133;
							v800 = v132;
							v801 = v131;
							v802 = v134;
							v803 = v135;
							v804 = v136;
							v805 = v137;
							v806 = v138;
							v807 = v139;
						}
						let v808 = (v390 - v79);
						let v809 = (v391 - v80);
						let v810 = (v392 - v81);
						let v811 = ((v810 * v799) + ((v809 * v800) + (v808 * v801)));
						let v812 = (((v808 * v802) + (v809 * v803)) + (v810 * v804));
						let v813 = (((v808 * v805) + (v809 * v806)) + (v810 * v807));
						let v814 = max((v82 - v792), 0f);
						let v815 = max((v83 - v792), 0f);
						let v816 = max((v84 - v792), 0f);
						var v817 = v395;
						var v818 = v394;
						var v819 = v393;
						var v820 = v392;
						var v821 = v391;
						var v822 = v390;
						if (((!(abs(v811) <= v814)) | (!(abs(v812) <= v815))) | (!(abs(v813) <= v816))) {
							let v823 = min(max(v811, (-v814)), v814);
							let v824 = min(max(v812, (-v815)), v815);
							let v825 = min(max(v813, (-v816)), v816);
							let v826 = (((v801 * v823) + (v802 * v824)) + (v805 * v825));
							let v827 = (((v800 * v823) + (v803 * v824)) + (v806 * v825));
							let v828 = (((v799 * v823) + (v804 * v824)) + (v807 * v825));
							let v829 = (v76 + ((v35 * v828) - (v36 * v827)));
							let v830 = (v77 + ((v36 * v826) - (v34 * v828)));
							let v831 = (v78 + ((v34 * v827) - (v35 * v826)));
							let v832 = (v393 - v829);
							let v833 = (v394 - v830);
							let v834 = (v395 - v831);
							let v835 = (select((-0f), 1f, (v823 == v811)) * ((v799 * v834) + ((v801 * v832) + (v800 * v833))));
							let v836 = (select((-0f), 1f, (v824 == v812)) * ((v804 * v834) + ((v802 * v832) + (v803 * v833))));
							let v837 = (select((-0f), 1f, (v825 == v813)) * ((v807 * v834) + ((v805 * v832) + (v806 * v833))));
							v817 = (v831 + ((v807 * v837) + ((v799 * v835) + (v804 * v836))));
							v818 = (v830 + ((v806 * v837) + ((v800 * v835) + (v803 * v836))));
							v819 = (v829 + ((v805 * v837) + ((v801 * v835) + (v802 * v836))));
							v820 = (v81 + v828);
							v821 = (v80 + v827);
							v822 = (v79 + v826);
						}
						v793 = v817;
						v794 = v818;
						v795 = v819;
						v796 = v820;
						v797 = v821;
						v798 = v822;
					}
					let v838 = (v798 - v157);
					let v839 = (v797 - v158);
					let v840 = (v796 - v159);
					var v841 = v793;
					var v842 = v794;
					var v843 = v795;
					var v844 = v796;
					var v845 = v797;
					var v846 = v798;
					if (sqrt((((v838 * v838) + (v839 * v839)) + (v840 * v840))) > (v149 - v85)) {
						let v847 = (v23 * select(0.25f, 0.1f, v379));
						let v848 = (v847 * v847);
						let v849 = (v847 * 2f);
						let v850 = (v847 * 0.99f);
						var v851 = 0u;
						var v852 = v793;
						var v853 = v794;
						var v854 = v795;
						var v855 = v796;
						var v856 = v797;
						var v857 = v798;
						var v858 = 4294967295u;
						var v859 = u32();
						var v860 = f32();
						var v861 = f32();
						var v862 = f32();
						var v863 = f32();
						var v864 = f32();
						var v865 = f32();
						var v866 = u32();
						loop {
							let v867 = v851;
							let v868 = v852;
							let v869 = v853;
							let v870 = v854;
							let v871 = v855;
							let v872 = v856;
							let v873 = v857;
							let v874 = v858;
							let v875 = min(v157, v873);
							let v876 = min(v158, v872);
							let v877 = min(v159, v871);
							let v878 = max(v157, v873);
							let v879 = max(v158, v872);
							let v880 = max(v159, v871);
							var v881 = 4294967295u;
							var v882 = 0f;
							var v883 = 0f;
							var v884 = 0f;
							var v885 = v873;
							var v886 = v872;
							var v887 = v871;
							var v888 = 3145725u;
							if v86 {
								let v889 = max(max((v87 - v878), ((v875 - v90) + 0f)), 0f);
								let v890 = max(max((v88 - v879), ((v876 - v91) + 0f)), 0f);
								let v891 = max(max((v89 - v880), ((v877 - v92) + 0f)), 0f);
								var v892 = 3145725u;
								var v893 = v871;
								var v894 = v872;
								var v895 = v873;
								var v896 = 0f;
								var v897 = 0f;
								var v898 = 0f;
								var v899 = 4294967295u;
								if (!(((v891 * v891) + ((v890 * v890) + (v889 * v889))) >= v848)) {
									let v900 = collider_bvh_[v93];
									let v901 = collider_bvh_[v93 + 1u];
									let v902 = max(max((bitcast<f32>(v900.x) - v878), ((v875 - bitcast<f32>(v901.x)) + 0f)), 0f);
									let v903 = max(max((bitcast<f32>(v900.y) - v879), ((v876 - bitcast<f32>(v901.y)) + 0f)), 0f);
									let v904 = max(max((bitcast<f32>(v900.z) - v880), ((v877 - bitcast<f32>(v901.z)) + 0f)), 0f);
									let v905 = (v874 != 4294967295u);
									let v906 = v22 + v874 * 27u;
									let v907 = (v867 != 3u);
									var v908 = 4294967295u;
									var v909 = 1f;
									var v910 = 0f;
									var v911 = 0f;
									var v912 = 0f;
									var v913 = v873;
									var v914 = v872;
									var v915 = v871;
									var v916 = 0u;
									var v917 = (((v902 * v902) + (v903 * v903)) + (v904 * v904));
									var v918 = (v901.w | (v900.w << 3u));
									var v919 = 0u;
									var v920 = u32();
									var v921 = f32();
									var v922 = f32();
									var v923 = f32();
									var v924 = f32();
									var v925 = f32();
									var v926 = f32();
									var v927 = u32();
									loop {
										let v928 = v908;
										let v929 = v909;
										let v930 = v910;
										let v931 = v911;
										let v932 = v912;
										let v933 = v913;
										let v934 = v914;
										let v935 = v915;
										let v936 = v916;
										let v937 = v917;
										let v938 = v918;
										let v939 = v919;
										let v940 = (v937 < v848);
										let v941 = (v938 & 7u);
										var v942 = v938;
										var v943 = v939;
										var v944 = v940;
										var v945 = v941;
										if (v940 & (v941 == 0u)) {
											var v946 = v939;
											var v947 = v938;
											var v948 = u32();
											var v949 = bool();
											var v950 = u32();
											var v951 = u32();
											loop {
												let v952 = v946;
												let v953 = v947;
												let v954 = v93 + (v953 >> 3u) * 2u;
												let v955 = collider_bvh_[v954];
												let v956 = collider_bvh_[v954 + 1u];
												let v957 = (v956.w | (v955.w << 3u));
												let v958 = max(max((bitcast<f32>(v955.x) - v878), ((v875 - bitcast<f32>(v956.x)) + 0f)), 0f);
												let v959 = max(max((bitcast<f32>(v955.y) - v879), ((v876 - bitcast<f32>(v956.y)) + 0f)), 0f);
												let v960 = max(max((bitcast<f32>(v955.z) - v880), ((v877 - bitcast<f32>(v956.z)) + 0f)), 0f);
												let v961 = (((v958 * v958) + (v959 * v959)) + (v960 * v960));
												let v962 = collider_bvh_[v954 + 2u];
												let v963 = collider_bvh_[v954 + 3u];
												let v964 = (v963.w | (v962.w << 3u));
												let v965 = max(max((bitcast<f32>(v962.x) - v878), ((v875 - bitcast<f32>(v963.x)) + 0f)), 0f);
												let v966 = max(max((bitcast<f32>(v962.y) - v879), ((v876 - bitcast<f32>(v963.y)) + 0f)), 0f);
												let v967 = max(max((bitcast<f32>(v962.z) - v880), ((v877 - bitcast<f32>(v963.z)) + 0f)), 0f);
												let v968 = (((v965 * v965) + (v966 * v966)) + (v967 * v967));
												let v969 = (v961 <= v968);
												let v970 = select(v961, v968, v969);
												let v971 = select(v964, v957, v969);
												let v972 = select(v968, v961, v969);
												var v973 = v952;
												if (v970 < v848) {
													stack[v952 * 2u + 64u] = select(v957, v964, v969);
													stack[v952 * 2u + 65u] = bitcast<u32>(v970);
													v973 = (v952 + 1u);
												}
												let v974 = (v972 < v848);
												let v975 = (v971 & 7u);
												if (!(v974 & (v975 == 0u))) {
													v948 = v973;
													v949 = v974;
													v950 = v975;
													v951 = v971;
													break;
												}
												else {
													v946 = v973;
													v947 = v971;
													continue;
												}
											}
											v942 = v951;
											v943 = v948;
											v944 = v949;
											v945 = v950;
										}
										var v976 = v936;
										var v977 = v935;
										var v978 = v934;
										var v979 = v933;
										var v980 = v932;
										var v981 = v931;
										var v982 = v930;
										var v983 = v929;
										var v984 = v928;
										if (v944 & (v945 != 0u)) {
											let v985 = (v942 >> 3u);
											var v986 = 0u;
											var v987 = v936;
											var v988 = v935;
											var v989 = v934;
											var v990 = v933;
											var v991 = v932;
											var v992 = v931;
											var v993 = v930;
											var v994 = v929;
											var v995 = v928;
											var v996 = u32();
											var v997 = f32();
											var v998 = f32();
											var v999 = f32();
											var v1000 = f32();
											var v1001 = f32();
											var v1002 = f32();
											var v1003 = f32();
											var v1004 = u32();
											loop {
												let v1005 = v986;
												let v1006 = v987;
												let v1007 = v988;
												let v1008 = v989;
												let v1009 = v990;
												let v1010 = v991;
												let v1011 = v992;
												let v1012 = v993;
												let v1013 = v994;
												let v1014 = v995;
												let v1015 = (v1005 + v985);
												var v1016 = true;
												if v905 {
													var v1017 = false;
													if (v1015 != v874) {
														let v1018 = v22 + v1015 * 27u;
														let v1019 = colliders_[v1018 + 22u];
														let v1020 = bitcast<f32>(v1019.z);
														let v1021 = bitcast<f32>(v1019.w);
														let v1022 = colliders_[v1018 + 23u];
														let v1023 = bitcast<f32>(v1022.x);
														let v1024 = bitcast<f32>(v1022.y);
														let v1025 = bitcast<f32>(v1022.z);
														let v1026 = bitcast<f32>(v1022.w);
														let v1027 = colliders_[v1018 + 2u];
														let v1028 = colliders_[v1018 + 24u];
														let v1029 = ((v1028.w == 4294967295u) & ((bitcast<f32>(v1027.z) + ((((v1020 * v1020) + (v1021 * v1021)) + (v1023 * v1023)) + (((v1024 * v1024) + (v1025 * v1025)) + (v1026 * v1026)))) == 0f));
														var v1030 = 3e+38f;
														if (!v1029) {
															let v1031 = colliders_[v1018 + 26u];
															let v1032 = bitcast<f32>(v1031.y);
															let v1033 = bitcast<f32>(v1031.z);
															let v1034 = bitcast<f32>(v1031.w);
															let v1035 = (((v1032 * v1032) + (v1033 * v1033)) + (v1034 * v1034));
															v1030 = select(1.5e+38f, sqrt(v1035), (v1035 > 0f));
														}
														let v1036 = colliders_[v906 + 22u];
														let v1037 = bitcast<f32>(v1036.z);
														let v1038 = bitcast<f32>(v1036.w);
														let v1039 = colliders_[v906 + 23u];
														let v1040 = bitcast<f32>(v1039.x);
														let v1041 = bitcast<f32>(v1039.y);
														let v1042 = bitcast<f32>(v1039.z);
														let v1043 = bitcast<f32>(v1039.w);
														let v1044 = colliders_[v906 + 2u];
														let v1045 = colliders_[v906 + 24u];
														let v1046 = ((v1045.w == 4294967295u) & ((bitcast<f32>(v1044.z) + ((((v1037 * v1037) + (v1038 * v1038)) + (v1040 * v1040)) + (((v1041 * v1041) + (v1042 * v1042)) + (v1043 * v1043)))) == 0f));
														var v1047 = 3e+38f;
														if (!v1046) {
															let v1048 = colliders_[v906 + 26u];
															let v1049 = bitcast<f32>(v1048.y);
															let v1050 = bitcast<f32>(v1048.z);
															let v1051 = bitcast<f32>(v1048.w);
															let v1052 = (((v1049 * v1049) + (v1050 * v1050)) + (v1051 * v1051));
															v1047 = select(1.5e+38f, sqrt(v1052), (v1052 > 0f));
														}
														v1017 = (!(v1030 < v1047));
													}
													v1016 = v1017;
												}
												var v1053 = v1014;
												var v1054 = v1013;
												var v1055 = v1012;
												var v1056 = v1011;
												var v1057 = v1010;
												var v1058 = v1009;
												var v1059 = v1008;
												var v1060 = v1007;
												var v1061 = v1006;
												if v1016 {
													let v1062 = v22 + v1015 * 27u;
													var v1063 = bool();
													var v1064 = bool();
													var v1065 = false;
													var v1066 = false;
													var v1067 = false;
													var v1068 = true;
													if v94 {
														let v1069 = colliders_[v1062 + 25u];
														var v1070 = false;
														var v1071 = false;
														var v1072 = true;
														if (!(bitcast<f32>(v1069.y) > 0f)) {
															v1070 = true;
															v1071 = v379;
															v1072 = false;
														}
														var v1073 = bool();
														var v1074 = bool();
														var v1075 = false;
														if v1072 {
															let v1076 = select((materials_[v165 + 4u].w == 2u), true, (materials_[v165 + 4u].x != 0u));
															v1073 = v1076;
															v1074 = v1076;
															v1075 = true;
														}
														v1063 = v1073;
														v1064 = v1074;
														v1065 = v1070;
														v1066 = v1071;
														v1067 = v1075;
														v1068 = false;
													}
													var v1077 = v1063;
													var v1078 = v1064;
													var v1079 = v1067;
													if v1068 {
														let v1080 = colliders_[v1062 + 25u];
														let v1081 = (v1080.x != 0u);
														v1077 = v1081;
														v1078 = v1081;
														v1079 = true;
													}
													var v1082 = v1077;
													var v1083 = false;
													var v1084 = v1066;
													if v1079 {
														v1082 = v1078;
														v1083 = true;
														v1084 = (v379 & v1078);
													}
													var v1085 = v1082;
													var v1086 = v1065;
													var v1087 = v1083;
													if v1084 {
														let v1088 = colliders_[v1062 + 18u];
														let v1089 = colliders_[v1062 + 19u];
														let v1090 = (v157 - bitcast<f32>(v1088.w));
														let v1091 = (v158 - bitcast<f32>(v1089.x));
														let v1092 = (v159 - bitcast<f32>(v1089.y));
														let v1093 = colliders_[v1062 + 16u];
														let v1094 = colliders_[v1062 + 17u];
														let v1095 = (((v1090 * bitcast<f32>(v1093.z)) + (v1091 * bitcast<f32>(v1093.w))) + (v1092 * bitcast<f32>(v1094.x)));
														let v1096 = (((v1090 * bitcast<f32>(v1094.y)) + (v1091 * bitcast<f32>(v1094.z))) + (v1092 * bitcast<f32>(v1094.w)));
														let v1097 = (((v1090 * bitcast<f32>(v1088.x)) + (v1091 * bitcast<f32>(v1088.y))) + (v1092 * bitcast<f32>(v1088.z)));
														let v1098 = colliders_[v1062 + 21u];
														let v1099 = bitcast<f32>(v1098.w);
														let v1100 = colliders_[v1062 + 22u];
														let v1101 = bitcast<f32>(v1100.x);
														let v1102 = bitcast<f32>(v1100.y);
														let v1103 = bitcast<f32>(v1089.z);
														let v1104 = bitcast<f32>(v1089.w);
														let v1105 = colliders_[v1062 + 20u];
														let v1106 = bitcast<f32>(v1105.x);
														let v1107 = bitcast<f32>(v1105.y);
														let v1108 = bitcast<f32>(v1105.z);
														let v1109 = bitcast<f32>(v1105.w);
														let v1110 = bitcast<f32>(v1098.x);
														let v1111 = bitcast<f32>(v1098.y);
														let v1112 = bitcast<f32>(v1098.z);
														let v1113 = (v1099 + (((v1095 * v1103) + (v1096 * v1107)) + (v1097 * v1110)));
														let v1114 = (v1101 + (((v1095 * v1104) + (v1096 * v1108)) + (v1097 * v1111)));
														let v1115 = (v1102 + (((v1095 * v1106) + (v1096 * v1109)) + (v1097 * v1112)));
														let v1116 = colliders_[v1062 + 4u];
														var v1117 = bool();
														var v1118 = true;
														if (v1116.x != 5u) {
															let v1119 = (v1113 - v1099);
															let v1120 = (v1114 - v1101);
															let v1121 = (v1115 - v1102);
															let v1122 = (((v1103 * v1119) + (v1104 * v1120)) + (v1106 * v1121));
															let v1123 = (((v1107 * v1119) + (v1108 * v1120)) + (v1109 * v1121));
															let v1124 = (((v1110 * v1119) + (v1111 * v1120)) + (v1112 * v1121));
															let v1125 = colliders_[v1062 + 4u];
															let v1126 = bitcast<f32>(v1125.y);
															let v1127 = bitcast<f32>(v1125.z);
															let v1128 = bitcast<f32>(v1125.w);
															var v1129 = f32();
															var v1130 = false;
															var v1131 = true;
															if (i32(v1116.x) >= i32(2u)) {
																var v1132 = f32();
																var v1133 = false;
																var v1134 = true;
																if (i32(v1116.x) >= i32(3u)) {
																	var v1135 = f32();
																	var v1136 = true;
																	if (v1116.x == 3u) {
																		let v1137 = (v1123 - min(max(v1123, (v1126 - v1127)), (v1127 - v1126)));
																		v1135 = (sqrt(((v1124 * v1124) + ((v1122 * v1122) + (v1137 * v1137)))) - v1126);
																		v1136 = false;
																	}
																	v1132 = v1135;
																	v1133 = v1136;
																	v1134 = false;
																}
																var v1138 = v1132;
																if v1134 {
																	let v1139 = (abs(sqrt(((v1122 * v1122) + (v1124 * v1124)))) - v1126);
																	let v1140 = (abs(v1123) - v1127);
																	let v1141 = max(v1139, 0f);
																	let v1142 = max(v1140, 0f);
																	let v1143 = sqrt(((v1141 * v1141) + (v1142 * v1142)));
																	var v1144 = v1143;
																	if (!(v1143 > 1e-12f)) {
																		v1144 = select(v1140, select((-1e+30f), v1139, (v1139 >= (-1e+30f))), ((!(v1140 >= v1139)) | (!(v1140 >= (-1e+30f)))));
																	}
																	v1138 = v1144;
																}
																v1129 = v1138;
																v1130 = v1133;
																v1131 = false;
															}
															var v1145 = v1129;
															var v1146 = false;
															var v1147 = v1130;
															if v1131 {
																var v1148 = f32();
																var v1149 = true;
																if (i32(v1116.x) >= i32(1u)) {
																	let v1150 = (abs(v1122) - v1126);
																	let v1151 = (abs(v1123) - v1127);
																	let v1152 = (abs(v1124) - v1128);
																	let v1153 = max(v1150, 0f);
																	let v1154 = max(v1151, 0f);
																	let v1155 = max(v1152, 0f);
																	let v1156 = sqrt((((v1153 * v1153) + (v1154 * v1154)) + (v1155 * v1155)));
																	var v1157 = v1156;
																	if (!(v1156 > 1e-12f)) {
																		v1157 = select(v1151, select(v1152, v1150, (v1150 >= v1152)), select((!(v1151 >= v1152)), true, (!(v1151 >= v1150))));
																	}
																	v1148 = v1157;
																	v1149 = false;
																}
																var v1158 = false;
																var v1159 = v1130;
																if v1149 {
																	v1158 = true;
																	v1159 = (v1116.x != 0u);
																}
																v1145 = v1148;
																v1146 = v1158;
																v1147 = v1159;
															}
															var v1160 = v1145;
															var v1161 = v1146;
															if v1147 {
																v1160 = (((v1122 * v1126) + (v1123 * v1127)) + (v1124 * v1128));
																v1161 = false;
															}
															var v1162 = v1160;
															if v1161 {
																v1162 = (sqrt(((v1124 * v1124) + ((v1122 * v1122) + (v1123 * v1123)))) - v1126);
															}
															v1117 = (v1162 <= 0f);
															v1118 = false;
														}
														var v1163 = v1117;
														if v1118 {
															let v1164 = colliders_[v1062 + 10u];
															let v1165 = (v1164.y == 0u);
															var v1166 = (!v1165);
															if v1165 {
																let v1167 = colliders_[v1062 + 15u];
																v1166 = (v1167.w == 1u);
															}
															var v1168 = false;
															if v1166 {
																var v1169 = v1015;
																var v1170 = 0f;
																var v1171 = f32();
																loop {
																	let v1172 = v1169;
																	let v1173 = v1170;
																	let v1174 = v22 + v1172 * 27u;
																	let v1175 = colliders_[v1174 + 21u];
																	let v1176 = colliders_[v1174 + 22u];
																	let v1177 = (v1113 - bitcast<f32>(v1175.w));
																	let v1178 = (v1114 - bitcast<f32>(v1176.x));
																	let v1179 = (v1115 - bitcast<f32>(v1176.y));
																	let v1180 = colliders_[v1174 + 19u];
																	let v1181 = bitcast<f32>(v1180.z);
																	let v1182 = bitcast<f32>(v1180.w);
																	let v1183 = colliders_[v1174 + 20u];
																	let v1184 = bitcast<f32>(v1183.x);
																	let v1185 = (((v1177 * v1181) + (v1178 * v1182)) + (v1179 * v1184));
																	let v1186 = bitcast<f32>(v1183.y);
																	let v1187 = bitcast<f32>(v1183.z);
																	let v1188 = bitcast<f32>(v1183.w);
																	let v1189 = (((v1177 * v1186) + (v1178 * v1187)) + (v1179 * v1188));
																	let v1190 = bitcast<f32>(v1175.x);
																	let v1191 = bitcast<f32>(v1175.y);
																	let v1192 = bitcast<f32>(v1175.z);
																	let v1193 = (((v1177 * v1190) + (v1178 * v1191)) + (v1179 * v1192));
																	let v1194 = colliders_[v1174 + 7u];
																	let v1195 = bitcast<f32>(v1194.y);
																	let v1196 = bitcast<f32>(v1194.z);
																	let v1197 = bitcast<f32>(v1194.w);
																	let v1198 = colliders_[v1174 + 8u];
																	let v1199 = bitcast<f32>(v1198.x);
																	let v1200 = bitcast<f32>(v1198.y);
																	let v1201 = bitcast<f32>(v1198.z);
																	let v1202 = bitcast<f32>(v1198.w);
																	let v1203 = colliders_[v1174 + 9u];
																	let v1204 = bitcast<f32>(v1203.x);
																	let v1205 = bitcast<f32>(v1203.y);
																	let v1206 = (((v1185 * v1195) + (v1189 * v1199)) + (v1193 * v1202));
																	let v1207 = (((v1185 * v1196) + (v1189 * v1200)) + (v1193 * v1204));
																	let v1208 = (((v1185 * v1197) + (v1189 * v1201)) + (v1193 * v1205));
																	let v1209 = (((v1181 * 0.1373f) + v1182) + (v1184 * 0.2718f));
																	let v1210 = (((v1186 * 0.1373f) + v1187) + (v1188 * 0.2718f));
																	let v1211 = (((v1190 * 0.1373f) + v1191) + (v1192 * 0.2718f));
																	let v1212 = (((v1209 * v1195) + (v1210 * v1199)) + (v1211 * v1202));
																	let v1213 = (((v1209 * v1196) + (v1210 * v1200)) + (v1211 * v1204));
																	let v1214 = (((v1209 * v1197) + (v1210 * v1201)) + (v1211 * v1205));
																	let v1215 = colliders_[v1174 + 2u];
																	let v1216 = select(0f, (v28 + bitcast<f32>(v1215.w)), (bitcast<f32>(v1215.z) > 0f));
																	let v1217 = (select(1f, (-1f), (v1212 < 0f)) / max(abs(v1212), 1e-12f));
																	let v1218 = (select(1f, (-1f), (v1213 < 0f)) / max(abs(v1213), 1e-12f));
																	let v1219 = (select(1f, (-1f), (v1214 < 0f)) / max(abs(v1214), 1e-12f));
																	let v1220 = inverseSqrt(((((v1212 * v1212) + (v1213 * v1213)) + (v1214 * v1214)) + 1e-30f));
																	let v1221 = (v1212 * v1220);
																	let v1222 = (v1213 * v1220);
																	let v1223 = (v1214 * v1220);
																	let v1224 = (abs(v1223) < 0.7f);
																	let v1225 = select(1f, 0f, v1224);
																	let v1226 = select(0f, 1f, v1224);
																	let v1227 = ((v1222 * v1226) - (v1223 * 0f));
																	let v1228 = ((v1223 * v1225) - (v1221 * v1226));
																	let v1229 = ((v1221 * 0f) - (v1222 * v1225));
																	let v1230 = inverseSqrt((((v1229 * v1229) + ((v1227 * v1227) + (v1228 * v1228))) + 1e-30f));
																	let v1231 = (v1230 * v1227);
																	let v1232 = (v1230 * v1228);
																	let v1233 = (v1230 * v1229);
																	let v1234 = ((v1223 * v1232) - (v1222 * v1233));
																	let v1235 = ((v1221 * v1233) - (v1223 * v1231));
																	let v1236 = ((v1222 * v1231) - (v1221 * v1232));
																	let v1237 = colliders_[v1174 + 3u];
																	let v1238 = colliders_[v1174];
																	let v1239 = v1238.x + (v1237.x * u32(min(max((v1216 * bitcast<f32>(v1237.y)), 0f), 7f))) * 2u;
																	let v1240 = pool_[v1239 * 4u];
																	let v1241 = pool_[v1239 * 4u + 1u];
																	let v1242 = pool_[v1239 * 4u + 2u];
																	let v1243 = pool_[v1239 * 4u + 3u];
																	let v1244 = pool_[v1239 * 4u + 4u];
																	let v1245 = pool_[v1239 * 4u + 5u];
																	let v1246 = pool_[v1239 * 4u + 6u];
																	let v1247 = pool_[v1239 * 4u + 7u];
																	let v1248 = (v1217 * (bitcast<f32>(v1240) - v1206));
																	let v1249 = (v1218 * (bitcast<f32>(v1241) - v1207));
																	let v1250 = (v1219 * (bitcast<f32>(v1242) - v1208));
																	let v1251 = (v1217 * (bitcast<f32>(v1244) - v1206));
																	let v1252 = (v1218 * (bitcast<f32>(v1245) - v1207));
																	let v1253 = (v1219 * (bitcast<f32>(v1246) - v1208));
																	let v1254 = max(max(min(v1248, v1251), min(v1249, v1252)), max(min(v1250, v1253), 0f));
																	let v1255 = (!(v1216 == 0f));
																	var v1256 = 0u;
																	var v1257 = select(3e+38f, v1254, (v1254 <= (min(min(max(v1248, v1251), max(v1249, v1252)), max(v1250, v1253)) * 1.0001f)));
																	var v1258 = (v1247 | (v1243 << 3u));
																	var v1259 = 0u;
																	var v1260 = u32();
																	loop {
																		let v1261 = v1256;
																		let v1262 = v1257;
																		let v1263 = v1258;
																		let v1264 = v1259;
																		let v1265 = (v1262 < 3e+38f);
																		let v1266 = (v1263 & 7u);
																		var v1267 = v1263;
																		var v1268 = v1264;
																		var v1269 = v1265;
																		var v1270 = v1266;
																		if (v1265 & (v1266 == 0u)) {
																			var v1271 = v1264;
																			var v1272 = v1263;
																			var v1273 = u32();
																			var v1274 = bool();
																			var v1275 = u32();
																			var v1276 = u32();
																			loop {
																				let v1277 = v1271;
																				let v1278 = v1272;
																				let v1279 = v1239 + (v1278 >> 3u) * 2u;
																				let v1280 = pool_[v1279 * 4u];
																				let v1281 = pool_[v1279 * 4u + 1u];
																				let v1282 = pool_[v1279 * 4u + 2u];
																				let v1283 = pool_[v1279 * 4u + 3u];
																				let v1284 = pool_[v1279 * 4u + 4u];
																				let v1285 = pool_[v1279 * 4u + 5u];
																				let v1286 = pool_[v1279 * 4u + 6u];
																				let v1287 = pool_[v1279 * 4u + 7u];
																				let v1288 = (v1287 | (v1283 << 3u));
																				let v1289 = (v1217 * (bitcast<f32>(v1280) - v1206));
																				let v1290 = (v1218 * (bitcast<f32>(v1281) - v1207));
																				let v1291 = (v1219 * (bitcast<f32>(v1282) - v1208));
																				let v1292 = (v1217 * (bitcast<f32>(v1284) - v1206));
																				let v1293 = (v1218 * (bitcast<f32>(v1285) - v1207));
																				let v1294 = (v1219 * (bitcast<f32>(v1286) - v1208));
																				let v1295 = max(max(min(v1289, v1292), min(v1290, v1293)), max(min(v1291, v1294), 0f));
																				let v1296 = select(3e+38f, v1295, (v1295 <= (min(min(max(v1289, v1292), max(v1290, v1293)), max(v1291, v1294)) * 1.0001f)));
																				let v1297 = pool_[v1279 * 4u + 8u];
																				let v1298 = pool_[v1279 * 4u + 9u];
																				let v1299 = pool_[v1279 * 4u + 10u];
																				let v1300 = pool_[v1279 * 4u + 11u];
																				let v1301 = pool_[v1279 * 4u + 12u];
																				let v1302 = pool_[v1279 * 4u + 13u];
																				let v1303 = pool_[v1279 * 4u + 14u];
																				let v1304 = pool_[v1279 * 4u + 15u];
																				let v1305 = (v1304 | (v1300 << 3u));
																				let v1306 = (v1217 * (bitcast<f32>(v1297) - v1206));
																				let v1307 = (v1218 * (bitcast<f32>(v1298) - v1207));
																				let v1308 = (v1219 * (bitcast<f32>(v1299) - v1208));
																				let v1309 = (v1217 * (bitcast<f32>(v1301) - v1206));
																				let v1310 = (v1218 * (bitcast<f32>(v1302) - v1207));
																				let v1311 = (v1219 * (bitcast<f32>(v1303) - v1208));
																				let v1312 = max(max(min(v1306, v1309), min(v1307, v1310)), max(min(v1308, v1311), 0f));
																				let v1313 = select(3e+38f, v1312, (v1312 <= (min(min(max(v1306, v1309), max(v1307, v1310)), max(v1308, v1311)) * 1.0001f)));
																				let v1314 = (v1296 <= v1313);
																				let v1315 = select(v1296, v1313, v1314);
																				let v1316 = select(v1305, v1288, v1314);
																				let v1317 = select(v1313, v1296, v1314);
																				var v1318 = v1277;
																				if (v1315 < 3e+38f) {
																					stack[v1277 * 2u] = select(v1288, v1305, v1314);
																					stack[v1277 * 2u + 1u] = bitcast<u32>(v1315);
																					v1318 = (v1277 + 1u);
																				}
																				let v1319 = (v1317 < 3e+38f);
																				let v1320 = (v1316 & 7u);
																				if (!(v1319 & (v1320 == 0u))) {
																					v1273 = v1318;
																					v1274 = v1319;
																					v1275 = v1320;
																					v1276 = v1316;
																					break;
																				}
																				else {
																					v1271 = v1318;
																					v1272 = v1316;
																					continue;
																				}
																			}
																			v1267 = v1276;
																			v1268 = v1273;
																			v1269 = v1274;
																			v1270 = v1275;
																		}
																		var v1321 = v1261;
																		if (v1269 & (v1270 != 0u)) {
																			let v1322 = (v1267 >> 3u);
																			let v1323 = colliders_[v1174];
																			var v1324 = 0u;
																			var v1325 = v1261;
																			var v1326 = u32();
																			loop {
																				let v1327 = v1324;
																				let v1328 = v1325;
																				let v1329 = ((v1327 + v1322) * 3u);
																				let v1330 = v1323.z + v1329;
																				let v1331 = pool_[v1330 * 4u];
																				let v1332 = bitcast<f32>(v1331);
																				let v1333 = pool_[v1330 * 4u + 1u];
																				let v1334 = bitcast<f32>(v1333);
																				let v1335 = pool_[v1330 * 4u + 2u];
																				let v1336 = bitcast<f32>(v1335);
																				let v1337 = pool_[v1330 * 4u + 4u];
																				let v1338 = bitcast<f32>(v1337);
																				let v1339 = pool_[v1330 * 4u + 5u];
																				let v1340 = bitcast<f32>(v1339);
																				let v1341 = pool_[v1330 * 4u + 6u];
																				let v1342 = bitcast<f32>(v1341);
																				let v1343 = pool_[v1330 * 4u + 8u];
																				let v1344 = bitcast<f32>(v1343);
																				let v1345 = pool_[v1330 * 4u + 9u];
																				let v1346 = bitcast<f32>(v1345);
																				let v1347 = pool_[v1330 * 4u + 10u];
																				let v1348 = bitcast<f32>(v1347);
																				var v1349 = v1332;
																				var v1350 = v1334;
																				var v1351 = v1336;
																				var v1352 = v1338;
																				var v1353 = v1340;
																				var v1354 = v1342;
																				var v1355 = v1344;
																				var v1356 = v1346;
																				var v1357 = v1348;
																				if v1255 {
																					let v1358 = colliders_[v1174 + 2u];
																					let v1359 = v1358.x + v1329;
																					let v1360 = pool_[v1359 * 4u];
																					let v1361 = pool_[v1359 * 4u + 1u];
																					let v1362 = pool_[v1359 * 4u + 2u];
																					let v1363 = pool_[v1359 * 4u + 4u];
																					let v1364 = pool_[v1359 * 4u + 5u];
																					let v1365 = pool_[v1359 * 4u + 6u];
																					let v1366 = pool_[v1359 * 4u + 8u];
																					let v1367 = pool_[v1359 * 4u + 9u];
																					let v1368 = pool_[v1359 * 4u + 10u];
																					v1349 = (v1332 - (v1216 * bitcast<f32>(v1360)));
																					v1350 = (v1334 - (v1216 * bitcast<f32>(v1361)));
																					v1351 = (v1336 - (v1216 * bitcast<f32>(v1362)));
																					v1352 = (v1338 - (v1216 * bitcast<f32>(v1363)));
																					v1353 = (v1340 - (v1216 * bitcast<f32>(v1364)));
																					v1354 = (v1342 - (v1216 * bitcast<f32>(v1365)));
																					v1355 = (v1344 - (v1216 * bitcast<f32>(v1366)));
																					v1356 = (v1346 - (v1216 * bitcast<f32>(v1367)));
																					v1357 = (v1348 - (v1216 * bitcast<f32>(v1368)));
																				}
																				let v1369 = (v1349 - v1206);
																				let v1370 = (v1350 - v1207);
																				let v1371 = (v1351 - v1208);
																				let v1372 = (((v1231 * v1369) + (v1232 * v1370)) + (v1233 * v1371));
																				let v1373 = (((v1221 * v1369) + (v1222 * v1370)) + (v1223 * v1371));
																				let v1374 = (((v1234 * v1369) + (v1235 * v1370)) + (v1236 * v1371));
																				let v1375 = (v1352 - v1206);
																				let v1376 = (v1353 - v1207);
																				let v1377 = (v1354 - v1208);
																				let v1378 = (((v1231 * v1375) + (v1232 * v1376)) + (v1233 * v1377));
																				let v1379 = (((v1221 * v1375) + (v1222 * v1376)) + (v1223 * v1377));
																				let v1380 = (((v1234 * v1375) + (v1235 * v1376)) + (v1236 * v1377));
																				let v1381 = (v1355 - v1206);
																				let v1382 = (v1356 - v1207);
																				let v1383 = (v1357 - v1208);
																				let v1384 = (((v1231 * v1381) + (v1232 * v1382)) + (v1233 * v1383));
																				let v1385 = (((v1221 * v1381) + (v1222 * v1382)) + (v1223 * v1383));
																				let v1386 = (((v1234 * v1381) + (v1235 * v1382)) + (v1236 * v1383));
																				var v1387 = true;
																				if (!(v1372 > v1378)) {
																					v1387 = ((v1372 == v1378) & (v1374 > v1380));
																				}
																				let v1388 = (v1387 != ((select(v1374, v1380, v1387) * select(v1378, v1372, v1387)) > (select(v1372, v1378, v1387) * select(v1380, v1374, v1387))));
																				var v1389 = true;
																				if (!(v1378 > v1384)) {
																					v1389 = ((v1378 == v1384) & (v1380 > v1386));
																				}
																				var v1390 = v1328;
																				if (!(v1388 != (v1389 != ((select(v1380, v1386, v1389) * select(v1384, v1378, v1389)) > (select(v1378, v1384, v1389) * select(v1386, v1380, v1389)))))) {
																					var v1391 = true;
																					if (!(v1384 > v1372)) {
																						v1391 = ((v1384 == v1372) & (v1386 > v1374));
																					}
																					var v1392 = v1328;
																					if (!(v1388 != (v1391 != ((select(v1386, v1374, v1391) * select(v1372, v1384, v1391)) > (select(v1384, v1372, v1391) * select(v1374, v1386, v1391)))))) {
																						let v1393 = (v1378 - v1372);
																						let v1394 = (v1379 - v1373);
																						let v1395 = (v1380 - v1374);
																						let v1396 = (v1384 - v1372);
																						let v1397 = (v1385 - v1373);
																						let v1398 = (v1386 - v1374);
																						let v1399 = ((!(((v1374 * ((v1393 * v1397) - (v1394 * v1396))) + ((v1372 * ((v1394 * v1398) - (v1395 * v1397))) + (v1373 * ((v1395 * v1396) - (v1393 * v1398))))) > 0f)) != v1388);
																						v1392 = (select(0u, select(4294967295u, 1u, v1388), v1399) + v1328);
																					}
																					v1390 = v1392;
																				}
																				let v1400 = (v1327 + 1u);
																				if (v1400 == v1270) {
																					v1326 = v1390;
																					break;
																				}
																				else {
																					v1324 = v1400;
																					v1325 = v1390;
																					continue;
																				}
																			}
																			v1321 = v1326;
																		}
																		var v1401 = u32();
																		var v1402 = u32();
																		var v1403 = f32();
																		var v1404 = true;
																		if (v1268 != 0u) {
																			let v1405 = (v1268 + 4294967295u);
																			let v1406 = stack[v1405 * 2u];
																			let v1407 = stack[v1405 * 2u + 1u];
																			v1401 = v1405;
																			v1402 = v1406;
																			v1403 = bitcast<f32>(v1407);
																			v1404 = false;
																		}
																		if v1404 {
																			v1260 = v1321;
																			break;
																		}
																		else {
																			v1256 = v1321;
																			v1257 = v1403;
																			v1258 = v1402;
																			v1259 = v1401;
																			continue;
																		}
																	}
																	let v1408 = (v1173 + f32(i32(v1260)));
																	let v1409 = colliders_[v1174 + 16u];
																	if (v1409.x == v1015) {
																		v1171 = v1408;
																		break;
																	}
																	else {
																		v1169 = v1409.x;
																		v1170 = v1408;
																		continue;
																	}
																}
																v1168 = (v1171 > 0.5f);
															}
															v1163 = v1168;
														}
														v1085 = (!v1163);
														v1086 = false;
														v1087 = true;
													}
													var v1410 = v1086;
													if v1087 {
														v1410 = v1085;
													}
													var v1411 = v1006;
													var v1412 = v1007;
													var v1413 = v1008;
													var v1414 = v1009;
													var v1415 = v1010;
													var v1416 = v1011;
													var v1417 = v1012;
													var v1418 = v1013;
													var v1419 = v1014;
													if v1410 {
														var v1420 = f32();
														var v1421 = false;
														var v1422 = true;
														if v907 {
															let v1423 = colliders_[v1062 + 2u];
															v1420 = bitcast<f32>(v1423.z);
															v1421 = true;
															v1422 = false;
														}
														var v1424 = v1420;
														var v1425 = v1421;
														if v1422 {
															let v1426 = colliders_[v1062 + 22u];
															let v1427 = bitcast<f32>(v1426.z);
															let v1428 = bitcast<f32>(v1426.w);
															let v1429 = colliders_[v1062 + 23u];
															let v1430 = bitcast<f32>(v1429.x);
															let v1431 = bitcast<f32>(v1429.y);
															let v1432 = bitcast<f32>(v1429.z);
															let v1433 = bitcast<f32>(v1429.w);
															let v1434 = colliders_[v1062 + 2u];
															let v1435 = bitcast<f32>(v1434.z);
															let v1436 = colliders_[v1062 + 24u];
															let v1437 = ((v1436.w == 4294967295u) & ((v1435 + ((((v1427 * v1427) + (v1428 * v1428)) + (v1430 * v1430)) + (((v1431 * v1431) + (v1432 * v1432)) + (v1433 * v1433)))) == 0f));
															var v1438 = v1437;
															if (!v1437) {
																let v1439 = colliders_[v1062 + 26u];
																let v1440 = bitcast<f32>(v1439.y);
																let v1441 = bitcast<f32>(v1439.z);
																let v1442 = bitcast<f32>(v1439.w);
																let v1443 = (((v1440 * v1440) + (v1441 * v1441)) + (v1442 * v1442));
																v1438 = (!((!(v1443 > 0f)) | (sqrt(v1443) < 3e+38f)));
															}
															v1424 = v1435;
															v1425 = v1438;
														}
														var v1444 = v1006;
														var v1445 = v1007;
														var v1446 = v1008;
														var v1447 = v1009;
														var v1448 = v1010;
														var v1449 = v1011;
														var v1450 = v1012;
														var v1451 = v1013;
														var v1452 = v1014;
														if v1425 {
															let v1453 = colliders_[v1062 + 18u];
															let v1454 = colliders_[v1062 + 19u];
															let v1455 = (v157 - bitcast<f32>(v1453.w));
															let v1456 = (v158 - bitcast<f32>(v1454.x));
															let v1457 = (v159 - bitcast<f32>(v1454.y));
															let v1458 = colliders_[v1062 + 16u];
															let v1459 = colliders_[v1062 + 17u];
															let v1460 = (((v1455 * bitcast<f32>(v1458.z)) + (v1456 * bitcast<f32>(v1458.w))) + (v1457 * bitcast<f32>(v1459.x)));
															let v1461 = (((v1455 * bitcast<f32>(v1459.y)) + (v1456 * bitcast<f32>(v1459.z))) + (v1457 * bitcast<f32>(v1459.w)));
															let v1462 = (((v1455 * bitcast<f32>(v1453.x)) + (v1456 * bitcast<f32>(v1453.y))) + (v1457 * bitcast<f32>(v1453.z)));
															let v1463 = colliders_[v1062 + 21u];
															let v1464 = bitcast<f32>(v1463.w);
															let v1465 = colliders_[v1062 + 22u];
															let v1466 = bitcast<f32>(v1465.x);
															let v1467 = bitcast<f32>(v1465.y);
															let v1468 = (v873 - v1464);
															let v1469 = (v872 - v1466);
															let v1470 = (v871 - v1467);
															let v1471 = bitcast<f32>(v1454.z);
															let v1472 = bitcast<f32>(v1454.w);
															let v1473 = colliders_[v1062 + 20u];
															let v1474 = bitcast<f32>(v1473.x);
															let v1475 = (((v1468 * v1471) + (v1469 * v1472)) + (v1470 * v1474));
															let v1476 = bitcast<f32>(v1473.y);
															let v1477 = bitcast<f32>(v1473.z);
															let v1478 = bitcast<f32>(v1473.w);
															let v1479 = (((v1468 * v1476) + (v1469 * v1477)) + (v1470 * v1478));
															let v1480 = bitcast<f32>(v1463.x);
															let v1481 = bitcast<f32>(v1463.y);
															let v1482 = bitcast<f32>(v1463.z);
															let v1483 = (((v1468 * v1480) + (v1469 * v1481)) + (v1470 * v1482));
															let v1484 = select(0f, (v28 * v1424), v95);
															let v1485 = (v1475 - v1460);
															let v1486 = (v1479 - v1461);
															let v1487 = (v1483 - v1462);
															let v1488 = (v1484 + sqrt((((v1485 * v1485) + (v1486 * v1486)) + (v1487 * v1487))));
															let v1489 = colliders_[v1062 + 4u];
															let v1490 = (v1489.x != 5u);
															let v1491 = (v1424 > 0f);
															var v1492 = 0u;
															var v1493 = 0f;
															var v1494 = 0f;
															var v1495 = 0f;
															var v1496 = f32();
															var v1497 = f32();
															var v1498 = f32();
															var v1499 = f32();
															var v1500 = bool();
															var v1501 = f32();
															var v1502 = f32();
															var v1503 = f32();
															var v1504 = f32();
															var v1505 = f32();
															var v1506 = u32();
															var v1507 = f32();
															var v1508 = f32();
															var v1509 = f32();
															var v1510 = f32();
															loop {
																let v1511 = v1492;
																let v1512 = v1493;
																let v1513 = v1494;
																let v1514 = v1495;
																let v1515 = v1496;
																let v1516 = v1497;
																let v1517 = v1498;
																let v1518 = (1f - v1513);
																let v1519 = (v1488 * v1518);
																let v1520 = (v1460 + (v1485 * v1513));
																let v1521 = (v1461 + (v1486 * v1513));
																let v1522 = (v1462 + (v1487 * v1513));
																let v1523 = (v849 + v1519);
																var v1524 = f32();
																var v1525 = f32();
																var v1526 = f32();
																var v1527 = f32();
																var v1528 = true;
																if v1490 {
																	let v1529 = colliders_[v1062 + 4u];
																	let v1530 = bitcast<f32>(v1529.y);
																	let v1531 = bitcast<f32>(v1529.z);
																	let v1532 = bitcast<f32>(v1529.w);
																	var v1533 = f32();
																	var v1534 = f32();
																	var v1535 = f32();
																	var v1536 = f32();
																	var v1537 = false;
																	var v1538 = true;
																	if (i32(v1489.x) >= i32(2u)) {
																		var v1539 = f32();
																		var v1540 = f32();
																		var v1541 = f32();
																		var v1542 = f32();
																		var v1543 = false;
																		var v1544 = true;
																		if (i32(v1489.x) >= i32(3u)) {
																			var v1545 = f32();
																			var v1546 = f32();
																			var v1547 = f32();
																			var v1548 = f32();
																			var v1549 = true;
																			if (v1489.x == 3u) {
																				let v1550 = (v1521 - min(max(v1521, (v1530 - v1531)), (v1531 - v1530)));
																				let v1551 = sqrt(((v1522 * v1522) + ((v1520 * v1520) + (v1550 * v1550))));
																				let v1552 = (v1551 > 1e-12f);
																				let v1553 = (1f / v1551);
																				v1545 = select(0f, (v1522 * v1553), v1552);
																				v1546 = select(1f, (v1550 * v1553), v1552);
																				v1547 = select(0f, (v1520 * v1553), v1552);
																				v1548 = (v1551 - v1530);
																				v1549 = false;
																			}
																			v1539 = v1545;
																			v1540 = v1546;
																			v1541 = v1547;
																			v1542 = v1548;
																			v1543 = v1549;
																			v1544 = false;
																		}
																		var v1554 = v1539;
																		var v1555 = v1540;
																		var v1556 = v1541;
																		var v1557 = v1542;
																		if v1544 {
																			let v1558 = sqrt(((v1520 * v1520) + (v1522 * v1522)));
																			var v1559 = 1f;
																			var v1560 = 0f;
																			if (v1558 > 1e-12f) {
																				v1559 = (v1520 / v1558);
																				v1560 = (v1522 / v1558);
																			}
																			let v1561 = select(1f, (-1f), (v1521 < 0f));
																			let v1562 = (abs(v1558) - v1530);
																			let v1563 = (abs(v1521) - v1531);
																			let v1564 = max(v1562, 0f);
																			let v1565 = max(v1563, 0f);
																			let v1566 = sqrt(((v1564 * v1564) + (v1565 * v1565)));
																			var v1567 = f32();
																			var v1568 = f32();
																			var v1569 = f32();
																			var v1570 = true;
																			if (!(v1566 > 1e-12f)) {
																				var v1571 = v1561;
																				var v1572 = 0f;
																				var v1573 = v1563;
																				if ((!(v1563 >= v1562)) | (!(v1563 >= (-1e+30f)))) {
																					let v1574 = (!(v1562 >= (-1e+30f)));
																					v1571 = 0f;
																					v1572 = select(1f, 0f, v1574);
																					v1573 = select(v1562, (-1e+30f), v1574);
																				}
																				v1567 = v1571;
																				v1568 = v1572;
																				v1569 = v1573;
																				v1570 = false;
																			}
																			var v1575 = v1569;
																			var v1576 = v1568;
																			var v1577 = v1567;
																			if v1570 {
																				let v1578 = (1f / v1566);
																				v1575 = v1566;
																				v1576 = (v1564 * v1578);
																				v1577 = ((v1561 * v1565) * v1578);
																			}
																			v1554 = ((v1560 * v1576) + 0f);
																			v1555 = ((v1576 * 0f) + v1577);
																			v1556 = ((v1559 * v1576) + 0f);
																			v1557 = v1575;
																		}
																		v1533 = v1554;
																		v1534 = v1555;
																		v1535 = v1556;
																		v1536 = v1557;
																		v1537 = v1543;
																		v1538 = false;
																	}
																	var v1579 = v1533;
																	var v1580 = v1534;
																	var v1581 = v1535;
																	var v1582 = v1536;
																	var v1583 = false;
																	var v1584 = v1537;
																	if v1538 {
																		var v1585 = f32();
																		var v1586 = f32();
																		var v1587 = f32();
																		var v1588 = f32();
																		var v1589 = true;
																		if (i32(v1489.x) >= i32(1u)) {
																			let v1590 = select(1f, (-1f), (v1520 < 0f));
																			let v1591 = select(1f, (-1f), (v1521 < 0f));
																			let v1592 = select(1f, (-1f), (v1522 < 0f));
																			let v1593 = (abs(v1520) - v1530);
																			let v1594 = (abs(v1521) - v1531);
																			let v1595 = (abs(v1522) - v1532);
																			let v1596 = max(v1593, 0f);
																			let v1597 = max(v1594, 0f);
																			let v1598 = max(v1595, 0f);
																			let v1599 = sqrt((((v1596 * v1596) + (v1597 * v1597)) + (v1598 * v1598)));
																			var v1600 = f32();
																			var v1601 = f32();
																			var v1602 = f32();
																			var v1603 = f32();
																			var v1604 = true;
																			if (!(v1599 > 1e-12f)) {
																				var v1605 = 0f;
																				var v1606 = v1591;
																				var v1607 = 0f;
																				var v1608 = v1594;
																				if select((!(v1594 >= v1595)), true, (!(v1594 >= v1593))) {
																					let v1609 = (!(v1593 >= v1595));
																					v1605 = select(0f, v1592, v1609);
																					v1606 = 0f;
																					v1607 = select(v1590, 0f, v1609);
																					v1608 = select(v1593, v1595, v1609);
																				}
																				v1600 = v1605;
																				v1601 = v1606;
																				v1602 = v1607;
																				v1603 = v1608;
																				v1604 = false;
																			}
																			var v1610 = v1600;
																			var v1611 = v1601;
																			var v1612 = v1602;
																			var v1613 = v1603;
																			if v1604 {
																				let v1614 = (1f / v1599);
																				v1610 = ((v1592 * v1598) * v1614);
																				v1611 = ((v1591 * v1597) * v1614);
																				v1612 = ((v1590 * v1596) * v1614);
																				v1613 = v1599;
																			}
																			v1585 = v1610;
																			v1586 = v1611;
																			v1587 = v1612;
																			v1588 = v1613;
																			v1589 = false;
																		}
																		var v1615 = false;
																		var v1616 = v1537;
																		if v1589 {
																			v1615 = true;
																			v1616 = (v1489.x != 0u);
																		}
																		v1579 = v1585;
																		v1580 = v1586;
																		v1581 = v1587;
																		v1582 = v1588;
																		v1583 = v1615;
																		v1584 = v1616;
																	}
																	var v1617 = v1579;
																	var v1618 = v1580;
																	var v1619 = v1581;
																	var v1620 = v1582;
																	var v1621 = v1583;
																	if v1584 {
																		v1617 = v1532;
																		v1618 = v1531;
																		v1619 = v1530;
																		v1620 = (((v1520 * v1530) + (v1521 * v1531)) + (v1522 * v1532));
																		v1621 = false;
																	}
																	var v1622 = v1617;
																	var v1623 = v1618;
																	var v1624 = v1619;
																	var v1625 = v1620;
																	if v1621 {
																		let v1626 = sqrt(((v1522 * v1522) + ((v1520 * v1520) + (v1521 * v1521))));
																		let v1627 = (v1626 > 1e-12f);
																		let v1628 = (1f / v1626);
																		v1622 = select(0f, (v1522 * v1628), v1627);
																		v1623 = select(1f, (v1521 * v1628), v1627);
																		v1624 = select(0f, (v1520 * v1628), v1627);
																		v1625 = (v1626 - v1530);
																	}
																	v1524 = v1622;
																	v1525 = v1623;
																	v1526 = v1624;
																	v1527 = v1625;
																	v1528 = false;
																}
																var v1629 = 0u;
																var v1630 = v1524;
																var v1631 = v1525;
																var v1632 = v1526;
																var v1633 = v1527;
																if v1528 {
																	let v1634 = colliders_[v1062 + 5u];
																	let v1635 = bitcast<f32>(v1634.x);
																	let v1636 = bitcast<f32>(v1634.y);
																	let v1637 = bitcast<f32>(v1634.z);
																	let v1638 = bitcast<f32>(v1634.w);
																	let v1639 = colliders_[v1062 + 6u];
																	let v1640 = bitcast<f32>(v1639.x);
																	let v1641 = bitcast<f32>(v1639.y);
																	let v1642 = bitcast<f32>(v1639.z);
																	let v1643 = bitcast<f32>(v1639.w);
																	let v1644 = colliders_[v1062 + 7u];
																	let v1645 = bitcast<f32>(v1644.x);
																	let v1646 = colliders_[v1062 + 9u];
																	let v1647 = bitcast<f32>(v1646.z);
																	let v1648 = bitcast<f32>(v1646.w);
																	let v1649 = colliders_[v1062 + 10u];
																	let v1650 = bitcast<f32>(v1649.x);
																	let v1651 = colliders_[v1062 + 8u];
																	let v1652 = colliders_[v1062 + 2u];
																	let v1653 = select(0f, (select(0f, (v28 * v1518), v95) + bitcast<f32>(v1652.w)), v1491);
																	let v1654 = ((v1522 * bitcast<f32>(v1651.w)) + ((v1521 * bitcast<f32>(v1651.x)) + (v1520 * bitcast<f32>(v1644.y))));
																	let v1655 = ((v1522 * bitcast<f32>(v1646.x)) + ((v1521 * bitcast<f32>(v1651.y)) + (v1520 * bitcast<f32>(v1644.z))));
																	let v1656 = ((v1522 * bitcast<f32>(v1646.y)) + ((v1521 * bitcast<f32>(v1651.z)) + (v1520 * bitcast<f32>(v1644.w))));
																	let v1657 = colliders_[v1062 + 3u];
																	let v1658 = colliders_[v1062];
																	let v1659 = v1658.x + (v1657.x * u32(min(max((bitcast<f32>(v1657.y) * v1653), 0f), 7f))) * 2u;
																	let v1660 = pool_[v1659 * 4u];
																	let v1661 = pool_[v1659 * 4u + 1u];
																	let v1662 = pool_[v1659 * 4u + 2u];
																	let v1663 = pool_[v1659 * 4u + 3u];
																	let v1664 = pool_[v1659 * 4u + 4u];
																	let v1665 = pool_[v1659 * 4u + 5u];
																	let v1666 = pool_[v1659 * 4u + 6u];
																	let v1667 = pool_[v1659 * 4u + 7u];
																	let v1668 = (v1647 * max(max((bitcast<f32>(v1660) - v1654), ((v1654 - bitcast<f32>(v1664)) + 0f)), 0f));
																	let v1669 = (v1648 * max(max((bitcast<f32>(v1661) - v1655), ((v1655 - bitcast<f32>(v1665)) + 0f)), 0f));
																	let v1670 = (v1650 * max(max((bitcast<f32>(v1662) - v1656), ((v1656 - bitcast<f32>(v1666)) + 0f)), 0f));
																	let v1671 = (!(v1653 == 0f));
																	var v1672 = false;
																	var v1673 = (v1523 * v1523);
																	var v1674 = 0f;
																	var v1675 = 0f;
																	var v1676 = 0f;
																	var v1677 = false;
																	var v1678 = 0u;
																	var v1679 = (((v1668 * v1668) + (v1669 * v1669)) + (v1670 * v1670));
																	var v1680 = (v1667 | (v1663 << 3u));
																	var v1681 = 3e+38f;
																	var v1682 = 0u;
																	var v1683 = bool();
																	var v1684 = f32();
																	var v1685 = f32();
																	var v1686 = f32();
																	var v1687 = f32();
																	var v1688 = bool();
																	var v1689 = u32();
																	var v1690 = f32();
																	loop {
																		let v1691 = v1672;
																		let v1692 = v1673;
																		let v1693 = v1674;
																		let v1694 = v1675;
																		let v1695 = v1676;
																		let v1696 = v1677;
																		let v1697 = v1678;
																		let v1698 = v1679;
																		let v1699 = v1680;
																		let v1700 = v1681;
																		let v1701 = v1682;
																		let v1702 = (v1698 < v1692);
																		let v1703 = (v1699 & 7u);
																		var v1704 = v1698;
																		var v1705 = v1699;
																		var v1706 = v1700;
																		var v1707 = v1701;
																		var v1708 = v1702;
																		var v1709 = v1703;
																		if (v1702 & (v1703 == 0u)) {
																			var v1710 = v1701;
																			var v1711 = v1700;
																			var v1712 = v1699;
																			var v1713 = f32();
																			var v1714 = u32();
																			var v1715 = bool();
																			var v1716 = u32();
																			var v1717 = u32();
																			var v1718 = f32();
																			loop {
																				let v1719 = v1710;
																				let v1720 = v1711;
																				let v1721 = v1712;
																				let v1722 = v1659 + (v1721 >> 3u) * 2u;
																				let v1723 = pool_[v1722 * 4u];
																				let v1724 = pool_[v1722 * 4u + 1u];
																				let v1725 = pool_[v1722 * 4u + 2u];
																				let v1726 = pool_[v1722 * 4u + 3u];
																				let v1727 = pool_[v1722 * 4u + 4u];
																				let v1728 = pool_[v1722 * 4u + 5u];
																				let v1729 = pool_[v1722 * 4u + 6u];
																				let v1730 = pool_[v1722 * 4u + 7u];
																				let v1731 = (v1730 | (v1726 << 3u));
																				let v1732 = (v1647 * max(max((bitcast<f32>(v1723) - v1654), ((v1654 - bitcast<f32>(v1727)) + 0f)), 0f));
																				let v1733 = (v1648 * max(max((bitcast<f32>(v1724) - v1655), ((v1655 - bitcast<f32>(v1728)) + 0f)), 0f));
																				let v1734 = (v1650 * max(max((bitcast<f32>(v1725) - v1656), ((v1656 - bitcast<f32>(v1729)) + 0f)), 0f));
																				let v1735 = (((v1732 * v1732) + (v1733 * v1733)) + (v1734 * v1734));
																				let v1736 = pool_[v1722 * 4u + 8u];
																				let v1737 = pool_[v1722 * 4u + 9u];
																				let v1738 = pool_[v1722 * 4u + 10u];
																				let v1739 = pool_[v1722 * 4u + 11u];
																				let v1740 = pool_[v1722 * 4u + 12u];
																				let v1741 = pool_[v1722 * 4u + 13u];
																				let v1742 = pool_[v1722 * 4u + 14u];
																				let v1743 = pool_[v1722 * 4u + 15u];
																				let v1744 = (v1743 | (v1739 << 3u));
																				let v1745 = (v1647 * max(max((bitcast<f32>(v1736) - v1654), ((v1654 - bitcast<f32>(v1740)) + 0f)), 0f));
																				let v1746 = (v1648 * max(max((bitcast<f32>(v1737) - v1655), ((v1655 - bitcast<f32>(v1741)) + 0f)), 0f));
																				let v1747 = (v1650 * max(max((bitcast<f32>(v1738) - v1656), ((v1656 - bitcast<f32>(v1742)) + 0f)), 0f));
																				let v1748 = (((v1745 * v1745) + (v1746 * v1746)) + (v1747 * v1747));
																				let v1749 = (v1735 <= v1748);
																				let v1750 = select(v1735, v1748, v1749);
																				let v1751 = select(v1744, v1731, v1749);
																				let v1752 = select(v1748, v1735, v1749);
																				var v1753 = f32();
																				var v1754 = true;
																				if (!(v1750 < v1692)) {
																					v1753 = min(v1750, v1720);
																					v1754 = false;
																				}
																				var v1755 = v1753;
																				var v1756 = v1719;
																				if v1754 {
																					stack[v1719 * 2u] = select(v1731, v1744, v1749);
																					stack[v1719 * 2u + 1u] = bitcast<u32>(v1750);
																					v1755 = v1720;
																					v1756 = (v1719 + 1u);
																				}
																				let v1757 = (v1752 < v1692);
																				let v1758 = (v1751 & 7u);
																				if (!(v1757 & (v1758 == 0u))) {
																					v1713 = v1755;
																					v1714 = v1756;
																					v1715 = v1757;
																					v1716 = v1758;
																					v1717 = v1751;
																					v1718 = v1752;
																					break;
																				}
																				else {
																					v1710 = v1756;
																					v1711 = v1755;
																					v1712 = v1751;
																					continue;
																				}
																			}
																			v1704 = v1718;
																			v1705 = v1717;
																			v1706 = v1713;
																			v1707 = v1714;
																			v1708 = v1715;
																			v1709 = v1716;
																		}
																		var v1759 = f32();
																		var v1760 = true;
																		if (!v1708) {
																			v1759 = min(v1704, v1706);
																			v1760 = false;
																		}
																		var v1761 = v1691;
																		var v1762 = v1692;
																		var v1763 = v1693;
																		var v1764 = v1694;
																		var v1765 = v1695;
																		var v1766 = v1696;
																		var v1767 = v1697;
																		var v1768 = v1759;
																		if v1760 {
																			var v1769 = v1697;
																			var v1770 = v1696;
																			var v1771 = v1695;
																			var v1772 = v1694;
																			var v1773 = v1693;
																			var v1774 = v1692;
																			var v1775 = v1691;
																			if (v1709 != 0u) {
																				let v1776 = (v1705 >> 3u);
																				let v1777 = colliders_[v1062];
																				var v1778 = 0u;
																				var v1779 = v1697;
																				var v1780 = v1696;
																				var v1781 = v1695;
																				var v1782 = v1694;
																				var v1783 = v1693;
																				var v1784 = v1692;
																				var v1785 = f32();
																				var v1786 = f32();
																				var v1787 = f32();
																				var v1788 = f32();
																				var v1789 = bool();
																				var v1790 = u32();
																				loop {
																					let v1791 = v1778;
																					let v1792 = v1779;
																					let v1793 = v1780;
																					let v1794 = v1781;
																					let v1795 = v1782;
																					let v1796 = v1783;
																					let v1797 = v1784;
																					let v1798 = (v1791 + v1776);
																					let v1799 = (v1798 * 3u);
																					let v1800 = v1777.z + v1799;
																					let v1801 = pool_[v1800 * 4u];
																					let v1802 = bitcast<f32>(v1801);
																					let v1803 = pool_[v1800 * 4u + 1u];
																					let v1804 = bitcast<f32>(v1803);
																					let v1805 = pool_[v1800 * 4u + 2u];
																					let v1806 = bitcast<f32>(v1805);
																					let v1807 = pool_[v1800 * 4u + 4u];
																					let v1808 = bitcast<f32>(v1807);
																					let v1809 = pool_[v1800 * 4u + 5u];
																					let v1810 = bitcast<f32>(v1809);
																					let v1811 = pool_[v1800 * 4u + 6u];
																					let v1812 = bitcast<f32>(v1811);
																					let v1813 = pool_[v1800 * 4u + 8u];
																					let v1814 = bitcast<f32>(v1813);
																					let v1815 = pool_[v1800 * 4u + 9u];
																					let v1816 = bitcast<f32>(v1815);
																					let v1817 = pool_[v1800 * 4u + 10u];
																					let v1818 = bitcast<f32>(v1817);
																					var v1819 = v1802;
																					var v1820 = v1804;
																					var v1821 = v1806;
																					var v1822 = v1808;
																					var v1823 = v1810;
																					var v1824 = v1812;
																					var v1825 = v1814;
																					var v1826 = v1816;
																					var v1827 = v1818;
																					if v1671 {
																						let v1828 = colliders_[v1062 + 2u];
																						let v1829 = v1828.x + v1799;
																						let v1830 = pool_[v1829 * 4u];
																						let v1831 = pool_[v1829 * 4u + 1u];
																						let v1832 = pool_[v1829 * 4u + 2u];
																						let v1833 = pool_[v1829 * 4u + 4u];
																						let v1834 = pool_[v1829 * 4u + 5u];
																						let v1835 = pool_[v1829 * 4u + 6u];
																						let v1836 = pool_[v1829 * 4u + 8u];
																						let v1837 = pool_[v1829 * 4u + 9u];
																						let v1838 = pool_[v1829 * 4u + 10u];
																						v1819 = (v1802 - (v1653 * bitcast<f32>(v1830)));
																						v1820 = (v1804 - (v1653 * bitcast<f32>(v1831)));
																						v1821 = (v1806 - (v1653 * bitcast<f32>(v1832)));
																						v1822 = (v1808 - (v1653 * bitcast<f32>(v1833)));
																						v1823 = (v1810 - (v1653 * bitcast<f32>(v1834)));
																						v1824 = (v1812 - (v1653 * bitcast<f32>(v1835)));
																						v1825 = (v1814 - (v1653 * bitcast<f32>(v1836)));
																						v1826 = (v1816 - (v1653 * bitcast<f32>(v1837)));
																						v1827 = (v1818 - (v1653 * bitcast<f32>(v1838)));
																					}
																					let v1839 = (v1819 - v1654);
																					let v1840 = (v1820 - v1655);
																					let v1841 = (v1821 - v1656);
																					let v1842 = (v1822 - v1654);
																					let v1843 = (v1823 - v1655);
																					let v1844 = (v1824 - v1656);
																					let v1845 = (v1825 - v1654);
																					let v1846 = (v1826 - v1655);
																					let v1847 = (v1827 - v1656);
																					let v1848 = (v1647 * max(max(min(min(v1839, v1842), v1845), (0f - max(max(v1839, v1842), v1845))), 0f));
																					let v1849 = (v1648 * max(max(min(min(v1840, v1843), v1846), (0f - max(max(v1840, v1843), v1846))), 0f));
																					let v1850 = (v1650 * max(max(min(min(v1841, v1844), v1847), (0f - max(max(v1841, v1844), v1847))), 0f));
																					var v1851 = v1797;
																					var v1852 = v1796;
																					var v1853 = v1795;
																					var v1854 = v1794;
																					var v1855 = v1793;
																					var v1856 = v1792;
																					if (!((((v1848 * v1848) + (v1849 * v1849)) + (v1850 * v1850)) >= v1797)) {
																						let v1857 = (((v1635 * v1839) + (v1638 * v1840)) + (v1642 * v1841));
																						let v1858 = (((v1636 * v1839) + (v1640 * v1840)) + (v1643 * v1841));
																						let v1859 = (((v1637 * v1839) + (v1641 * v1840)) + (v1645 * v1841));
																						let v1860 = (((v1635 * v1842) + (v1638 * v1843)) + (v1642 * v1844));
																						let v1861 = (((v1636 * v1842) + (v1640 * v1843)) + (v1643 * v1844));
																						let v1862 = (((v1637 * v1842) + (v1641 * v1843)) + (v1645 * v1844));
																						let v1863 = (((v1635 * v1845) + (v1638 * v1846)) + (v1642 * v1847));
																						let v1864 = (((v1636 * v1845) + (v1640 * v1846)) + (v1643 * v1847));
																						let v1865 = (((v1637 * v1845) + (v1641 * v1846)) + (v1645 * v1847));
																						let v1866 = (v1860 - v1857);
																						let v1867 = (v1861 - v1858);
																						let v1868 = (v1862 - v1859);
																						let v1869 = (v1863 - v1860);
																						let v1870 = (v1864 - v1861);
																						let v1871 = (v1865 - v1862);
																						let v1872 = (v1857 - v1863);
																						let v1873 = (v1858 - v1864);
																						let v1874 = (v1859 - v1865);
																						let v1875 = ((v1867 * v1871) - (v1868 * v1870));
																						let v1876 = ((v1868 * v1869) - (v1866 * v1871));
																						let v1877 = ((v1866 * v1870) - (v1867 * v1869));
																						let v1878 = inverseSqrt((((v1877 * v1877) + ((v1875 * v1875) + (v1876 * v1876))) + 1e-30f));
																						let v1879 = (v1875 * v1878);
																						let v1880 = (v1876 * v1878);
																						let v1881 = (v1877 * v1878);
																						let v1882 = ((v1859 * v1881) + ((v1857 * v1879) + (v1858 * v1880)));
																						let v1883 = (-v1882);
																						var v1884 = v1792;
																						var v1885 = v1793;
																						var v1886 = v1794;
																						var v1887 = v1795;
																						var v1888 = v1796;
																						var v1889 = v1797;
																						if (!((v1882 * v1882) >= v1797)) {
																							let v1890 = ((((((v1857 * v1867) - (v1858 * v1866)) * v1881) + ((((v1858 * v1868) - (v1859 * v1867)) * v1879) + (((v1859 * v1866) - (v1857 * v1868)) * v1880))) > 0f) & (((((v1860 * v1870) - (v1861 * v1869)) * v1881) + ((((v1861 * v1871) - (v1862 * v1870)) * v1879) + (((v1862 * v1869) - (v1860 * v1871)) * v1880))) > 0f));
																							let v1891 = ((((((v1863 * v1873) - (v1864 * v1872)) * v1881) + ((((v1864 * v1874) - (v1865 * v1873)) * v1879) + (((v1865 * v1872) - (v1863 * v1874)) * v1880))) > 0f) & v1890);
																							var v1892 = f32();
																							var v1893 = f32();
																							var v1894 = f32();
																							var v1895 = false;
																							var v1896 = true;
																							if (!v1891) {
																								let v1897 = min(max(((-((v1859 * v1868) + ((v1857 * v1866) + (v1858 * v1867)))) / (((v1868 * v1868) + ((v1866 * v1866) + (v1867 * v1867))) + 1e-36f)), 0f), 1f);
																								let v1898 = (v1857 + (v1866 * v1897));
																								let v1899 = (v1858 + (v1867 * v1897));
																								let v1900 = (v1859 + (v1868 * v1897));
																								let v1901 = min(max(((-((v1862 * v1871) + ((v1860 * v1869) + (v1861 * v1870)))) / (((v1871 * v1871) + ((v1869 * v1869) + (v1870 * v1870))) + 1e-36f)), 0f), 1f);
																								let v1902 = (v1860 + (v1869 * v1901));
																								let v1903 = (v1861 + (v1870 * v1901));
																								let v1904 = (v1862 + (v1871 * v1901));
																								let v1905 = (((v1900 * v1900) + ((v1898 * v1898) + (v1899 * v1899))) < ((v1904 * v1904) + ((v1902 * v1902) + (v1903 * v1903))));
																								let v1906 = select(v1902, v1898, v1905);
																								let v1907 = select(v1903, v1899, v1905);
																								let v1908 = select(v1904, v1900, v1905);
																								let v1909 = min(max(((-((v1865 * v1874) + ((v1863 * v1872) + (v1864 * v1873)))) / (((v1874 * v1874) + ((v1872 * v1872) + (v1873 * v1873))) + 1e-36f)), 0f), 1f);
																								let v1910 = (v1863 + (v1872 * v1909));
																								let v1911 = (v1864 + (v1873 * v1909));
																								let v1912 = (v1865 + (v1874 * v1909));
																								let v1913 = (((v1908 * v1908) + ((v1906 * v1906) + (v1907 * v1907))) < ((v1912 * v1912) + ((v1910 * v1910) + (v1911 * v1911))));
																								let v1914 = select(v1910, v1906, v1913);
																								let v1915 = select(v1911, v1907, v1913);
																								let v1916 = select(v1912, v1908, v1913);
																								v1892 = (-v1916);
																								v1893 = (-v1915);
																								v1894 = (-v1914);
																								v1895 = (((v1916 * v1916) + ((v1914 * v1914) + (v1915 * v1915))) < v1797);
																								v1896 = false;
																							}
																							var v1917 = v1892;
																							var v1918 = v1893;
																							var v1919 = v1894;
																							var v1920 = v1895;
																							if v1896 {
																								v1917 = (v1881 * v1883);
																								v1918 = (v1880 * v1883);
																								v1919 = (v1879 * v1883);
																								v1920 = true;
																							}
																							var v1921 = v1792;
																							var v1922 = v1793;
																							var v1923 = v1794;
																							var v1924 = v1795;
																							var v1925 = v1796;
																							var v1926 = v1797;
																							if v1920 {
																								let v1927 = (((v1919 * v1919) + (v1918 * v1918)) + (v1917 * v1917));
																								let v1928 = (v1927 > 1e-24f);
																								v1921 = v1798;
																								v1922 = true;
																								v1923 = select(v1881, v1917, v1928);
																								v1924 = select(v1880, v1918, v1928);
																								v1925 = select(v1879, v1919, v1928);
																								v1926 = v1927;
																							}
																							v1884 = v1921;
																							v1885 = v1922;
																							v1886 = v1923;
																							v1887 = v1924;
																							v1888 = v1925;
																							v1889 = v1926;
																						}
																						v1851 = v1889;
																						v1852 = v1888;
																						v1853 = v1887;
																						v1854 = v1886;
																						v1855 = v1885;
																						v1856 = v1884;
																					}
																					let v1929 = (v1791 + 1u);
																					if (v1929 == v1709) {
																						v1785 = v1851;
																						v1786 = v1852;
																						v1787 = v1853;
																						v1788 = v1854;
																						v1789 = v1855;
																						v1790 = v1856;
																						break;
																					}
																					else {
																						v1778 = v1929;
																						v1779 = v1856;
																						v1780 = v1855;
																						v1781 = v1854;
																						v1782 = v1853;
																						v1783 = v1852;
																						v1784 = v1851;
																						continue;
																					}
																				}
																				v1769 = v1790;
																				v1770 = v1789;
																				v1771 = v1788;
																				v1772 = v1787;
																				v1773 = v1786;
																				v1774 = v1785;
																				v1775 = true;
																			}
																			v1761 = v1775;
																			v1762 = v1774;
																			v1763 = v1773;
																			v1764 = v1772;
																			v1765 = v1771;
																			v1766 = v1770;
																			v1767 = v1769;
																			v1768 = v1706;
																		}
																		var v1930 = u32();
																		var v1931 = u32();
																		var v1932 = f32();
																		var v1933 = true;
																		if (v1707 != 0u) {
																			let v1934 = (v1707 + 4294967295u);
																			let v1935 = stack[v1934 * 2u];
																			let v1936 = stack[v1934 * 2u + 1u];
																			v1930 = v1934;
																			v1931 = v1935;
																			v1932 = bitcast<f32>(v1936);
																			v1933 = false;
																		}
																		if v1933 {
																			v1683 = v1761;
																			v1684 = v1762;
																			v1685 = v1763;
																			v1686 = v1764;
																			v1687 = v1765;
																			v1688 = v1766;
																			v1689 = v1767;
																			v1690 = v1768;
																			break;
																		}
																		else {
																			v1672 = v1761;
																			v1673 = v1762;
																			v1674 = v1763;
																			v1675 = v1764;
																			v1676 = v1765;
																			v1677 = v1766;
																			v1678 = v1767;
																			v1679 = v1932;
																			v1680 = v1931;
																			v1681 = v1768;
																			v1682 = v1930;
																			continue;
																		}
																	}
																	let v1937 = inverseSqrt(((((v1685 * v1685) + (v1686 * v1686)) + (v1687 * v1687)) + 1e-30f));
																	v1629 = v1689;
																	v1630 = (v1687 * v1937);
																	v1631 = (v1686 * v1937);
																	v1632 = (v1685 * v1937);
																	v1633 = select(select(max(sqrt(v1690), v1523), v1523, v1683), sqrt(v1684), v1688);
																}
																var v1938 = v1512;
																var v1939 = false;
																var v1940 = false;
																var v1941 = v1513;
																var v1942 = v1514;
																var v1943 = v1475;
																var v1944 = v1479;
																var v1945 = v1483;
																if (!((v1511 == 0u) & (v1633 <= 0f))) {
																	var v1946 = v1517;
																	var v1947 = v1516;
																	var v1948 = v1515;
																	var v1949 = v1514;
																	var v1950 = v1513;
																	var v1951 = true;
																	var v1952 = false;
																	var v1953 = v1512;
																	if (!(v1633 < min(v850, v1512))) {
																		let v1954 = (v1633 - v847);
																		var v1955 = v1483;
																		var v1956 = v1479;
																		var v1957 = v1475;
																		var v1958 = v1514;
																		var v1959 = v1513;
																		var v1960 = false;
																		var v1961 = false;
																		if (!(v1519 <= max(v1954, 0f))) {
																			var v1962 = v1513;
																			var v1963 = true;
																			var v1964 = false;
																			if (v1511 != 47u) {
																				v1962 = min((v1513 + (max(v1954, (v1633 * 0.5f)) / v1488)), 1f);
																				v1963 = false;
																				v1964 = true;
																			}
																			v1955 = v1517;
																			v1956 = v1516;
																			v1957 = v1515;
																			v1958 = v1513;
																			v1959 = v1962;
																			v1960 = v1963;
																			v1961 = v1964;
																		}
																		v1946 = v1955;
																		v1947 = v1956;
																		v1948 = v1957;
																		v1949 = v1958;
																		v1950 = v1959;
																		v1951 = v1960;
																		v1952 = v1961;
																		v1953 = v1633;
																	}
																	v1938 = v1953;
																	v1939 = v1952;
																	v1940 = v1951;
																	v1941 = v1950;
																	v1942 = v1949;
																	v1943 = v1948;
																	v1944 = v1947;
																	v1945 = v1946;
																}
																if (!v1939) {
																	v1499 = v1938;
																	v1500 = v1940;
																	v1501 = v1941;
																	v1502 = v1942;
																	v1503 = v1943;
																	v1504 = v1944;
																	v1505 = v1945;
																	v1506 = v1629;
																	v1507 = v1630;
																	v1508 = v1631;
																	v1509 = v1632;
																	v1510 = v1633;
																	break;
																}
																else {
																	v1492 = (v1511 + 1u);
																	v1493 = v1938;
																	v1494 = v1941;
																	v1495 = v1942;
																	v1496 = v1943;
																	v1497 = v1944;
																	v1498 = v1945;
																	continue;
																}
															}
															var v1965 = 1f;
															var v1966 = 0f;
															var v1967 = 0f;
															var v1968 = 0f;
															var v1969 = v1503;
															var v1970 = v1504;
															var v1971 = v1505;
															var v1972 = 0u;
															if v1500 {
																var v1973 = f32();
																var v1974 = f32();
																var v1975 = f32();
																var v1976 = f32();
																var v1977 = f32();
																var v1978 = f32();
																var v1979 = true;
																if (!(v1484 == 0f)) {
																	let v1980 = (v28 * (1f - v1501));
																	let v1981 = ((v1460 + (v1485 * v1501)) - (v1510 * v1509));
																	let v1982 = ((v1461 + (v1486 * v1501)) - (v1510 * v1508));
																	let v1983 = ((v1462 + (v1487 * v1501)) - (v1510 * v1507));
																	let v1984 = colliders_[v1062 + 2u];
																	let v1985 = bitcast<f32>(v1984.w);
																	let v1986 = (v1980 + v1985);
																	let v1987 = colliders_[v1062];
																	let v1988 = (v1506 * 3u);
																	let v1989 = v1987.z + v1988;
																	let v1990 = pool_[v1989 * 4u];
																	let v1991 = bitcast<f32>(v1990);
																	let v1992 = pool_[v1989 * 4u + 1u];
																	let v1993 = bitcast<f32>(v1992);
																	let v1994 = pool_[v1989 * 4u + 2u];
																	let v1995 = bitcast<f32>(v1994);
																	let v1996 = pool_[v1989 * 4u + 4u];
																	let v1997 = bitcast<f32>(v1996);
																	let v1998 = pool_[v1989 * 4u + 5u];
																	let v1999 = bitcast<f32>(v1998);
																	let v2000 = pool_[v1989 * 4u + 6u];
																	let v2001 = bitcast<f32>(v2000);
																	let v2002 = pool_[v1989 * 4u + 8u];
																	let v2003 = bitcast<f32>(v2002);
																	let v2004 = pool_[v1989 * 4u + 9u];
																	let v2005 = bitcast<f32>(v2004);
																	let v2006 = pool_[v1989 * 4u + 10u];
																	let v2007 = bitcast<f32>(v2006);
																	let v2008 = (!(v1986 == 0f));
																	var v2009 = v1991;
																	var v2010 = v1993;
																	var v2011 = v1995;
																	var v2012 = v1997;
																	var v2013 = v1999;
																	var v2014 = v2001;
																	var v2015 = v2003;
																	var v2016 = v2005;
																	var v2017 = v2007;
																	if v2008 {
																		let v2018 = colliders_[v1062 + 2u];
																		let v2019 = v2018.x + v1988;
																		let v2020 = pool_[v2019 * 4u];
																		let v2021 = pool_[v2019 * 4u + 1u];
																		let v2022 = pool_[v2019 * 4u + 2u];
																		let v2023 = pool_[v2019 * 4u + 4u];
																		let v2024 = pool_[v2019 * 4u + 5u];
																		let v2025 = pool_[v2019 * 4u + 6u];
																		let v2026 = pool_[v2019 * 4u + 8u];
																		let v2027 = pool_[v2019 * 4u + 9u];
																		let v2028 = pool_[v2019 * 4u + 10u];
																		v2009 = (v1991 - (v1986 * bitcast<f32>(v2020)));
																		v2010 = (v1993 - (v1986 * bitcast<f32>(v2021)));
																		v2011 = (v1995 - (v1986 * bitcast<f32>(v2022)));
																		v2012 = (v1997 - (v1986 * bitcast<f32>(v2023)));
																		v2013 = (v1999 - (v1986 * bitcast<f32>(v2024)));
																		v2014 = (v2001 - (v1986 * bitcast<f32>(v2025)));
																		v2015 = (v2003 - (v1986 * bitcast<f32>(v2026)));
																		v2016 = (v2005 - (v1986 * bitcast<f32>(v2027)));
																		v2017 = (v2007 - (v1986 * bitcast<f32>(v2028)));
																	}
																	let v2029 = colliders_[v1062 + 7u];
																	let v2030 = bitcast<f32>(v2029.y);
																	let v2031 = bitcast<f32>(v2029.z);
																	let v2032 = bitcast<f32>(v2029.w);
																	let v2033 = colliders_[v1062 + 8u];
																	let v2034 = bitcast<f32>(v2033.x);
																	let v2035 = bitcast<f32>(v2033.y);
																	let v2036 = bitcast<f32>(v2033.z);
																	let v2037 = bitcast<f32>(v2033.w);
																	let v2038 = colliders_[v1062 + 9u];
																	let v2039 = bitcast<f32>(v2038.x);
																	let v2040 = bitcast<f32>(v2038.y);
																	let v2041 = (((v1981 * v2030) + (v1982 * v2034)) + (v1983 * v2037));
																	let v2042 = (((v1981 * v2031) + (v1982 * v2035)) + (v1983 * v2039));
																	let v2043 = (((v1981 * v2032) + (v1982 * v2036)) + (v1983 * v2040));
																	let v2044 = (v2012 - v2009);
																	let v2045 = (v2013 - v2010);
																	let v2046 = (v2014 - v2011);
																	let v2047 = (v2015 - v2009);
																	let v2048 = (v2016 - v2010);
																	let v2049 = (v2017 - v2011);
																	let v2050 = ((v2045 * v2049) - (v2046 * v2048));
																	let v2051 = ((v2046 * v2047) - (v2044 * v2049));
																	let v2052 = ((v2044 * v2048) - (v2045 * v2047));
																	let v2053 = (v2009 - v2041);
																	let v2054 = (v2010 - v2042);
																	let v2055 = (v2011 - v2043);
																	let v2056 = (v2012 - v2041);
																	let v2057 = (v2013 - v2042);
																	let v2058 = (v2014 - v2043);
																	let v2059 = (v2015 - v2041);
																	let v2060 = (v2016 - v2042);
																	let v2061 = (v2017 - v2043);
																	let v2062 = max(((v2052 * ((v2056 * v2060) - (v2059 * v2057))) + ((v2050 * ((v2057 * v2061) - (v2060 * v2058))) + (v2051 * ((v2059 * v2058) - (v2056 * v2061))))), 1e-30f);
																	let v2063 = max(((v2052 * ((v2059 * v2054) - (v2053 * v2060))) + ((v2050 * ((v2060 * v2055) - (v2054 * v2061))) + (v2051 * ((v2053 * v2061) - (v2059 * v2055))))), 1e-30f);
																	let v2064 = max(((v2052 * ((v2053 * v2057) - (v2056 * v2054))) + ((v2050 * ((v2054 * v2058) - (v2057 * v2055))) + (v2051 * ((v2056 * v2055) - (v2053 * v2058))))), 1e-30f);
																	let v2065 = (1f / (v2064 + (v2062 + v2063)));
																	let v2066 = (v2062 * v2065);
																	let v2067 = (v2063 * v2065);
																	let v2068 = (v2064 * v2065);
																	let v2069 = colliders_[v1062 + 2u];
																	let v2070 = v2069.x + v1988;
																	let v2071 = pool_[v2070 * 4u];
																	let v2072 = bitcast<f32>(v2071);
																	let v2073 = pool_[v2070 * 4u + 1u];
																	let v2074 = bitcast<f32>(v2073);
																	let v2075 = pool_[v2070 * 4u + 2u];
																	let v2076 = bitcast<f32>(v2075);
																	let v2077 = pool_[v2070 * 4u + 4u];
																	let v2078 = bitcast<f32>(v2077);
																	let v2079 = pool_[v2070 * 4u + 5u];
																	let v2080 = bitcast<f32>(v2079);
																	let v2081 = pool_[v2070 * 4u + 6u];
																	let v2082 = bitcast<f32>(v2081);
																	let v2083 = pool_[v2070 * 4u + 8u];
																	let v2084 = bitcast<f32>(v2083);
																	let v2085 = pool_[v2070 * 4u + 9u];
																	let v2086 = bitcast<f32>(v2085);
																	let v2087 = pool_[v2070 * 4u + 10u];
																	let v2088 = bitcast<f32>(v2087);
																	let v2089 = ((v2084 * v2068) + ((v2072 * v2066) + (v2078 * v2067)));
																	let v2090 = ((v2086 * v2068) + ((v2074 * v2066) + (v2080 * v2067)));
																	let v2091 = ((v2088 * v2068) + ((v2076 * v2066) + (v2082 * v2067)));
																	let v2092 = colliders_[v1062 + 5u];
																	let v2093 = colliders_[v1062 + 6u];
																	let v2094 = (v1981 + (v1980 * (((bitcast<f32>(v2092.x) * v2089) + (bitcast<f32>(v2092.w) * v2090)) + (v2091 * bitcast<f32>(v2093.z)))));
																	let v2095 = (v1982 + (v1980 * (((bitcast<f32>(v2092.y) * v2089) + (bitcast<f32>(v2093.x) * v2090)) + (v2091 * bitcast<f32>(v2093.w)))));
																	let v2096 = (v1983 + (v1980 * (((bitcast<f32>(v2092.z) * v2089) + (bitcast<f32>(v2093.y) * v2090)) + (v2091 * bitcast<f32>(v2029.x)))));
																	var v2097 = v1991;
																	var v2098 = v1993;
																	var v2099 = v1995;
																	var v2100 = v1997;
																	var v2101 = v1999;
																	var v2102 = v2001;
																	var v2103 = v2003;
																	var v2104 = v2005;
																	var v2105 = v2007;
																	if v2008 {
																		v2097 = (v1991 - (v1986 * v2072));
																		v2098 = (v1993 - (v1986 * v2074));
																		v2099 = (v1995 - (v1986 * v2076));
																		v2100 = (v1997 - (v1986 * v2078));
																		v2101 = (v1999 - (v1986 * v2080));
																		v2102 = (v2001 - (v1986 * v2082));
																		v2103 = (v2003 - (v1986 * v2084));
																		v2104 = (v2005 - (v1986 * v2086));
																		v2105 = (v2007 - (v1986 * v2088));
																	}
																	let v2106 = (v2100 - v2097);
																	let v2107 = (v2101 - v2098);
																	let v2108 = (v2102 - v2099);
																	let v2109 = (v2103 - v2097);
																	let v2110 = (v2104 - v2098);
																	let v2111 = (v2105 - v2099);
																	let v2112 = ((v2107 * v2111) - (v2108 * v2110));
																	let v2113 = ((v2108 * v2109) - (v2106 * v2111));
																	let v2114 = ((v2106 * v2110) - (v2107 * v2109));
																	let v2115 = ((v2032 * v2114) + ((v2030 * v2112) + (v2031 * v2113)));
																	let v2116 = ((v2036 * v2114) + ((v2034 * v2112) + (v2035 * v2113)));
																	let v2117 = ((v2040 * v2114) + ((v2037 * v2112) + (v2039 * v2113)));
																	let v2118 = inverseSqrt((((v2117 * v2117) + ((v2115 * v2115) + (v2116 * v2116))) + 1e-30f));
																	let v2119 = (v2118 * v2115);
																	let v2120 = (v2118 * v2116);
																	let v2121 = (v2118 * v2117);
																	var v2122 = v1991;
																	var v2123 = v1993;
																	var v2124 = v1995;
																	var v2125 = v1997;
																	var v2126 = v1999;
																	var v2127 = v2001;
																	var v2128 = v2003;
																	var v2129 = v2005;
																	var v2130 = v2007;
																	if (!(v1985 == 0f)) {
																		v2122 = (v1991 - (v1985 * v2072));
																		v2123 = (v1993 - (v1985 * v2074));
																		v2124 = (v1995 - (v1985 * v2076));
																		v2125 = (v1997 - (v1985 * v2078));
																		v2126 = (v1999 - (v1985 * v2080));
																		v2127 = (v2001 - (v1985 * v2082));
																		v2128 = (v2003 - (v1985 * v2084));
																		v2129 = (v2005 - (v1985 * v2086));
																		v2130 = (v2007 - (v1985 * v2088));
																	}
																	let v2131 = (v2125 - v2122);
																	let v2132 = (v2126 - v2123);
																	let v2133 = (v2127 - v2124);
																	let v2134 = (v2128 - v2122);
																	let v2135 = (v2129 - v2123);
																	let v2136 = (v2130 - v2124);
																	let v2137 = ((v2132 * v2136) - (v2133 * v2135));
																	let v2138 = ((v2133 * v2134) - (v2131 * v2136));
																	let v2139 = ((v2131 * v2135) - (v2132 * v2134));
																	let v2140 = ((v2032 * v2139) + ((v2030 * v2137) + (v2031 * v2138)));
																	let v2141 = ((v2036 * v2139) + ((v2034 * v2137) + (v2035 * v2138)));
																	let v2142 = ((v2040 * v2139) + ((v2037 * v2137) + (v2039 * v2138)));
																	let v2143 = inverseSqrt((((v2142 * v2142) + ((v2140 * v2140) + (v2141 * v2141))) + 1e-30f));
																	let v2144 = (v2143 * v2140);
																	let v2145 = (v2143 * v2141);
																	let v2146 = (v2143 * v2142);
																	let v2147 = ((v2120 * v2146) - (v2121 * v2145));
																	let v2148 = ((v2121 * v2144) - (v2119 * v2146));
																	let v2149 = ((v2119 * v2145) - (v2120 * v2144));
																	let v2150 = ((v1507 * v2148) - (v1508 * v2149));
																	let v2151 = ((v1509 * v2149) - (v1507 * v2147));
																	let v2152 = ((v1508 * v2147) - (v1509 * v2148));
																	let v2153 = (1f / max((((v2121 * v2146) + ((v2119 * v2144) + (v2120 * v2145))) + 1f), 0.001f));
																	let v2154 = ((v1509 + v2150) + (((v2148 * v2152) - (v2149 * v2151)) * v2153));
																	let v2155 = ((v1508 + v2151) + (((v2149 * v2150) - (v2147 * v2152)) * v2153));
																	let v2156 = ((v1507 + v2152) + (((v2147 * v2151) - (v2148 * v2150)) * v2153));
																	let v2157 = inverseSqrt((((v2156 * v2156) + ((v2154 * v2154) + (v2155 * v2155))) + 1e-30f));
																	let v2158 = (v2157 * v2154);
																	let v2159 = (v2157 * v2155);
																	let v2160 = (v2157 * v2156);
																	let v2161 = max(min(v847, v1499), v1510);
																	v1973 = (v2096 + (v2161 * v2160));
																	v1974 = (v2095 + (v2161 * v2159));
																	v1975 = (v2094 + (v2161 * v2158));
																	v1976 = v2160;
																	v1977 = v2159;
																	v1978 = v2158;
																	v1979 = false;
																}
																var v2162 = v1973;
																var v2163 = v1974;
																var v2164 = v1975;
																var v2165 = v1976;
																var v2166 = v1977;
																var v2167 = v1978;
																if v1979 {
																	let v2168 = (v1510 < v1499);
																	v2162 = (v1462 + (v1487 * v1502));
																	v2163 = (v1461 + (v1486 * v1502));
																	v2164 = (v1460 + (v1485 * v1502));
																	v2165 = select(0f, v1507, v2168);
																	v2166 = select(0f, v1508, v2168);
																	v2167 = select(0f, v1509, v2168);
																}
																v1965 = v1502;
																v1966 = v2167;
																v1967 = v2166;
																v1968 = v2165;
																v1969 = v2164;
																v1970 = v2163;
																v1971 = v2162;
																v1972 = v1506;
															}
															var v2169 = v1006;
															var v2170 = v1007;
															var v2171 = v1008;
															var v2172 = v1009;
															var v2173 = v1010;
															var v2174 = v1011;
															var v2175 = v1012;
															var v2176 = v1013;
															var v2177 = v1014;
															if (!(v1965 >= v1013)) {
																v2169 = v1972;
																v2170 = (v1467 + (((v1474 * v1969) + (v1478 * v1970)) + (v1482 * v1971)));
																v2171 = (v1466 + (((v1472 * v1969) + (v1477 * v1970)) + (v1481 * v1971)));
																v2172 = (v1464 + (((v1471 * v1969) + (v1476 * v1970)) + (v1480 * v1971)));
																v2173 = (((v1474 * v1966) + (v1478 * v1967)) + (v1482 * v1968));
																v2174 = (((v1472 * v1966) + (v1477 * v1967)) + (v1481 * v1968));
																v2175 = (((v1471 * v1966) + (v1476 * v1967)) + (v1480 * v1968));
																v2176 = v1965;
																v2177 = v1015;
															}
															v1444 = v2169;
															v1445 = v2170;
															v1446 = v2171;
															v1447 = v2172;
															v1448 = v2173;
															v1449 = v2174;
															v1450 = v2175;
															v1451 = v2176;
															v1452 = v2177;
														}
														v1411 = v1444;
														v1412 = v1445;
														v1413 = v1446;
														v1414 = v1447;
														v1415 = v1448;
														v1416 = v1449;
														v1417 = v1450;
														v1418 = v1451;
														v1419 = v1452;
													}
													v1053 = v1419;
													v1054 = v1418;
													v1055 = v1417;
													v1056 = v1416;
													v1057 = v1415;
													v1058 = v1414;
													v1059 = v1413;
													v1060 = v1412;
													v1061 = v1411;
												}
												let v2178 = (v1005 + 1u);
												if (v2178 == v945) {
													v996 = v1053;
													v997 = v1054;
													v998 = v1055;
													v999 = v1056;
													v1000 = v1057;
													v1001 = v1058;
													v1002 = v1059;
													v1003 = v1060;
													v1004 = v1061;
													break;
												}
												else {
													v986 = v2178;
													v987 = v1061;
													v988 = v1060;
													v989 = v1059;
													v990 = v1058;
													v991 = v1057;
													v992 = v1056;
													v993 = v1055;
													v994 = v1054;
													v995 = v1053;
													continue;
												}
											}
											v976 = v1004;
											v977 = v1003;
											v978 = v1002;
											v979 = v1001;
											v980 = v1000;
											v981 = v999;
											v982 = v998;
											v983 = v997;
											v984 = v996;
										}
										var v2179 = u32();
										var v2180 = u32();
										var v2181 = f32();
										var v2182 = true;
										if (v943 != 0u) {
											let v2183 = (v943 + 4294967295u);
											let v2184 = stack[v2183 * 2u + 64u];
											let v2185 = stack[v2183 * 2u + 65u];
											v2179 = v2183;
											v2180 = v2184;
											v2181 = bitcast<f32>(v2185);
											v2182 = false;
										}
										if v2182 {
											v920 = v976;
											v921 = v977;
											v922 = v978;
											v923 = v979;
											v924 = v980;
											v925 = v981;
											v926 = v982;
											v927 = v984;
											break;
										}
										else {
											v908 = v984;
											v909 = v983;
											v910 = v982;
											v911 = v981;
											v912 = v980;
											v913 = v979;
											v914 = v978;
											v915 = v977;
											v916 = v976;
											v917 = v2181;
											v918 = v2180;
											v919 = v2179;
											continue;
										}
									}
									v892 = ((((v920 << 12u) | v927) >> 12u) * 3u);
									v893 = v921;
									v894 = v922;
									v895 = v923;
									v896 = v924;
									v897 = v925;
									v898 = v926;
									v899 = v927;
								}
								v881 = v899;
								v882 = v898;
								v883 = v897;
								v884 = v896;
								v885 = v895;
								v886 = v894;
								v887 = v893;
								v888 = v892;
							}
							var v2186 = 2u;
							var v2187 = false;
							var v2188 = v868;
							var v2189 = v869;
							var v2190 = v870;
							var v2191 = v871;
							var v2192 = v872;
							var v2193 = v873;
							var v2194 = v874;
							if (v881 != 4294967295u) {
								let v2195 = (v881 & 4095u);
								let v2196 = v22 + v2195 * 27u;
								let v2197 = colliders_[v2196 + 22u];
								let v2198 = colliders_[v2196 + 23u];
								let v2199 = bitcast<f32>(v2198.y);
								let v2200 = bitcast<f32>(v2198.z);
								let v2201 = bitcast<f32>(v2198.w);
								let v2202 = colliders_[v2196 + 21u];
								let v2203 = (v885 - bitcast<f32>(v2202.w));
								let v2204 = (v886 - bitcast<f32>(v2197.x));
								let v2205 = (v887 - bitcast<f32>(v2197.y));
								let v2206 = (bitcast<f32>(v2197.z) + ((v2200 * v2205) - (v2201 * v2204)));
								let v2207 = (bitcast<f32>(v2197.w) + ((v2201 * v2203) - (v2199 * v2205)));
								let v2208 = (bitcast<f32>(v2198.x) + ((v2199 * v2204) - (v2200 * v2203)));
								let v2209 = colliders_[v2196 + 2u];
								var v2210 = 0f;
								var v2211 = 0f;
								var v2212 = 0f;
								if (!(bitcast<f32>(v2209.z) == 0f)) {
									let v2213 = colliders_[v2196 + 19u];
									let v2214 = bitcast<f32>(v2213.z);
									let v2215 = bitcast<f32>(v2213.w);
									let v2216 = colliders_[v2196 + 20u];
									let v2217 = bitcast<f32>(v2216.x);
									let v2218 = (((v2203 * v2214) + (v2204 * v2215)) + (v2205 * v2217));
									let v2219 = bitcast<f32>(v2216.y);
									let v2220 = bitcast<f32>(v2216.z);
									let v2221 = bitcast<f32>(v2216.w);
									let v2222 = (((v2203 * v2219) + (v2204 * v2220)) + (v2205 * v2221));
									let v2223 = colliders_[v2196 + 21u];
									let v2224 = bitcast<f32>(v2223.x);
									let v2225 = bitcast<f32>(v2223.y);
									let v2226 = bitcast<f32>(v2223.z);
									let v2227 = (((v2203 * v2224) + (v2204 * v2225)) + (v2205 * v2226));
									let v2228 = colliders_[v2196 + 2u];
									let v2229 = bitcast<f32>(v2228.w);
									let v2230 = colliders_[v2196];
									let v2231 = v2230.z + v888;
									let v2232 = pool_[v2231 * 4u];
									let v2233 = bitcast<f32>(v2232);
									let v2234 = pool_[v2231 * 4u + 1u];
									let v2235 = bitcast<f32>(v2234);
									let v2236 = pool_[v2231 * 4u + 2u];
									let v2237 = bitcast<f32>(v2236);
									let v2238 = pool_[v2231 * 4u + 4u];
									let v2239 = bitcast<f32>(v2238);
									let v2240 = pool_[v2231 * 4u + 5u];
									let v2241 = bitcast<f32>(v2240);
									let v2242 = pool_[v2231 * 4u + 6u];
									let v2243 = bitcast<f32>(v2242);
									let v2244 = pool_[v2231 * 4u + 8u];
									let v2245 = bitcast<f32>(v2244);
									let v2246 = pool_[v2231 * 4u + 9u];
									let v2247 = bitcast<f32>(v2246);
									let v2248 = pool_[v2231 * 4u + 10u];
									let v2249 = bitcast<f32>(v2248);
									var v2250 = v2233;
									var v2251 = v2235;
									var v2252 = v2237;
									var v2253 = v2239;
									var v2254 = v2241;
									var v2255 = v2243;
									var v2256 = v2245;
									var v2257 = v2247;
									var v2258 = v2249;
									if (!(v2229 == 0f)) {
										let v2259 = colliders_[v2196 + 2u];
										let v2260 = v2259.x + v888;
										let v2261 = pool_[v2260 * 4u];
										let v2262 = pool_[v2260 * 4u + 1u];
										let v2263 = pool_[v2260 * 4u + 2u];
										let v2264 = pool_[v2260 * 4u + 4u];
										let v2265 = pool_[v2260 * 4u + 5u];
										let v2266 = pool_[v2260 * 4u + 6u];
										let v2267 = pool_[v2260 * 4u + 8u];
										let v2268 = pool_[v2260 * 4u + 9u];
										let v2269 = pool_[v2260 * 4u + 10u];
										v2250 = (v2233 - (v2229 * bitcast<f32>(v2261)));
										v2251 = (v2235 - (v2229 * bitcast<f32>(v2262)));
										v2252 = (v2237 - (v2229 * bitcast<f32>(v2263)));
										v2253 = (v2239 - (v2229 * bitcast<f32>(v2264)));
										v2254 = (v2241 - (v2229 * bitcast<f32>(v2265)));
										v2255 = (v2243 - (v2229 * bitcast<f32>(v2266)));
										v2256 = (v2245 - (v2229 * bitcast<f32>(v2267)));
										v2257 = (v2247 - (v2229 * bitcast<f32>(v2268)));
										v2258 = (v2249 - (v2229 * bitcast<f32>(v2269)));
									}
									let v2270 = colliders_[v2196 + 7u];
									let v2271 = colliders_[v2196 + 8u];
									let v2272 = colliders_[v2196 + 9u];
									let v2273 = (((v2218 * bitcast<f32>(v2270.y)) + (v2222 * bitcast<f32>(v2271.x))) + (v2227 * bitcast<f32>(v2271.w)));
									let v2274 = (((v2218 * bitcast<f32>(v2270.z)) + (v2222 * bitcast<f32>(v2271.y))) + (v2227 * bitcast<f32>(v2272.x)));
									let v2275 = (((v2218 * bitcast<f32>(v2270.w)) + (v2222 * bitcast<f32>(v2271.z))) + (v2227 * bitcast<f32>(v2272.y)));
									let v2276 = (v2253 - v2250);
									let v2277 = (v2254 - v2251);
									let v2278 = (v2255 - v2252);
									let v2279 = (v2256 - v2250);
									let v2280 = (v2257 - v2251);
									let v2281 = (v2258 - v2252);
									let v2282 = ((v2277 * v2281) - (v2278 * v2280));
									let v2283 = ((v2278 * v2279) - (v2276 * v2281));
									let v2284 = ((v2276 * v2280) - (v2277 * v2279));
									let v2285 = (v2250 - v2273);
									let v2286 = (v2251 - v2274);
									let v2287 = (v2252 - v2275);
									let v2288 = (v2253 - v2273);
									let v2289 = (v2254 - v2274);
									let v2290 = (v2255 - v2275);
									let v2291 = (v2256 - v2273);
									let v2292 = (v2257 - v2274);
									let v2293 = (v2258 - v2275);
									let v2294 = max(((v2284 * ((v2288 * v2292) - (v2291 * v2289))) + ((v2282 * ((v2289 * v2293) - (v2292 * v2290))) + (v2283 * ((v2291 * v2290) - (v2288 * v2293))))), 1e-30f);
									let v2295 = max(((v2284 * ((v2291 * v2286) - (v2285 * v2292))) + ((v2282 * ((v2292 * v2287) - (v2286 * v2293))) + (v2283 * ((v2285 * v2293) - (v2291 * v2287))))), 1e-30f);
									let v2296 = max(((v2284 * ((v2285 * v2289) - (v2288 * v2286))) + ((v2282 * ((v2286 * v2290) - (v2289 * v2287))) + (v2283 * ((v2288 * v2287) - (v2285 * v2290))))), 1e-30f);
									let v2297 = (1f / (v2296 + (v2294 + v2295)));
									let v2298 = (v2294 * v2297);
									let v2299 = (v2295 * v2297);
									let v2300 = (v2296 * v2297);
									let v2301 = colliders_[v2196 + 2u];
									let v2302 = v2301.x + v888;
									let v2303 = pool_[v2302 * 4u];
									let v2304 = pool_[v2302 * 4u + 1u];
									let v2305 = pool_[v2302 * 4u + 2u];
									let v2306 = pool_[v2302 * 4u + 4u];
									let v2307 = pool_[v2302 * 4u + 5u];
									let v2308 = pool_[v2302 * 4u + 6u];
									let v2309 = pool_[v2302 * 4u + 8u];
									let v2310 = pool_[v2302 * 4u + 9u];
									let v2311 = pool_[v2302 * 4u + 10u];
									let v2312 = ((bitcast<f32>(v2309) * v2300) + ((bitcast<f32>(v2303) * v2298) + (bitcast<f32>(v2306) * v2299)));
									let v2313 = ((bitcast<f32>(v2310) * v2300) + ((bitcast<f32>(v2304) * v2298) + (bitcast<f32>(v2307) * v2299)));
									let v2314 = ((bitcast<f32>(v2311) * v2300) + ((bitcast<f32>(v2305) * v2298) + (bitcast<f32>(v2308) * v2299)));
									let v2315 = colliders_[v2196 + 5u];
									let v2316 = colliders_[v2196 + 6u];
									let v2317 = (((bitcast<f32>(v2315.x) * v2312) + (bitcast<f32>(v2315.w) * v2313)) + (v2314 * bitcast<f32>(v2316.z)));
									let v2318 = (((bitcast<f32>(v2315.y) * v2312) + (bitcast<f32>(v2316.x) * v2313)) + (v2314 * bitcast<f32>(v2316.w)));
									let v2319 = (((bitcast<f32>(v2315.z) * v2312) + (bitcast<f32>(v2316.y) * v2313)) + (v2314 * bitcast<f32>(v2270.x)));
									v2210 = (((v2217 * v2317) + (v2221 * v2318)) + (v2226 * v2319));
									v2211 = (((v2215 * v2317) + (v2220 * v2318)) + (v2225 * v2319));
									v2212 = (((v2214 * v2317) + (v2219 * v2318)) + (v2224 * v2319));
								}
								let v2320 = (v870 - (v2206 + v2212));
								let v2321 = (v869 - (v2207 + v2211));
								let v2322 = (v868 - (v2208 + v2210));
								let v2323 = (((v882 * v2320) + (v883 * v2321)) + (v884 * v2322));
								var v2324 = v868;
								var v2325 = v869;
								var v2326 = v870;
								if (!(v2323 >= 0f)) {
									let v2327 = colliders_[v2196 + 24u];
									let v2328 = ((max(bitcast<f32>(v2327.y), 0f) + 1f) * (-v2323));
									let v2329 = (v2320 - (v882 * v2323));
									let v2330 = (v2321 - (v883 * v2323));
									let v2331 = (v2322 - (v884 * v2323));
									let v2332 = (max(bitcast<f32>(v2327.x), 0f) * v2328);
									let v2333 = ((v2331 * v2331) + ((v2329 * v2329) + (v2330 * v2330)));
									var v2334 = v2329;
									var v2335 = v2330;
									var v2336 = v2331;
									if (v2333 > (v2332 * v2332)) {
										let v2337 = (v2332 * inverseSqrt(v2333));
										v2334 = (v2329 * v2337);
										v2335 = (v2330 * v2337);
										v2336 = (v2331 * v2337);
									}
									let v2338 = ((v882 * v2328) - v2334);
									let v2339 = ((v883 * v2328) - v2335);
									let v2340 = ((v884 * v2328) - v2336);
									let v2341 = (v870 + v2338);
									let v2342 = (v869 + v2339);
									let v2343 = (v868 + v2340);
									let v2344 = (((v2338 * v2338) + (v2339 * v2339)) + (v2340 * v2340));
									if (!(v2344 == 0f)) {
										let v2345 = (v166 * v2338);
										let v2346 = (v166 * v2339);
										let v2347 = (v166 * v2340);
										let v2348 = colliders_[v2196 + 24u];
										let v2349 = bitcast<f32>(v2348.z);
										if (!(v2349 == 0f)) {
											if (!((((v2345 * v2345) + (v2346 * v2346)) + (v2347 * v2347)) == 0f)) {
												let v2350 = (1f / v2349);
												let v2351 = (((v2205 * v2346) - (v2204 * v2347)) * v2350);
												let v2352 = (((v2203 * v2347) - (v2205 * v2345)) * v2350);
												let v2353 = (((v2204 * v2345) - (v2203 * v2346)) * v2350);
												let v2354 = v27 * 2u + v2195 * 31u;
												let v2355 = wide_from_float(min(max((v2345 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2356 = u32(atomicAdd(&impulse_sums_[v2354 * 2u], u32(v2355.x)));
												let v2357 = (u32((v2356 > (v2355.x ^ 4294967295u))) + vec2u(v2355.y >> 0u, 0u).x);
												if (v2357 != 0u) {
													atomicAdd(&impulse_sums_[v2354 * 2u + 1u], u32(v2357));
												}
												let v2358 = wide_from_float(min(max((v2346 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2359 = u32(atomicAdd(&impulse_sums_[v2354 * 2u + 2u], u32(v2358.x)));
												let v2360 = (u32((v2359 > (v2358.x ^ 4294967295u))) + vec2u(v2358.y >> 0u, 0u).x);
												if (v2360 != 0u) {
													atomicAdd(&impulse_sums_[v2354 * 2u + 3u], u32(v2360));
												}
												let v2361 = wide_from_float(min(max((v2347 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2362 = u32(atomicAdd(&impulse_sums_[v2354 * 2u + 4u], u32(v2361.x)));
												let v2363 = (u32((v2362 > (v2361.x ^ 4294967295u))) + vec2u(v2361.y >> 0u, 0u).x);
												if (v2363 != 0u) {
													atomicAdd(&impulse_sums_[v2354 * 2u + 5u], u32(v2363));
												}
												let v2364 = wide_from_float(min(max((v2351 * 16777216f), (-1e+15f)), 1e+15f));
												let v2365 = u32(atomicAdd(&impulse_sums_[v2354 * 2u + 6u], u32(v2364.x)));
												let v2366 = (u32((v2365 > (v2364.x ^ 4294967295u))) + vec2u(v2364.y >> 0u, 0u).x);
												if (v2366 != 0u) {
													atomicAdd(&impulse_sums_[v2354 * 2u + 7u], u32(v2366));
												}
												let v2367 = wide_from_float(min(max((v2352 * 16777216f), (-1e+15f)), 1e+15f));
												let v2368 = u32(atomicAdd(&impulse_sums_[v2354 * 2u + 8u], u32(v2367.x)));
												let v2369 = (u32((v2368 > (v2367.x ^ 4294967295u))) + vec2u(v2367.y >> 0u, 0u).x);
												if (v2369 != 0u) {
													atomicAdd(&impulse_sums_[v2354 * 2u + 9u], u32(v2369));
												}
												let v2370 = wide_from_float(min(max((v2353 * 16777216f), (-1e+15f)), 1e+15f));
												let v2371 = u32(atomicAdd(&impulse_sums_[v2354 * 2u + 10u], u32(v2370.x)));
												let v2372 = (u32((v2371 > (v2370.x ^ 4294967295u))) + vec2u(v2370.y >> 0u, 0u).x);
												if (v2372 != 0u) {
													atomicAdd(&impulse_sums_[v2354 * 2u + 11u], u32(v2372));
												}
											}
										}
										let v2373 = inverseSqrt((v2344 + 1e-30f));
										let v2374 = colliders_[v2196 + 24u];
										if (v2374.w != 4294967295u) {
											let v2375 = (v2340 * v2373);
											let v2376 = (v2339 * v2373);
											let v2377 = (v2338 * v2373);
											let v2378 = v24 * 2u + v2374.w * 77u;
											let v2379 = bodies_[v2378 + 4u];
											let v2380 = bodies_[v2378 + 5u];
											let v2381 = (v885 - bitcast<f32>(v2379.y));
											let v2382 = (v886 - bitcast<f32>(v2380.x));
											let v2383 = (v887 - bitcast<f32>(v2380.y));
											let v2384 = ((v2375 * v2382) - (v2376 * v2383));
											let v2385 = ((v2377 * v2383) - (v2375 * v2381));
											let v2386 = ((v2376 * v2381) - (v2377 * v2382));
											let v2387 = bodies_[v2378 + 66u];
											let v2388 = bodies_[v2378 + 67u];
											let v2389 = bodies_[v2378 + 68u];
											let v2390 = bodies_[v2378 + 69u];
											let v2391 = bodies_[v2378 + 70u];
											let v2392 = ((v2384 * (((bitcast<f32>(v2387.y) * v2384) + (v2385 * bitcast<f32>(v2389.x))) + (v2386 * bitcast<f32>(v2390.y)))) + (v2385 * (((bitcast<f32>(v2388.x) * v2384) + (v2385 * bitcast<f32>(v2389.y))) + (v2386 * bitcast<f32>(v2391.x)))));
											let v2393 = v27 * 2u + v2195 * 31u;
											let v2394 = ((v166 * (bitcast<f32>(v2387.x) + (v2392 + (v2386 * (((v2384 * bitcast<f32>(v2388.y)) + (v2385 * bitcast<f32>(v2390.x))) + (v2386 * bitcast<f32>(v2391.y))))))) * 16777216f);
											let v2395 = wide_from_float(min(max(v2394, (-1e+15f)), 1e+15f));
											let v2396 = u32(atomicAdd(&impulse_sums_[v2393 * 2u + 12u], u32(v2395.x)));
											let v2397 = (u32((v2396 > (v2395.x ^ 4294967295u))) + vec2u(v2395.y >> 0u, 0u).x);
											if (v2397 != 0u) {
												atomicAdd(&impulse_sums_[v2393 * 2u + 13u], u32(v2397));
											}
										}
									}
									v2324 = v2343;
									v2325 = v2342;
									v2326 = v2341;
								}
								let v2398 = v22 + v881 * 27u;
								let v2399 = colliders_[v2398 + 22u];
								let v2400 = bitcast<f32>(v2399.z);
								let v2401 = bitcast<f32>(v2399.w);
								let v2402 = colliders_[v2398 + 23u];
								let v2403 = bitcast<f32>(v2402.x);
								let v2404 = bitcast<f32>(v2402.y);
								let v2405 = bitcast<f32>(v2402.z);
								let v2406 = bitcast<f32>(v2402.w);
								let v2407 = colliders_[v2398 + 2u];
								let v2408 = colliders_[v2398 + 24u];
								let v2409 = ((v2408.w == 4294967295u) & ((bitcast<f32>(v2407.z) + ((((v2400 * v2400) + (v2401 * v2401)) + (v2403 * v2403)) + (((v2404 * v2404) + (v2405 * v2405)) + (v2406 * v2406)))) == 0f));
								var v2410 = 1u;
								var v2411 = false;
								var v2412 = v874;
								if (!v2409) {
									let v2413 = colliders_[v2398 + 26u];
									let v2414 = bitcast<f32>(v2413.y);
									let v2415 = bitcast<f32>(v2413.z);
									let v2416 = bitcast<f32>(v2413.w);
									let v2417 = (((v2414 * v2414) + (v2415 * v2415)) + (v2416 * v2416));
									var v2418 = 1u;
									var v2419 = false;
									var v2420 = v874;
									if (!((v2417 > 0f) & (sqrt(v2417) == 3e+38f))) {
										v2418 = 0u;
										v2419 = true;
										v2420 = v881;
									}
									v2410 = v2418;
									v2411 = v2419;
									v2412 = v2420;
								}
								v2186 = v2410;
								v2187 = v2411;
								v2188 = v2324;
								v2189 = v2325;
								v2190 = v2326;
								v2191 = v887;
								v2192 = v886;
								v2193 = v885;
								v2194 = v2412;
							}
							var v2421 = u32();
							var v2422 = v2186;
							var v2423 = true;
							if v2187 {
								let v2424 = (v867 + 1u);
								v2421 = v2424;
								v2422 = 2u;
								v2423 = (v2424 == 4u);
							}
							if v2423 {
								v859 = v2422;
								v860 = v2188;
								v861 = v2189;
								v862 = v2190;
								v863 = v2191;
								v864 = v2192;
								v865 = v2193;
								v866 = v2194;
								break;
							}
							else {
								v851 = v2421;
								v852 = v2188;
								v853 = v2189;
								v854 = v2190;
								v855 = v2191;
								v856 = v2192;
								v857 = v2193;
								v858 = v2194;
								continue;
							}
						}
						var v2425 = v860;
						var v2426 = v861;
						var v2427 = v862;
						var v2428 = v863;
						var v2429 = v864;
						var v2430 = v865;
						if (!select((v866 == 4294967295u), true, (v859 != 2u))) {
							var v2431 = v860;
							var v2432 = v861;
							var v2433 = v862;
							var v2434 = v863;
							var v2435 = v864;
							var v2436 = v865;
							if v33 {
								var v2437 = v48;
								var v2438 = v47;
								var v2439 = v46;
								var v2440 = v55;
								var v2441 = v56;
								var v2442 = v57;
								var v2443 = v64;
								var v2444 = v65;
								var v2445 = v66;
								if v38 {
									v2437 = v133;
									v2438 = v132;
									v2439 = v131;
									v2440 = v134;
									v2441 = v135;
									v2442 = v136;
									v2443 = v137;
									v2444 = v138;
									v2445 = v139;
								}
								let v2446 = (v865 - v79);
								let v2447 = (v864 - v80);
								let v2448 = (v863 - v81);
								let v2449 = ((v2448 * v2437) + ((v2447 * v2438) + (v2446 * v2439)));
								let v2450 = (((v2446 * v2440) + (v2447 * v2441)) + (v2448 * v2442));
								let v2451 = (((v2446 * v2443) + (v2447 * v2444)) + (v2448 * v2445));
								let v2452 = max((v82 - v847), 0f);
								let v2453 = max((v83 - v847), 0f);
								let v2454 = max((v84 - v847), 0f);
								var v2455 = v860;
								var v2456 = v861;
								var v2457 = v862;
								var v2458 = v863;
								var v2459 = v864;
								var v2460 = v865;
								if (((!(abs(v2449) <= v2452)) | (!(abs(v2450) <= v2453))) | (!(abs(v2451) <= v2454))) {
									let v2461 = min(max(v2449, (-v2452)), v2452);
									let v2462 = min(max(v2450, (-v2453)), v2453);
									let v2463 = min(max(v2451, (-v2454)), v2454);
									let v2464 = (((v2439 * v2461) + (v2440 * v2462)) + (v2443 * v2463));
									let v2465 = (((v2438 * v2461) + (v2441 * v2462)) + (v2444 * v2463));
									let v2466 = (((v2437 * v2461) + (v2442 * v2462)) + (v2445 * v2463));
									let v2467 = (v76 + ((v35 * v2466) - (v36 * v2465)));
									let v2468 = (v77 + ((v36 * v2464) - (v34 * v2466)));
									let v2469 = (v78 + ((v34 * v2465) - (v35 * v2464)));
									let v2470 = (v862 - v2467);
									let v2471 = (v861 - v2468);
									let v2472 = (v860 - v2469);
									let v2473 = (select((-0f), 1f, (v2461 == v2449)) * ((v2437 * v2472) + ((v2439 * v2470) + (v2438 * v2471))));
									let v2474 = (select((-0f), 1f, (v2462 == v2450)) * ((v2442 * v2472) + ((v2440 * v2470) + (v2441 * v2471))));
									let v2475 = (select((-0f), 1f, (v2463 == v2451)) * ((v2445 * v2472) + ((v2443 * v2470) + (v2444 * v2471))));
									v2455 = (v2469 + ((v2445 * v2475) + ((v2437 * v2473) + (v2442 * v2474))));
									v2456 = (v2468 + ((v2444 * v2475) + ((v2438 * v2473) + (v2441 * v2474))));
									v2457 = (v2467 + ((v2443 * v2475) + ((v2439 * v2473) + (v2440 * v2474))));
									v2458 = (v81 + v2466);
									v2459 = (v80 + v2465);
									v2460 = (v79 + v2464);
								}
								v2431 = v2455;
								v2432 = v2456;
								v2433 = v2457;
								v2434 = v2458;
								v2435 = v2459;
								v2436 = v2460;
							}
							v2425 = v2431;
							v2426 = v2432;
							v2427 = v2433;
							v2428 = v2434;
							v2429 = v2435;
							v2430 = v2436;
						}
						v841 = v2425;
						v842 = v2426;
						v843 = v2427;
						v844 = v2428;
						v845 = v2429;
						v846 = v2430;
					}
					var v2476 = v843;
					var v2477 = v842;
					var v2478 = v841;
					if v167 {
						let v2479 = contacts_[v151];
						var v2480 = v841;
						var v2481 = v842;
						var v2482 = v843;
						if (!(bitcast<f32>(v2479.w) > v96)) {
							var v2483 = u32();
							var v2484 = f32();
							var v2485 = f32();
							var v2486 = f32();
							var v2487 = true;
							if v33 {
								var v2488 = v48;
								var v2489 = v47;
								var v2490 = v46;
								var v2491 = v55;
								var v2492 = v56;
								var v2493 = v57;
								var v2494 = v64;
								var v2495 = v65;
								var v2496 = v66;
								if v98 {
									v2488 = v114;
									v2489 = v113;
									v2490 = v112;
									v2491 = v115;
									v2492 = v116;
									v2493 = v117;
									v2494 = v118;
									v2495 = v119;
									v2496 = v120;
								}
								let v2497 = (v157 - v101);
								let v2498 = (v158 - v102);
								let v2499 = (v159 - v103);
								let v2500 = ((v2499 * v2488) + ((v2498 * v2489) + (v2497 * v2490)));
								let v2501 = (((v2497 * v2491) + (v2498 * v2492)) + (v2499 * v2493));
								let v2502 = (((v2497 * v2494) + (v2498 * v2495)) + (v2499 * v2496));
								var v2503 = 0u;
								if (max(max((abs(v2500) - v104), (abs(v2501) - v105)), (abs(v2502) - v106)) > 0f) {
									let v2504 = (((select(0u, 2u, (v2502 > v106)) | u32((v2502 < v109))) << 4u) | (((select(0u, 2u, (v2501 > v105)) | u32((v2501 < v108))) << 2u) | (select(0u, 2u, (v2500 > v104)) | u32((v2500 < v107)))));
									v2503 = v2504;
								}
								v2483 = v2503;
								v2484 = v2497;
								v2485 = v2498;
								v2486 = v2499;
								v2487 = false;
							}
							var v2505 = v2486;
							var v2506 = v2485;
							var v2507 = v2484;
							var v2508 = v2483;
							if v2487 {
								v2505 = (v159 - v103);
								v2506 = (v158 - v102);
								v2507 = (v157 - v101);
								v2508 = 0u;
							}
							let v2509 = (v2508 != 0u);
							var v2510 = 0u;
							var v2511 = false;
							var v2512 = 0u;
							var v2513 = u32();
							var v2514 = bool();
							loop {
								let v2515 = v2510;
								let v2516 = v2511;
								let v2517 = v2512;
								let v2518 = v151 + (v2515 * v150) * 2u;
								let v2519 = contacts_[v2518];
								let v2520 = bitcast<f32>(v2519.x);
								let v2521 = bitcast<f32>(v2519.y);
								let v2522 = bitcast<f32>(v2519.z);
								let v2523 = bitcast<f32>(v2519.w);
								let v2524 = contacts_[v2518 + 1u];
								var v2525 = v2517;
								var v2526 = v2516;
								if v2509 {
									var v2527 = v48;
									var v2528 = v47;
									var v2529 = v46;
									var v2530 = v55;
									var v2531 = v56;
									var v2532 = v57;
									var v2533 = v64;
									var v2534 = v65;
									var v2535 = v66;
									if v98 {
										v2527 = v114;
										v2528 = v113;
										v2529 = v112;
										v2530 = v115;
										v2531 = v116;
										v2532 = v117;
										v2533 = v118;
										v2534 = v119;
										v2535 = v120;
									}
									let v2536 = ((v2505 * v2527) + ((v2506 * v2528) + (v2507 * v2529)));
									let v2537 = (((v2507 * v2530) + (v2506 * v2531)) + (v2505 * v2532));
									let v2538 = (((v2507 * v2533) + (v2506 * v2534)) + (v2505 * v2535));
									var v2539 = v2508;
									var v2540 = v2516;
									var v2541 = v2517;
									var v2542 = u32();
									var v2543 = bool();
									loop {
										let v2544 = v2539;
										let v2545 = v2540;
										let v2546 = v2541;
										let v2547 = countTrailingZeros(v2544);
										let v2548 = select(0f, 1f, (v2547 < 2u));
										let v2549 = select(0f, 1f, ((v2547 & 30u) == 2u));
										let v2550 = select(0f, 1f, (v2547 > 3u));
										let v2551 = ((v2547 & 1u) == 0u);
										let v2552 = select((-v2550), v2550, v2551);
										let v2553 = select((-v2549), v2549, v2551);
										let v2554 = select((-v2548), v2548, v2551);
										let v2555 = ((v2522 * ((v2535 * v2552) + ((v2527 * v2554) + (v2532 * v2553)))) + ((v2520 * ((v2533 * v2552) + ((v2529 * v2554) + (v2530 * v2553)))) + (v2521 * ((v2534 * v2552) + ((v2528 * v2554) + (v2531 * v2553))))));
										let v2556 = ((v2555 < (-0.05f)) & (max(v2523, (((v84 * v2550) + ((v82 * v2548) + (v83 * v2549))) + ((v2538 * v2552) + ((v2536 * v2554) + (v2537 * v2553))))) < v96));
										let v2557 = select(v2546, v2524.w, v2556);
										let v2558 = select(v2545, true, v2556);
										let v2559 = ((v2544 + 4294967295u) & v2544);
										if (v2559 == 0u) {
											v2542 = v2557;
											v2543 = v2558;
											break;
										}
										else {
											v2539 = v2559;
											v2540 = v2558;
											v2541 = v2557;
											continue;
										}
									}
									v2525 = v2542;
									v2526 = v2543;
								}
								var v2560 = 0u;
								var v2561 = v2526;
								var v2562 = v2525;
								var v2563 = u32();
								var v2564 = bool();
								loop {
									let v2565 = v2560;
									let v2566 = v2561;
									let v2567 = v2562;
									let v2568 = v151 + (v2565 * v150) * 2u;
									let v2569 = contacts_[v2568];
									let v2570 = (((((v2520 * bitcast<f32>(v2569.x)) + (v2521 * bitcast<f32>(v2569.y))) + (v2522 * bitcast<f32>(v2569.z))) < (-0.05f)) & (max(v2523, bitcast<f32>(v2569.w)) < v96));
									let v2571 = select(v2567, v2524.w, v2570);
									let v2572 = select(v2566, true, v2570);
									let v2573 = (v2565 + 1u);
									if (v2573 == v148) {
										v2563 = v2571;
										v2564 = v2572;
										break;
									}
									else {
										v2560 = v2573;
										v2561 = v2572;
										v2562 = v2571;
										continue;
									}
								}
								let v2574 = (v2515 + 1u);
								if (v2574 == v148) {
									v2513 = v2563;
									v2514 = v2564;
									break;
								}
								else {
									v2510 = v2574;
									v2511 = v2564;
									v2512 = v2563;
									continue;
								}
							}
							var v2575 = v841;
							var v2576 = v842;
							var v2577 = v843;
							if v2514 {
								let v2578 = (v2513 & 4095u);
								let v2579 = v22 + v2578 * 27u;
								let v2580 = colliders_[v2579 + 22u];
								let v2581 = colliders_[v2579 + 23u];
								let v2582 = bitcast<f32>(v2581.y);
								let v2583 = bitcast<f32>(v2581.z);
								let v2584 = bitcast<f32>(v2581.w);
								let v2585 = colliders_[v2579 + 21u];
								let v2586 = bitcast<f32>(v2585.w);
								let v2587 = bitcast<f32>(v2580.x);
								let v2588 = bitcast<f32>(v2580.y);
								let v2589 = (v157 - v2586);
								let v2590 = (v158 - v2587);
								let v2591 = (v159 - v2588);
								let v2592 = (bitcast<f32>(v2580.z) + ((v2583 * v2591) - (v2584 * v2590)));
								let v2593 = (bitcast<f32>(v2580.w) + ((v2584 * v2589) - (v2582 * v2591)));
								let v2594 = (bitcast<f32>(v2581.x) + ((v2582 * v2590) - (v2583 * v2589)));
								let v2595 = colliders_[v2579 + 2u];
								var v2596 = 0f;
								var v2597 = 0f;
								var v2598 = 0f;
								if (!(bitcast<f32>(v2595.z) == 0f)) {
									let v2599 = colliders_[v2579 + 19u];
									let v2600 = bitcast<f32>(v2599.z);
									let v2601 = bitcast<f32>(v2599.w);
									let v2602 = colliders_[v2579 + 20u];
									let v2603 = bitcast<f32>(v2602.x);
									let v2604 = (((v2589 * v2600) + (v2590 * v2601)) + (v2591 * v2603));
									let v2605 = bitcast<f32>(v2602.y);
									let v2606 = bitcast<f32>(v2602.z);
									let v2607 = bitcast<f32>(v2602.w);
									let v2608 = (((v2589 * v2605) + (v2590 * v2606)) + (v2591 * v2607));
									let v2609 = colliders_[v2579 + 21u];
									let v2610 = bitcast<f32>(v2609.x);
									let v2611 = bitcast<f32>(v2609.y);
									let v2612 = bitcast<f32>(v2609.z);
									let v2613 = (((v2589 * v2610) + (v2590 * v2611)) + (v2591 * v2612));
									let v2614 = colliders_[v2579 + 2u];
									let v2615 = bitcast<f32>(v2614.w);
									let v2616 = colliders_[v2579];
									let v2617 = ((v2513 >> 12u) * 3u);
									let v2618 = v2616.z + v2617;
									let v2619 = pool_[v2618 * 4u];
									let v2620 = bitcast<f32>(v2619);
									let v2621 = pool_[v2618 * 4u + 1u];
									let v2622 = bitcast<f32>(v2621);
									let v2623 = pool_[v2618 * 4u + 2u];
									let v2624 = bitcast<f32>(v2623);
									let v2625 = pool_[v2618 * 4u + 4u];
									let v2626 = bitcast<f32>(v2625);
									let v2627 = pool_[v2618 * 4u + 5u];
									let v2628 = bitcast<f32>(v2627);
									let v2629 = pool_[v2618 * 4u + 6u];
									let v2630 = bitcast<f32>(v2629);
									let v2631 = pool_[v2618 * 4u + 8u];
									let v2632 = bitcast<f32>(v2631);
									let v2633 = pool_[v2618 * 4u + 9u];
									let v2634 = bitcast<f32>(v2633);
									let v2635 = pool_[v2618 * 4u + 10u];
									let v2636 = bitcast<f32>(v2635);
									var v2637 = v2620;
									var v2638 = v2622;
									var v2639 = v2624;
									var v2640 = v2626;
									var v2641 = v2628;
									var v2642 = v2630;
									var v2643 = v2632;
									var v2644 = v2634;
									var v2645 = v2636;
									if (!(v2615 == 0f)) {
										let v2646 = colliders_[v2579 + 2u];
										let v2647 = v2646.x + v2617;
										let v2648 = pool_[v2647 * 4u];
										let v2649 = pool_[v2647 * 4u + 1u];
										let v2650 = pool_[v2647 * 4u + 2u];
										let v2651 = pool_[v2647 * 4u + 4u];
										let v2652 = pool_[v2647 * 4u + 5u];
										let v2653 = pool_[v2647 * 4u + 6u];
										let v2654 = pool_[v2647 * 4u + 8u];
										let v2655 = pool_[v2647 * 4u + 9u];
										let v2656 = pool_[v2647 * 4u + 10u];
										v2637 = (v2620 - (v2615 * bitcast<f32>(v2648)));
										v2638 = (v2622 - (v2615 * bitcast<f32>(v2649)));
										v2639 = (v2624 - (v2615 * bitcast<f32>(v2650)));
										v2640 = (v2626 - (v2615 * bitcast<f32>(v2651)));
										v2641 = (v2628 - (v2615 * bitcast<f32>(v2652)));
										v2642 = (v2630 - (v2615 * bitcast<f32>(v2653)));
										v2643 = (v2632 - (v2615 * bitcast<f32>(v2654)));
										v2644 = (v2634 - (v2615 * bitcast<f32>(v2655)));
										v2645 = (v2636 - (v2615 * bitcast<f32>(v2656)));
									}
									let v2657 = colliders_[v2579 + 7u];
									let v2658 = colliders_[v2579 + 8u];
									let v2659 = colliders_[v2579 + 9u];
									let v2660 = (((v2604 * bitcast<f32>(v2657.y)) + (v2608 * bitcast<f32>(v2658.x))) + (v2613 * bitcast<f32>(v2658.w)));
									let v2661 = (((v2604 * bitcast<f32>(v2657.z)) + (v2608 * bitcast<f32>(v2658.y))) + (v2613 * bitcast<f32>(v2659.x)));
									let v2662 = (((v2604 * bitcast<f32>(v2657.w)) + (v2608 * bitcast<f32>(v2658.z))) + (v2613 * bitcast<f32>(v2659.y)));
									let v2663 = (v2640 - v2637);
									let v2664 = (v2641 - v2638);
									let v2665 = (v2642 - v2639);
									let v2666 = (v2643 - v2637);
									let v2667 = (v2644 - v2638);
									let v2668 = (v2645 - v2639);
									let v2669 = ((v2664 * v2668) - (v2665 * v2667));
									let v2670 = ((v2665 * v2666) - (v2663 * v2668));
									let v2671 = ((v2663 * v2667) - (v2664 * v2666));
									let v2672 = (v2637 - v2660);
									let v2673 = (v2638 - v2661);
									let v2674 = (v2639 - v2662);
									let v2675 = (v2640 - v2660);
									let v2676 = (v2641 - v2661);
									let v2677 = (v2642 - v2662);
									let v2678 = (v2643 - v2660);
									let v2679 = (v2644 - v2661);
									let v2680 = (v2645 - v2662);
									let v2681 = max(((v2671 * ((v2675 * v2679) - (v2678 * v2676))) + ((v2669 * ((v2676 * v2680) - (v2679 * v2677))) + (v2670 * ((v2678 * v2677) - (v2675 * v2680))))), 1e-30f);
									let v2682 = max(((v2671 * ((v2678 * v2673) - (v2672 * v2679))) + ((v2669 * ((v2679 * v2674) - (v2673 * v2680))) + (v2670 * ((v2672 * v2680) - (v2678 * v2674))))), 1e-30f);
									let v2683 = max(((v2671 * ((v2672 * v2676) - (v2675 * v2673))) + ((v2669 * ((v2673 * v2677) - (v2676 * v2674))) + (v2670 * ((v2675 * v2674) - (v2672 * v2677))))), 1e-30f);
									let v2684 = (1f / (v2683 + (v2681 + v2682)));
									let v2685 = (v2681 * v2684);
									let v2686 = (v2682 * v2684);
									let v2687 = (v2683 * v2684);
									let v2688 = colliders_[v2579 + 2u];
									let v2689 = v2688.x + v2617;
									let v2690 = pool_[v2689 * 4u];
									let v2691 = pool_[v2689 * 4u + 1u];
									let v2692 = pool_[v2689 * 4u + 2u];
									let v2693 = pool_[v2689 * 4u + 4u];
									let v2694 = pool_[v2689 * 4u + 5u];
									let v2695 = pool_[v2689 * 4u + 6u];
									let v2696 = pool_[v2689 * 4u + 8u];
									let v2697 = pool_[v2689 * 4u + 9u];
									let v2698 = pool_[v2689 * 4u + 10u];
									let v2699 = ((bitcast<f32>(v2696) * v2687) + ((bitcast<f32>(v2690) * v2685) + (bitcast<f32>(v2693) * v2686)));
									let v2700 = ((bitcast<f32>(v2697) * v2687) + ((bitcast<f32>(v2691) * v2685) + (bitcast<f32>(v2694) * v2686)));
									let v2701 = ((bitcast<f32>(v2698) * v2687) + ((bitcast<f32>(v2692) * v2685) + (bitcast<f32>(v2695) * v2686)));
									let v2702 = colliders_[v2579 + 5u];
									let v2703 = colliders_[v2579 + 6u];
									let v2704 = (((bitcast<f32>(v2702.x) * v2699) + (bitcast<f32>(v2702.w) * v2700)) + (v2701 * bitcast<f32>(v2703.z)));
									let v2705 = (((bitcast<f32>(v2702.y) * v2699) + (bitcast<f32>(v2703.x) * v2700)) + (v2701 * bitcast<f32>(v2703.w)));
									let v2706 = (((bitcast<f32>(v2702.z) * v2699) + (bitcast<f32>(v2703.y) * v2700)) + (v2701 * bitcast<f32>(v2657.x)));
									v2596 = (((v2603 * v2704) + (v2607 * v2705)) + (v2612 * v2706));
									v2597 = (((v2601 * v2704) + (v2606 * v2705)) + (v2611 * v2706));
									v2598 = (((v2600 * v2704) + (v2605 * v2705)) + (v2610 * v2706));
								}
								let v2707 = (v2592 + v2598);
								let v2708 = (v2593 + v2597);
								let v2709 = (v2594 + v2596);
								let v2710 = (v843 - v2707);
								let v2711 = (v842 - v2708);
								let v2712 = (v841 - v2709);
								let v2713 = (((v2712 * ((v121 * (v844 - v159)) - v2709)) + ((v2710 * ((v121 * (v846 - v157)) - v2707)) + (v2711 * ((v121 * (v845 - v158)) - v2708)))) / ((((v2710 * v2710) + (v2711 * v2711)) + (v2712 * v2712)) + 1e-20f));
								let v2714 = (min(max(v2713, 0f), 1f) + (-1f));
								let v2715 = (v2710 * v2714);
								let v2716 = (v2711 * v2714);
								let v2717 = (v2712 * v2714);
								let v2718 = (v843 + v2715);
								let v2719 = (v842 + v2716);
								let v2720 = (v841 + v2717);
								let v2721 = ((v2717 * v2717) + ((v2715 * v2715) + (v2716 * v2716)));
								if (!(v2721 == 0f)) {
									let v2722 = (v166 * v2715);
									let v2723 = (v166 * v2716);
									let v2724 = (v166 * v2717);
									let v2725 = colliders_[v2579 + 24u];
									let v2726 = bitcast<f32>(v2725.z);
									if (!(v2726 == 0f)) {
										if (!(((v2724 * v2724) + ((v2722 * v2722) + (v2723 * v2723))) == 0f)) {
											let v2727 = (v846 - v2586);
											let v2728 = (v845 - v2587);
											let v2729 = (v844 - v2588);
											let v2730 = (1f / v2726);
											let v2731 = (((v2729 * v2723) - (v2728 * v2724)) * v2730);
											let v2732 = (((v2727 * v2724) - (v2729 * v2722)) * v2730);
											let v2733 = (((v2728 * v2722) - (v2727 * v2723)) * v2730);
											let v2734 = v27 * 2u + v2578 * 31u;
											let v2735 = wide_from_float(min(max((v2722 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2736 = u32(atomicAdd(&impulse_sums_[v2734 * 2u], u32(v2735.x)));
											let v2737 = (u32((v2736 > (v2735.x ^ 4294967295u))) + vec2u(v2735.y >> 0u, 0u).x);
											if (v2737 != 0u) {
												atomicAdd(&impulse_sums_[v2734 * 2u + 1u], u32(v2737));
											}
											let v2738 = wide_from_float(min(max((v2723 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2739 = u32(atomicAdd(&impulse_sums_[v2734 * 2u + 2u], u32(v2738.x)));
											let v2740 = (u32((v2739 > (v2738.x ^ 4294967295u))) + vec2u(v2738.y >> 0u, 0u).x);
											if (v2740 != 0u) {
												atomicAdd(&impulse_sums_[v2734 * 2u + 3u], u32(v2740));
											}
											let v2741 = wide_from_float(min(max((v2724 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2742 = u32(atomicAdd(&impulse_sums_[v2734 * 2u + 4u], u32(v2741.x)));
											let v2743 = (u32((v2742 > (v2741.x ^ 4294967295u))) + vec2u(v2741.y >> 0u, 0u).x);
											if (v2743 != 0u) {
												atomicAdd(&impulse_sums_[v2734 * 2u + 5u], u32(v2743));
											}
											let v2744 = wide_from_float(min(max((v2731 * 16777216f), (-1e+15f)), 1e+15f));
											let v2745 = u32(atomicAdd(&impulse_sums_[v2734 * 2u + 6u], u32(v2744.x)));
											let v2746 = (u32((v2745 > (v2744.x ^ 4294967295u))) + vec2u(v2744.y >> 0u, 0u).x);
											if (v2746 != 0u) {
												atomicAdd(&impulse_sums_[v2734 * 2u + 7u], u32(v2746));
											}
											let v2747 = wide_from_float(min(max((v2732 * 16777216f), (-1e+15f)), 1e+15f));
											let v2748 = u32(atomicAdd(&impulse_sums_[v2734 * 2u + 8u], u32(v2747.x)));
											let v2749 = (u32((v2748 > (v2747.x ^ 4294967295u))) + vec2u(v2747.y >> 0u, 0u).x);
											if (v2749 != 0u) {
												atomicAdd(&impulse_sums_[v2734 * 2u + 9u], u32(v2749));
											}
											let v2750 = wide_from_float(min(max((v2733 * 16777216f), (-1e+15f)), 1e+15f));
											let v2751 = u32(atomicAdd(&impulse_sums_[v2734 * 2u + 10u], u32(v2750.x)));
											let v2752 = (u32((v2751 > (v2750.x ^ 4294967295u))) + vec2u(v2750.y >> 0u, 0u).x);
											if (v2752 != 0u) {
												atomicAdd(&impulse_sums_[v2734 * 2u + 11u], u32(v2752));
											}
										}
									}
									let v2753 = inverseSqrt((v2721 + 1e-30f));
									let v2754 = colliders_[v2579 + 24u];
									if (v2754.w != 4294967295u) {
										let v2755 = (v2717 * v2753);
										let v2756 = (v2716 * v2753);
										let v2757 = (v2715 * v2753);
										let v2758 = v24 * 2u + v2754.w * 77u;
										let v2759 = bodies_[v2758 + 4u];
										let v2760 = bodies_[v2758 + 5u];
										let v2761 = (v846 - bitcast<f32>(v2759.y));
										let v2762 = (v845 - bitcast<f32>(v2760.x));
										let v2763 = (v844 - bitcast<f32>(v2760.y));
										let v2764 = ((v2755 * v2762) - (v2756 * v2763));
										let v2765 = ((v2757 * v2763) - (v2755 * v2761));
										let v2766 = ((v2756 * v2761) - (v2757 * v2762));
										let v2767 = bodies_[v2758 + 66u];
										let v2768 = bodies_[v2758 + 67u];
										let v2769 = bodies_[v2758 + 68u];
										let v2770 = bodies_[v2758 + 69u];
										let v2771 = bodies_[v2758 + 70u];
										let v2772 = ((v2764 * (((bitcast<f32>(v2767.y) * v2764) + (v2765 * bitcast<f32>(v2769.x))) + (v2766 * bitcast<f32>(v2770.y)))) + (v2765 * (((bitcast<f32>(v2768.x) * v2764) + (v2765 * bitcast<f32>(v2769.y))) + (v2766 * bitcast<f32>(v2771.x)))));
										let v2773 = v27 * 2u + v2578 * 31u;
										let v2774 = ((v166 * (bitcast<f32>(v2767.x) + (v2772 + (v2766 * (((v2764 * bitcast<f32>(v2768.y)) + (v2765 * bitcast<f32>(v2770.x))) + (v2766 * bitcast<f32>(v2771.y))))))) * 16777216f);
										let v2775 = wide_from_float(min(max(v2774, (-1e+15f)), 1e+15f));
										let v2776 = u32(atomicAdd(&impulse_sums_[v2773 * 2u + 12u], u32(v2775.x)));
										let v2777 = (u32((v2776 > (v2775.x ^ 4294967295u))) + vec2u(v2775.y >> 0u, 0u).x);
										if (v2777 != 0u) {
											atomicAdd(&impulse_sums_[v2773 * 2u + 13u], u32(v2777));
										}
									}
								}
								v2575 = v2720;
								v2576 = v2719;
								v2577 = v2718;
							}
							v2480 = v2575;
							v2481 = v2576;
							v2482 = v2577;
						}
						v2476 = v2482;
						v2477 = v2481;
						v2478 = v2480;
					}
					point_[v155] = vec4u(bitcast<u32>(v846), bitcast<u32>(v845), bitcast<u32>(v844), v156.w);
					motion_[v160] = vec4u(bitcast<u32>(v2476), bitcast<u32>(v2477), bitcast<u32>(v2478), v161.w);
					if v122 {
						let v2778 = state_[v7];
						if (v143 < v2778.x) {
							var v2779 = true;
							if v380 {
								var v2780 = 2.5f;
								var v2781 = false;
								if v11 {
									v2780 = 3.2f;
									v2781 = ((materials_[v165 + 4u].x == 0u) & (materials_[v165 + 4u].w != 2u));
								}
								let v2782 = (!v2781);
								let v2783 = point_[v155];
								let v2784 = bitcast<f32>(v2783.x);
								let v2785 = bitcast<f32>(v2783.y);
								let v2786 = bitcast<f32>(v2783.z);
								let v2787 = (v23 * v2780);
								let v2788 = (v2787 * v2787);
								let v2789 = max(max((v87 - v2784), ((v2784 - v90) + 0f)), 0f);
								let v2790 = max(max((v88 - v2785), ((v2785 - v91) + 0f)), 0f);
								let v2791 = max(max((v89 - v2786), ((v2786 - v92) + 0f)), 0f);
								let v2792 = (((v2789 * v2789) + (v2790 * v2790)) + (v2791 * v2791));
								let v2793 = (!(v2792 >= v2788));
								let v2794 = sqrt(v2792);
								var v2795 = 0u;
								var v2796 = 3e+38f;
								var v2797 = 0u;
								var v2798 = v2787;
								var v2799 = 0u;
								var v2800 = f32();
								var v2801 = u32();
								var v2802 = f32();
								var v2803 = f32();
								loop {
									let v2804 = v2795;
									let v2805 = v2796;
									let v2806 = v2797;
									let v2807 = v2798;
									let v2808 = v2799;
									var v2809 = v2805;
									var v2810 = v2806;
									var v2811 = v2807;
									var v2812 = 0u;
									var v2813 = 3e+38f;
									if v86 {
										var v2814 = v2794;
										var v2815 = 0u;
										var v2816 = v2807;
										var v2817 = v2806;
										var v2818 = v2805;
										if v2793 {
											let v2819 = collider_bvh_[v93];
											let v2820 = collider_bvh_[v93 + 1u];
											let v2821 = max(max((bitcast<f32>(v2819.x) - v2784), ((v2784 - bitcast<f32>(v2820.x)) + 0f)), 0f);
											let v2822 = max(max((bitcast<f32>(v2819.y) - v2785), ((v2785 - bitcast<f32>(v2820.y)) + 0f)), 0f);
											let v2823 = max(max((bitcast<f32>(v2819.z) - v2786), ((v2786 - bitcast<f32>(v2820.z)) + 0f)), 0f);
											let v2824 = (v2808 == 0u);
											var v2825 = v2805;
											var v2826 = v2806;
											var v2827 = v2807;
											var v2828 = 0u;
											var v2829 = (((v2821 * v2821) + (v2822 * v2822)) + (v2823 * v2823));
											var v2830 = (v2820.w | (v2819.w << 3u));
											var v2831 = 3e+38f;
											var v2832 = 0u;
											var v2833 = f32();
											var v2834 = u32();
											var v2835 = f32();
											var v2836 = u32();
											var v2837 = f32();
											loop {
												let v2838 = v2825;
												let v2839 = v2826;
												let v2840 = v2827;
												let v2841 = v2828;
												let v2842 = v2829;
												let v2843 = v2830;
												let v2844 = v2831;
												let v2845 = v2832;
												let v2846 = (v2842 < v2788);
												let v2847 = (v2843 & 7u);
												var v2848 = v2842;
												var v2849 = v2843;
												var v2850 = v2844;
												var v2851 = v2845;
												var v2852 = v2846;
												var v2853 = v2847;
												if (v2846 & (v2847 == 0u)) {
													var v2854 = v2845;
													var v2855 = v2844;
													var v2856 = v2843;
													var v2857 = f32();
													var v2858 = u32();
													var v2859 = bool();
													var v2860 = u32();
													var v2861 = u32();
													var v2862 = f32();
													loop {
														let v2863 = v2854;
														let v2864 = v2855;
														let v2865 = v2856;
														let v2866 = v93 + (v2865 >> 3u) * 2u;
														let v2867 = collider_bvh_[v2866];
														let v2868 = collider_bvh_[v2866 + 1u];
														let v2869 = (v2868.w | (v2867.w << 3u));
														let v2870 = max(max((bitcast<f32>(v2867.x) - v2784), ((v2784 - bitcast<f32>(v2868.x)) + 0f)), 0f);
														let v2871 = max(max((bitcast<f32>(v2867.y) - v2785), ((v2785 - bitcast<f32>(v2868.y)) + 0f)), 0f);
														let v2872 = max(max((bitcast<f32>(v2867.z) - v2786), ((v2786 - bitcast<f32>(v2868.z)) + 0f)), 0f);
														let v2873 = (((v2870 * v2870) + (v2871 * v2871)) + (v2872 * v2872));
														let v2874 = collider_bvh_[v2866 + 2u];
														let v2875 = collider_bvh_[v2866 + 3u];
														let v2876 = (v2875.w | (v2874.w << 3u));
														let v2877 = max(max((bitcast<f32>(v2874.x) - v2784), ((v2784 - bitcast<f32>(v2875.x)) + 0f)), 0f);
														let v2878 = max(max((bitcast<f32>(v2874.y) - v2785), ((v2785 - bitcast<f32>(v2875.y)) + 0f)), 0f);
														let v2879 = max(max((bitcast<f32>(v2874.z) - v2786), ((v2786 - bitcast<f32>(v2875.z)) + 0f)), 0f);
														let v2880 = (((v2877 * v2877) + (v2878 * v2878)) + (v2879 * v2879));
														let v2881 = (v2873 <= v2880);
														let v2882 = select(v2873, v2880, v2881);
														let v2883 = select(v2876, v2869, v2881);
														let v2884 = select(v2880, v2873, v2881);
														var v2885 = f32();
														var v2886 = true;
														if (!(v2882 < v2788)) {
															v2885 = min(v2882, v2864);
															v2886 = false;
														}
														var v2887 = v2885;
														var v2888 = v2863;
														if v2886 {
															stack[v2863 * 2u] = select(v2869, v2876, v2881);
															stack[v2863 * 2u + 1u] = bitcast<u32>(v2882);
															v2887 = v2864;
															v2888 = (v2863 + 1u);
														}
														let v2889 = (v2884 < v2788);
														let v2890 = (v2883 & 7u);
														if (!(v2889 & (v2890 == 0u))) {
															v2857 = v2887;
															v2858 = v2888;
															v2859 = v2889;
															v2860 = v2890;
															v2861 = v2883;
															v2862 = v2884;
															break;
														}
														else {
															v2854 = v2888;
															v2855 = v2887;
															v2856 = v2883;
															continue;
														}
													}
													v2848 = v2862;
													v2849 = v2861;
													v2850 = v2857;
													v2851 = v2858;
													v2852 = v2859;
													v2853 = v2860;
												}
												var v2891 = f32();
												var v2892 = true;
												if (!v2852) {
													v2891 = min(v2848, v2850);
													v2892 = false;
												}
												var v2893 = v2838;
												var v2894 = v2839;
												var v2895 = v2840;
												var v2896 = v2841;
												var v2897 = v2891;
												if v2892 {
													var v2898 = v2841;
													var v2899 = v2840;
													var v2900 = v2839;
													var v2901 = v2838;
													if (v2853 != 0u) {
														let v2902 = (v2849 >> 3u);
														var v2903 = 0u;
														var v2904 = v2841;
														var v2905 = v2840;
														var v2906 = v2839;
														var v2907 = v2838;
														var v2908 = f32();
														var v2909 = u32();
														var v2910 = f32();
														var v2911 = u32();
														loop {
															let v2912 = v2903;
															let v2913 = v2904;
															let v2914 = v2905;
															let v2915 = v2906;
															let v2916 = v2907;
															let v2917 = (v2912 + v2902);
															let v2918 = v22 + v2917 * 27u;
															let v2919 = colliders_[v2918 + 4u];
															var v2920 = f32();
															var v2921 = u32();
															var v2922 = f32();
															var v2923 = true;
															if (v2919.x != 5u) {
																var v2924 = v2914;
																var v2925 = v2915;
																var v2926 = v2916;
																if v2824 {
																	let v2927 = colliders_[v2918 + 21u];
																	let v2928 = colliders_[v2918 + 22u];
																	let v2929 = (v2784 - bitcast<f32>(v2927.w));
																	let v2930 = (v2785 - bitcast<f32>(v2928.x));
																	let v2931 = (v2786 - bitcast<f32>(v2928.y));
																	let v2932 = colliders_[v2918 + 19u];
																	let v2933 = bitcast<f32>(v2932.z);
																	let v2934 = bitcast<f32>(v2932.w);
																	let v2935 = colliders_[v2918 + 20u];
																	let v2936 = bitcast<f32>(v2935.x);
																	let v2937 = (((v2929 * v2933) + (v2930 * v2934)) + (v2931 * v2936));
																	let v2938 = bitcast<f32>(v2935.y);
																	let v2939 = bitcast<f32>(v2935.z);
																	let v2940 = bitcast<f32>(v2935.w);
																	let v2941 = (((v2929 * v2938) + (v2930 * v2939)) + (v2931 * v2940));
																	let v2942 = bitcast<f32>(v2927.x);
																	let v2943 = bitcast<f32>(v2927.y);
																	let v2944 = bitcast<f32>(v2927.z);
																	let v2945 = (((v2929 * v2942) + (v2930 * v2943)) + (v2931 * v2944));
																	let v2946 = colliders_[v2918 + 4u];
																	let v2947 = bitcast<f32>(v2946.y);
																	let v2948 = bitcast<f32>(v2946.z);
																	let v2949 = bitcast<f32>(v2946.w);
																	var v2950 = f32();
																	var v2951 = f32();
																	var v2952 = f32();
																	var v2953 = f32();
																	var v2954 = false;
																	var v2955 = true;
																	if (i32(v2919.x) >= i32(2u)) {
																		var v2956 = f32();
																		var v2957 = f32();
																		var v2958 = f32();
																		var v2959 = f32();
																		var v2960 = false;
																		var v2961 = true;
																		if (i32(v2919.x) >= i32(3u)) {
																			var v2962 = f32();
																			var v2963 = f32();
																			var v2964 = f32();
																			var v2965 = f32();
																			var v2966 = true;
																			if (v2919.x == 3u) {
																				let v2967 = (v2941 - min(max(v2941, (v2947 - v2948)), (v2948 - v2947)));
																				let v2968 = sqrt(((v2945 * v2945) + ((v2937 * v2937) + (v2967 * v2967))));
																				let v2969 = (v2968 > 1e-12f);
																				let v2970 = (1f / v2968);
																				v2962 = select(0f, (v2945 * v2970), v2969);
																				v2963 = select(1f, (v2967 * v2970), v2969);
																				v2964 = select(0f, (v2937 * v2970), v2969);
																				v2965 = (v2968 - v2947);
																				v2966 = false;
																			}
																			v2956 = v2962;
																			v2957 = v2963;
																			v2958 = v2964;
																			v2959 = v2965;
																			v2960 = v2966;
																			v2961 = false;
																		}
																		var v2971 = v2956;
																		var v2972 = v2957;
																		var v2973 = v2958;
																		var v2974 = v2959;
																		if v2961 {
																			let v2975 = sqrt(((v2937 * v2937) + (v2945 * v2945)));
																			var v2976 = 1f;
																			var v2977 = 0f;
																			if (v2975 > 1e-12f) {
																				v2976 = (v2937 / v2975);
																				v2977 = (v2945 / v2975);
																			}
																			let v2978 = select(1f, (-1f), (v2941 < 0f));
																			let v2979 = (abs(v2975) - v2947);
																			let v2980 = (abs(v2941) - v2948);
																			let v2981 = max(v2979, 0f);
																			let v2982 = max(v2980, 0f);
																			let v2983 = sqrt(((v2982 * v2982) + (v2981 * v2981)));
																			var v2984 = f32();
																			var v2985 = f32();
																			var v2986 = f32();
																			var v2987 = true;
																			if (!(v2983 > 1e-12f)) {
																				var v2988 = v2978;
																				var v2989 = 0f;
																				var v2990 = v2980;
																				if ((!(v2980 >= (-1e+30f))) | (!(v2980 >= v2979))) {
																					let v2991 = (!(v2979 >= (-1e+30f)));
																					v2988 = 0f;
																					v2989 = select(1f, 0f, v2991);
																					v2990 = select(v2979, (-1e+30f), v2991);
																				}
																				v2984 = v2988;
																				v2985 = v2989;
																				v2986 = v2990;
																				v2987 = false;
																			}
																			var v2992 = v2986;
																			var v2993 = v2985;
																			var v2994 = v2984;
																			if v2987 {
																				let v2995 = (1f / v2983);
																				v2992 = v2983;
																				v2993 = (v2981 * v2995);
																				v2994 = ((v2978 * v2982) * v2995);
																			}
																			v2971 = ((v2977 * v2993) + 0f);
																			v2972 = ((v2993 * 0f) + v2994);
																			v2973 = ((v2976 * v2993) + 0f);
																			v2974 = v2992;
																		}
																		v2950 = v2971;
																		v2951 = v2972;
																		v2952 = v2973;
																		v2953 = v2974;
																		v2954 = v2960;
																		v2955 = false;
																	}
																	var v2996 = v2950;
																	var v2997 = v2951;
																	var v2998 = v2952;
																	var v2999 = v2953;
																	var v3000 = false;
																	var v3001 = v2954;
																	if v2955 {
																		var v3002 = f32();
																		var v3003 = f32();
																		var v3004 = f32();
																		var v3005 = f32();
																		var v3006 = true;
																		if (i32(v2919.x) >= i32(1u)) {
																			let v3007 = select(1f, (-1f), (v2937 < 0f));
																			let v3008 = select(1f, (-1f), (v2941 < 0f));
																			let v3009 = select(1f, (-1f), (v2945 < 0f));
																			let v3010 = (abs(v2937) - v2947);
																			let v3011 = (abs(v2941) - v2948);
																			let v3012 = (abs(v2945) - v2949);
																			let v3013 = max(v3010, 0f);
																			let v3014 = max(v3011, 0f);
																			let v3015 = max(v3012, 0f);
																			let v3016 = sqrt((((v3013 * v3013) + (v3014 * v3014)) + (v3015 * v3015)));
																			var v3017 = f32();
																			var v3018 = f32();
																			var v3019 = f32();
																			var v3020 = f32();
																			var v3021 = true;
																			if (!(v3016 > 1e-12f)) {
																				var v3022 = 0f;
																				var v3023 = v3008;
																				var v3024 = 0f;
																				var v3025 = v3011;
																				if select((!(v3011 >= v3012)), true, (!(v3011 >= v3010))) {
																					let v3026 = (!(v3010 >= v3012));
																					v3022 = select(0f, v3009, v3026);
																					v3023 = 0f;
																					v3024 = select(v3007, 0f, v3026);
																					v3025 = select(v3010, v3012, v3026);
																				}
																				v3017 = v3022;
																				v3018 = v3023;
																				v3019 = v3024;
																				v3020 = v3025;
																				v3021 = false;
																			}
																			var v3027 = v3017;
																			var v3028 = v3018;
																			var v3029 = v3019;
																			var v3030 = v3020;
																			if v3021 {
																				let v3031 = (1f / v3016);
																				v3027 = ((v3009 * v3015) * v3031);
																				v3028 = ((v3008 * v3014) * v3031);
																				v3029 = ((v3007 * v3013) * v3031);
																				v3030 = v3016;
																			}
																			v3002 = v3027;
																			v3003 = v3028;
																			v3004 = v3029;
																			v3005 = v3030;
																			v3006 = false;
																		}
																		var v3032 = false;
																		var v3033 = v2954;
																		if v3006 {
																			v3032 = true;
																			v3033 = (v2919.x != 0u);
																		}
																		v2996 = v3002;
																		v2997 = v3003;
																		v2998 = v3004;
																		v2999 = v3005;
																		v3000 = v3032;
																		v3001 = v3033;
																	}
																	var v3034 = v2996;
																	var v3035 = v2997;
																	var v3036 = v2998;
																	var v3037 = v2999;
																	var v3038 = v3000;
																	if v3001 {
																		v3034 = v2949;
																		v3035 = v2948;
																		v3036 = v2947;
																		v3037 = (((v2937 * v2947) + (v2941 * v2948)) + (v2945 * v2949));
																		v3038 = false;
																	}
																	var v3039 = v3037;
																	var v3040 = v3036;
																	var v3041 = v3035;
																	var v3042 = v3034;
																	if v3038 {
																		let v3043 = sqrt((((v2937 * v2937) + (v2941 * v2941)) + (v2945 * v2945)));
																		let v3044 = (v3043 > 1e-12f);
																		let v3045 = (1f / v3043);
																		v3039 = (v3043 - v2947);
																		v3040 = select(0f, (v2937 * v3045), v3044);
																		v3041 = select(1f, (v2941 * v3045), v3044);
																		v3042 = select(0f, (v2945 * v3045), v3044);
																	}
																	var v3046 = v2915;
																	if (v3039 < v2787) {
																		var v3047 = 0f;
																		var v3048 = 0f;
																		var v3049 = 0f;
																		if v2781 {
																			let v3050 = inverseSqrt(max(v3039, 1e-09f));
																			let v3051 = inverseSqrt(max((v2947 + v3039), 1e-09f));
																			var v3052 = false;
																			var v3053 = true;
																			if (i32(v2919.x) >= i32(4u)) {
																				v3052 = (v2919.x != 4u);
																				v3053 = false;
																			}
																			var v3054 = false;
																			var v3055 = v3052;
																			if v3053 {
																				v3054 = true;
																				v3055 = (v2919.x != 1u);
																			}
																			var v3056 = 0f;
																			var v3057 = 0f;
																			var v3058 = 0f;
																			var v3059 = v3054;
																			if v3055 {
																				let v3060 = (v3041 * 0f);
																				let v3061 = (v3060 - v3042);
																				let v3062 = ((v3042 * 0f) - (v3040 * 0f));
																				let v3063 = (v3040 - v3060);
																				let v3064 = inverseSqrt((((v3063 * v3063) + ((v3061 * v3061) + (v3062 * v3062))) + 1e-30f));
																				let v3065 = (v3061 * v3064);
																				let v3066 = (v3062 * v3064);
																				let v3067 = (v3063 * v3064);
																				var v3068 = f32();
																				var v3069 = f32();
																				var v3070 = f32();
																				var v3071 = true;
																				if (!((v2919.x != 0u) & (v3041 == 0f))) {
																					var v3072 = f32();
																					var v3073 = f32();
																					var v3074 = f32();
																					var v3075 = true;
																					if (v2919.x != 2u) {
																						v3072 = (v3042 * v3051);
																						v3073 = (v3041 * v3051);
																						v3074 = (v3040 * v3051);
																						v3075 = false;
																					}
																					var v3076 = v3072;
																					var v3077 = v3073;
																					var v3078 = v3074;
																					if v3075 {
																						v3076 = (v3050 * ((v3040 * v3066) - (v3041 * v3065)));
																						v3077 = (v3050 * ((v3042 * v3065) - (v3040 * v3067)));
																						v3078 = (v3050 * ((v3041 * v3067) - (v3042 * v3066)));
																					}
																					v3068 = v3076;
																					v3069 = v3077;
																					v3070 = v3078;
																					v3071 = false;
																				}
																				var v3079 = v3068;
																				var v3080 = v3069;
																				var v3081 = v3070;
																				if v3071 {
																					v3079 = (v3051 * v3067);
																					v3080 = (v3051 * v3066);
																					v3081 = (v3051 * v3065);
																				}
																				v3056 = v3079;
																				v3057 = v3080;
																				v3058 = v3081;
																				v3059 = false;
																			}
																			var v3082 = v3056;
																			var v3083 = v3057;
																			var v3084 = v3058;
																			if v3059 {
																				let v3085 = select(0f, 1f, (v3040 == 0f));
																				let v3086 = select(0f, 1f, (v3041 == 0f));
																				let v3087 = select(0f, 1f, (v3042 == 0f));
																				let v3088 = ((v3085 + v3086) + v3087);
																				var v3089 = f32();
																				var v3090 = f32();
																				var v3091 = f32();
																				var v3092 = true;
																				if (!(v3088 == 0f)) {
																					var v3093 = 0f;
																					var v3094 = 0f;
																					var v3095 = 0f;
																					if (v3088 == 1f) {
																						v3093 = (((v3040 * v3086) - (v3041 * v3085)) * v3050);
																						v3094 = (((v3042 * v3085) - (v3040 * v3087)) * v3050);
																						v3095 = (((v3041 * v3087) - (v3042 * v3086)) * v3050);
																					}
																					v3089 = v3093;
																					v3090 = v3094;
																					v3091 = v3095;
																					v3092 = false;
																				}
																				var v3096 = v3089;
																				var v3097 = v3090;
																				var v3098 = v3091;
																				if v3092 {
																					v3096 = (v3042 * v3050);
																					v3097 = (v3041 * v3050);
																					v3098 = (v3040 * v3050);
																				}
																				v3082 = v3096;
																				v3083 = v3097;
																				v3084 = v3098;
																			}
																			v3047 = v3082;
																			v3048 = v3083;
																			v3049 = v3084;
																		}
																		var v3099 = v3039;
																		var v3100 = true;
																		if v2781 {
																			let v3101 = colliders_[v2918 + 25u];
																			var v3102 = f32();
																			var v3103 = false;
																			if (!(bitcast<f32>(v3101.y) > 0f)) {
																				let v3104 = colliders_[v2918 + 26u];
																				let v3105 = (v123 * bitcast<f32>(v3104.y));
																				let v3106 = (v123 * bitcast<f32>(v3104.z));
																				let v3107 = (v123 * bitcast<f32>(v3104.w));
																				let v3108 = select((v3107 * 1e+06f), v3107, v124);
																				v3102 = (v3039 + (v29 * min((((((v3105 + v3106) + v3108) * 0.7853982f) / (((v3105 * v3108) + ((v3105 * v3106) + (v3106 * v3108))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3103 = true;
																			}
																			v3099 = v3102;
																			v3100 = v3103;
																		}
																		var v3109 = v2915;
																		if v3100 {
																			let v3110 = (((v2933 * v3040) + (v2938 * v3041)) + (v2942 * v3042));
																			let v3111 = (((v2934 * v3040) + (v2939 * v3041)) + (v2943 * v3042));
																			let v3112 = (((v2936 * v3040) + (v2940 * v3041)) + (v2944 * v3042));
																			let v3113 = (((v2933 * v3049) + (v2938 * v3048)) + (v2942 * v3047));
																			let v3114 = (((v2934 * v3049) + (v2939 * v3048)) + (v2943 * v3047));
																			let v3115 = (((v2936 * v3049) + (v2940 * v3048)) + (v2944 * v3047));
																			var v3116 = 0u;
																			var v3117 = true;
																			if (v2915 != 0u) {
																				let v3118 = (v3110 * v3099);
																				let v3119 = (v3111 * v3099);
																				let v3120 = (v3112 * v3099);
																				let v3121 = (!(v2781 & (((v3115 * v3115) + ((v3113 * v3113) + (v3114 * v3114))) == 0f)));
																				var v3122 = 0u;
																				var v3123 = bool();
																				var v3124 = u32();
																				loop {
																					let v3125 = v3122;
																					let v3126 = v3125 * 2u;
																					let v3127 = stack[v3126 * 4u + 67u];
																					let v3128 = bitcast<f32>(v3127);
																					var v3129 = u32();
																					var v3130 = true;
																					var v3131 = v3125;
																					var v3132 = true;
																					if (v3128 <= v3099) {
																						let v3133 = stack[v3126 * 4u + 64u];
																						let v3134 = bitcast<f32>(v3133);
																						let v3135 = stack[v3126 * 4u + 65u];
																						let v3136 = bitcast<f32>(v3135);
																						let v3137 = stack[v3126 * 4u + 66u];
																						let v3138 = bitcast<f32>(v3137);
																						let v3139 = (((v3110 * v3134) + (v3111 * v3136)) + (v3112 * v3138));
																						var v3140 = bool();
																						var v3141 = false;
																						var v3142 = true;
																						if v3121 {
																							var v3143 = bool();
																							var v3144 = false;
																							if (!(v2781 & (v3139 > 0.48f))) {
																								v3143 = ((v3128 - ((v3120 * v3138) + ((v3118 * v3134) + (v3119 * v3136)))) <= (abs(v3128) * 0.3f));
																								v3144 = true;
																							}
																							v3140 = v3143;
																							v3141 = v3144;
																							v3142 = false;
																						}
																						var v3145 = v3140;
																						var v3146 = v3141;
																						if v3142 {
																							v3145 = (v3139 > 0.95f);
																							v3146 = true;
																						}
																						var v3147 = u32();
																						var v3148 = v3142;
																						var v3149 = true;
																						if v3146 {
																							var v3150 = u32();
																							var v3151 = false;
																							var v3152 = true;
																							if (!v3145) {
																								let v3153 = (v3125 + 1u);
																								v3150 = v3153;
																								v3151 = true;
																								v3152 = (v3153 == v2915);
																							}
																							v3147 = v3150;
																							v3148 = v3151;
																							v3149 = v3152;
																						}
																						v3129 = v3147;
																						v3130 = v3148;
																						v3131 = v2915;
																						v3132 = v3149;
																					}
																					if v3132 {
																						v3123 = v3130;
																						v3124 = v3131;
																						break;
																					}
																					else {
																						v3122 = v3129;
																						continue;
																					}
																				}
																				v3116 = v3124;
																				v3117 = v3123;
																			}
																			var v3154 = v2915;
																			if v3117 {
																				var v3155 = v3116;
																				var v3156 = v2917;
																				var v3157 = v3115;
																				var v3158 = v3114;
																				var v3159 = v3113;
																				var v3160 = v3099;
																				var v3161 = v3112;
																				var v3162 = v3111;
																				var v3163 = v3110;
																				if (v3116 < v2915) {
																					let v3164 = (abs(v3099) * 0.3f);
																					var v3165 = v3116;
																					var v3166 = v3116;
																					var v3167 = v2917;
																					var v3168 = v3115;
																					var v3169 = v3114;
																					var v3170 = v3113;
																					var v3171 = v3099;
																					var v3172 = v3112;
																					var v3173 = v3111;
																					var v3174 = v3110;
																					var v3175 = f32();
																					var v3176 = f32();
																					var v3177 = f32();
																					var v3178 = f32();
																					var v3179 = f32();
																					var v3180 = f32();
																					var v3181 = f32();
																					var v3182 = u32();
																					var v3183 = u32();
																					loop {
																						let v3184 = v3165;
																						let v3185 = v3166;
																						let v3186 = v3167;
																						let v3187 = v3168;
																						let v3188 = v3169;
																						let v3189 = v3170;
																						let v3190 = v3171;
																						let v3191 = v3172;
																						let v3192 = v3173;
																						let v3193 = v3174;
																						let v3194 = v3184 * 2u;
																						let v3195 = stack[v3194 * 4u + 64u];
																						let v3196 = bitcast<f32>(v3195);
																						let v3197 = stack[v3194 * 4u + 65u];
																						let v3198 = bitcast<f32>(v3197);
																						let v3199 = stack[v3194 * 4u + 66u];
																						let v3200 = bitcast<f32>(v3199);
																						let v3201 = stack[v3194 * 4u + 67u];
																						let v3202 = bitcast<f32>(v3201);
																						let v3203 = stack[v3194 * 4u + 68u];
																						let v3204 = bitcast<f32>(v3203);
																						let v3205 = stack[v3194 * 4u + 69u];
																						let v3206 = bitcast<f32>(v3205);
																						let v3207 = stack[v3194 * 4u + 70u];
																						let v3208 = bitcast<f32>(v3207);
																						let v3209 = stack[v3194 * 4u + 71u];
																						let v3210 = (((v3110 * v3196) + (v3111 * v3198)) + (v3112 * v3200));
																						var v3211 = false;
																						var v3212 = v2782;
																						if v2781 {
																							v3211 = true;
																							v3212 = (!((((v3204 * v3204) + (v3206 * v3206)) + (v3208 * v3208)) == 0f));
																						}
																						var v3213 = bool();
																						var v3214 = false;
																						var v3215 = v3211;
																						if v3212 {
																							var v3216 = bool();
																							var v3217 = false;
																							if (!(v2781 & (v3210 > 0.48f))) {
																								v3216 = ((v3099 - ((v3112 * (v3200 * v3202)) + ((v3110 * (v3196 * v3202)) + (v3111 * (v3198 * v3202))))) <= v3164);
																								v3217 = true;
																							}
																							v3213 = v3216;
																							v3214 = v3217;
																							v3215 = false;
																						}
																						var v3218 = v3213;
																						var v3219 = v3214;
																						if v3215 {
																							v3218 = (v3210 > 0.95f);
																							v3219 = true;
																						}
																						var v3220 = v3193;
																						var v3221 = v3192;
																						var v3222 = v3191;
																						var v3223 = v3190;
																						var v3224 = v3189;
																						var v3225 = v3188;
																						var v3226 = v3187;
																						var v3227 = v3186;
																						var v3228 = v3185;
																						if v3219 {
																							var v3229 = v3185;
																							var v3230 = v3186;
																							var v3231 = v3187;
																							var v3232 = v3188;
																							var v3233 = v3189;
																							var v3234 = v3190;
																							var v3235 = v3191;
																							var v3236 = v3192;
																							var v3237 = v3193;
																							if (!v3218) {
																								let v3238 = v3185 * 2u;
																								stack[v3238 * 4u + 64u] = bitcast<u32>(v3193);
																								stack[v3238 * 4u + 65u] = bitcast<u32>(v3192);
																								stack[v3238 * 4u + 66u] = bitcast<u32>(v3191);
																								stack[v3238 * 4u + 67u] = bitcast<u32>(v3190);
																								stack[v3238 * 4u + 68u] = bitcast<u32>(v3189);
																								stack[v3238 * 4u + 69u] = bitcast<u32>(v3188);
																								stack[v3238 * 4u + 70u] = bitcast<u32>(v3187);
																								stack[v3238 * 4u + 71u] = v3186;
																								v3229 = (v3185 + 1u);
																								v3230 = v3209;
																								v3231 = v3208;
																								v3232 = v3206;
																								v3233 = v3204;
																								v3234 = v3202;
																								v3235 = v3200;
																								v3236 = v3198;
																								v3237 = v3196;
																							}
																							v3220 = v3237;
																							v3221 = v3236;
																							v3222 = v3235;
																							v3223 = v3234;
																							v3224 = v3233;
																							v3225 = v3232;
																							v3226 = v3231;
																							v3227 = v3230;
																							v3228 = v3229;
																						}
																						let v3239 = (v3184 + 1u);
																						if (v3239 == v2915) {
																							v3175 = v3220;
																							v3176 = v3221;
																							v3177 = v3222;
																							v3178 = v3223;
																							v3179 = v3224;
																							v3180 = v3225;
																							v3181 = v3226;
																							v3182 = v3227;
																							v3183 = v3228;
																							break;
																						}
																						else {
																							v3165 = v3239;
																							v3166 = v3228;
																							v3167 = v3227;
																							v3168 = v3226;
																							v3169 = v3225;
																							v3170 = v3224;
																							v3171 = v3223;
																							v3172 = v3222;
																							v3173 = v3221;
																							v3174 = v3220;
																							continue;
																						}
																					}
																					v3155 = v3183;
																					v3156 = v3182;
																					v3157 = v3181;
																					v3158 = v3180;
																					v3159 = v3179;
																					v3160 = v3178;
																					v3161 = v3177;
																					v3162 = v3176;
																					v3163 = v3175;
																				}
																				var v3240 = v3155;
																				if (v3155 < 4u) {
																					let v3241 = v3155 * 2u;
																					stack[v3241 * 4u + 64u] = bitcast<u32>(v3163);
																					stack[v3241 * 4u + 65u] = bitcast<u32>(v3162);
																					stack[v3241 * 4u + 66u] = bitcast<u32>(v3161);
																					stack[v3241 * 4u + 67u] = bitcast<u32>(v3160);
																					stack[v3241 * 4u + 68u] = bitcast<u32>(v3159);
																					stack[v3241 * 4u + 69u] = bitcast<u32>(v3158);
																					stack[v3241 * 4u + 70u] = bitcast<u32>(v3157);
																					stack[v3241 * 4u + 71u] = v3156;
																					v3240 = (v3155 + 1u);
																				}
																				v3154 = v3240;
																			}
																			v3109 = v3154;
																		}
																		v3046 = v3109;
																	}
																	let v3242 = colliders_[v2918 + 22u];
																	let v3243 = colliders_[v2918 + 23u];
																	let v3244 = bitcast<f32>(v3243.y);
																	let v3245 = bitcast<f32>(v3243.z);
																	let v3246 = bitcast<f32>(v3243.w);
																	let v3247 = colliders_[v2918 + 21u];
																	let v3248 = (v2784 - bitcast<f32>(v3247.w));
																	let v3249 = (v2785 - bitcast<f32>(v3242.x));
																	let v3250 = (v2786 - bitcast<f32>(v3242.y));
																	let v3251 = (bitcast<f32>(v3242.z) + ((v3245 * v3250) - (v3246 * v3249)));
																	let v3252 = (bitcast<f32>(v3242.w) + ((v3246 * v3248) - (v3244 * v3250)));
																	let v3253 = (bitcast<f32>(v3243.x) + ((v3244 * v3249) - (v3245 * v3248)));
																	let v3254 = colliders_[v2918 + 2u];
																	let v3255 = (bitcast<f32>(v3254.z) + (sqrt(((v3253 * v3253) + ((v3251 * v3251) + (v3252 * v3252)))) * 2f));
																	let v3256 = colliders_[v2918 + 24u];
																	let v3257 = (v3039 - (v28 * v3255));
																	v2924 = min(v2914, v3257);
																	v2925 = v3046;
																	v2926 = min(v2916, (v3257 - select(3e+38f, (v125 * v3255), (v3256.w == 4294967295u))));
																}
																v2920 = v2924;
																v2921 = v2925;
																v2922 = v2926;
																v2923 = false;
															}
															var v3258 = v2922;
															var v3259 = v2921;
															var v3260 = v2920;
															var v3261 = v2913;
															if v2923 {
																let v3262 = (v2913 + 1u);
																let v3263 = (v2913 - v2808);
																if (v3263 < 8u) {
																	local0[v3263] = v2917;
																}
																v3258 = v2916;
																v3259 = v2915;
																v3260 = v2914;
																v3261 = v3262;
															}
															let v3264 = (v2912 + 1u);
															if (v3264 == v2853) {
																v2908 = v3258;
																v2909 = v3259;
																v2910 = v3260;
																v2911 = v3261;
																break;
															}
															else {
																v2903 = v3264;
																v2904 = v3261;
																v2905 = v3260;
																v2906 = v3259;
																v2907 = v3258;
																continue;
															}
														}
														v2898 = v2911;
														v2899 = v2910;
														v2900 = v2909;
														v2901 = v2908;
													}
													v2893 = v2901;
													v2894 = v2900;
													v2895 = v2899;
													v2896 = v2898;
													v2897 = v2850;
												}
												var v3265 = u32();
												var v3266 = u32();
												var v3267 = f32();
												var v3268 = true;
												if (v2851 != 0u) {
													let v3269 = (v2851 + 4294967295u);
													let v3270 = stack[v3269 * 2u];
													let v3271 = stack[v3269 * 2u + 1u];
													v3265 = v3269;
													v3266 = v3270;
													v3267 = bitcast<f32>(v3271);
													v3268 = false;
												}
												if v3268 {
													v2833 = v2893;
													v2834 = v2894;
													v2835 = v2895;
													v2836 = v2896;
													v2837 = v2897;
													break;
												}
												else {
													v2825 = v2893;
													v2826 = v2894;
													v2827 = v2895;
													v2828 = v2896;
													v2829 = v3267;
													v2830 = v3266;
													v2831 = v2897;
													v2832 = v3265;
													continue;
												}
											}
											v2814 = sqrt(v2837);
											v2815 = v2836;
											v2816 = v2835;
											v2817 = v2834;
											v2818 = v2833;
										}
										v2809 = v2818;
										v2810 = v2817;
										v2811 = v2816;
										v2812 = v2815;
										v2813 = v2814;
									}
									var v3272 = v2811;
									var v3273 = v2810;
									var v3274 = v2809;
									if (v2812 != v2808) {
										let v3275 = min(max((v2812 + v2804), 1u), 8u);
										var v3276 = 0u;
										var v3277 = v2811;
										var v3278 = v2810;
										var v3279 = v2809;
										var v3280 = f32();
										var v3281 = f32();
										var v3282 = u32();
										loop {
											let v3283 = v3276;
											let v3284 = v3277;
											let v3285 = v3278;
											let v3286 = v3279;
											let v3287 = local0[v3283];
											let v3288 = v22 + v3287 * 27u;
											let v3289 = colliders_[v3288 + 21u];
											let v3290 = colliders_[v3288 + 22u];
											let v3291 = colliders_[v3288 + 19u];
											let v3292 = bitcast<f32>(v3291.z);
											let v3293 = bitcast<f32>(v3291.w);
											let v3294 = colliders_[v3288 + 20u];
											let v3295 = bitcast<f32>(v3294.x);
											let v3296 = bitcast<f32>(v3294.y);
											let v3297 = bitcast<f32>(v3294.z);
											let v3298 = bitcast<f32>(v3294.w);
											let v3299 = bitcast<f32>(v3289.x);
											let v3300 = bitcast<f32>(v3289.y);
											let v3301 = bitcast<f32>(v3289.z);
											let v3302 = colliders_[v3288 + 5u];
											let v3303 = bitcast<f32>(v3302.x);
											let v3304 = bitcast<f32>(v3302.y);
											let v3305 = bitcast<f32>(v3302.z);
											let v3306 = bitcast<f32>(v3302.w);
											let v3307 = colliders_[v3288 + 6u];
											let v3308 = bitcast<f32>(v3307.x);
											let v3309 = bitcast<f32>(v3307.y);
											let v3310 = bitcast<f32>(v3307.z);
											let v3311 = bitcast<f32>(v3307.w);
											let v3312 = colliders_[v3288 + 7u];
											let v3313 = bitcast<f32>(v3312.x);
											let v3314 = colliders_[v3288 + 2u];
											let v3315 = bitcast<f32>(v3312.y);
											let v3316 = bitcast<f32>(v3312.z);
											let v3317 = bitcast<f32>(v3312.w);
											let v3318 = colliders_[v3288 + 8u];
											let v3319 = bitcast<f32>(v3318.x);
											let v3320 = bitcast<f32>(v3318.y);
											let v3321 = bitcast<f32>(v3318.z);
											let v3322 = bitcast<f32>(v3318.w);
											let v3323 = colliders_[v3288 + 9u];
											let v3324 = bitcast<f32>(v3323.x);
											let v3325 = bitcast<f32>(v3323.y);
											let v3326 = bitcast<f32>(v3323.z);
											let v3327 = bitcast<f32>(v3323.w);
											let v3328 = colliders_[v3288 + 10u];
											let v3329 = bitcast<f32>(v3328.x);
											let v3330 = (v2784 - bitcast<f32>(v3289.w));
											let v3331 = (v2785 - bitcast<f32>(v3290.x));
											let v3332 = (v2786 - bitcast<f32>(v3290.y));
											let v3333 = (((v3330 * v3292) + (v3331 * v3293)) + (v3332 * v3295));
											let v3334 = (((v3330 * v3296) + (v3331 * v3297)) + (v3332 * v3298));
											let v3335 = (((v3330 * v3299) + (v3331 * v3300)) + (v3332 * v3301));
											let v3336 = select(0f, (bitcast<f32>(v3314.w) + 0f), (bitcast<f32>(v3314.z) > 0f));
											let v3337 = (((v3333 * v3315) + (v3334 * v3319)) + (v3335 * v3322));
											let v3338 = (((v3333 * v3316) + (v3334 * v3320)) + (v3335 * v3324));
											let v3339 = (((v3333 * v3317) + (v3334 * v3321)) + (v3335 * v3325));
											let v3340 = colliders_[v3288 + 3u];
											let v3341 = colliders_[v3288];
											let v3342 = v3341.x + (v3340.x * u32(min(max((bitcast<f32>(v3340.y) * v3336), 0f), 7f))) * 2u;
											let v3343 = pool_[v3342 * 4u];
											let v3344 = pool_[v3342 * 4u + 1u];
											let v3345 = pool_[v3342 * 4u + 2u];
											let v3346 = pool_[v3342 * 4u + 3u];
											let v3347 = pool_[v3342 * 4u + 4u];
											let v3348 = pool_[v3342 * 4u + 5u];
											let v3349 = pool_[v3342 * 4u + 6u];
											let v3350 = pool_[v3342 * 4u + 7u];
											let v3351 = (v3326 * max(max((bitcast<f32>(v3343) - v3337), ((v3337 - bitcast<f32>(v3347)) + 0f)), 0f));
											let v3352 = (v3327 * max(max((bitcast<f32>(v3344) - v3338), ((v3338 - bitcast<f32>(v3348)) + 0f)), 0f));
											let v3353 = (v3329 * max(max((bitcast<f32>(v3345) - v3339), ((v3339 - bitcast<f32>(v3349)) + 0f)), 0f));
											let v3354 = (!(v3336 == 0f));
											let v3355 = (!((((v3310 * ((v3304 * v3309) - (v3305 * v3308))) + (((v3305 * v3306) - (v3303 * v3309)) * v3311)) + (((v3303 * v3308) - (v3304 * v3306)) * v3313)) > 0f));
											var v3356 = 0f;
											var v3357 = false;
											var v3358 = 0u;
											var v3359 = false;
											var v3360 = 0f;
											var v3361 = 0f;
											var v3362 = 0f;
											var v3363 = v2788;
											var v3364 = false;
											var v3365 = (((v3351 * v3351) + (v3352 * v3352)) + (v3353 * v3353));
											var v3366 = (v3350 | (v3346 << 3u));
											var v3367 = 3e+38f;
											var v3368 = 0u;
											var v3369 = f32();
											var v3370 = bool();
											var v3371 = u32();
											var v3372 = bool();
											var v3373 = f32();
											var v3374 = f32();
											var v3375 = f32();
											var v3376 = f32();
											var v3377 = bool();
											var v3378 = f32();
											var v3379 = bool();
											loop {
												let v3380 = v3356;
												let v3381 = v3357;
												let v3382 = v3358;
												let v3383 = v3359;
												let v3384 = v3360;
												let v3385 = v3361;
												let v3386 = v3362;
												let v3387 = v3363;
												let v3388 = v3364;
												let v3389 = v3365;
												let v3390 = v3366;
												let v3391 = v3367;
												let v3392 = v3368;
												let v3393 = (v3389 < v3387);
												let v3394 = (v3390 & 7u);
												var v3395 = v3389;
												var v3396 = v3390;
												var v3397 = v3391;
												var v3398 = v3392;
												var v3399 = v3393;
												var v3400 = v3394;
												if (v3393 & (v3394 == 0u)) {
													var v3401 = v3392;
													var v3402 = v3391;
													var v3403 = v3390;
													var v3404 = f32();
													var v3405 = u32();
													var v3406 = bool();
													var v3407 = u32();
													var v3408 = u32();
													var v3409 = f32();
													loop {
														let v3410 = v3401;
														let v3411 = v3402;
														let v3412 = v3403;
														let v3413 = v3342 + (v3412 >> 3u) * 2u;
														let v3414 = pool_[v3413 * 4u];
														let v3415 = pool_[v3413 * 4u + 1u];
														let v3416 = pool_[v3413 * 4u + 2u];
														let v3417 = pool_[v3413 * 4u + 3u];
														let v3418 = pool_[v3413 * 4u + 4u];
														let v3419 = pool_[v3413 * 4u + 5u];
														let v3420 = pool_[v3413 * 4u + 6u];
														let v3421 = pool_[v3413 * 4u + 7u];
														let v3422 = (v3421 | (v3417 << 3u));
														let v3423 = (v3326 * max(max((bitcast<f32>(v3414) - v3337), ((v3337 - bitcast<f32>(v3418)) + 0f)), 0f));
														let v3424 = (v3327 * max(max((bitcast<f32>(v3415) - v3338), ((v3338 - bitcast<f32>(v3419)) + 0f)), 0f));
														let v3425 = (v3329 * max(max((bitcast<f32>(v3416) - v3339), ((v3339 - bitcast<f32>(v3420)) + 0f)), 0f));
														let v3426 = (((v3423 * v3423) + (v3424 * v3424)) + (v3425 * v3425));
														let v3427 = pool_[v3413 * 4u + 8u];
														let v3428 = pool_[v3413 * 4u + 9u];
														let v3429 = pool_[v3413 * 4u + 10u];
														let v3430 = pool_[v3413 * 4u + 11u];
														let v3431 = pool_[v3413 * 4u + 12u];
														let v3432 = pool_[v3413 * 4u + 13u];
														let v3433 = pool_[v3413 * 4u + 14u];
														let v3434 = pool_[v3413 * 4u + 15u];
														let v3435 = (v3434 | (v3430 << 3u));
														let v3436 = (v3326 * max(max((bitcast<f32>(v3427) - v3337), ((v3337 - bitcast<f32>(v3431)) + 0f)), 0f));
														let v3437 = (v3327 * max(max((bitcast<f32>(v3428) - v3338), ((v3338 - bitcast<f32>(v3432)) + 0f)), 0f));
														let v3438 = (v3329 * max(max((bitcast<f32>(v3429) - v3339), ((v3339 - bitcast<f32>(v3433)) + 0f)), 0f));
														let v3439 = (((v3436 * v3436) + (v3437 * v3437)) + (v3438 * v3438));
														let v3440 = (v3426 <= v3439);
														let v3441 = select(v3426, v3439, v3440);
														let v3442 = select(v3435, v3422, v3440);
														let v3443 = select(v3439, v3426, v3440);
														var v3444 = f32();
														var v3445 = true;
														if (!(v3441 < v3387)) {
															v3444 = min(v3441, v3411);
															v3445 = false;
														}
														var v3446 = v3444;
														var v3447 = v3410;
														if v3445 {
															stack[v3410 * 2u] = select(v3422, v3435, v3440);
															stack[v3410 * 2u + 1u] = bitcast<u32>(v3441);
															v3446 = v3411;
															v3447 = (v3410 + 1u);
														}
														let v3448 = (v3443 < v3387);
														let v3449 = (v3442 & 7u);
														if (!(v3448 & (v3449 == 0u))) {
															v3404 = v3446;
															v3405 = v3447;
															v3406 = v3448;
															v3407 = v3449;
															v3408 = v3442;
															v3409 = v3443;
															break;
														}
														else {
															v3401 = v3447;
															v3402 = v3446;
															v3403 = v3442;
															continue;
														}
													}
													v3395 = v3409;
													v3396 = v3408;
													v3397 = v3404;
													v3398 = v3405;
													v3399 = v3406;
													v3400 = v3407;
												}
												var v3450 = f32();
												var v3451 = true;
												if (!v3399) {
													v3450 = min(v3395, v3397);
													v3451 = false;
												}
												var v3452 = v3380;
												var v3453 = v3381;
												var v3454 = v3382;
												var v3455 = v3383;
												var v3456 = v3384;
												var v3457 = v3385;
												var v3458 = v3386;
												var v3459 = v3387;
												var v3460 = v3388;
												var v3461 = v3450;
												if v3451 {
													var v3462 = v3388;
													var v3463 = v3387;
													var v3464 = v3386;
													var v3465 = v3385;
													var v3466 = v3384;
													var v3467 = v3383;
													var v3468 = v3382;
													var v3469 = v3381;
													var v3470 = v3380;
													if (v3400 != 0u) {
														let v3471 = (v3396 >> 3u);
														let v3472 = colliders_[v3288];
														var v3473 = 0u;
														var v3474 = v3387;
														var v3475 = v3386;
														var v3476 = v3385;
														var v3477 = v3384;
														var v3478 = v3383;
														var v3479 = v3382;
														var v3480 = v3381;
														var v3481 = v3380;
														var v3482 = f32();
														var v3483 = bool();
														var v3484 = u32();
														var v3485 = bool();
														var v3486 = f32();
														var v3487 = f32();
														var v3488 = f32();
														var v3489 = f32();
														loop {
															let v3490 = v3473;
															let v3491 = v3474;
															let v3492 = v3475;
															let v3493 = v3476;
															let v3494 = v3477;
															let v3495 = v3478;
															let v3496 = v3479;
															let v3497 = v3480;
															let v3498 = v3481;
															let v3499 = (v3490 + v3471);
															let v3500 = (v3499 * 3u);
															let v3501 = v3472.z + v3500;
															let v3502 = pool_[v3501 * 4u];
															let v3503 = bitcast<f32>(v3502);
															let v3504 = pool_[v3501 * 4u + 1u];
															let v3505 = bitcast<f32>(v3504);
															let v3506 = pool_[v3501 * 4u + 2u];
															let v3507 = bitcast<f32>(v3506);
															let v3508 = pool_[v3501 * 4u + 4u];
															let v3509 = bitcast<f32>(v3508);
															let v3510 = pool_[v3501 * 4u + 5u];
															let v3511 = bitcast<f32>(v3510);
															let v3512 = pool_[v3501 * 4u + 6u];
															let v3513 = bitcast<f32>(v3512);
															let v3514 = pool_[v3501 * 4u + 8u];
															let v3515 = bitcast<f32>(v3514);
															let v3516 = pool_[v3501 * 4u + 9u];
															let v3517 = bitcast<f32>(v3516);
															let v3518 = pool_[v3501 * 4u + 10u];
															let v3519 = bitcast<f32>(v3518);
															var v3520 = v3503;
															var v3521 = v3505;
															var v3522 = v3507;
															var v3523 = v3509;
															var v3524 = v3511;
															var v3525 = v3513;
															var v3526 = v3515;
															var v3527 = v3517;
															var v3528 = v3519;
															if v3354 {
																let v3529 = colliders_[v3288 + 2u];
																let v3530 = v3529.x + v3500;
																let v3531 = pool_[v3530 * 4u];
																let v3532 = pool_[v3530 * 4u + 1u];
																let v3533 = pool_[v3530 * 4u + 2u];
																let v3534 = pool_[v3530 * 4u + 4u];
																let v3535 = pool_[v3530 * 4u + 5u];
																let v3536 = pool_[v3530 * 4u + 6u];
																let v3537 = pool_[v3530 * 4u + 8u];
																let v3538 = pool_[v3530 * 4u + 9u];
																let v3539 = pool_[v3530 * 4u + 10u];
																v3520 = (v3503 - (v3336 * bitcast<f32>(v3531)));
																v3521 = (v3505 - (v3336 * bitcast<f32>(v3532)));
																v3522 = (v3507 - (v3336 * bitcast<f32>(v3533)));
																v3523 = (v3509 - (v3336 * bitcast<f32>(v3534)));
																v3524 = (v3511 - (v3336 * bitcast<f32>(v3535)));
																v3525 = (v3513 - (v3336 * bitcast<f32>(v3536)));
																v3526 = (v3515 - (v3336 * bitcast<f32>(v3537)));
																v3527 = (v3517 - (v3336 * bitcast<f32>(v3538)));
																v3528 = (v3519 - (v3336 * bitcast<f32>(v3539)));
															}
															let v3540 = (v3520 - v3337);
															let v3541 = (v3521 - v3338);
															let v3542 = (v3522 - v3339);
															let v3543 = (v3523 - v3337);
															let v3544 = (v3524 - v3338);
															let v3545 = (v3525 - v3339);
															let v3546 = (v3526 - v3337);
															let v3547 = (v3527 - v3338);
															let v3548 = (v3528 - v3339);
															let v3549 = (v3326 * max(max(min(min(v3540, v3543), v3546), (0f - max(max(v3540, v3543), v3546))), 0f));
															let v3550 = (v3327 * max(max(min(min(v3541, v3544), v3547), (0f - max(max(v3541, v3544), v3547))), 0f));
															let v3551 = (v3329 * max(max(min(min(v3542, v3545), v3548), (0f - max(max(v3542, v3545), v3548))), 0f));
															var v3552 = v3498;
															var v3553 = v3497;
															var v3554 = v3496;
															var v3555 = v3495;
															var v3556 = v3494;
															var v3557 = v3493;
															var v3558 = v3492;
															var v3559 = v3491;
															if (!((((v3549 * v3549) + (v3550 * v3550)) + (v3551 * v3551)) >= v3491)) {
																let v3560 = (((v3303 * v3540) + (v3306 * v3541)) + (v3310 * v3542));
																let v3561 = (((v3304 * v3540) + (v3308 * v3541)) + (v3311 * v3542));
																let v3562 = (((v3305 * v3540) + (v3309 * v3541)) + (v3313 * v3542));
																let v3563 = (((v3303 * v3543) + (v3306 * v3544)) + (v3310 * v3545));
																let v3564 = (((v3304 * v3543) + (v3308 * v3544)) + (v3311 * v3545));
																let v3565 = (((v3305 * v3543) + (v3309 * v3544)) + (v3313 * v3545));
																let v3566 = (((v3303 * v3546) + (v3306 * v3547)) + (v3310 * v3548));
																let v3567 = (((v3304 * v3546) + (v3308 * v3547)) + (v3311 * v3548));
																let v3568 = (((v3305 * v3546) + (v3309 * v3547)) + (v3313 * v3548));
																let v3569 = (v3563 - v3560);
																let v3570 = (v3564 - v3561);
																let v3571 = (v3565 - v3562);
																let v3572 = (v3566 - v3563);
																let v3573 = (v3567 - v3564);
																let v3574 = (v3568 - v3565);
																let v3575 = (v3560 - v3566);
																let v3576 = (v3561 - v3567);
																let v3577 = (v3562 - v3568);
																let v3578 = ((v3570 * v3574) - (v3571 * v3573));
																let v3579 = ((v3571 * v3572) - (v3569 * v3574));
																let v3580 = ((v3569 * v3573) - (v3570 * v3572));
																let v3581 = inverseSqrt((((v3580 * v3580) + ((v3578 * v3578) + (v3579 * v3579))) + 1e-30f));
																let v3582 = (v3578 * v3581);
																let v3583 = (v3579 * v3581);
																let v3584 = (v3580 * v3581);
																let v3585 = ((v3562 * v3584) + ((v3560 * v3582) + (v3561 * v3583)));
																let v3586 = (-v3585);
																var v3587 = v3491;
																var v3588 = v3492;
																var v3589 = v3493;
																var v3590 = v3494;
																var v3591 = v3495;
																var v3592 = v3496;
																var v3593 = v3497;
																var v3594 = v3498;
																if (!((v3585 * v3585) >= v3491)) {
																	let v3595 = ((((((v3560 * v3570) - (v3561 * v3569)) * v3584) + ((((v3561 * v3571) - (v3562 * v3570)) * v3582) + (((v3562 * v3569) - (v3560 * v3571)) * v3583))) > 0f) & (((((v3563 * v3573) - (v3564 * v3572)) * v3584) + ((((v3564 * v3574) - (v3565 * v3573)) * v3582) + (((v3565 * v3572) - (v3563 * v3574)) * v3583))) > 0f));
																	let v3596 = ((((((v3566 * v3576) - (v3567 * v3575)) * v3584) + ((((v3567 * v3577) - (v3568 * v3576)) * v3582) + (((v3568 * v3575) - (v3566 * v3577)) * v3583))) > 0f) & v3595);
																	var v3597 = f32();
																	var v3598 = f32();
																	var v3599 = f32();
																	var v3600 = false;
																	var v3601 = true;
																	if (!v3596) {
																		let v3602 = min(max(((-((v3562 * v3571) + ((v3560 * v3569) + (v3561 * v3570)))) / (((v3571 * v3571) + ((v3569 * v3569) + (v3570 * v3570))) + 1e-36f)), 0f), 1f);
																		let v3603 = (v3560 + (v3569 * v3602));
																		let v3604 = (v3561 + (v3570 * v3602));
																		let v3605 = (v3562 + (v3571 * v3602));
																		let v3606 = min(max(((-((v3565 * v3574) + ((v3563 * v3572) + (v3564 * v3573)))) / (((v3574 * v3574) + ((v3572 * v3572) + (v3573 * v3573))) + 1e-36f)), 0f), 1f);
																		let v3607 = (v3563 + (v3572 * v3606));
																		let v3608 = (v3564 + (v3573 * v3606));
																		let v3609 = (v3565 + (v3574 * v3606));
																		let v3610 = (((v3605 * v3605) + ((v3603 * v3603) + (v3604 * v3604))) < ((v3609 * v3609) + ((v3607 * v3607) + (v3608 * v3608))));
																		let v3611 = select(v3607, v3603, v3610);
																		let v3612 = select(v3608, v3604, v3610);
																		let v3613 = select(v3609, v3605, v3610);
																		let v3614 = min(max(((-((v3568 * v3577) + ((v3566 * v3575) + (v3567 * v3576)))) / (((v3577 * v3577) + ((v3575 * v3575) + (v3576 * v3576))) + 1e-36f)), 0f), 1f);
																		let v3615 = (v3566 + (v3575 * v3614));
																		let v3616 = (v3567 + (v3576 * v3614));
																		let v3617 = (v3568 + (v3577 * v3614));
																		let v3618 = (((v3613 * v3613) + ((v3611 * v3611) + (v3612 * v3612))) < ((v3617 * v3617) + ((v3615 * v3615) + (v3616 * v3616))));
																		let v3619 = select(v3615, v3611, v3618);
																		let v3620 = select(v3616, v3612, v3618);
																		let v3621 = select(v3617, v3613, v3618);
																		v3597 = (-v3621);
																		v3598 = (-v3620);
																		v3599 = (-v3619);
																		v3600 = (((v3621 * v3621) + ((v3619 * v3619) + (v3620 * v3620))) < v3491);
																		v3601 = false;
																	}
																	var v3622 = v3597;
																	var v3623 = v3598;
																	var v3624 = v3599;
																	var v3625 = v3600;
																	if v3601 {
																		v3622 = (v3584 * v3586);
																		v3623 = (v3583 * v3586);
																		v3624 = (v3582 * v3586);
																		v3625 = true;
																	}
																	var v3626 = v3491;
																	var v3627 = v3492;
																	var v3628 = v3493;
																	var v3629 = v3494;
																	var v3630 = v3495;
																	var v3631 = v3496;
																	var v3632 = v3497;
																	var v3633 = v3498;
																	if v3625 {
																		let v3634 = (((v3582 * v3624) + (v3583 * v3623)) + (v3584 * v3622));
																		let v3635 = (((v3624 * v3624) + (v3623 * v3623)) + (v3622 * v3622));
																		let v3636 = (v3635 > 1e-24f);
																		let v3637 = select(v3582, v3624, v3636);
																		let v3638 = select(v3583, v3623, v3636);
																		let v3639 = select(v3584, v3622, v3636);
																		let v3640 = (v3634 * v3634);
																		let v3641 = (v3640 < (v3635 * 0.9999f));
																		var v3642 = 0f;
																		if (v3640 > (v3635 * 0.9f)) {
																			let v3643 = v3501 + u32((v3355 != (!(v3634 > 0f))));
																			let v3644 = pool_[v3643 * 4u + 3u];
																			v3642 = bitcast<f32>(v3644);
																		}
																		v3626 = v3635;
																		v3627 = v3637;
																		v3628 = v3638;
																		v3629 = v3639;
																		v3630 = true;
																		v3631 = v3499;
																		v3632 = v3641;
																		v3633 = v3642;
																	}
																	v3587 = v3626;
																	v3588 = v3627;
																	v3589 = v3628;
																	v3590 = v3629;
																	v3591 = v3630;
																	v3592 = v3631;
																	v3593 = v3632;
																	v3594 = v3633;
																}
																v3552 = v3594;
																v3553 = v3593;
																v3554 = v3592;
																v3555 = v3591;
																v3556 = v3590;
																v3557 = v3589;
																v3558 = v3588;
																v3559 = v3587;
															}
															let v3645 = (v3490 + 1u);
															if (v3645 == v3400) {
																v3482 = v3552;
																v3483 = v3553;
																v3484 = v3554;
																v3485 = v3555;
																v3486 = v3556;
																v3487 = v3557;
																v3488 = v3558;
																v3489 = v3559;
																break;
															}
															else {
																v3473 = v3645;
																v3474 = v3559;
																v3475 = v3558;
																v3476 = v3557;
																v3477 = v3556;
																v3478 = v3555;
																v3479 = v3554;
																v3480 = v3553;
																v3481 = v3552;
																continue;
															}
														}
														v3462 = true;
														v3463 = v3489;
														v3464 = v3488;
														v3465 = v3487;
														v3466 = v3486;
														v3467 = v3485;
														v3468 = v3484;
														v3469 = v3483;
														v3470 = v3482;
													}
													v3452 = v3470;
													v3453 = v3469;
													v3454 = v3468;
													v3455 = v3467;
													v3456 = v3466;
													v3457 = v3465;
													v3458 = v3464;
													v3459 = v3463;
													v3460 = v3462;
													v3461 = v3397;
												}
												let v3646 = (!v3453);
												var v3647 = u32();
												var v3648 = u32();
												var v3649 = f32();
												var v3650 = true;
												if (v3398 != 0u) {
													let v3651 = (v3398 + 4294967295u);
													let v3652 = stack[v3651 * 2u];
													let v3653 = stack[v3651 * 2u + 1u];
													v3647 = v3651;
													v3648 = v3652;
													v3649 = bitcast<f32>(v3653);
													v3650 = false;
												}
												if v3650 {
													v3369 = v3452;
													v3370 = v3453;
													v3371 = v3454;
													v3372 = v3455;
													v3373 = v3456;
													v3374 = v3457;
													v3375 = v3458;
													v3376 = v3459;
													v3377 = v3460;
													v3378 = v3461;
													v3379 = v3646;
													break;
												}
												else {
													v3356 = v3452;
													v3357 = v3453;
													v3358 = v3454;
													v3359 = v3455;
													v3360 = v3456;
													v3361 = v3457;
													v3362 = v3458;
													v3363 = v3459;
													v3364 = v3460;
													v3365 = v3649;
													v3366 = v3648;
													v3367 = v3461;
													v3368 = v3647;
													continue;
												}
											}
											let v3654 = select(select(max(sqrt(v3378), v2787), v2787, v3377), sqrt(v3376), v3372);
											let v3655 = inverseSqrt((((v3373 * v3373) + ((v3374 * v3374) + (v3375 * v3375))) + 1e-30f));
											let v3656 = (v3375 * v3655);
											let v3657 = (v3374 * v3655);
											let v3658 = (v3373 * v3655);
											let v3659 = min(min(v3326, v3327), v3329);
											let v3660 = max(max((((v3303 * v3303) + (v3304 * v3304)) + (v3305 * v3305)), (((v3306 * v3306) + (v3308 * v3308)) + (v3309 * v3309))), (((v3310 * v3310) + (v3311 * v3311)) + (v3313 * v3313)));
											let v3661 = select(0f, v3659, ((v3659 * v3659) > (v3660 * 0.6f)));
											let v3662 = (v3661 * v3369);
											var v3663 = v3285;
											if (v3654 < v2787) {
												var v3664 = u32();
												var v3665 = f32();
												var v3666 = f32();
												var v3667 = f32();
												var v3668 = f32();
												var v3669 = f32();
												var v3670 = f32();
												var v3671 = f32();
												var v3672 = u32();
												var v3673 = u32();
												var v3674 = false;
												var v3675 = true;
												if v2782 {
													let v3676 = ((v3299 * v3658) + ((v3292 * v3656) + (v3296 * v3657)));
													let v3677 = ((v3300 * v3658) + ((v3293 * v3656) + (v3297 * v3657)));
													let v3678 = ((v3301 * v3658) + ((v3295 * v3656) + (v3298 * v3657)));
													let v3679 = (((v3292 * 0f) + (v3296 * 0f)) + (v3299 * 0f));
													let v3680 = (((v3293 * 0f) + (v3297 * 0f)) + (v3300 * 0f));
													let v3681 = (((v3295 * 0f) + (v3298 * 0f)) + (v3301 * 0f));
													let v3682 = ((v3371 << 12u) | v3287);
													var v3683 = 0u;
													var v3684 = true;
													if (v3285 != 0u) {
														let v3685 = (v3654 * v3676);
														let v3686 = (v3654 * v3677);
														let v3687 = (v3654 * v3678);
														var v3688 = 0u;
														var v3689 = bool();
														var v3690 = u32();
														loop {
															let v3691 = v3688;
															let v3692 = v3691 * 2u;
															let v3693 = stack[v3692 * 4u + 67u];
															let v3694 = bitcast<f32>(v3693);
															var v3695 = u32();
															var v3696 = true;
															var v3697 = v3691;
															var v3698 = true;
															if (v3694 <= v3654) {
																let v3699 = stack[v3692 * 4u + 64u];
																let v3700 = stack[v3692 * 4u + 65u];
																let v3701 = stack[v3692 * 4u + 66u];
																var v3702 = u32();
																var v3703 = false;
																var v3704 = true;
																if (!((v3694 - ((v3687 * bitcast<f32>(v3701)) + ((v3685 * bitcast<f32>(v3699)) + (v3686 * bitcast<f32>(v3700))))) <= (abs(v3694) * 0.3f))) {
																	let v3705 = (v3691 + 1u);
																	v3702 = v3705;
																	v3703 = true;
																	v3704 = (v3705 == v3285);
																}
																v3695 = v3702;
																v3696 = v3703;
																v3697 = v3285;
																v3698 = v3704;
															}
															if v3698 {
																v3689 = v3696;
																v3690 = v3697;
																break;
															}
															else {
																v3688 = v3695;
																continue;
															}
														}
														v3683 = v3690;
														v3684 = v3689;
													}
													var v3706 = u32();
													var v3707 = f32();
													var v3708 = f32();
													var v3709 = f32();
													var v3710 = f32();
													var v3711 = f32();
													var v3712 = f32();
													var v3713 = f32();
													var v3714 = u32();
													var v3715 = v3285;
													var v3716 = false;
													if v3684 {
														var v3717 = v3683;
														var v3718 = v3682;
														var v3719 = v3681;
														var v3720 = v3680;
														var v3721 = v3679;
														var v3722 = v3654;
														var v3723 = v3678;
														var v3724 = v3677;
														var v3725 = v3676;
														if (v3683 < v3285) {
															let v3726 = (abs(v3654) * 0.3f);
															var v3727 = v3683;
															var v3728 = v3683;
															var v3729 = v3682;
															var v3730 = v3681;
															var v3731 = v3680;
															var v3732 = v3679;
															var v3733 = v3654;
															var v3734 = v3678;
															var v3735 = v3677;
															var v3736 = v3676;
															var v3737 = f32();
															var v3738 = f32();
															var v3739 = f32();
															var v3740 = f32();
															var v3741 = f32();
															var v3742 = f32();
															var v3743 = f32();
															var v3744 = u32();
															var v3745 = u32();
															loop {
																let v3746 = v3727;
																let v3747 = v3728;
																let v3748 = v3729;
																let v3749 = v3730;
																let v3750 = v3731;
																let v3751 = v3732;
																let v3752 = v3733;
																let v3753 = v3734;
																let v3754 = v3735;
																let v3755 = v3736;
																let v3756 = v3746 * 2u;
																let v3757 = stack[v3756 * 4u + 64u];
																let v3758 = bitcast<f32>(v3757);
																let v3759 = stack[v3756 * 4u + 65u];
																let v3760 = bitcast<f32>(v3759);
																let v3761 = stack[v3756 * 4u + 66u];
																let v3762 = bitcast<f32>(v3761);
																let v3763 = stack[v3756 * 4u + 67u];
																let v3764 = bitcast<f32>(v3763);
																var v3765 = v3755;
																var v3766 = v3754;
																var v3767 = v3753;
																var v3768 = v3752;
																var v3769 = v3751;
																var v3770 = v3750;
																var v3771 = v3749;
																var v3772 = v3748;
																var v3773 = v3747;
																if (!((v3654 - ((v3678 * (v3762 * v3764)) + ((v3676 * (v3758 * v3764)) + (v3677 * (v3760 * v3764))))) <= v3726)) {
																	let v3774 = stack[v3756 * 4u + 71u];
																	let v3775 = stack[v3756 * 4u + 70u];
																	let v3776 = stack[v3756 * 4u + 69u];
																	let v3777 = stack[v3756 * 4u + 68u];
																	let v3778 = v3747 * 2u;
																	stack[v3778 * 4u + 64u] = bitcast<u32>(v3755);
																	stack[v3778 * 4u + 65u] = bitcast<u32>(v3754);
																	stack[v3778 * 4u + 66u] = bitcast<u32>(v3753);
																	stack[v3778 * 4u + 67u] = bitcast<u32>(v3752);
																	stack[v3778 * 4u + 68u] = bitcast<u32>(v3751);
																	stack[v3778 * 4u + 69u] = bitcast<u32>(v3750);
																	stack[v3778 * 4u + 70u] = bitcast<u32>(v3749);
																	stack[v3778 * 4u + 71u] = v3748;
																	v3765 = v3758;
																	v3766 = v3760;
																	v3767 = v3762;
																	v3768 = v3764;
																	v3769 = bitcast<f32>(v3777);
																	v3770 = bitcast<f32>(v3776);
																	v3771 = bitcast<f32>(v3775);
																	v3772 = v3774;
																	v3773 = (v3747 + 1u);
																}
																let v3779 = (v3746 + 1u);
																if (v3779 == v3285) {
																	v3737 = v3765;
																	v3738 = v3766;
																	v3739 = v3767;
																	v3740 = v3768;
																	v3741 = v3769;
																	v3742 = v3770;
																	v3743 = v3771;
																	v3744 = v3772;
																	v3745 = v3773;
																	break;
																}
																else {
																	v3727 = v3779;
																	v3728 = v3773;
																	v3729 = v3772;
																	v3730 = v3771;
																	v3731 = v3770;
																	v3732 = v3769;
																	v3733 = v3768;
																	v3734 = v3767;
																	v3735 = v3766;
																	v3736 = v3765;
																	continue;
																}
															}
															v3717 = v3745;
															v3718 = v3744;
															v3719 = v3743;
															v3720 = v3742;
															v3721 = v3741;
															v3722 = v3740;
															v3723 = v3739;
															v3724 = v3738;
															v3725 = v3737;
														}
														v3706 = v3718;
														v3707 = v3719;
														v3708 = v3720;
														v3709 = v3721;
														v3710 = v3722;
														v3711 = v3723;
														v3712 = v3724;
														v3713 = v3725;
														v3714 = v3717;
														v3715 = v3717;
														v3716 = (v3717 < 4u);
													}
													v3664 = v3706;
													v3665 = v3707;
													v3666 = v3708;
													v3667 = v3709;
													v3668 = v3710;
													v3669 = v3711;
													v3670 = v3712;
													v3671 = v3713;
													v3672 = v3714;
													v3673 = v3715;
													v3674 = v3716;
													v3675 = false;
												}
												var v3780 = v3664;
												var v3781 = v3665;
												var v3782 = v3666;
												var v3783 = v3667;
												var v3784 = v3668;
												var v3785 = v3669;
												var v3786 = v3670;
												var v3787 = v3671;
												var v3788 = v3672;
												var v3789 = v3673;
												var v3790 = v3674;
												if v3675 {
													let v3791 = colliders_[v3288 + 1u];
													let v3792 = (v3371 * 3u);
													let v3793 = v3791.x * 4u + v3792;
													let v3794 = pool_[v3793];
													let v3795 = pool_[v3793 + 1u];
													let v3796 = pool_[v3793 + 2u];
													let v3797 = ((v3795 | v3794) | v3796);
													var v3798 = v3658;
													var v3799 = v3657;
													var v3800 = v3656;
													var v3801 = v3654;
													if ((v3797 & 1073741823u) != 0u) {
														let v3802 = colliders_[v3288];
														let v3803 = (v3335 - (v3654 * v3658));
														let v3804 = (v3334 - (v3654 * v3657));
														let v3805 = (v3333 - (v3654 * v3656));
														let v3806 = v3802.z + v3792;
														let v3807 = pool_[v3806 * 4u];
														let v3808 = bitcast<f32>(v3807);
														let v3809 = pool_[v3806 * 4u + 1u];
														let v3810 = bitcast<f32>(v3809);
														let v3811 = pool_[v3806 * 4u + 2u];
														let v3812 = bitcast<f32>(v3811);
														let v3813 = ((((v3303 * v3808) + (v3306 * v3810)) + (v3310 * v3812)) - v3805);
														let v3814 = ((((v3304 * v3808) + (v3308 * v3810)) + (v3311 * v3812)) - v3804);
														let v3815 = ((((v3305 * v3808) + (v3309 * v3810)) + (v3313 * v3812)) - v3803);
														stack[0u] = bitcast<u32>(v3813);
														stack[1u] = bitcast<u32>(v3814);
														stack[2u] = bitcast<u32>(v3815);
														let v3816 = pool_[v3806 * 4u + 4u];
														let v3817 = bitcast<f32>(v3816);
														let v3818 = pool_[v3806 * 4u + 5u];
														let v3819 = bitcast<f32>(v3818);
														let v3820 = pool_[v3806 * 4u + 6u];
														let v3821 = bitcast<f32>(v3820);
														let v3822 = ((((v3303 * v3817) + (v3306 * v3819)) + (v3310 * v3821)) - v3805);
														let v3823 = ((((v3304 * v3817) + (v3308 * v3819)) + (v3311 * v3821)) - v3804);
														let v3824 = ((((v3305 * v3817) + (v3309 * v3819)) + (v3313 * v3821)) - v3803);
														stack[3u] = bitcast<u32>(v3822);
														stack[4u] = bitcast<u32>(v3823);
														stack[5u] = bitcast<u32>(v3824);
														let v3825 = pool_[v3806 * 4u + 8u];
														let v3826 = bitcast<f32>(v3825);
														let v3827 = pool_[v3806 * 4u + 9u];
														let v3828 = bitcast<f32>(v3827);
														let v3829 = pool_[v3806 * 4u + 10u];
														let v3830 = bitcast<f32>(v3829);
														let v3831 = ((((v3303 * v3826) + (v3306 * v3828)) + (v3310 * v3830)) - v3805);
														let v3832 = ((((v3304 * v3826) + (v3308 * v3828)) + (v3311 * v3830)) - v3804);
														let v3833 = ((((v3305 * v3826) + (v3309 * v3828)) + (v3313 * v3830)) - v3803);
														stack[6u] = bitcast<u32>(v3831);
														stack[7u] = bitcast<u32>(v3832);
														stack[8u] = bitcast<u32>(v3833);
														let v3834 = (v3822 - v3813);
														let v3835 = (v3823 - v3814);
														let v3836 = (v3824 - v3815);
														let v3837 = (v3831 - v3813);
														let v3838 = (v3832 - v3814);
														let v3839 = (v3833 - v3815);
														let v3840 = ((v3835 * v3839) - (v3836 * v3838));
														let v3841 = ((v3836 * v3837) - (v3834 * v3839));
														let v3842 = ((v3834 * v3838) - (v3835 * v3837));
														var v3843 = 1f;
														if v3370 {
															let v3844 = inverseSqrt((((v3842 * v3842) + ((v3840 * v3840) + (v3841 * v3841))) + 1e-30f));
															v3843 = ((v3658 * (v3842 * v3844)) + ((v3656 * (v3840 * v3844)) + (v3657 * (v3841 * v3844))));
														}
														var v3845 = v3656;
														var v3846 = v3657;
														var v3847 = v3658;
														if v3370 {
															let v3848 = inverseSqrt((((v3842 * v3842) + ((v3840 * v3840) + (v3841 * v3841))) + 1e-30f));
															let v3849 = select(1f, (-1f), (v3843 < 0f));
															v3845 = (v3849 * (v3840 * v3848));
															v3846 = (v3849 * (v3841 * v3848));
															v3847 = (v3849 * (v3842 * v3848));
														}
														let v3850 = (((v3303 * v3845) + (v3304 * v3846)) + (v3305 * v3847));
														let v3851 = (((v3306 * v3845) + (v3308 * v3846)) + (v3309 * v3847));
														let v3852 = (((v3310 * v3845) + (v3311 * v3846)) + (v3313 * v3847));
														let v3853 = (v3817 - v3808);
														let v3854 = (v3819 - v3810);
														let v3855 = (v3821 - v3812);
														let v3856 = (v3826 - v3808);
														let v3857 = (v3828 - v3810);
														let v3858 = (v3830 - v3812);
														let v3859 = sqrt(((v3852 * v3852) + ((v3850 * v3850) + (v3851 * v3851))));
														let v3860 = select(v3859, (-v3859), (((((v3853 * v3857) - (v3854 * v3856)) * v3852) + ((((v3854 * v3858) - (v3855 * v3857)) * v3850) + (((v3855 * v3856) - (v3853 * v3858)) * v3851))) < 0f));
														let v3861 = (v3860 * 0.001953125f);
														let v3862 = (!(v3661 == 0f));
														let v3863 = (1f / (((v3840 * v3845) + (v3841 * v3846)) + (v3842 * v3847)));
														var v3864 = 0u;
														var v3865 = f32();
														var v3866 = f32();
														var v3867 = f32();
														var v3868 = f32();
														var v3869 = f32();
														var v3870 = f32();
														var v3871 = f32();
														var v3872 = f32();
														var v3873 = u32();
														loop {
															let v3874 = v3864;
															let v3875 = v3865;
															let v3876 = v3866;
															let v3877 = v3867;
															let v3878 = v3868;
															var v3879 = u32();
															var v3880 = v3878;
															var v3881 = v3877;
															var v3882 = v3876;
															var v3883 = v3875;
															var v3884 = true;
															if (v3874 != 3u) {
																let v3885 = (v3874 + 1u);
																let v3886 = v3793 + v3874;
																let v3887 = pool_[v3886];
																let v3888 = f32(i32(u32(i32((v3887 << 22u)) >> 22u)));
																let v3889 = f32(i32(u32(i32((v3887 << 12u)) >> 22u)));
																let v3890 = f32(i32(u32(i32((v3887 << 2u)) >> 22u)));
																let v3891 = (v3861 * ((v3317 * v3890) + ((v3315 * v3888) + (v3316 * v3889))));
																let v3892 = (v3861 * ((v3321 * v3890) + ((v3319 * v3888) + (v3320 * v3889))));
																let v3893 = (v3861 * ((v3325 * v3890) + ((v3322 * v3888) + (v3324 * v3889))));
																let v3894 = v3874 * 3u;
																stack[v3894 + 9u] = bitcast<u32>(v3891);
																stack[v3894 + 10u] = bitcast<u32>(v3892);
																stack[v3894 + 11u] = bitcast<u32>(v3893);
																let v3895 = (v3862 | (!(((v3893 * v3893) + ((v3891 * v3891) + (v3892 * v3892))) > 0.09f)));
																let v3896 = (!v3895);
																var v3897 = v3654;
																var v3898 = v3656;
																var v3899 = v3657;
																var v3900 = v3658;
																if v3895 {
																	let v3901 = ((v3874 + 2u) % 3u) * 3u;
																	let v3902 = stack[v3901];
																	let v3903 = stack[v3901 + 1u];
																	let v3904 = stack[v3901 + 2u];
																	let v3905 = select(v3885, 0u, (v3885 == 3u)) * 3u;
																	let v3906 = stack[v3905];
																	let v3907 = bitcast<f32>(v3906);
																	let v3908 = stack[v3905 + 1u];
																	let v3909 = bitcast<f32>(v3908);
																	let v3910 = stack[v3905 + 2u];
																	let v3911 = bitcast<f32>(v3910);
																	let v3912 = (bitcast<f32>(v3902) - v3907);
																	let v3913 = (bitcast<f32>(v3903) - v3909);
																	let v3914 = (bitcast<f32>(v3904) - v3911);
																	let v3915 = (v3863 * ((v3846 * v3914) - (v3847 * v3913)));
																	let v3916 = (v3863 * ((v3847 * v3912) - (v3845 * v3914)));
																	let v3917 = (v3863 * ((v3845 * v3913) - (v3846 * v3912)));
																	let v3918 = v3874 * 3u;
																	stack[v3918 + 18u] = bitcast<u32>(v3915);
																	stack[v3918 + 19u] = bitcast<u32>(v3916);
																	stack[v3918 + 20u] = bitcast<u32>(v3917);
																	local2[v3874] = bitcast<u32>((-((v3911 * v3917) + ((v3907 * v3915) + (v3909 * v3916)))));
																	v3897 = v3875;
																	v3898 = v3876;
																	v3899 = v3877;
																	v3900 = v3878;
																}
																v3879 = v3885;
																v3880 = v3900;
																v3881 = v3899;
																v3882 = v3898;
																v3883 = v3897;
																v3884 = v3896;
															}
															if v3884 {
																v3869 = v3880;
																v3870 = v3881;
																v3871 = v3882;
																v3872 = v3883;
																v3873 = v3874;
																break;
															}
															else {
																v3864 = v3879;
																v3865 = v3883;
																v3866 = v3882;
																v3867 = v3881;
																v3868 = v3880;
																continue;
															}
														}
														var v3919 = v3869;
														var v3920 = v3870;
														var v3921 = v3871;
														var v3922 = v3872;
														if (v3873 > 2u) {
															var v3923 = 0u;
															var v3924 = 0f;
															var v3925 = 0f;
															var v3926 = 0f;
															var v3927 = 0f;
															var v3928 = f32();
															var v3929 = f32();
															var v3930 = f32();
															var v3931 = f32();
															loop {
																let v3932 = v3923;
																let v3933 = v3924;
																let v3934 = v3925;
																let v3935 = v3926;
																let v3936 = v3927;
																let v3937 = (v3932 + 1u);
																let v3938 = (v3937 == 3u);
																let v3939 = select(v3937, 0u, v3938);
																let v3940 = v3932 * 3u;
																let v3941 = stack[v3940];
																let v3942 = stack[v3940 + 1u];
																let v3943 = stack[v3940 + 2u];
																let v3944 = v3939 * 3u;
																let v3945 = stack[v3944];
																let v3946 = stack[v3944 + 1u];
																let v3947 = stack[v3944 + 2u];
																let v3948 = (bitcast<f32>(v3941) - bitcast<f32>(v3945));
																let v3949 = (bitcast<f32>(v3942) - bitcast<f32>(v3946));
																let v3950 = (bitcast<f32>(v3943) - bitcast<f32>(v3947));
																let v3951 = v3932 * 3u;
																let v3952 = stack[v3951 + 9u];
																let v3953 = stack[v3951 + 10u];
																let v3954 = stack[v3951 + 11u];
																let v3955 = v3939 * 3u;
																let v3956 = stack[v3955 + 9u];
																let v3957 = stack[v3955 + 10u];
																let v3958 = stack[v3955 + 11u];
																let v3959 = (((v3948 * (bitcast<f32>(v3952) - bitcast<f32>(v3956))) + (v3949 * (bitcast<f32>(v3953) - bitcast<f32>(v3957)))) + (v3950 * (bitcast<f32>(v3954) - bitcast<f32>(v3958))));
																let v3960 = ((v3959 * 0.5f) * min(max((4f - ((abs(v3959) * 4f) / (sqrt((((v3948 * v3948) + (v3949 * v3949)) + (v3950 * v3950))) * 0.7f))), 0f), 1f));
																let v3961 = local2[v3932];
																let v3962 = bitcast<f32>(v3961);
																let v3963 = local2[v3939];
																let v3964 = bitcast<f32>(v3963);
																let v3965 = (v3933 + ((v3962 * v3964) * v3960));
																let v3966 = v3932 * 3u;
																let v3967 = stack[v3966 + 18u];
																let v3968 = stack[v3966 + 19u];
																let v3969 = stack[v3966 + 20u];
																let v3970 = v3939 * 3u;
																let v3971 = stack[v3970 + 18u];
																let v3972 = stack[v3970 + 19u];
																let v3973 = stack[v3970 + 20u];
																let v3974 = (v3934 + (((v3964 * bitcast<f32>(v3967)) + (v3962 * bitcast<f32>(v3971))) * v3960));
																let v3975 = (v3935 + (((v3964 * bitcast<f32>(v3968)) + (v3962 * bitcast<f32>(v3972))) * v3960));
																let v3976 = (v3936 + (((v3964 * bitcast<f32>(v3969)) + (v3962 * bitcast<f32>(v3973))) * v3960));
																if v3938 {
																	v3928 = v3965;
																	v3929 = v3974;
																	v3930 = v3975;
																	v3931 = v3976;
																	break;
																}
																else {
																	v3923 = v3937;
																	v3924 = v3965;
																	v3925 = v3974;
																	v3926 = v3975;
																	v3927 = v3976;
																	continue;
																}
															}
															var v3977 = v3658;
															var v3978 = v3657;
															var v3979 = v3656;
															var v3980 = v3654;
															if (!(v3928 >= 0f)) {
																let v3981 = min(max((((v3928 * 2f) / v126) + 2f), 0f), 1f);
																let v3982 = ((v3847 * v3931) + ((v3846 * v3930) + (v3845 * v3929)));
																let v3983 = (v3845 - ((v3929 - (v3845 * v3982)) * v3981));
																let v3984 = (v3846 - ((v3930 - (v3846 * v3982)) * v3981));
																let v3985 = (v3847 - ((v3931 - (v3847 * v3982)) * v3981));
																let v3986 = inverseSqrt((((v3985 * v3985) + ((v3983 * v3983) + (v3984 * v3984))) + 1e-30f));
																v3977 = (v3985 * v3986);
																v3978 = (v3984 * v3986);
																v3979 = (v3983 * v3986);
																v3980 = (v3654 + (abs(v3843) * min((-v3928), v126)));
															}
															v3919 = v3977;
															v3920 = v3978;
															v3921 = v3979;
															v3922 = v3980;
														}
														v3798 = v3919;
														v3799 = v3920;
														v3800 = v3921;
														v3801 = v3922;
													}
													var v3987 = u32();
													var v3988 = f32();
													var v3989 = f32();
													var v3990 = f32();
													var v3991 = f32();
													var v3992 = f32();
													var v3993 = f32();
													var v3994 = f32();
													var v3995 = u32();
													var v3996 = u32();
													var v3997 = v3674;
													var v3998 = true;
													if v3379 {
														let v3999 = colliders_[v3288];
														let v4000 = v3999.z + v3792;
														let v4001 = ((v3305 * v3658) + ((v3303 * v3656) + (v3304 * v3657)));
														let v4002 = ((v3309 * v3658) + ((v3306 * v3656) + (v3308 * v3657)));
														let v4003 = ((v3313 * v3658) + ((v3310 * v3656) + (v3311 * v3657)));
														let v4004 = pool_[v4000 * 4u];
														let v4005 = bitcast<f32>(v4004);
														let v4006 = pool_[v4000 * 4u + 1u];
														let v4007 = bitcast<f32>(v4006);
														let v4008 = pool_[v4000 * 4u + 2u];
														let v4009 = bitcast<f32>(v4008);
														let v4010 = pool_[v4000 * 4u + 4u];
														let v4011 = pool_[v4000 * 4u + 5u];
														let v4012 = pool_[v4000 * 4u + 6u];
														let v4013 = (bitcast<f32>(v4010) - v4005);
														let v4014 = (bitcast<f32>(v4011) - v4007);
														let v4015 = (bitcast<f32>(v4012) - v4009);
														let v4016 = pool_[v4000 * 4u + 8u];
														let v4017 = pool_[v4000 * 4u + 9u];
														let v4018 = pool_[v4000 * 4u + 10u];
														let v4019 = (bitcast<f32>(v4016) - v4005);
														let v4020 = (bitcast<f32>(v4017) - v4007);
														let v4021 = (bitcast<f32>(v4018) - v4009);
														let v4022 = (((v4003 * ((v4013 * v4020) - (v4014 * v4019))) + ((v4001 * ((v4014 * v4021) - (v4015 * v4020))) + (v4002 * ((v4015 * v4019) - (v4013 * v4021))))) < 0f);
														var v4023 = 0f;
														var v4024 = 0u;
														var v4025 = f32();
														loop {
															let v4026 = v4023;
															let v4027 = v4024;
															let v4028 = (v4027 + v3792);
															let v4029 = (v4027 + 1u);
															let v4030 = (v4029 == 3u);
															let v4031 = (select(v4029, 0u, v4030) + v3792);
															let v4032 = v3999.z + v4031;
															let v4033 = pool_[v4032 * 4u];
															let v4034 = pool_[v4032 * 4u + 1u];
															let v4035 = pool_[v4032 * 4u + 2u];
															let v4036 = v3999.z + v4028;
															let v4037 = pool_[v4036 * 4u];
															let v4038 = pool_[v4036 * 4u + 1u];
															let v4039 = pool_[v4036 * 4u + 2u];
															let v4040 = (bitcast<f32>(v4033) - bitcast<f32>(v4037));
															let v4041 = (bitcast<f32>(v4034) - bitcast<f32>(v4038));
															let v4042 = (bitcast<f32>(v4035) - bitcast<f32>(v4039));
															let v4043 = v3791.x * 4u + v4028;
															let v4044 = pool_[v4043];
															let v4045 = v3791.x * 4u + v4031;
															let v4046 = pool_[v4045];
															let v4047 = ((v4040 * f32(i32((u32(i32((v4044 << 22u)) >> 22u) - u32(i32((v4046 << 22u)) >> 22u))))) + (v4041 * f32(i32((u32(i32((v4044 << 12u)) >> 22u) - u32(i32((v4046 << 12u)) >> 22u))))));
															let v4048 = ((v4042 * f32(i32((u32(i32((v4044 << 2u)) >> 22u) - u32(i32((v4046 << 2u)) >> 22u))))) + v4047);
															let v4049 = max(v4026, (select(v4048, (-v4048), v4022) / (((((v4040 * v4040) + (v4041 * v4041)) + (v4042 * v4042)) * 512f) + 1e-36f)));
															if v4030 {
																v4025 = v4049;
																break;
															}
															else {
																v4023 = v4049;
																v4024 = v4029;
																continue;
															}
														}
														let v4050 = colliders_[v3288 + 25u];
														var v4051 = u32();
														var v4052 = f32();
														var v4053 = f32();
														var v4054 = f32();
														var v4055 = f32();
														var v4056 = f32();
														var v4057 = f32();
														var v4058 = f32();
														var v4059 = u32();
														var v4060 = v3285;
														var v4061 = v3674;
														if (!(bitcast<f32>(v4050.y) > 0f)) {
															let v4062 = (v4025 / sqrt(((v4003 * v4003) + ((v4001 * v4001) + (v4002 * v4002)))));
															let v4063 = select(0f, (-sqrt(v4062)), ((v29 * v4062) > 0.25f));
															let v4064 = (v3658 * v4063);
															let v4065 = (v3657 * v4063);
															let v4066 = (v3656 * v4063);
															let v4067 = colliders_[v3288 + 26u];
															let v4068 = (v123 * bitcast<f32>(v4067.y));
															let v4069 = (v123 * bitcast<f32>(v4067.z));
															let v4070 = (v123 * bitcast<f32>(v4067.w));
															let v4071 = select((v4070 * 1e+06f), v4070, v124);
															let v4072 = (v3801 + (v29 * min((((((v4068 + v4069) + v4071) * 0.7853982f) / (((v4068 * v4071) + ((v4068 * v4069) + (v4069 * v4071))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4073 = (((v3292 * v3800) + (v3296 * v3799)) + (v3299 * v3798));
															let v4074 = (((v3293 * v3800) + (v3297 * v3799)) + (v3300 * v3798));
															let v4075 = (((v3295 * v3800) + (v3298 * v3799)) + (v3301 * v3798));
															let v4076 = ((v3299 * v4064) + ((v3292 * v4066) + (v3296 * v4065)));
															let v4077 = ((v3300 * v4064) + ((v3293 * v4066) + (v3297 * v4065)));
															let v4078 = ((v3301 * v4064) + ((v3295 * v4066) + (v3298 * v4065)));
															let v4079 = ((v3371 << 12u) | v3287);
															var v4080 = 0u;
															var v4081 = true;
															if (v3285 != 0u) {
																let v4082 = (!(((v4078 * v4078) + ((v4076 * v4076) + (v4077 * v4077))) == 0f));
																let v4083 = (v4073 * v4072);
																let v4084 = (v4074 * v4072);
																let v4085 = (v4075 * v4072);
																var v4086 = 0u;
																var v4087 = bool();
																var v4088 = u32();
																loop {
																	let v4089 = v4086;
																	let v4090 = v4089 * 2u;
																	let v4091 = stack[v4090 * 4u + 67u];
																	let v4092 = bitcast<f32>(v4091);
																	var v4093 = u32();
																	var v4094 = true;
																	var v4095 = v4089;
																	var v4096 = true;
																	if (v4092 <= v4072) {
																		let v4097 = stack[v4090 * 4u + 64u];
																		let v4098 = bitcast<f32>(v4097);
																		let v4099 = stack[v4090 * 4u + 65u];
																		let v4100 = bitcast<f32>(v4099);
																		let v4101 = stack[v4090 * 4u + 66u];
																		let v4102 = bitcast<f32>(v4101);
																		let v4103 = (((v4073 * v4098) + (v4074 * v4100)) + (v4075 * v4102));
																		var v4104 = bool();
																		var v4105 = false;
																		var v4106 = true;
																		if v4082 {
																			var v4107 = bool();
																			var v4108 = false;
																			if (!(v4103 > 0.48f)) {
																				v4107 = ((v4092 - ((v4085 * v4102) + ((v4083 * v4098) + (v4084 * v4100)))) <= (abs(v4092) * 0.3f));
																				v4108 = true;
																			}
																			v4104 = v4107;
																			v4105 = v4108;
																			v4106 = false;
																		}
																		var v4109 = v4104;
																		var v4110 = v4105;
																		if v4106 {
																			v4109 = (v4103 > 0.95f);
																			v4110 = true;
																		}
																		var v4111 = u32();
																		var v4112 = v4106;
																		var v4113 = true;
																		if v4110 {
																			var v4114 = u32();
																			var v4115 = false;
																			var v4116 = true;
																			if (!v4109) {
																				let v4117 = (v4089 + 1u);
																				v4114 = v4117;
																				v4115 = true;
																				v4116 = (v4117 == v3285);
																			}
																			v4111 = v4114;
																			v4112 = v4115;
																			v4113 = v4116;
																		}
																		v4093 = v4111;
																		v4094 = v4112;
																		v4095 = v3285;
																		v4096 = v4113;
																	}
																	if v4096 {
																		v4087 = v4094;
																		v4088 = v4095;
																		break;
																	}
																	else {
																		v4086 = v4093;
																		continue;
																	}
																}
																v4080 = v4088;
																v4081 = v4087;
															}
															var v4118 = u32();
															var v4119 = f32();
															var v4120 = f32();
															var v4121 = f32();
															var v4122 = f32();
															var v4123 = f32();
															var v4124 = f32();
															var v4125 = f32();
															var v4126 = u32();
															var v4127 = v3285;
															var v4128 = v3674;
															if v4081 {
																var v4129 = v4080;
																var v4130 = v4079;
																var v4131 = v4078;
																var v4132 = v4077;
																var v4133 = v4076;
																var v4134 = v4072;
																var v4135 = v4075;
																var v4136 = v4074;
																var v4137 = v4073;
																if (v4080 < v3285) {
																	let v4138 = (abs(v4072) * 0.3f);
																	var v4139 = v4080;
																	var v4140 = v4080;
																	var v4141 = v4079;
																	var v4142 = v4078;
																	var v4143 = v4077;
																	var v4144 = v4076;
																	var v4145 = v4072;
																	var v4146 = v4075;
																	var v4147 = v4074;
																	var v4148 = v4073;
																	var v4149 = f32();
																	var v4150 = f32();
																	var v4151 = f32();
																	var v4152 = f32();
																	var v4153 = f32();
																	var v4154 = f32();
																	var v4155 = f32();
																	var v4156 = u32();
																	var v4157 = u32();
																	loop {
																		let v4158 = v4139;
																		let v4159 = v4140;
																		let v4160 = v4141;
																		let v4161 = v4142;
																		let v4162 = v4143;
																		let v4163 = v4144;
																		let v4164 = v4145;
																		let v4165 = v4146;
																		let v4166 = v4147;
																		let v4167 = v4148;
																		let v4168 = v4158 * 2u;
																		let v4169 = stack[v4168 * 4u + 64u];
																		let v4170 = bitcast<f32>(v4169);
																		let v4171 = stack[v4168 * 4u + 65u];
																		let v4172 = bitcast<f32>(v4171);
																		let v4173 = stack[v4168 * 4u + 66u];
																		let v4174 = bitcast<f32>(v4173);
																		let v4175 = stack[v4168 * 4u + 67u];
																		let v4176 = bitcast<f32>(v4175);
																		let v4177 = stack[v4168 * 4u + 68u];
																		let v4178 = bitcast<f32>(v4177);
																		let v4179 = stack[v4168 * 4u + 69u];
																		let v4180 = bitcast<f32>(v4179);
																		let v4181 = stack[v4168 * 4u + 70u];
																		let v4182 = bitcast<f32>(v4181);
																		let v4183 = stack[v4168 * 4u + 71u];
																		let v4184 = (((v4073 * v4170) + (v4074 * v4172)) + (v4075 * v4174));
																		var v4185 = bool();
																		var v4186 = false;
																		var v4187 = true;
																		if (!((((v4178 * v4178) + (v4180 * v4180)) + (v4182 * v4182)) == 0f)) {
																			var v4188 = bool();
																			var v4189 = false;
																			if (!(v4184 > 0.48f)) {
																				v4188 = ((v4072 - ((v4075 * (v4174 * v4176)) + ((v4073 * (v4170 * v4176)) + (v4074 * (v4172 * v4176))))) <= v4138);
																				v4189 = true;
																			}
																			v4185 = v4188;
																			v4186 = v4189;
																			v4187 = false;
																		}
																		var v4190 = v4185;
																		var v4191 = v4186;
																		if v4187 {
																			v4190 = (v4184 > 0.95f);
																			v4191 = true;
																		}
																		var v4192 = v4167;
																		var v4193 = v4166;
																		var v4194 = v4165;
																		var v4195 = v4164;
																		var v4196 = v4163;
																		var v4197 = v4162;
																		var v4198 = v4161;
																		var v4199 = v4160;
																		var v4200 = v4159;
																		if v4191 {
																			var v4201 = v4159;
																			var v4202 = v4160;
																			var v4203 = v4161;
																			var v4204 = v4162;
																			var v4205 = v4163;
																			var v4206 = v4164;
																			var v4207 = v4165;
																			var v4208 = v4166;
																			var v4209 = v4167;
																			if (!v4190) {
																				let v4210 = v4159 * 2u;
																				stack[v4210 * 4u + 64u] = bitcast<u32>(v4167);
																				stack[v4210 * 4u + 65u] = bitcast<u32>(v4166);
																				stack[v4210 * 4u + 66u] = bitcast<u32>(v4165);
																				stack[v4210 * 4u + 67u] = bitcast<u32>(v4164);
																				stack[v4210 * 4u + 68u] = bitcast<u32>(v4163);
																				stack[v4210 * 4u + 69u] = bitcast<u32>(v4162);
																				stack[v4210 * 4u + 70u] = bitcast<u32>(v4161);
																				stack[v4210 * 4u + 71u] = v4160;
																				v4201 = (v4159 + 1u);
																				v4202 = v4183;
																				v4203 = v4182;
																				v4204 = v4180;
																				v4205 = v4178;
																				v4206 = v4176;
																				v4207 = v4174;
																				v4208 = v4172;
																				v4209 = v4170;
																			}
																			v4192 = v4209;
																			v4193 = v4208;
																			v4194 = v4207;
																			v4195 = v4206;
																			v4196 = v4205;
																			v4197 = v4204;
																			v4198 = v4203;
																			v4199 = v4202;
																			v4200 = v4201;
																		}
																		let v4211 = (v4158 + 1u);
																		if (v4211 == v3285) {
																			v4149 = v4192;
																			v4150 = v4193;
																			v4151 = v4194;
																			v4152 = v4195;
																			v4153 = v4196;
																			v4154 = v4197;
																			v4155 = v4198;
																			v4156 = v4199;
																			v4157 = v4200;
																			break;
																		}
																		else {
																			v4139 = v4211;
																			v4140 = v4200;
																			v4141 = v4199;
																			v4142 = v4198;
																			v4143 = v4197;
																			v4144 = v4196;
																			v4145 = v4195;
																			v4146 = v4194;
																			v4147 = v4193;
																			v4148 = v4192;
																			continue;
																		}
																	}
																	v4129 = v4157;
																	v4130 = v4156;
																	v4131 = v4155;
																	v4132 = v4154;
																	v4133 = v4153;
																	v4134 = v4152;
																	v4135 = v4151;
																	v4136 = v4150;
																	v4137 = v4149;
																}
																v4118 = v4130;
																v4119 = v4131;
																v4120 = v4132;
																v4121 = v4133;
																v4122 = v4134;
																v4123 = v4135;
																v4124 = v4136;
																v4125 = v4137;
																v4126 = v4129;
																v4127 = v4129;
																v4128 = (v4129 < 4u);
															}
															v4051 = v4118;
															v4052 = v4119;
															v4053 = v4120;
															v4054 = v4121;
															v4055 = v4122;
															v4056 = v4123;
															v4057 = v4124;
															v4058 = v4125;
															v4059 = v4126;
															v4060 = v4127;
															v4061 = v4128;
														}
														v3987 = v4051;
														v3988 = v4052;
														v3989 = v4053;
														v3990 = v4054;
														v3991 = v4055;
														v3992 = v4056;
														v3993 = v4057;
														v3994 = v4058;
														v3995 = v4059;
														v3996 = v4060;
														v3997 = v4061;
														v3998 = false;
													}
													var v4212 = v3987;
													var v4213 = v3988;
													var v4214 = v3989;
													var v4215 = v3990;
													var v4216 = v3991;
													var v4217 = v3992;
													var v4218 = v3993;
													var v4219 = v3994;
													var v4220 = v3995;
													var v4221 = v3996;
													var v4222 = v3997;
													if v3998 {
														let v4223 = colliders_[v3288];
														var v4224 = f32();
														var v4225 = f32();
														var v4226 = f32();
														var v4227 = f32();
														var v4228 = f32();
														var v4229 = f32();
														var v4230 = f32();
														var v4231 = f32();
														var v4232 = f32();
														var v4233 = f32();
														var v4234 = f32();
														var v4235 = f32();
														var v4236 = f32();
														var v4237 = true;
														if ((v3797 & 1073741824u) != 0u) {
															let v4238 = (v3654 * v3656);
															let v4239 = (v3654 * v3657);
															let v4240 = (v3654 * v3658);
															let v4241 = v4223.z + v3792;
															let v4242 = pool_[v4241 * 4u];
															let v4243 = bitcast<f32>(v4242);
															let v4244 = pool_[v4241 * 4u + 1u];
															let v4245 = bitcast<f32>(v4244);
															let v4246 = pool_[v4241 * 4u + 2u];
															let v4247 = bitcast<f32>(v4246);
															let v4248 = pool_[v4241 * 4u + 4u];
															let v4249 = bitcast<f32>(v4248);
															let v4250 = pool_[v4241 * 4u + 5u];
															let v4251 = bitcast<f32>(v4250);
															let v4252 = pool_[v4241 * 4u + 6u];
															let v4253 = bitcast<f32>(v4252);
															let v4254 = pool_[v4241 * 4u + 8u];
															let v4255 = bitcast<f32>(v4254);
															let v4256 = pool_[v4241 * 4u + 9u];
															let v4257 = bitcast<f32>(v4256);
															let v4258 = pool_[v4241 * 4u + 10u];
															let v4259 = bitcast<f32>(v4258);
															var v4260 = v4243;
															var v4261 = v4245;
															var v4262 = v4247;
															var v4263 = v4249;
															var v4264 = v4251;
															var v4265 = v4253;
															var v4266 = v4255;
															var v4267 = v4257;
															var v4268 = v4259;
															if v3354 {
																let v4269 = colliders_[v3288 + 2u];
																let v4270 = v4269.x + v3792;
																let v4271 = pool_[v4270 * 4u];
																let v4272 = pool_[v4270 * 4u + 1u];
																let v4273 = pool_[v4270 * 4u + 2u];
																let v4274 = pool_[v4270 * 4u + 4u];
																let v4275 = pool_[v4270 * 4u + 5u];
																let v4276 = pool_[v4270 * 4u + 6u];
																let v4277 = pool_[v4270 * 4u + 8u];
																let v4278 = pool_[v4270 * 4u + 9u];
																let v4279 = pool_[v4270 * 4u + 10u];
																v4260 = (v4243 - (v3336 * bitcast<f32>(v4271)));
																v4261 = (v4245 - (v3336 * bitcast<f32>(v4272)));
																v4262 = (v4247 - (v3336 * bitcast<f32>(v4273)));
																v4263 = (v4249 - (v3336 * bitcast<f32>(v4274)));
																v4264 = (v4251 - (v3336 * bitcast<f32>(v4275)));
																v4265 = (v4253 - (v3336 * bitcast<f32>(v4276)));
																v4266 = (v4255 - (v3336 * bitcast<f32>(v4277)));
																v4267 = (v4257 - (v3336 * bitcast<f32>(v4278)));
																v4268 = (v4259 - (v3336 * bitcast<f32>(v4279)));
															}
															let v4280 = (v3335 - v4240);
															let v4281 = (v3334 - v4239);
															let v4282 = (v3333 - v4238);
															let v4283 = ((((v3303 * v4260) + (v3306 * v4261)) + (v3310 * v4262)) - v4282);
															let v4284 = ((((v3304 * v4260) + (v3308 * v4261)) + (v3311 * v4262)) - v4281);
															let v4285 = ((((v3305 * v4260) + (v3309 * v4261)) + (v3313 * v4262)) - v4280);
															let v4286 = ((((v3303 * v4263) + (v3306 * v4264)) + (v3310 * v4265)) - v4282);
															let v4287 = ((((v3304 * v4263) + (v3308 * v4264)) + (v3311 * v4265)) - v4281);
															let v4288 = ((((v3305 * v4263) + (v3309 * v4264)) + (v3313 * v4265)) - v4280);
															let v4289 = ((((v3303 * v4266) + (v3306 * v4267)) + (v3310 * v4268)) - v4282);
															let v4290 = ((((v3304 * v4266) + (v3308 * v4267)) + (v3311 * v4268)) - v4281);
															let v4291 = ((((v3305 * v4266) + (v3309 * v4267)) + (v3313 * v4268)) - v4280);
															let v4292 = (v3654 * 0.01f);
															var v4293 = v4285;
															var v4294 = v4284;
															var v4295 = v4283;
															if (i32(v3794) <= i32(4294967295u)) {
																let v4296 = (v4286 - v4283);
																let v4297 = (v4287 - v4284);
																let v4298 = (v4288 - v4285);
																let v4299 = inverseSqrt((((v4298 * v4298) + ((v4296 * v4296) + (v4297 * v4297))) + 1e-30f));
																let v4300 = (v4296 * v4299);
																let v4301 = (v4297 * v4299);
																let v4302 = (v4298 * v4299);
																v4293 = ((v4283 * v4301) - (v4284 * v4300));
																v4294 = ((v4285 * v4300) - (v4283 * v4302));
																v4295 = ((v4284 * v4302) - (v4285 * v4301));
															}
															var v4303 = 0u;
															if ((v3794 & 1073741824u) != 0u) {
																v4303 = u32((sqrt(((v4293 * v4293) + ((v4294 * v4294) + (v4295 * v4295)))) < v4292));
															}
															var v4304 = v4288;
															var v4305 = v4287;
															var v4306 = v4286;
															if (i32(v3795) <= i32(4294967295u)) {
																let v4307 = (v4289 - v4286);
																let v4308 = (v4290 - v4287);
																let v4309 = (v4291 - v4288);
																let v4310 = inverseSqrt((((v4309 * v4309) + ((v4307 * v4307) + (v4308 * v4308))) + 1e-30f));
																let v4311 = (v4307 * v4310);
																let v4312 = (v4308 * v4310);
																let v4313 = (v4309 * v4310);
																v4304 = ((v4286 * v4312) - (v4287 * v4311));
																v4305 = ((v4288 * v4311) - (v4286 * v4313));
																v4306 = ((v4287 * v4313) - (v4288 * v4312));
															}
															var v4314 = v4303;
															if ((v3795 & 1073741824u) != 0u) {
																v4314 = (v4303 | u32((sqrt(((v4304 * v4304) + ((v4305 * v4305) + (v4306 * v4306)))) < v4292)));
															}
															var v4315 = v4291;
															var v4316 = v4290;
															var v4317 = v4289;
															if (i32(v3796) <= i32(4294967295u)) {
																let v4318 = (v4283 - v4289);
																let v4319 = (v4284 - v4290);
																let v4320 = (v4285 - v4291);
																let v4321 = inverseSqrt((((v4320 * v4320) + ((v4318 * v4318) + (v4319 * v4319))) + 1e-30f));
																let v4322 = (v4318 * v4321);
																let v4323 = (v4319 * v4321);
																let v4324 = (v4320 * v4321);
																v4315 = ((v4289 * v4323) - (v4290 * v4322));
																v4316 = ((v4291 * v4322) - (v4289 * v4324));
																v4317 = ((v4290 * v4324) - (v4291 * v4323));
															}
															var v4325 = v4314;
															if ((v3796 & 1073741824u) != 0u) {
																v4325 = (v4314 | u32((sqrt(((v4315 * v4315) + ((v4316 * v4316) + (v4317 * v4317)))) < v4292)));
															}
															var v4326 = v3658;
															var v4327 = v3657;
															var v4328 = v3656;
															var v4329 = v3654;
															if (v4325 != 0u) {
																let v4330 = (v4286 - v4283);
																let v4331 = (v4287 - v4284);
																let v4332 = (v4288 - v4285);
																let v4333 = (v4289 - v4283);
																let v4334 = (v4290 - v4284);
																let v4335 = (v4291 - v4285);
																let v4336 = ((v4331 * v4335) - (v4332 * v4334));
																let v4337 = ((v4332 * v4333) - (v4330 * v4335));
																let v4338 = ((v4330 * v4334) - (v4331 * v4333));
																let v4339 = inverseSqrt((((v4338 * v4338) + ((v4336 * v4336) + (v4337 * v4337))) + 1e-30f));
																let v4340 = (v4336 * v4339);
																let v4341 = (v4337 * v4339);
																let v4342 = (v4338 * v4339);
																let v4343 = ((v4240 * v4342) + ((v4238 * v4340) + (v4239 * v4341)));
																let v4344 = (v4238 - (v4340 * v4343));
																let v4345 = (v4239 - (v4341 * v4343));
																let v4346 = (v4240 - (v4342 * v4343));
																let v4347 = (v4238 + (v4344 * 2f));
																let v4348 = (v4239 + (v4345 * 2f));
																let v4349 = (v4240 + (v4346 * 2f));
																let v4350 = (v4238 + (v4344 * 8f));
																let v4351 = (v4239 + (v4345 * 8f));
																let v4352 = (v4240 + (v4346 * 8f));
																let v4353 = inverseSqrt((((v4352 * v4352) + ((v4350 * v4350) + (v4351 * v4351))) + 1e-30f));
																v4326 = (v4353 * v4352);
																v4327 = (v4353 * v4351);
																v4328 = (v4353 * v4350);
																v4329 = sqrt(((v4349 * v4349) + ((v4347 * v4347) + (v4348 * v4348))));
															}
															v4224 = v4326;
															v4225 = v4327;
															v4226 = v4328;
															v4227 = v4329;
															v4228 = v4243;
															v4229 = v4245;
															v4230 = v4247;
															v4231 = v4249;
															v4232 = v4251;
															v4233 = v4253;
															v4234 = v4255;
															v4235 = v4257;
															v4236 = v4259;
															v4237 = false;
														}
														var v4354 = v4236;
														var v4355 = v4235;
														var v4356 = v4234;
														var v4357 = v4233;
														var v4358 = v4232;
														var v4359 = v4231;
														var v4360 = v4230;
														var v4361 = v4229;
														var v4362 = v4228;
														var v4363 = v4227;
														var v4364 = v4226;
														var v4365 = v4225;
														var v4366 = v4224;
														if v4237 {
															let v4367 = v4223.z + v3792;
															let v4368 = pool_[v4367 * 4u];
															let v4369 = pool_[v4367 * 4u + 1u];
															let v4370 = pool_[v4367 * 4u + 2u];
															let v4371 = pool_[v4367 * 4u + 4u];
															let v4372 = pool_[v4367 * 4u + 5u];
															let v4373 = pool_[v4367 * 4u + 6u];
															let v4374 = pool_[v4367 * 4u + 8u];
															let v4375 = pool_[v4367 * 4u + 9u];
															let v4376 = pool_[v4367 * 4u + 10u];
															v4354 = bitcast<f32>(v4376);
															v4355 = bitcast<f32>(v4375);
															v4356 = bitcast<f32>(v4374);
															v4357 = bitcast<f32>(v4373);
															v4358 = bitcast<f32>(v4372);
															v4359 = bitcast<f32>(v4371);
															v4360 = bitcast<f32>(v4370);
															v4361 = bitcast<f32>(v4369);
															v4362 = bitcast<f32>(v4368);
															v4363 = v3654;
															v4364 = v3656;
															v4365 = v3657;
															v4366 = v3658;
														}
														let v4377 = ((v3801 - v3654) + v4363);
														var v4378 = v4362;
														var v4379 = v4361;
														var v4380 = v4360;
														var v4381 = v4359;
														var v4382 = v4358;
														var v4383 = v4357;
														var v4384 = v4356;
														var v4385 = v4355;
														var v4386 = v4354;
														if v3354 {
															let v4387 = colliders_[v3288 + 2u];
															let v4388 = v4387.x + v3792;
															let v4389 = pool_[v4388 * 4u];
															let v4390 = pool_[v4388 * 4u + 1u];
															let v4391 = pool_[v4388 * 4u + 2u];
															let v4392 = pool_[v4388 * 4u + 4u];
															let v4393 = pool_[v4388 * 4u + 5u];
															let v4394 = pool_[v4388 * 4u + 6u];
															let v4395 = pool_[v4388 * 4u + 8u];
															let v4396 = pool_[v4388 * 4u + 9u];
															let v4397 = pool_[v4388 * 4u + 10u];
															v4378 = (v4362 - (v3336 * bitcast<f32>(v4389)));
															v4379 = (v4361 - (v3336 * bitcast<f32>(v4390)));
															v4380 = (v4360 - (v3336 * bitcast<f32>(v4391)));
															v4381 = (v4359 - (v3336 * bitcast<f32>(v4392)));
															v4382 = (v4358 - (v3336 * bitcast<f32>(v4393)));
															v4383 = (v4357 - (v3336 * bitcast<f32>(v4394)));
															v4384 = (v4356 - (v3336 * bitcast<f32>(v4395)));
															v4385 = (v4355 - (v3336 * bitcast<f32>(v4396)));
															v4386 = (v4354 - (v3336 * bitcast<f32>(v4397)));
														}
														let v4398 = (v4381 - v4378);
														let v4399 = (v4382 - v4379);
														let v4400 = (v4383 - v4380);
														let v4401 = (v4384 - v4381);
														let v4402 = (v4385 - v4382);
														let v4403 = (v4386 - v4383);
														let v4404 = (v4378 - v4384);
														let v4405 = (v4379 - v4385);
														let v4406 = (v4380 - v4386);
														let v4407 = (((v3303 * v4398) + (v3306 * v4399)) + (v3310 * v4400));
														let v4408 = (((v3304 * v4398) + (v3308 * v4399)) + (v3311 * v4400));
														let v4409 = (((v3305 * v4398) + (v3309 * v4399)) + (v3313 * v4400));
														let v4410 = inverseSqrt((((v4409 * v4409) + ((v4407 * v4407) + (v4408 * v4408))) + 1e-30f));
														let v4411 = (v4410 * v4407);
														let v4412 = (v4410 * v4408);
														let v4413 = (v4410 * v4409);
														var v4414 = v3656;
														var v4415 = v3657;
														var v4416 = v3658;
														if (abs(((v3658 * v4413) + ((v3656 * v4411) + (v3657 * v4412)))) < 0.001f) {
															v4414 = ((v3657 * v4413) - (v3658 * v4412));
															v4415 = ((v3658 * v4411) - (v3656 * v4413));
															v4416 = ((v3656 * v4412) - (v3657 * v4411));
														}
														let v4417 = (((v3303 * v4401) + (v3306 * v4402)) + (v3310 * v4403));
														let v4418 = (((v3304 * v4401) + (v3308 * v4402)) + (v3311 * v4403));
														let v4419 = (((v3305 * v4401) + (v3309 * v4402)) + (v3313 * v4403));
														let v4420 = inverseSqrt((((v4419 * v4419) + ((v4417 * v4417) + (v4418 * v4418))) + 1e-30f));
														let v4421 = (v4420 * v4417);
														let v4422 = (v4420 * v4418);
														let v4423 = (v4420 * v4419);
														var v4424 = v4414;
														var v4425 = v4415;
														var v4426 = v4416;
														if (abs(((v3658 * v4423) + ((v3656 * v4421) + (v3657 * v4422)))) < 0.001f) {
															v4424 = ((v3657 * v4423) - (v3658 * v4422));
															v4425 = ((v3658 * v4421) - (v3656 * v4423));
															v4426 = ((v3656 * v4422) - (v3657 * v4421));
														}
														let v4427 = (((v3303 * v4404) + (v3306 * v4405)) + (v3310 * v4406));
														let v4428 = (((v3304 * v4404) + (v3308 * v4405)) + (v3311 * v4406));
														let v4429 = (((v3305 * v4404) + (v3309 * v4405)) + (v3313 * v4406));
														let v4430 = inverseSqrt((((v4429 * v4429) + ((v4427 * v4427) + (v4428 * v4428))) + 1e-30f));
														let v4431 = (v4430 * v4427);
														let v4432 = (v4430 * v4428);
														let v4433 = (v4430 * v4429);
														var v4434 = v4424;
														var v4435 = v4425;
														var v4436 = v4426;
														if (abs(((v3658 * v4433) + ((v3656 * v4431) + (v3657 * v4432)))) < 0.001f) {
															v4434 = ((v3657 * v4433) - (v3658 * v4432));
															v4435 = ((v3658 * v4431) - (v3656 * v4433));
															v4436 = ((v3656 * v4432) - (v3657 * v4431));
														}
														let v4437 = inverseSqrt(max(v3654, 1e-09f));
														let v4438 = colliders_[v3288 + 25u];
														var v4439 = u32();
														var v4440 = f32();
														var v4441 = f32();
														var v4442 = f32();
														var v4443 = f32();
														var v4444 = f32();
														var v4445 = f32();
														var v4446 = f32();
														var v4447 = u32();
														var v4448 = v3285;
														var v4449 = v3997;
														if (!(bitcast<f32>(v4438.y) > 0f)) {
															let v4450 = (v4436 * v4437);
															let v4451 = (v4435 * v4437);
															let v4452 = (v4434 * v4437);
															let v4453 = colliders_[v3288 + 26u];
															let v4454 = (v123 * bitcast<f32>(v4453.y));
															let v4455 = (v123 * bitcast<f32>(v4453.z));
															let v4456 = (v123 * bitcast<f32>(v4453.w));
															let v4457 = select((v4456 * 1e+06f), v4456, v124);
															let v4458 = (v4377 + (v29 * min((((((v4454 + v4455) + v4457) * 0.7853982f) / (((v4454 * v4457) + ((v4454 * v4455) + (v4455 * v4457))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4459 = (((v3292 * v4364) + (v3296 * v4365)) + (v3299 * v4366));
															let v4460 = (((v3293 * v4364) + (v3297 * v4365)) + (v3300 * v4366));
															let v4461 = (((v3295 * v4364) + (v3298 * v4365)) + (v3301 * v4366));
															let v4462 = ((v3299 * v4450) + ((v3292 * v4452) + (v3296 * v4451)));
															let v4463 = ((v3300 * v4450) + ((v3293 * v4452) + (v3297 * v4451)));
															let v4464 = ((v3301 * v4450) + ((v3295 * v4452) + (v3298 * v4451)));
															let v4465 = ((v3371 << 12u) | v3287);
															var v4466 = 0u;
															var v4467 = true;
															if (v3285 != 0u) {
																let v4468 = (!(((v4464 * v4464) + ((v4462 * v4462) + (v4463 * v4463))) == 0f));
																let v4469 = (v4459 * v4458);
																let v4470 = (v4460 * v4458);
																let v4471 = (v4461 * v4458);
																var v4472 = 0u;
																var v4473 = bool();
																var v4474 = u32();
																loop {
																	let v4475 = v4472;
																	let v4476 = v4475 * 2u;
																	let v4477 = stack[v4476 * 4u + 67u];
																	let v4478 = bitcast<f32>(v4477);
																	var v4479 = u32();
																	var v4480 = true;
																	var v4481 = v4475;
																	var v4482 = true;
																	if (v4478 <= v4458) {
																		let v4483 = stack[v4476 * 4u + 64u];
																		let v4484 = bitcast<f32>(v4483);
																		let v4485 = stack[v4476 * 4u + 65u];
																		let v4486 = bitcast<f32>(v4485);
																		let v4487 = stack[v4476 * 4u + 66u];
																		let v4488 = bitcast<f32>(v4487);
																		let v4489 = (((v4459 * v4484) + (v4460 * v4486)) + (v4461 * v4488));
																		var v4490 = bool();
																		var v4491 = false;
																		var v4492 = true;
																		if v4468 {
																			var v4493 = bool();
																			var v4494 = false;
																			if (!(v4489 > 0.48f)) {
																				v4493 = ((v4478 - ((v4471 * v4488) + ((v4469 * v4484) + (v4470 * v4486)))) <= (abs(v4478) * 0.3f));
																				v4494 = true;
																			}
																			v4490 = v4493;
																			v4491 = v4494;
																			v4492 = false;
																		}
																		var v4495 = v4490;
																		var v4496 = v4491;
																		if v4492 {
																			v4495 = (v4489 > 0.95f);
																			v4496 = true;
																		}
																		var v4497 = u32();
																		var v4498 = v4492;
																		var v4499 = true;
																		if v4496 {
																			var v4500 = u32();
																			var v4501 = false;
																			var v4502 = true;
																			if (!v4495) {
																				let v4503 = (v4475 + 1u);
																				v4500 = v4503;
																				v4501 = true;
																				v4502 = (v4503 == v3285);
																			}
																			v4497 = v4500;
																			v4498 = v4501;
																			v4499 = v4502;
																		}
																		v4479 = v4497;
																		v4480 = v4498;
																		v4481 = v3285;
																		v4482 = v4499;
																	}
																	if v4482 {
																		v4473 = v4480;
																		v4474 = v4481;
																		break;
																	}
																	else {
																		v4472 = v4479;
																		continue;
																	}
																}
																v4466 = v4474;
																v4467 = v4473;
															}
															var v4504 = u32();
															var v4505 = f32();
															var v4506 = f32();
															var v4507 = f32();
															var v4508 = f32();
															var v4509 = f32();
															var v4510 = f32();
															var v4511 = f32();
															var v4512 = u32();
															var v4513 = v3285;
															var v4514 = v3997;
															if v4467 {
																var v4515 = v4466;
																var v4516 = v4465;
																var v4517 = v4464;
																var v4518 = v4463;
																var v4519 = v4462;
																var v4520 = v4458;
																var v4521 = v4461;
																var v4522 = v4460;
																var v4523 = v4459;
																if (v4466 < v3285) {
																	let v4524 = (abs(v4458) * 0.3f);
																	var v4525 = v4466;
																	var v4526 = v4466;
																	var v4527 = v4465;
																	var v4528 = v4464;
																	var v4529 = v4463;
																	var v4530 = v4462;
																	var v4531 = v4458;
																	var v4532 = v4461;
																	var v4533 = v4460;
																	var v4534 = v4459;
																	var v4535 = f32();
																	var v4536 = f32();
																	var v4537 = f32();
																	var v4538 = f32();
																	var v4539 = f32();
																	var v4540 = f32();
																	var v4541 = f32();
																	var v4542 = u32();
																	var v4543 = u32();
																	loop {
																		let v4544 = v4525;
																		let v4545 = v4526;
																		let v4546 = v4527;
																		let v4547 = v4528;
																		let v4548 = v4529;
																		let v4549 = v4530;
																		let v4550 = v4531;
																		let v4551 = v4532;
																		let v4552 = v4533;
																		let v4553 = v4534;
																		let v4554 = v4544 * 2u;
																		let v4555 = stack[v4554 * 4u + 64u];
																		let v4556 = bitcast<f32>(v4555);
																		let v4557 = stack[v4554 * 4u + 65u];
																		let v4558 = bitcast<f32>(v4557);
																		let v4559 = stack[v4554 * 4u + 66u];
																		let v4560 = bitcast<f32>(v4559);
																		let v4561 = stack[v4554 * 4u + 67u];
																		let v4562 = bitcast<f32>(v4561);
																		let v4563 = stack[v4554 * 4u + 68u];
																		let v4564 = bitcast<f32>(v4563);
																		let v4565 = stack[v4554 * 4u + 69u];
																		let v4566 = bitcast<f32>(v4565);
																		let v4567 = stack[v4554 * 4u + 70u];
																		let v4568 = bitcast<f32>(v4567);
																		let v4569 = stack[v4554 * 4u + 71u];
																		let v4570 = (((v4459 * v4556) + (v4460 * v4558)) + (v4461 * v4560));
																		var v4571 = bool();
																		var v4572 = false;
																		var v4573 = true;
																		if (!((((v4564 * v4564) + (v4566 * v4566)) + (v4568 * v4568)) == 0f)) {
																			var v4574 = bool();
																			var v4575 = false;
																			if (!(v4570 > 0.48f)) {
																				v4574 = ((v4458 - ((v4461 * (v4560 * v4562)) + ((v4459 * (v4556 * v4562)) + (v4460 * (v4558 * v4562))))) <= v4524);
																				v4575 = true;
																			}
																			v4571 = v4574;
																			v4572 = v4575;
																			v4573 = false;
																		}
																		var v4576 = v4571;
																		var v4577 = v4572;
																		if v4573 {
																			v4576 = (v4570 > 0.95f);
																			v4577 = true;
																		}
																		var v4578 = v4553;
																		var v4579 = v4552;
																		var v4580 = v4551;
																		var v4581 = v4550;
																		var v4582 = v4549;
																		var v4583 = v4548;
																		var v4584 = v4547;
																		var v4585 = v4546;
																		var v4586 = v4545;
																		if v4577 {
																			var v4587 = v4545;
																			var v4588 = v4546;
																			var v4589 = v4547;
																			var v4590 = v4548;
																			var v4591 = v4549;
																			var v4592 = v4550;
																			var v4593 = v4551;
																			var v4594 = v4552;
																			var v4595 = v4553;
																			if (!v4576) {
																				let v4596 = v4545 * 2u;
																				stack[v4596 * 4u + 64u] = bitcast<u32>(v4553);
																				stack[v4596 * 4u + 65u] = bitcast<u32>(v4552);
																				stack[v4596 * 4u + 66u] = bitcast<u32>(v4551);
																				stack[v4596 * 4u + 67u] = bitcast<u32>(v4550);
																				stack[v4596 * 4u + 68u] = bitcast<u32>(v4549);
																				stack[v4596 * 4u + 69u] = bitcast<u32>(v4548);
																				stack[v4596 * 4u + 70u] = bitcast<u32>(v4547);
																				stack[v4596 * 4u + 71u] = v4546;
																				v4587 = (v4545 + 1u);
																				v4588 = v4569;
																				v4589 = v4568;
																				v4590 = v4566;
																				v4591 = v4564;
																				v4592 = v4562;
																				v4593 = v4560;
																				v4594 = v4558;
																				v4595 = v4556;
																			}
																			v4578 = v4595;
																			v4579 = v4594;
																			v4580 = v4593;
																			v4581 = v4592;
																			v4582 = v4591;
																			v4583 = v4590;
																			v4584 = v4589;
																			v4585 = v4588;
																			v4586 = v4587;
																		}
																		let v4597 = (v4544 + 1u);
																		if (v4597 == v3285) {
																			v4535 = v4578;
																			v4536 = v4579;
																			v4537 = v4580;
																			v4538 = v4581;
																			v4539 = v4582;
																			v4540 = v4583;
																			v4541 = v4584;
																			v4542 = v4585;
																			v4543 = v4586;
																			break;
																		}
																		else {
																			v4525 = v4597;
																			v4526 = v4586;
																			v4527 = v4585;
																			v4528 = v4584;
																			v4529 = v4583;
																			v4530 = v4582;
																			v4531 = v4581;
																			v4532 = v4580;
																			v4533 = v4579;
																			v4534 = v4578;
																			continue;
																		}
																	}
																	v4515 = v4543;
																	v4516 = v4542;
																	v4517 = v4541;
																	v4518 = v4540;
																	v4519 = v4539;
																	v4520 = v4538;
																	v4521 = v4537;
																	v4522 = v4536;
																	v4523 = v4535;
																}
																v4504 = v4516;
																v4505 = v4517;
																v4506 = v4518;
																v4507 = v4519;
																v4508 = v4520;
																v4509 = v4521;
																v4510 = v4522;
																v4511 = v4523;
																v4512 = v4515;
																v4513 = v4515;
																v4514 = (v4515 < 4u);
															}
															v4439 = v4504;
															v4440 = v4505;
															v4441 = v4506;
															v4442 = v4507;
															v4443 = v4508;
															v4444 = v4509;
															v4445 = v4510;
															v4446 = v4511;
															v4447 = v4512;
															v4448 = v4513;
															v4449 = v4514;
														}
														v4212 = v4439;
														v4213 = v4440;
														v4214 = v4441;
														v4215 = v4442;
														v4216 = v4443;
														v4217 = v4444;
														v4218 = v4445;
														v4219 = v4446;
														v4220 = v4447;
														v4221 = v4448;
														v4222 = v4449;
													}
													v3780 = v4212;
													v3781 = v4213;
													v3782 = v4214;
													v3783 = v4215;
													v3784 = v4216;
													v3785 = v4217;
													v3786 = v4218;
													v3787 = v4219;
													v3788 = v4220;
													v3789 = v4221;
													v3790 = v4222;
												}
												var v4598 = v3789;
												if v3790 {
													let v4599 = v3788 * 2u;
													stack[v4599 * 4u + 64u] = bitcast<u32>(v3787);
													stack[v4599 * 4u + 65u] = bitcast<u32>(v3786);
													stack[v4599 * 4u + 66u] = bitcast<u32>(v3785);
													stack[v4599 * 4u + 67u] = bitcast<u32>(v3784);
													stack[v4599 * 4u + 68u] = bitcast<u32>(v3783);
													stack[v4599 * 4u + 69u] = bitcast<u32>(v3782);
													stack[v4599 * 4u + 70u] = bitcast<u32>(v3781);
													stack[v4599 * 4u + 71u] = v3780;
													v4598 = (v3788 + 1u);
												}
												let v4600 = colliders_[v3288 + 3u];
												let v4601 = bitcast<f32>(v4600.z);
												let v4602 = max((v4601 * 2f), v127);
												let v4603 = ((!(v4601 > 0f)) | (!(v4602 < v2787)));
												let v4604 = select(v4602, v2787, v4603);
												var v4605 = v4598;
												if (!select((v3662 > (v3654 + v4604)), true, (v3654 >= v4604))) {
													let v4606 = select(0f, v128, (v2781 & v4603));
													let v4607 = (v4606 > 0f);
													var v4608 = false;
													if v4607 {
														let v4609 = colliders_[v3288];
														let v4610 = (v3371 * 3u);
														let v4611 = v4609.z + v4610;
														let v4612 = colliders_[v3288 + 5u];
														let v4613 = (((v3656 * bitcast<f32>(v4612.x)) + (v3657 * bitcast<f32>(v4612.y))) + (v3658 * bitcast<f32>(v4612.z)));
														let v4614 = colliders_[v3288 + 6u];
														let v4615 = (((v3656 * bitcast<f32>(v4612.w)) + (v3657 * bitcast<f32>(v4614.x))) + (v3658 * bitcast<f32>(v4614.y)));
														let v4616 = colliders_[v3288 + 7u];
														let v4617 = (((v3656 * bitcast<f32>(v4614.z)) + (v3657 * bitcast<f32>(v4614.w))) + (v3658 * bitcast<f32>(v4616.x)));
														let v4618 = pool_[v4611 * 4u];
														let v4619 = bitcast<f32>(v4618);
														let v4620 = pool_[v4611 * 4u + 1u];
														let v4621 = bitcast<f32>(v4620);
														let v4622 = pool_[v4611 * 4u + 2u];
														let v4623 = bitcast<f32>(v4622);
														let v4624 = pool_[v4611 * 4u + 4u];
														let v4625 = pool_[v4611 * 4u + 5u];
														let v4626 = pool_[v4611 * 4u + 6u];
														let v4627 = (bitcast<f32>(v4624) - v4619);
														let v4628 = (bitcast<f32>(v4625) - v4621);
														let v4629 = (bitcast<f32>(v4626) - v4623);
														let v4630 = pool_[v4611 * 4u + 8u];
														let v4631 = pool_[v4611 * 4u + 9u];
														let v4632 = pool_[v4611 * 4u + 10u];
														let v4633 = (bitcast<f32>(v4630) - v4619);
														let v4634 = (bitcast<f32>(v4631) - v4621);
														let v4635 = (bitcast<f32>(v4632) - v4623);
														let v4636 = (((v4617 * ((v4627 * v4634) - (v4628 * v4633))) + ((v4613 * ((v4628 * v4635) - (v4629 * v4634))) + (v4615 * ((v4629 * v4633) - (v4627 * v4635))))) < 0f);
														let v4637 = colliders_[v3288 + 1u];
														var v4638 = 0f;
														var v4639 = 0u;
														var v4640 = f32();
														loop {
															let v4641 = v4638;
															let v4642 = v4639;
															let v4643 = (v4642 + v4610);
															let v4644 = (v4642 + 1u);
															let v4645 = (v4644 == 3u);
															let v4646 = (select(v4644, 0u, v4645) + v4610);
															let v4647 = v4609.z + v4646;
															let v4648 = pool_[v4647 * 4u];
															let v4649 = pool_[v4647 * 4u + 1u];
															let v4650 = pool_[v4647 * 4u + 2u];
															let v4651 = v4609.z + v4643;
															let v4652 = pool_[v4651 * 4u];
															let v4653 = pool_[v4651 * 4u + 1u];
															let v4654 = pool_[v4651 * 4u + 2u];
															let v4655 = (bitcast<f32>(v4648) - bitcast<f32>(v4652));
															let v4656 = (bitcast<f32>(v4649) - bitcast<f32>(v4653));
															let v4657 = (bitcast<f32>(v4650) - bitcast<f32>(v4654));
															let v4658 = v4637.x * 4u + v4643;
															let v4659 = pool_[v4658];
															let v4660 = v4637.x * 4u + v4646;
															let v4661 = pool_[v4660];
															let v4662 = ((v4655 * f32(i32((u32(i32((v4659 << 22u)) >> 22u) - u32(i32((v4661 << 22u)) >> 22u))))) + (v4656 * f32(i32((u32(i32((v4659 << 12u)) >> 22u) - u32(i32((v4661 << 12u)) >> 22u))))));
															let v4663 = ((v4657 * f32(i32((u32(i32((v4659 << 2u)) >> 22u) - u32(i32((v4661 << 2u)) >> 22u))))) + v4662);
															let v4664 = max(v4641, (select(v4663, (-v4663), v4636) / (((((v4655 * v4655) + (v4656 * v4656)) + (v4657 * v4657)) * 512f) + 1e-36f)));
															if v4645 {
																v4640 = v4664;
																break;
															}
															else {
																v4638 = v4664;
																v4639 = v4644;
																continue;
															}
														}
														let v4665 = (v4640 / sqrt((((v4613 * v4613) + (v4615 * v4615)) + (v4617 * v4617))));
														let v4666 = select(0f, (-sqrt(v4665)), ((v29 * v4665) > 0.25f));
														let v4667 = (v3656 * v4666);
														let v4668 = (v3657 * v4666);
														let v4669 = (v3658 * v4666);
														v4608 = (!(((v4669 * v4669) + ((v4667 * v4667) + (v4668 * v4668))) > 0f));
													}
													let v4670 = (v4604 * v4604);
													let v4671 = select(0.3f, 0.050000012f, v4608);
													let v4672 = select(0.85f, 0.95f, v4608);
													let v4673 = (v4671 + (-1f));
													let v4674 = (v3654 * v4673);
													let v4675 = (abs(v3654) * v4671);
													let v4676 = (v3654 * v3656);
													let v4677 = (v3654 * v3657);
													let v4678 = (v3654 * v3658);
													var v4679 = v3658;
													var v4680 = v3657;
													var v4681 = v3656;
													var v4682 = v3654;
													var v4683 = v3658;
													var v4684 = v3657;
													var v4685 = v3656;
													var v4686 = v3654;
													var v4687 = 1u;
													var v4688 = v4598;
													var v4689 = u32();
													loop {
														let v4690 = v4679;
														let v4691 = v4680;
														let v4692 = v4681;
														let v4693 = v4682;
														let v4694 = v4683;
														let v4695 = v4684;
														let v4696 = v4685;
														let v4697 = v4686;
														let v4698 = v4687;
														let v4699 = v4688;
														let v4700 = colliders_[v3288 + 5u];
														let v4701 = bitcast<f32>(v4700.x);
														let v4702 = bitcast<f32>(v4700.y);
														let v4703 = bitcast<f32>(v4700.z);
														let v4704 = bitcast<f32>(v4700.w);
														let v4705 = colliders_[v3288 + 6u];
														let v4706 = bitcast<f32>(v4705.x);
														let v4707 = bitcast<f32>(v4705.y);
														let v4708 = bitcast<f32>(v4705.z);
														let v4709 = bitcast<f32>(v4705.w);
														let v4710 = colliders_[v3288 + 7u];
														let v4711 = bitcast<f32>(v4710.x);
														let v4712 = colliders_[v3288 + 2u];
														let v4713 = bitcast<f32>(v4710.y);
														let v4714 = bitcast<f32>(v4710.z);
														let v4715 = bitcast<f32>(v4710.w);
														let v4716 = colliders_[v3288 + 8u];
														let v4717 = bitcast<f32>(v4716.x);
														let v4718 = bitcast<f32>(v4716.y);
														let v4719 = bitcast<f32>(v4716.z);
														let v4720 = bitcast<f32>(v4716.w);
														let v4721 = colliders_[v3288 + 9u];
														let v4722 = bitcast<f32>(v4721.x);
														let v4723 = bitcast<f32>(v4721.y);
														let v4724 = bitcast<f32>(v4721.z);
														let v4725 = bitcast<f32>(v4721.w);
														let v4726 = colliders_[v3288 + 10u];
														let v4727 = bitcast<f32>(v4726.x);
														let v4728 = (((v3656 * v4701) + (v3657 * v4702)) + (v3658 * v4703));
														let v4729 = (((v3656 * v4704) + (v3657 * v4706)) + (v3658 * v4707));
														let v4730 = (((v3656 * v4708) + (v3657 * v4709)) + (v3658 * v4711));
														let v4731 = (((v4696 * v4701) + (v4695 * v4702)) + (v4694 * v4703));
														let v4732 = (((v4696 * v4704) + (v4695 * v4706)) + (v4694 * v4707));
														let v4733 = (((v4696 * v4708) + (v4695 * v4709)) + (v4694 * v4711));
														let v4734 = (((v4692 * v4701) + (v4691 * v4702)) + (v4690 * v4703));
														let v4735 = (((v4692 * v4704) + (v4691 * v4706)) + (v4690 * v4707));
														let v4736 = (((v4692 * v4708) + (v4691 * v4709)) + (v4690 * v4711));
														let v4737 = select(0f, (bitcast<f32>(v4712.w) + 0f), (bitcast<f32>(v4712.z) > 0f));
														let v4738 = (((v3333 * v4713) + (v3334 * v4717)) + (v3335 * v4720));
														let v4739 = (((v3333 * v4714) + (v3334 * v4718)) + (v3335 * v4722));
														let v4740 = (((v3333 * v4715) + (v3334 * v4719)) + (v3335 * v4723));
														let v4741 = colliders_[v3288 + 3u];
														let v4742 = colliders_[v3288];
														let v4743 = v4742.x + (v4741.x * u32(min(max((bitcast<f32>(v4741.y) * v4737), 0f), 7f))) * 2u;
														let v4744 = pool_[v4743 * 4u];
														let v4745 = bitcast<f32>(v4744);
														let v4746 = pool_[v4743 * 4u + 1u];
														let v4747 = bitcast<f32>(v4746);
														let v4748 = pool_[v4743 * 4u + 2u];
														let v4749 = bitcast<f32>(v4748);
														let v4750 = pool_[v4743 * 4u + 3u];
														let v4751 = pool_[v4743 * 4u + 4u];
														let v4752 = bitcast<f32>(v4751);
														let v4753 = pool_[v4743 * 4u + 5u];
														let v4754 = bitcast<f32>(v4753);
														let v4755 = pool_[v4743 * 4u + 6u];
														let v4756 = bitcast<f32>(v4755);
														let v4757 = pool_[v4743 * 4u + 7u];
														let v4758 = (v4757 | (v4750 << 3u));
														let v4759 = (v4745 - v4738);
														let v4760 = (v4747 - v4739);
														let v4761 = (v4749 - v4740);
														let v4762 = (v4752 - v4738);
														let v4763 = (v4754 - v4739);
														let v4764 = (v4756 - v4740);
														var v4765 = 3e+38f;
														if (!(((max((v4728 * v4759), (v4728 * v4762)) + max((v4729 * v4760), (v4729 * v4763))) + max((v4730 * v4761), (v4730 * v4764))) <= v4674)) {
															let v4766 = (v4698 > 1u);
															var v4767 = (!v4766);
															if v4766 {
																v4767 = (!(((max((v4731 * v4759), (v4731 * v4762)) + max((v4732 * v4760), (v4732 * v4763))) + max((v4733 * v4761), (v4733 * v4764))) <= (v4673 * v4697)));
															}
															var v4768 = 3e+38f;
															if v4767 {
																let v4769 = (v4698 > 2u);
																var v4770 = (!v4769);
																if v4769 {
																	v4770 = (!(((max((v4734 * v4759), (v4734 * v4762)) + max((v4735 * v4760), (v4735 * v4763))) + max((v4736 * v4761), (v4736 * v4764))) <= (v4673 * v4693)));
																}
																var v4771 = 3e+38f;
																if v4770 {
																	let v4772 = (v4724 * max(max(v4759, ((v4738 - v4752) + 0f)), 0f));
																	let v4773 = (v4725 * max(max(v4760, ((v4739 - v4754) + 0f)), 0f));
																	let v4774 = (v4727 * max(max(v4761, ((v4740 - v4756) + 0f)), 0f));
																	v4771 = (((v4772 * v4772) + (v4773 * v4773)) + (v4774 * v4774));
																}
																v4768 = v4771;
															}
															v4765 = v4768;
														}
														let v4775 = (!(v4737 == 0f));
														let v4776 = (!((((v4708 * ((v4702 * v4707) - (v4703 * v4706))) + (((v4703 * v4704) - (v4701 * v4707)) * v4709)) + (((v4701 * v4706) - (v4702 * v4704)) * v4711)) > 0f));
														let v4777 = (v4698 > 1u);
														let v4778 = (!v4777);
														let v4779 = (v4673 * v4697);
														let v4780 = (v4698 > 2u);
														let v4781 = (!v4780);
														let v4782 = (v4673 * v4693);
														let v4783 = (v4671 * abs(v4697));
														let v4784 = (v4671 * abs(v4693));
														let v4785 = (v4696 * v4697);
														let v4786 = (v4695 * v4697);
														let v4787 = (v4694 * v4697);
														let v4788 = (v4692 * v4693);
														let v4789 = (v4691 * v4693);
														let v4790 = (v4690 * v4693);
														var v4791 = false;
														var v4792 = 0u;
														var v4793 = false;
														var v4794 = 0f;
														var v4795 = 0f;
														var v4796 = 0f;
														var v4797 = v4670;
														var v4798 = false;
														var v4799 = v4765;
														var v4800 = v4758;
														var v4801 = 3e+38f;
														var v4802 = 0u;
														var v4803 = bool();
														var v4804 = u32();
														var v4805 = bool();
														var v4806 = f32();
														var v4807 = f32();
														var v4808 = f32();
														var v4809 = f32();
														var v4810 = bool();
														var v4811 = f32();
														var v4812 = bool();
														loop {
															let v4813 = v4791;
															let v4814 = v4792;
															let v4815 = v4793;
															let v4816 = v4794;
															let v4817 = v4795;
															let v4818 = v4796;
															let v4819 = v4797;
															let v4820 = v4798;
															let v4821 = v4799;
															let v4822 = v4800;
															let v4823 = v4801;
															let v4824 = v4802;
															let v4825 = (v4821 < v4819);
															let v4826 = (v4822 & 7u);
															var v4827 = v4821;
															var v4828 = v4822;
															var v4829 = v4823;
															var v4830 = v4824;
															var v4831 = v4825;
															var v4832 = v4826;
															if (v4825 & (v4826 == 0u)) {
																var v4833 = v4824;
																var v4834 = v4823;
																var v4835 = v4822;
																var v4836 = f32();
																var v4837 = u32();
																var v4838 = bool();
																var v4839 = u32();
																var v4840 = u32();
																var v4841 = f32();
																loop {
																	let v4842 = v4833;
																	let v4843 = v4834;
																	let v4844 = v4835;
																	let v4845 = v4743 + (v4844 >> 3u) * 2u;
																	let v4846 = pool_[v4845 * 4u];
																	let v4847 = pool_[v4845 * 4u + 1u];
																	let v4848 = pool_[v4845 * 4u + 2u];
																	let v4849 = pool_[v4845 * 4u + 3u];
																	let v4850 = pool_[v4845 * 4u + 4u];
																	let v4851 = bitcast<f32>(v4850);
																	let v4852 = pool_[v4845 * 4u + 5u];
																	let v4853 = bitcast<f32>(v4852);
																	let v4854 = pool_[v4845 * 4u + 6u];
																	let v4855 = bitcast<f32>(v4854);
																	let v4856 = pool_[v4845 * 4u + 7u];
																	let v4857 = (v4856 | (v4849 << 3u));
																	let v4858 = (bitcast<f32>(v4846) - v4738);
																	let v4859 = (bitcast<f32>(v4847) - v4739);
																	let v4860 = (bitcast<f32>(v4848) - v4740);
																	let v4861 = (v4851 - v4738);
																	let v4862 = (v4853 - v4739);
																	let v4863 = (v4855 - v4740);
																	var v4864 = 3e+38f;
																	if (!(((max((v4728 * v4858), (v4728 * v4861)) + max((v4729 * v4859), (v4729 * v4862))) + max((v4730 * v4860), (v4730 * v4863))) <= v4674)) {
																		var v4865 = v4778;
																		if v4777 {
																			v4865 = (!(((max((v4731 * v4858), (v4731 * v4861)) + max((v4732 * v4859), (v4732 * v4862))) + max((v4733 * v4860), (v4733 * v4863))) <= v4779));
																		}
																		var v4866 = 3e+38f;
																		if v4865 {
																			var v4867 = v4781;
																			if v4780 {
																				v4867 = (!(((max((v4734 * v4858), (v4734 * v4861)) + max((v4735 * v4859), (v4735 * v4862))) + max((v4736 * v4860), (v4736 * v4863))) <= v4782));
																			}
																			var v4868 = 3e+38f;
																			if v4867 {
																				let v4869 = (v4724 * max(max(v4858, ((v4738 - v4851) + 0f)), 0f));
																				let v4870 = (v4725 * max(max(v4859, ((v4739 - v4853) + 0f)), 0f));
																				let v4871 = (v4727 * max(max(v4860, ((v4740 - v4855) + 0f)), 0f));
																				v4868 = (((v4869 * v4869) + (v4870 * v4870)) + (v4871 * v4871));
																			}
																			v4866 = v4868;
																		}
																		v4864 = v4866;
																	}
																	let v4872 = pool_[v4845 * 4u + 8u];
																	let v4873 = pool_[v4845 * 4u + 9u];
																	let v4874 = pool_[v4845 * 4u + 10u];
																	let v4875 = pool_[v4845 * 4u + 11u];
																	let v4876 = pool_[v4845 * 4u + 12u];
																	let v4877 = bitcast<f32>(v4876);
																	let v4878 = pool_[v4845 * 4u + 13u];
																	let v4879 = bitcast<f32>(v4878);
																	let v4880 = pool_[v4845 * 4u + 14u];
																	let v4881 = bitcast<f32>(v4880);
																	let v4882 = pool_[v4845 * 4u + 15u];
																	let v4883 = (v4882 | (v4875 << 3u));
																	let v4884 = (bitcast<f32>(v4872) - v4738);
																	let v4885 = (bitcast<f32>(v4873) - v4739);
																	let v4886 = (bitcast<f32>(v4874) - v4740);
																	let v4887 = (v4877 - v4738);
																	let v4888 = (v4879 - v4739);
																	let v4889 = (v4881 - v4740);
																	var v4890 = 3e+38f;
																	if (!(((max((v4728 * v4884), (v4728 * v4887)) + max((v4729 * v4885), (v4729 * v4888))) + max((v4730 * v4886), (v4730 * v4889))) <= v4674)) {
																		var v4891 = v4778;
																		if v4777 {
																			v4891 = (!(((max((v4731 * v4884), (v4731 * v4887)) + max((v4732 * v4885), (v4732 * v4888))) + max((v4733 * v4886), (v4733 * v4889))) <= v4779));
																		}
																		var v4892 = 3e+38f;
																		if v4891 {
																			var v4893 = v4781;
																			if v4780 {
																				v4893 = (!(((max((v4734 * v4884), (v4734 * v4887)) + max((v4735 * v4885), (v4735 * v4888))) + max((v4736 * v4886), (v4736 * v4889))) <= v4782));
																			}
																			var v4894 = 3e+38f;
																			if v4893 {
																				let v4895 = (v4724 * max(max(v4884, ((v4738 - v4877) + 0f)), 0f));
																				let v4896 = (v4725 * max(max(v4885, ((v4739 - v4879) + 0f)), 0f));
																				let v4897 = (v4727 * max(max(v4886, ((v4740 - v4881) + 0f)), 0f));
																				v4894 = (((v4895 * v4895) + (v4896 * v4896)) + (v4897 * v4897));
																			}
																			v4892 = v4894;
																		}
																		v4890 = v4892;
																	}
																	let v4898 = (v4864 <= v4890);
																	let v4899 = select(v4864, v4890, v4898);
																	let v4900 = select(v4883, v4857, v4898);
																	let v4901 = select(v4890, v4864, v4898);
																	var v4902 = f32();
																	var v4903 = true;
																	if (!(v4899 < v4819)) {
																		v4902 = min(v4899, v4843);
																		v4903 = false;
																	}
																	var v4904 = v4902;
																	var v4905 = v4842;
																	if v4903 {
																		stack[v4842 * 2u] = select(v4857, v4883, v4898);
																		stack[v4842 * 2u + 1u] = bitcast<u32>(v4899);
																		v4904 = v4843;
																		v4905 = (v4842 + 1u);
																	}
																	let v4906 = (v4901 < v4819);
																	let v4907 = (v4900 & 7u);
																	if (!(v4906 & (v4907 == 0u))) {
																		v4836 = v4904;
																		v4837 = v4905;
																		v4838 = v4906;
																		v4839 = v4907;
																		v4840 = v4900;
																		v4841 = v4901;
																		break;
																	}
																	else {
																		v4833 = v4905;
																		v4834 = v4904;
																		v4835 = v4900;
																		continue;
																	}
																}
																v4827 = v4841;
																v4828 = v4840;
																v4829 = v4836;
																v4830 = v4837;
																v4831 = v4838;
																v4832 = v4839;
															}
															var v4908 = f32();
															var v4909 = true;
															if (!v4831) {
																v4908 = min(v4827, v4829);
																v4909 = false;
															}
															var v4910 = v4813;
															var v4911 = v4814;
															var v4912 = v4815;
															var v4913 = v4816;
															var v4914 = v4817;
															var v4915 = v4818;
															var v4916 = v4819;
															var v4917 = v4820;
															var v4918 = v4908;
															if v4909 {
																var v4919 = v4820;
																var v4920 = v4819;
																var v4921 = v4818;
																var v4922 = v4817;
																var v4923 = v4816;
																var v4924 = v4815;
																var v4925 = v4814;
																var v4926 = v4813;
																if (v4832 != 0u) {
																	let v4927 = (v4828 >> 3u);
																	let v4928 = colliders_[v3288];
																	var v4929 = 0u;
																	var v4930 = v4819;
																	var v4931 = v4818;
																	var v4932 = v4817;
																	var v4933 = v4816;
																	var v4934 = v4815;
																	var v4935 = v4814;
																	var v4936 = v4813;
																	var v4937 = bool();
																	var v4938 = u32();
																	var v4939 = bool();
																	var v4940 = f32();
																	var v4941 = f32();
																	var v4942 = f32();
																	var v4943 = f32();
																	loop {
																		let v4944 = v4929;
																		let v4945 = v4930;
																		let v4946 = v4931;
																		let v4947 = v4932;
																		let v4948 = v4933;
																		let v4949 = v4934;
																		let v4950 = v4935;
																		let v4951 = v4936;
																		let v4952 = (v4944 + v4927);
																		let v4953 = (v4952 * 3u);
																		let v4954 = v4928.z + v4953;
																		let v4955 = pool_[v4954 * 4u];
																		let v4956 = bitcast<f32>(v4955);
																		let v4957 = pool_[v4954 * 4u + 1u];
																		let v4958 = bitcast<f32>(v4957);
																		let v4959 = pool_[v4954 * 4u + 2u];
																		let v4960 = bitcast<f32>(v4959);
																		let v4961 = pool_[v4954 * 4u + 4u];
																		let v4962 = bitcast<f32>(v4961);
																		let v4963 = pool_[v4954 * 4u + 5u];
																		let v4964 = bitcast<f32>(v4963);
																		let v4965 = pool_[v4954 * 4u + 6u];
																		let v4966 = bitcast<f32>(v4965);
																		let v4967 = pool_[v4954 * 4u + 8u];
																		let v4968 = bitcast<f32>(v4967);
																		let v4969 = pool_[v4954 * 4u + 9u];
																		let v4970 = bitcast<f32>(v4969);
																		let v4971 = pool_[v4954 * 4u + 10u];
																		let v4972 = bitcast<f32>(v4971);
																		var v4973 = v4956;
																		var v4974 = v4958;
																		var v4975 = v4960;
																		var v4976 = v4962;
																		var v4977 = v4964;
																		var v4978 = v4966;
																		var v4979 = v4968;
																		var v4980 = v4970;
																		var v4981 = v4972;
																		if v4775 {
																			let v4982 = colliders_[v3288 + 2u];
																			let v4983 = v4982.x + v4953;
																			let v4984 = pool_[v4983 * 4u];
																			let v4985 = pool_[v4983 * 4u + 1u];
																			let v4986 = pool_[v4983 * 4u + 2u];
																			let v4987 = pool_[v4983 * 4u + 4u];
																			let v4988 = pool_[v4983 * 4u + 5u];
																			let v4989 = pool_[v4983 * 4u + 6u];
																			let v4990 = pool_[v4983 * 4u + 8u];
																			let v4991 = pool_[v4983 * 4u + 9u];
																			let v4992 = pool_[v4983 * 4u + 10u];
																			v4973 = (v4956 - (v4737 * bitcast<f32>(v4984)));
																			v4974 = (v4958 - (v4737 * bitcast<f32>(v4985)));
																			v4975 = (v4960 - (v4737 * bitcast<f32>(v4986)));
																			v4976 = (v4962 - (v4737 * bitcast<f32>(v4987)));
																			v4977 = (v4964 - (v4737 * bitcast<f32>(v4988)));
																			v4978 = (v4966 - (v4737 * bitcast<f32>(v4989)));
																			v4979 = (v4968 - (v4737 * bitcast<f32>(v4990)));
																			v4980 = (v4970 - (v4737 * bitcast<f32>(v4991)));
																			v4981 = (v4972 - (v4737 * bitcast<f32>(v4992)));
																		}
																		let v4993 = (v4973 - v4738);
																		let v4994 = (v4974 - v4739);
																		let v4995 = (v4975 - v4740);
																		let v4996 = (v4976 - v4738);
																		let v4997 = (v4977 - v4739);
																		let v4998 = (v4978 - v4740);
																		let v4999 = (v4979 - v4738);
																		let v5000 = (v4980 - v4739);
																		let v5001 = (v4981 - v4740);
																		let v5002 = max(max((((v4728 * v4993) + (v4729 * v4994)) + (v4730 * v4995)), (((v4728 * v4996) + (v4729 * v4997)) + (v4730 * v4998))), (((v4728 * v4999) + (v4729 * v5000)) + (v4730 * v5001)));
																		var v5003 = v4951;
																		var v5004 = v4950;
																		var v5005 = v4949;
																		var v5006 = v4948;
																		var v5007 = v4947;
																		var v5008 = v4946;
																		var v5009 = v4945;
																		if (!(v5002 <= v4674)) {
																			var v5010 = v4778;
																			if v4777 {
																				let v5011 = max(max((((v4731 * v4993) + (v4732 * v4994)) + (v4733 * v4995)), (((v4731 * v4996) + (v4732 * v4997)) + (v4733 * v4998))), (((v4731 * v4999) + (v4732 * v5000)) + (v4733 * v5001)));
																				v5010 = (!(v5011 <= v4779));
																			}
																			var v5012 = v4945;
																			var v5013 = v4946;
																			var v5014 = v4947;
																			var v5015 = v4948;
																			var v5016 = v4949;
																			var v5017 = v4950;
																			var v5018 = v4951;
																			if v5010 {
																				var v5019 = v4781;
																				if v4780 {
																					let v5020 = max(max((((v4734 * v4993) + (v4735 * v4994)) + (v4736 * v4995)), (((v4734 * v4996) + (v4735 * v4997)) + (v4736 * v4998))), (((v4734 * v4999) + (v4735 * v5000)) + (v4736 * v5001)));
																					v5019 = (!(v5020 <= v4782));
																				}
																				var v5021 = v4945;
																				var v5022 = v4946;
																				var v5023 = v4947;
																				var v5024 = v4948;
																				var v5025 = v4949;
																				var v5026 = v4950;
																				var v5027 = v4951;
																				if v5019 {
																					let v5028 = (v4724 * max(max(min(min(v4993, v4996), v4999), (0f - max(max(v4993, v4996), v4999))), 0f));
																					let v5029 = (v4725 * max(max(min(min(v4994, v4997), v5000), (0f - max(max(v4994, v4997), v5000))), 0f));
																					let v5030 = (v4727 * max(max(min(min(v4995, v4998), v5001), (0f - max(max(v4995, v4998), v5001))), 0f));
																					var v5031 = v4945;
																					var v5032 = v4946;
																					var v5033 = v4947;
																					var v5034 = v4948;
																					var v5035 = v4949;
																					var v5036 = v4950;
																					var v5037 = v4951;
																					if (!((((v5028 * v5028) + (v5029 * v5029)) + (v5030 * v5030)) >= v4945)) {
																						let v5038 = (((v4701 * v4993) + (v4704 * v4994)) + (v4708 * v4995));
																						let v5039 = (((v4702 * v4993) + (v4706 * v4994)) + (v4709 * v4995));
																						let v5040 = (((v4703 * v4993) + (v4707 * v4994)) + (v4711 * v4995));
																						let v5041 = (((v4701 * v4996) + (v4704 * v4997)) + (v4708 * v4998));
																						let v5042 = (((v4702 * v4996) + (v4706 * v4997)) + (v4709 * v4998));
																						let v5043 = (((v4703 * v4996) + (v4707 * v4997)) + (v4711 * v4998));
																						let v5044 = (((v4701 * v4999) + (v4704 * v5000)) + (v4708 * v5001));
																						let v5045 = (((v4702 * v4999) + (v4706 * v5000)) + (v4709 * v5001));
																						let v5046 = (((v4703 * v4999) + (v4707 * v5000)) + (v4711 * v5001));
																						let v5047 = (v5041 - v5038);
																						let v5048 = (v5042 - v5039);
																						let v5049 = (v5043 - v5040);
																						let v5050 = (v5044 - v5041);
																						let v5051 = (v5045 - v5042);
																						let v5052 = (v5046 - v5043);
																						let v5053 = (v5038 - v5044);
																						let v5054 = (v5039 - v5045);
																						let v5055 = (v5040 - v5046);
																						let v5056 = ((v5048 * v5052) - (v5049 * v5051));
																						let v5057 = ((v5049 * v5050) - (v5047 * v5052));
																						let v5058 = ((v5047 * v5051) - (v5048 * v5050));
																						let v5059 = inverseSqrt((((v5058 * v5058) + ((v5056 * v5056) + (v5057 * v5057))) + 1e-30f));
																						let v5060 = (v5056 * v5059);
																						let v5061 = (v5057 * v5059);
																						let v5062 = (v5058 * v5059);
																						let v5063 = ((v5040 * v5062) + ((v5038 * v5060) + (v5039 * v5061)));
																						let v5064 = (-v5063);
																						var v5065 = v4945;
																						var v5066 = v4946;
																						var v5067 = v4947;
																						var v5068 = v4948;
																						var v5069 = v4949;
																						var v5070 = v4950;
																						var v5071 = v4951;
																						if (!((v5063 * v5063) >= v4945)) {
																							let v5072 = ((((((v5038 * v5048) - (v5039 * v5047)) * v5062) + ((((v5039 * v5049) - (v5040 * v5048)) * v5060) + (((v5040 * v5047) - (v5038 * v5049)) * v5061))) > 0f) & (((((v5041 * v5051) - (v5042 * v5050)) * v5062) + ((((v5042 * v5052) - (v5043 * v5051)) * v5060) + (((v5043 * v5050) - (v5041 * v5052)) * v5061))) > 0f));
																							let v5073 = ((((((v5044 * v5054) - (v5045 * v5053)) * v5062) + ((((v5045 * v5055) - (v5046 * v5054)) * v5060) + (((v5046 * v5053) - (v5044 * v5055)) * v5061))) > 0f) & v5072);
																							var v5074 = f32();
																							var v5075 = f32();
																							var v5076 = f32();
																							var v5077 = false;
																							var v5078 = true;
																							if (!v5073) {
																								let v5079 = min(max(((-((v5040 * v5049) + ((v5038 * v5047) + (v5039 * v5048)))) / (((v5049 * v5049) + ((v5047 * v5047) + (v5048 * v5048))) + 1e-36f)), 0f), 1f);
																								let v5080 = (v5038 + (v5047 * v5079));
																								let v5081 = (v5039 + (v5048 * v5079));
																								let v5082 = (v5040 + (v5049 * v5079));
																								let v5083 = min(max(((-((v5043 * v5052) + ((v5041 * v5050) + (v5042 * v5051)))) / (((v5052 * v5052) + ((v5050 * v5050) + (v5051 * v5051))) + 1e-36f)), 0f), 1f);
																								let v5084 = (v5041 + (v5050 * v5083));
																								let v5085 = (v5042 + (v5051 * v5083));
																								let v5086 = (v5043 + (v5052 * v5083));
																								let v5087 = (((v5082 * v5082) + ((v5080 * v5080) + (v5081 * v5081))) < ((v5086 * v5086) + ((v5084 * v5084) + (v5085 * v5085))));
																								let v5088 = select(v5084, v5080, v5087);
																								let v5089 = select(v5085, v5081, v5087);
																								let v5090 = select(v5086, v5082, v5087);
																								let v5091 = min(max(((-((v5046 * v5055) + ((v5044 * v5053) + (v5045 * v5054)))) / (((v5055 * v5055) + ((v5053 * v5053) + (v5054 * v5054))) + 1e-36f)), 0f), 1f);
																								let v5092 = (v5044 + (v5053 * v5091));
																								let v5093 = (v5045 + (v5054 * v5091));
																								let v5094 = (v5046 + (v5055 * v5091));
																								let v5095 = (((v5090 * v5090) + ((v5088 * v5088) + (v5089 * v5089))) < ((v5094 * v5094) + ((v5092 * v5092) + (v5093 * v5093))));
																								let v5096 = select(v5092, v5088, v5095);
																								let v5097 = select(v5093, v5089, v5095);
																								let v5098 = select(v5094, v5090, v5095);
																								v5074 = (-v5098);
																								v5075 = (-v5097);
																								v5076 = (-v5096);
																								v5077 = (((v5098 * v5098) + ((v5096 * v5096) + (v5097 * v5097))) < v4945);
																								v5078 = false;
																							}
																							var v5099 = v5074;
																							var v5100 = v5075;
																							var v5101 = v5076;
																							var v5102 = v5077;
																							if v5078 {
																								v5099 = (v5062 * v5064);
																								v5100 = (v5061 * v5064);
																								v5101 = (v5060 * v5064);
																								v5102 = true;
																							}
																							var v5103 = v4945;
																							var v5104 = v4946;
																							var v5105 = v4947;
																							var v5106 = v4948;
																							var v5107 = v4949;
																							var v5108 = v4950;
																							var v5109 = v4951;
																							if v5102 {
																								var v5110 = v4945;
																								var v5111 = v4946;
																								var v5112 = v4947;
																								var v5113 = v4948;
																								var v5114 = v4949;
																								var v5115 = v4950;
																								var v5116 = v4951;
																								if (!((v3654 - (((v3656 * v5101) + (v3657 * v5100)) + (v3658 * v5099))) <= v4675)) {
																									var v5117 = v4778;
																									if v4777 {
																										v5117 = (!((v4697 - (((v4696 * v5101) + (v4695 * v5100)) + (v4694 * v5099))) <= v4783));
																									}
																									var v5118 = v4945;
																									var v5119 = v4946;
																									var v5120 = v4947;
																									var v5121 = v4948;
																									var v5122 = v4949;
																									var v5123 = v4950;
																									var v5124 = v4951;
																									if v5117 {
																										var v5125 = v4781;
																										if v4780 {
																											v5125 = (!((v4693 - (((v4692 * v5101) + (v4691 * v5100)) + (v4690 * v5099))) <= v4784));
																										}
																										var v5126 = v4945;
																										var v5127 = v4946;
																										var v5128 = v4947;
																										var v5129 = v4948;
																										var v5130 = v4949;
																										var v5131 = v4950;
																										var v5132 = v4951;
																										if v5125 {
																											let v5133 = (((v5060 * v5101) + (v5061 * v5100)) + (v5062 * v5099));
																											var v5134 = 0f;
																											if v4607 {
																												let v5135 = (v4776 != (v5133 > 0f));
																												let v5136 = colliders_[v3288 + 1u];
																												var v5137 = 0f;
																												var v5138 = 0u;
																												var v5139 = f32();
																												loop {
																													let v5140 = v5137;
																													let v5141 = v5138;
																													let v5142 = (v5141 + v4953);
																													let v5143 = (v5141 + 1u);
																													let v5144 = (v5143 == 3u);
																													let v5145 = (select(v5143, 0u, v5144) + v4953);
																													let v5146 = v4928.z + v5145;
																													let v5147 = pool_[v5146 * 4u];
																													let v5148 = pool_[v5146 * 4u + 1u];
																													let v5149 = pool_[v5146 * 4u + 2u];
																													let v5150 = v4928.z + v5142;
																													let v5151 = pool_[v5150 * 4u];
																													let v5152 = pool_[v5150 * 4u + 1u];
																													let v5153 = pool_[v5150 * 4u + 2u];
																													let v5154 = (bitcast<f32>(v5147) - bitcast<f32>(v5151));
																													let v5155 = (bitcast<f32>(v5148) - bitcast<f32>(v5152));
																													let v5156 = (bitcast<f32>(v5149) - bitcast<f32>(v5153));
																													let v5157 = v5136.x * 4u + v5142;
																													let v5158 = pool_[v5157];
																													let v5159 = v5136.x * 4u + v5145;
																													let v5160 = pool_[v5159];
																													let v5161 = ((v5154 * f32(i32((u32(i32((v5158 << 22u)) >> 22u) - u32(i32((v5160 << 22u)) >> 22u))))) + (v5155 * f32(i32((u32(i32((v5158 << 12u)) >> 22u) - u32(i32((v5160 << 12u)) >> 22u))))));
																													let v5162 = ((v5156 * f32(i32((u32(i32((v5158 << 2u)) >> 22u) - u32(i32((v5160 << 2u)) >> 22u))))) + v5161);
																													let v5163 = max(v5140, (select((-v5162), v5162, v5135) / (((((v5154 * v5154) + (v5155 * v5155)) + (v5156 * v5156)) * 512f) + 1e-36f)));
																													if v5144 {
																														v5139 = v5163;
																														break;
																													}
																													else {
																														v5137 = v5163;
																														v5138 = v5143;
																														continue;
																													}
																												}
																												v5134 = v5139;
																											}
																											let v5164 = ((v4703 * v5062) + ((v4701 * v5060) + (v4702 * v5061)));
																											let v5165 = ((v4707 * v5062) + ((v4704 * v5060) + (v4706 * v5061)));
																											let v5166 = ((v4711 * v5062) + ((v4708 * v5060) + (v4709 * v5061)));
																											let v5167 = (v5133 < 0f);
																											let v5168 = abs(v5133);
																											let v5169 = select(0f, (v5134 * 2f), (!(v5134 <= (v4606 * sqrt(((v5166 * v5166) + ((v5164 * v5164) + (v5165 * v5165))))))));
																											let v5170 = ((v3658 * v5062) + ((v3656 * v5060) + (v3657 * v5061)));
																											let v5171 = select(v5170, (-v5170), v5167);
																											var v5172 = v4945;
																											var v5173 = v4946;
																											var v5174 = v4947;
																											var v5175 = v4948;
																											var v5176 = v4949;
																											var v5177 = v4950;
																											var v5178 = v4951;
																											if select((!(v5168 >= v3654)), true, (!(v5171 > v4672))) {
																												let v5179 = (v4676 - v5101);
																												let v5180 = (v4677 - v5100);
																												let v5181 = (v4678 - v5099);
																												let v5182 = ((((v4715 * v5179) + (v4719 * v5180)) + (v4723 * v5181)) * v5169);
																												let v5183 = ((((v4714 * v5179) + (v4718 * v5180)) + (v4722 * v5181)) * v5169);
																												let v5184 = ((((v4713 * v5179) + (v4717 * v5180)) + (v4720 * v5181)) * v5169);
																												var v5185 = v4945;
																												var v5186 = v4946;
																												var v5187 = v4947;
																												var v5188 = v4948;
																												var v5189 = v4949;
																												var v5190 = v4950;
																												var v5191 = v4951;
																												if (!((2f - (v5171 * 2f)) < ((v5182 * v5182) + ((v5184 * v5184) + (v5183 * v5183))))) {
																													var v5192 = true;
																													if v4777 {
																														let v5193 = ((v4694 * v5062) + ((v4696 * v5060) + (v4695 * v5061)));
																														let v5194 = select(v5193, (-v5193), v5167);
																														var v5195 = false;
																														if select((!(v5168 >= v4697)), true, (!(v5194 > v4672))) {
																															let v5196 = (v4785 - v5101);
																															let v5197 = (v4786 - v5100);
																															let v5198 = (v4787 - v5099);
																															let v5199 = ((((v4715 * v5196) + (v4719 * v5197)) + (v4723 * v5198)) * v5169);
																															let v5200 = ((((v4714 * v5196) + (v4718 * v5197)) + (v4722 * v5198)) * v5169);
																															let v5201 = ((((v4713 * v5196) + (v4717 * v5197)) + (v4720 * v5198)) * v5169);
																															v5195 = (!((2f - (v5194 * 2f)) < ((v5199 * v5199) + ((v5201 * v5201) + (v5200 * v5200)))));
																														}
																														v5192 = v5195;
																													}
																													var v5202 = v4945;
																													var v5203 = v4946;
																													var v5204 = v4947;
																													var v5205 = v4948;
																													var v5206 = v4949;
																													var v5207 = v4950;
																													var v5208 = v4951;
																													if v5192 {
																														var v5209 = true;
																														if v4780 {
																															let v5210 = ((v4690 * v5062) + ((v4692 * v5060) + (v4691 * v5061)));
																															let v5211 = select(v5210, (-v5210), v5167);
																															var v5212 = false;
																															if select((!(v5168 >= v4693)), true, (!(v5211 > v4672))) {
																																let v5213 = (v4788 - v5101);
																																let v5214 = (v4789 - v5100);
																																let v5215 = (v4790 - v5099);
																																let v5216 = ((((v4715 * v5213) + (v4719 * v5214)) + (v4723 * v5215)) * v5169);
																																let v5217 = ((((v4714 * v5213) + (v4718 * v5214)) + (v4722 * v5215)) * v5169);
																																let v5218 = ((((v4713 * v5213) + (v4717 * v5214)) + (v4720 * v5215)) * v5169);
																																v5212 = (!((2f - (v5211 * 2f)) < ((v5216 * v5216) + ((v5218 * v5218) + (v5217 * v5217)))));
																															}
																															v5209 = v5212;
																														}
																														var v5219 = v4945;
																														var v5220 = v4946;
																														var v5221 = v4947;
																														var v5222 = v4948;
																														var v5223 = v4949;
																														var v5224 = v4950;
																														var v5225 = v4951;
																														if v5209 {
																															let v5226 = (((v5101 * v5101) + (v5100 * v5100)) + (v5099 * v5099));
																															let v5227 = (v5226 > 1e-24f);
																															v5219 = v5226;
																															v5220 = select(v5060, v5101, v5227);
																															v5221 = select(v5061, v5100, v5227);
																															v5222 = select(v5062, v5099, v5227);
																															v5223 = true;
																															v5224 = v4952;
																															v5225 = ((v5133 * v5133) < (v5226 * 0.9999f));
																														}
																														v5202 = v5219;
																														v5203 = v5220;
																														v5204 = v5221;
																														v5205 = v5222;
																														v5206 = v5223;
																														v5207 = v5224;
																														v5208 = v5225;
																													}
																													v5185 = v5202;
																													v5186 = v5203;
																													v5187 = v5204;
																													v5188 = v5205;
																													v5189 = v5206;
																													v5190 = v5207;
																													v5191 = v5208;
																												}
																												v5172 = v5185;
																												v5173 = v5186;
																												v5174 = v5187;
																												v5175 = v5188;
																												v5176 = v5189;
																												v5177 = v5190;
																												v5178 = v5191;
																											}
																											v5126 = v5172;
																											v5127 = v5173;
																											v5128 = v5174;
																											v5129 = v5175;
																											v5130 = v5176;
																											v5131 = v5177;
																											v5132 = v5178;
																										}
																										v5118 = v5126;
																										v5119 = v5127;
																										v5120 = v5128;
																										v5121 = v5129;
																										v5122 = v5130;
																										v5123 = v5131;
																										v5124 = v5132;
																									}
																									v5110 = v5118;
																									v5111 = v5119;
																									v5112 = v5120;
																									v5113 = v5121;
																									v5114 = v5122;
																									v5115 = v5123;
																									v5116 = v5124;
																								}
																								v5103 = v5110;
																								v5104 = v5111;
																								v5105 = v5112;
																								v5106 = v5113;
																								v5107 = v5114;
																								v5108 = v5115;
																								v5109 = v5116;
																							}
																							v5065 = v5103;
																							v5066 = v5104;
																							v5067 = v5105;
																							v5068 = v5106;
																							v5069 = v5107;
																							v5070 = v5108;
																							v5071 = v5109;
																						}
																						v5031 = v5065;
																						v5032 = v5066;
																						v5033 = v5067;
																						v5034 = v5068;
																						v5035 = v5069;
																						v5036 = v5070;
																						v5037 = v5071;
																					}
																					v5021 = v5031;
																					v5022 = v5032;
																					v5023 = v5033;
																					v5024 = v5034;
																					v5025 = v5035;
																					v5026 = v5036;
																					v5027 = v5037;
																				}
																				v5012 = v5021;
																				v5013 = v5022;
																				v5014 = v5023;
																				v5015 = v5024;
																				v5016 = v5025;
																				v5017 = v5026;
																				v5018 = v5027;
																			}
																			v5003 = v5018;
																			v5004 = v5017;
																			v5005 = v5016;
																			v5006 = v5015;
																			v5007 = v5014;
																			v5008 = v5013;
																			v5009 = v5012;
																		}
																		let v5228 = (v4944 + 1u);
																		if (v5228 == v4832) {
																			v4937 = v5003;
																			v4938 = v5004;
																			v4939 = v5005;
																			v4940 = v5006;
																			v4941 = v5007;
																			v4942 = v5008;
																			v4943 = v5009;
																			break;
																		}
																		else {
																			v4929 = v5228;
																			v4930 = v5009;
																			v4931 = v5008;
																			v4932 = v5007;
																			v4933 = v5006;
																			v4934 = v5005;
																			v4935 = v5004;
																			v4936 = v5003;
																			continue;
																		}
																	}
																	v4919 = true;
																	v4920 = v4943;
																	v4921 = v4942;
																	v4922 = v4941;
																	v4923 = v4940;
																	v4924 = v4939;
																	v4925 = v4938;
																	v4926 = v4937;
																}
																v4910 = v4926;
																v4911 = v4925;
																v4912 = v4924;
																v4913 = v4923;
																v4914 = v4922;
																v4915 = v4921;
																v4916 = v4920;
																v4917 = v4919;
																v4918 = v4829;
															}
															let v5229 = (!v4910);
															var v5230 = u32();
															var v5231 = u32();
															var v5232 = f32();
															var v5233 = true;
															if (v4830 != 0u) {
																let v5234 = (v4830 + 4294967295u);
																let v5235 = stack[v5234 * 2u];
																let v5236 = stack[v5234 * 2u + 1u];
																v5230 = v5234;
																v5231 = v5235;
																v5232 = bitcast<f32>(v5236);
																v5233 = false;
															}
															if v5233 {
																v4803 = v4910;
																v4804 = v4911;
																v4805 = v4912;
																v4806 = v4913;
																v4807 = v4914;
																v4808 = v4915;
																v4809 = v4916;
																v4810 = v4917;
																v4811 = v4918;
																v4812 = v5229;
																break;
															}
															else {
																v4791 = v4910;
																v4792 = v4911;
																v4793 = v4912;
																v4794 = v4913;
																v4795 = v4914;
																v4796 = v4915;
																v4797 = v4916;
																v4798 = v4917;
																v4799 = v5232;
																v4800 = v5231;
																v4801 = v4918;
																v4802 = v5230;
																continue;
															}
														}
														let v5237 = select(select(max(sqrt(v4811), v4604), v4604, v4810), sqrt(v4809), v4805);
														let v5238 = inverseSqrt((((v4806 * v4806) + ((v4807 * v4807) + (v4808 * v4808))) + 1e-30f));
														let v5239 = (v4808 * v5238);
														let v5240 = (v4807 * v5238);
														let v5241 = (v4806 * v5238);
														var v5242 = v4699;
														var v5243 = u32();
														var v5244 = f32();
														var v5245 = f32();
														var v5246 = f32();
														var v5247 = f32();
														var v5248 = true;
														if (v5237 < v4604) {
															var v5249 = true;
															if (v4608 & v4803) {
																let v5250 = (v5237 * 0.25f);
																let v5251 = (v5237 - v5250);
																let v5252 = (v3333 - (v5251 * v5239));
																let v5253 = (v3334 - (v5251 * v5240));
																let v5254 = (v3335 - (v5251 * v5241));
																let v5255 = (v5250 * 0.95f);
																let v5256 = ((v4720 * v5254) + ((v4713 * v5252) + (v4717 * v5253)));
																let v5257 = ((v4722 * v5254) + ((v4714 * v5252) + (v4718 * v5253)));
																let v5258 = ((v4723 * v5254) + ((v4715 * v5252) + (v4719 * v5253)));
																let v5259 = (v4724 * max(max((v4745 - v5256), ((v5256 - v4752) + 0f)), 0f));
																let v5260 = (v4725 * max(max((v4747 - v5257), ((v5257 - v4754) + 0f)), 0f));
																let v5261 = (v4727 * max(max((v4749 - v5258), ((v5258 - v4756) + 0f)), 0f));
																var v5262 = false;
																var v5263 = (v5255 * v5255);
																var v5264 = false;
																var v5265 = ((v5261 * v5261) + ((v5259 * v5259) + (v5260 * v5260)));
																var v5266 = v4758;
																var v5267 = 3e+38f;
																var v5268 = 0u;
																var v5269 = bool();
																var v5270 = f32();
																var v5271 = bool();
																var v5272 = f32();
																loop {
																	let v5273 = v5262;
																	let v5274 = v5263;
																	let v5275 = v5264;
																	let v5276 = v5265;
																	let v5277 = v5266;
																	let v5278 = v5267;
																	let v5279 = v5268;
																	let v5280 = (v5276 < v5274);
																	let v5281 = (v5277 & 7u);
																	var v5282 = v5276;
																	var v5283 = v5277;
																	var v5284 = v5278;
																	var v5285 = v5279;
																	var v5286 = v5280;
																	var v5287 = v5281;
																	if (v5280 & (v5281 == 0u)) {
																		var v5288 = v5279;
																		var v5289 = v5278;
																		var v5290 = v5277;
																		var v5291 = f32();
																		var v5292 = u32();
																		var v5293 = bool();
																		var v5294 = u32();
																		var v5295 = u32();
																		var v5296 = f32();
																		loop {
																			let v5297 = v5288;
																			let v5298 = v5289;
																			let v5299 = v5290;
																			let v5300 = v4743 + (v5299 >> 3u) * 2u;
																			let v5301 = pool_[v5300 * 4u];
																			let v5302 = pool_[v5300 * 4u + 1u];
																			let v5303 = pool_[v5300 * 4u + 2u];
																			let v5304 = pool_[v5300 * 4u + 3u];
																			let v5305 = pool_[v5300 * 4u + 4u];
																			let v5306 = pool_[v5300 * 4u + 5u];
																			let v5307 = pool_[v5300 * 4u + 6u];
																			let v5308 = pool_[v5300 * 4u + 7u];
																			let v5309 = (v5308 | (v5304 << 3u));
																			let v5310 = (v4724 * max(max((bitcast<f32>(v5301) - v5256), ((v5256 - bitcast<f32>(v5305)) + 0f)), 0f));
																			let v5311 = (v4725 * max(max((bitcast<f32>(v5302) - v5257), ((v5257 - bitcast<f32>(v5306)) + 0f)), 0f));
																			let v5312 = (v4727 * max(max((bitcast<f32>(v5303) - v5258), ((v5258 - bitcast<f32>(v5307)) + 0f)), 0f));
																			let v5313 = (((v5310 * v5310) + (v5311 * v5311)) + (v5312 * v5312));
																			let v5314 = pool_[v5300 * 4u + 8u];
																			let v5315 = pool_[v5300 * 4u + 9u];
																			let v5316 = pool_[v5300 * 4u + 10u];
																			let v5317 = pool_[v5300 * 4u + 11u];
																			let v5318 = pool_[v5300 * 4u + 12u];
																			let v5319 = pool_[v5300 * 4u + 13u];
																			let v5320 = pool_[v5300 * 4u + 14u];
																			let v5321 = pool_[v5300 * 4u + 15u];
																			let v5322 = (v5321 | (v5317 << 3u));
																			let v5323 = (v4724 * max(max((bitcast<f32>(v5314) - v5256), ((v5256 - bitcast<f32>(v5318)) + 0f)), 0f));
																			let v5324 = (v4725 * max(max((bitcast<f32>(v5315) - v5257), ((v5257 - bitcast<f32>(v5319)) + 0f)), 0f));
																			let v5325 = (v4727 * max(max((bitcast<f32>(v5316) - v5258), ((v5258 - bitcast<f32>(v5320)) + 0f)), 0f));
																			let v5326 = (((v5323 * v5323) + (v5324 * v5324)) + (v5325 * v5325));
																			let v5327 = (v5313 <= v5326);
																			let v5328 = select(v5313, v5326, v5327);
																			let v5329 = select(v5322, v5309, v5327);
																			let v5330 = select(v5326, v5313, v5327);
																			var v5331 = f32();
																			var v5332 = true;
																			if (!(v5328 < v5274)) {
																				v5331 = min(v5328, v5298);
																				v5332 = false;
																			}
																			var v5333 = v5331;
																			var v5334 = v5297;
																			if v5332 {
																				stack[v5297 * 2u] = select(v5309, v5322, v5327);
																				stack[v5297 * 2u + 1u] = bitcast<u32>(v5328);
																				v5333 = v5298;
																				v5334 = (v5297 + 1u);
																			}
																			let v5335 = (v5330 < v5274);
																			let v5336 = (v5329 & 7u);
																			if (!(v5335 & (v5336 == 0u))) {
																				v5291 = v5333;
																				v5292 = v5334;
																				v5293 = v5335;
																				v5294 = v5336;
																				v5295 = v5329;
																				v5296 = v5330;
																				break;
																			}
																			else {
																				v5288 = v5334;
																				v5289 = v5333;
																				v5290 = v5329;
																				continue;
																			}
																		}
																		v5282 = v5296;
																		v5283 = v5295;
																		v5284 = v5291;
																		v5285 = v5292;
																		v5286 = v5293;
																		v5287 = v5294;
																	}
																	var v5337 = f32();
																	var v5338 = true;
																	if (!v5286) {
																		v5337 = min(v5282, v5284);
																		v5338 = false;
																	}
																	var v5339 = v5273;
																	var v5340 = v5274;
																	var v5341 = v5275;
																	var v5342 = v5337;
																	if v5338 {
																		var v5343 = v5275;
																		var v5344 = v5274;
																		var v5345 = v5273;
																		if (v5287 != 0u) {
																			let v5346 = (v5283 >> 3u);
																			let v5347 = colliders_[v3288];
																			var v5348 = 0u;
																			var v5349 = v5274;
																			var v5350 = v5273;
																			var v5351 = bool();
																			var v5352 = f32();
																			loop {
																				let v5353 = v5348;
																				let v5354 = v5349;
																				let v5355 = v5350;
																				let v5356 = ((v5353 + v5346) * 3u);
																				let v5357 = v5347.z + v5356;
																				let v5358 = pool_[v5357 * 4u];
																				let v5359 = bitcast<f32>(v5358);
																				let v5360 = pool_[v5357 * 4u + 1u];
																				let v5361 = bitcast<f32>(v5360);
																				let v5362 = pool_[v5357 * 4u + 2u];
																				let v5363 = bitcast<f32>(v5362);
																				let v5364 = pool_[v5357 * 4u + 4u];
																				let v5365 = bitcast<f32>(v5364);
																				let v5366 = pool_[v5357 * 4u + 5u];
																				let v5367 = bitcast<f32>(v5366);
																				let v5368 = pool_[v5357 * 4u + 6u];
																				let v5369 = bitcast<f32>(v5368);
																				let v5370 = pool_[v5357 * 4u + 8u];
																				let v5371 = bitcast<f32>(v5370);
																				let v5372 = pool_[v5357 * 4u + 9u];
																				let v5373 = bitcast<f32>(v5372);
																				let v5374 = pool_[v5357 * 4u + 10u];
																				let v5375 = bitcast<f32>(v5374);
																				var v5376 = v5359;
																				var v5377 = v5361;
																				var v5378 = v5363;
																				var v5379 = v5365;
																				var v5380 = v5367;
																				var v5381 = v5369;
																				var v5382 = v5371;
																				var v5383 = v5373;
																				var v5384 = v5375;
																				if v4775 {
																					let v5385 = colliders_[v3288 + 2u];
																					let v5386 = v5385.x + v5356;
																					let v5387 = pool_[v5386 * 4u];
																					let v5388 = pool_[v5386 * 4u + 1u];
																					let v5389 = pool_[v5386 * 4u + 2u];
																					let v5390 = pool_[v5386 * 4u + 4u];
																					let v5391 = pool_[v5386 * 4u + 5u];
																					let v5392 = pool_[v5386 * 4u + 6u];
																					let v5393 = pool_[v5386 * 4u + 8u];
																					let v5394 = pool_[v5386 * 4u + 9u];
																					let v5395 = pool_[v5386 * 4u + 10u];
																					v5376 = (v5359 - (v4737 * bitcast<f32>(v5387)));
																					v5377 = (v5361 - (v4737 * bitcast<f32>(v5388)));
																					v5378 = (v5363 - (v4737 * bitcast<f32>(v5389)));
																					v5379 = (v5365 - (v4737 * bitcast<f32>(v5390)));
																					v5380 = (v5367 - (v4737 * bitcast<f32>(v5391)));
																					v5381 = (v5369 - (v4737 * bitcast<f32>(v5392)));
																					v5382 = (v5371 - (v4737 * bitcast<f32>(v5393)));
																					v5383 = (v5373 - (v4737 * bitcast<f32>(v5394)));
																					v5384 = (v5375 - (v4737 * bitcast<f32>(v5395)));
																				}
																				let v5396 = (v5376 - v5256);
																				let v5397 = (v5377 - v5257);
																				let v5398 = (v5378 - v5258);
																				let v5399 = (v5379 - v5256);
																				let v5400 = (v5380 - v5257);
																				let v5401 = (v5381 - v5258);
																				let v5402 = (v5382 - v5256);
																				let v5403 = (v5383 - v5257);
																				let v5404 = (v5384 - v5258);
																				let v5405 = (v4724 * max(max(min(min(v5396, v5399), v5402), (0f - max(max(v5396, v5399), v5402))), 0f));
																				let v5406 = (v4725 * max(max(min(min(v5397, v5400), v5403), (0f - max(max(v5397, v5400), v5403))), 0f));
																				let v5407 = (v4727 * max(max(min(min(v5398, v5401), v5404), (0f - max(max(v5398, v5401), v5404))), 0f));
																				var v5408 = v5355;
																				var v5409 = v5354;
																				if (!((((v5405 * v5405) + (v5406 * v5406)) + (v5407 * v5407)) >= v5354)) {
																					let v5410 = (((v4701 * v5396) + (v4704 * v5397)) + (v4708 * v5398));
																					let v5411 = (((v4702 * v5396) + (v4706 * v5397)) + (v4709 * v5398));
																					let v5412 = (((v4703 * v5396) + (v4707 * v5397)) + (v4711 * v5398));
																					let v5413 = (((v4701 * v5399) + (v4704 * v5400)) + (v4708 * v5401));
																					let v5414 = (((v4702 * v5399) + (v4706 * v5400)) + (v4709 * v5401));
																					let v5415 = (((v4703 * v5399) + (v4707 * v5400)) + (v4711 * v5401));
																					let v5416 = (((v4701 * v5402) + (v4704 * v5403)) + (v4708 * v5404));
																					let v5417 = (((v4702 * v5402) + (v4706 * v5403)) + (v4709 * v5404));
																					let v5418 = (((v4703 * v5402) + (v4707 * v5403)) + (v4711 * v5404));
																					let v5419 = (v5413 - v5410);
																					let v5420 = (v5414 - v5411);
																					let v5421 = (v5415 - v5412);
																					let v5422 = (v5416 - v5413);
																					let v5423 = (v5417 - v5414);
																					let v5424 = (v5418 - v5415);
																					let v5425 = (v5410 - v5416);
																					let v5426 = (v5411 - v5417);
																					let v5427 = (v5412 - v5418);
																					let v5428 = ((v5420 * v5424) - (v5421 * v5423));
																					let v5429 = ((v5421 * v5422) - (v5419 * v5424));
																					let v5430 = ((v5419 * v5423) - (v5420 * v5422));
																					let v5431 = inverseSqrt((((v5430 * v5430) + ((v5428 * v5428) + (v5429 * v5429))) + 1e-30f));
																					let v5432 = (v5428 * v5431);
																					let v5433 = (v5429 * v5431);
																					let v5434 = (v5430 * v5431);
																					let v5435 = ((v5412 * v5434) + ((v5410 * v5432) + (v5411 * v5433)));
																					let v5436 = (-v5435);
																					var v5437 = v5354;
																					var v5438 = v5355;
																					if (!((v5435 * v5435) >= v5354)) {
																						let v5439 = ((((((v5410 * v5420) - (v5411 * v5419)) * v5434) + ((((v5411 * v5421) - (v5412 * v5420)) * v5432) + (((v5412 * v5419) - (v5410 * v5421)) * v5433))) > 0f) & (((((v5413 * v5423) - (v5414 * v5422)) * v5434) + ((((v5414 * v5424) - (v5415 * v5423)) * v5432) + (((v5415 * v5422) - (v5413 * v5424)) * v5433))) > 0f));
																						let v5440 = ((((((v5416 * v5426) - (v5417 * v5425)) * v5434) + ((((v5417 * v5427) - (v5418 * v5426)) * v5432) + (((v5418 * v5425) - (v5416 * v5427)) * v5433))) > 0f) & v5439);
																						var v5441 = f32();
																						var v5442 = f32();
																						var v5443 = f32();
																						var v5444 = false;
																						var v5445 = true;
																						if (!v5440) {
																							let v5446 = min(max(((-((v5412 * v5421) + ((v5410 * v5419) + (v5411 * v5420)))) / (((v5421 * v5421) + ((v5419 * v5419) + (v5420 * v5420))) + 1e-36f)), 0f), 1f);
																							let v5447 = (v5410 + (v5419 * v5446));
																							let v5448 = (v5411 + (v5420 * v5446));
																							let v5449 = (v5412 + (v5421 * v5446));
																							let v5450 = min(max(((-((v5415 * v5424) + ((v5413 * v5422) + (v5414 * v5423)))) / (((v5424 * v5424) + ((v5422 * v5422) + (v5423 * v5423))) + 1e-36f)), 0f), 1f);
																							let v5451 = (v5413 + (v5422 * v5450));
																							let v5452 = (v5414 + (v5423 * v5450));
																							let v5453 = (v5415 + (v5424 * v5450));
																							let v5454 = (((v5449 * v5449) + ((v5447 * v5447) + (v5448 * v5448))) < ((v5453 * v5453) + ((v5451 * v5451) + (v5452 * v5452))));
																							let v5455 = select(v5451, v5447, v5454);
																							let v5456 = select(v5452, v5448, v5454);
																							let v5457 = select(v5453, v5449, v5454);
																							let v5458 = min(max(((-((v5418 * v5427) + ((v5416 * v5425) + (v5417 * v5426)))) / (((v5427 * v5427) + ((v5425 * v5425) + (v5426 * v5426))) + 1e-36f)), 0f), 1f);
																							let v5459 = (v5416 + (v5425 * v5458));
																							let v5460 = (v5417 + (v5426 * v5458));
																							let v5461 = (v5418 + (v5427 * v5458));
																							let v5462 = (((v5457 * v5457) + ((v5455 * v5455) + (v5456 * v5456))) < ((v5461 * v5461) + ((v5459 * v5459) + (v5460 * v5460))));
																							let v5463 = select(v5459, v5455, v5462);
																							let v5464 = select(v5460, v5456, v5462);
																							let v5465 = select(v5461, v5457, v5462);
																							v5441 = (-v5465);
																							v5442 = (-v5464);
																							v5443 = (-v5463);
																							v5444 = (((v5465 * v5465) + ((v5463 * v5463) + (v5464 * v5464))) < v5354);
																							v5445 = false;
																						}
																						var v5466 = v5441;
																						var v5467 = v5442;
																						var v5468 = v5443;
																						var v5469 = v5444;
																						if v5445 {
																							v5466 = (v5434 * v5436);
																							v5467 = (v5433 * v5436);
																							v5468 = (v5432 * v5436);
																							v5469 = true;
																						}
																						var v5470 = v5354;
																						var v5471 = v5355;
																						if v5469 {
																							v5470 = (((v5468 * v5468) + (v5467 * v5467)) + (v5466 * v5466));
																							v5471 = true;
																						}
																						v5437 = v5470;
																						v5438 = v5471;
																					}
																					v5408 = v5438;
																					v5409 = v5437;
																				}
																				let v5472 = (v5353 + 1u);
																				if (v5472 == v5287) {
																					v5351 = v5408;
																					v5352 = v5409;
																					break;
																				}
																				else {
																					v5348 = v5472;
																					v5349 = v5409;
																					v5350 = v5408;
																					continue;
																				}
																			}
																			v5343 = true;
																			v5344 = v5352;
																			v5345 = v5351;
																		}
																		v5339 = v5345;
																		v5340 = v5344;
																		v5341 = v5343;
																		v5342 = v5284;
																	}
																	var v5473 = u32();
																	var v5474 = u32();
																	var v5475 = f32();
																	var v5476 = true;
																	if (v5285 != 0u) {
																		let v5477 = (v5285 + 4294967295u);
																		let v5478 = stack[v5477 * 2u];
																		let v5479 = stack[v5477 * 2u + 1u];
																		v5473 = v5477;
																		v5474 = v5478;
																		v5475 = bitcast<f32>(v5479);
																		v5476 = false;
																	}
																	if v5476 {
																		v5269 = v5339;
																		v5270 = v5340;
																		v5271 = v5341;
																		v5272 = v5342;
																		break;
																	}
																	else {
																		v5262 = v5339;
																		v5263 = v5340;
																		v5264 = v5341;
																		v5265 = v5475;
																		v5266 = v5474;
																		v5267 = v5342;
																		v5268 = v5473;
																		continue;
																	}
																}
																v5249 = (!(select(select(max(sqrt(v5272), v5255), v5255, v5271), sqrt(v5270), v5269) < v5255));
															}
															var v5480 = v4699;
															if v5249 {
																var v5481 = u32();
																var v5482 = u32();
																var v5483 = f32();
																var v5484 = f32();
																var v5485 = f32();
																var v5486 = f32();
																var v5487 = f32();
																var v5488 = f32();
																var v5489 = f32();
																var v5490 = u32();
																var v5491 = false;
																var v5492 = true;
																if v2782 {
																	let v5493 = colliders_[v3288 + 19u];
																	let v5494 = bitcast<f32>(v5493.z);
																	let v5495 = bitcast<f32>(v5493.w);
																	let v5496 = colliders_[v3288 + 20u];
																	let v5497 = bitcast<f32>(v5496.x);
																	let v5498 = bitcast<f32>(v5496.y);
																	let v5499 = bitcast<f32>(v5496.z);
																	let v5500 = bitcast<f32>(v5496.w);
																	let v5501 = colliders_[v3288 + 21u];
																	let v5502 = bitcast<f32>(v5501.x);
																	let v5503 = bitcast<f32>(v5501.y);
																	let v5504 = bitcast<f32>(v5501.z);
																	let v5505 = (((v5239 * v5494) + (v5240 * v5498)) + (v5241 * v5502));
																	let v5506 = (((v5239 * v5495) + (v5240 * v5499)) + (v5241 * v5503));
																	let v5507 = (((v5239 * v5497) + (v5240 * v5500)) + (v5241 * v5504));
																	let v5508 = (((v5494 * 0f) + (v5498 * 0f)) + (v5502 * 0f));
																	let v5509 = (((v5495 * 0f) + (v5499 * 0f)) + (v5503 * 0f));
																	let v5510 = (((v5497 * 0f) + (v5500 * 0f)) + (v5504 * 0f));
																	let v5511 = ((v4804 << 12u) | v3287);
																	var v5512 = 0u;
																	var v5513 = true;
																	if (v4699 != 0u) {
																		let v5514 = (v5237 * v5505);
																		let v5515 = (v5237 * v5506);
																		let v5516 = (v5237 * v5507);
																		var v5517 = 0u;
																		var v5518 = bool();
																		var v5519 = u32();
																		loop {
																			let v5520 = v5517;
																			let v5521 = v5520 * 2u;
																			let v5522 = stack[v5521 * 4u + 67u];
																			let v5523 = bitcast<f32>(v5522);
																			var v5524 = u32();
																			var v5525 = true;
																			var v5526 = v5520;
																			var v5527 = true;
																			if (v5523 <= v5237) {
																				let v5528 = stack[v5521 * 4u + 64u];
																				let v5529 = stack[v5521 * 4u + 65u];
																				let v5530 = stack[v5521 * 4u + 66u];
																				var v5531 = u32();
																				var v5532 = false;
																				var v5533 = true;
																				if (!((v5523 - ((v5516 * bitcast<f32>(v5530)) + ((v5514 * bitcast<f32>(v5528)) + (v5515 * bitcast<f32>(v5529))))) <= (abs(v5523) * 0.3f))) {
																					let v5534 = (v5520 + 1u);
																					v5531 = v5534;
																					v5532 = true;
																					v5533 = (v5534 == v4699);
																				}
																				v5524 = v5531;
																				v5525 = v5532;
																				v5526 = v4699;
																				v5527 = v5533;
																			}
																			if v5527 {
																				v5518 = v5525;
																				v5519 = v5526;
																				break;
																			}
																			else {
																				v5517 = v5524;
																				continue;
																			}
																		}
																		v5512 = v5519;
																		v5513 = v5518;
																	}
																	var v5535 = v4699;
																	var v5536 = u32();
																	var v5537 = f32();
																	var v5538 = f32();
																	var v5539 = f32();
																	var v5540 = f32();
																	var v5541 = f32();
																	var v5542 = f32();
																	var v5543 = f32();
																	var v5544 = u32();
																	var v5545 = false;
																	if v5513 {
																		var v5546 = v5512;
																		var v5547 = v5511;
																		var v5548 = v5510;
																		var v5549 = v5509;
																		var v5550 = v5508;
																		var v5551 = v5237;
																		var v5552 = v5507;
																		var v5553 = v5506;
																		var v5554 = v5505;
																		if (v5512 < v4699) {
																			let v5555 = (abs(v5237) * 0.3f);
																			var v5556 = v5512;
																			var v5557 = v5512;
																			var v5558 = v5511;
																			var v5559 = v5510;
																			var v5560 = v5509;
																			var v5561 = v5508;
																			var v5562 = v5237;
																			var v5563 = v5507;
																			var v5564 = v5506;
																			var v5565 = v5505;
																			var v5566 = f32();
																			var v5567 = f32();
																			var v5568 = f32();
																			var v5569 = f32();
																			var v5570 = f32();
																			var v5571 = f32();
																			var v5572 = f32();
																			var v5573 = u32();
																			var v5574 = u32();
																			loop {
																				let v5575 = v5556;
																				let v5576 = v5557;
																				let v5577 = v5558;
																				let v5578 = v5559;
																				let v5579 = v5560;
																				let v5580 = v5561;
																				let v5581 = v5562;
																				let v5582 = v5563;
																				let v5583 = v5564;
																				let v5584 = v5565;
																				let v5585 = v5575 * 2u;
																				let v5586 = stack[v5585 * 4u + 64u];
																				let v5587 = bitcast<f32>(v5586);
																				let v5588 = stack[v5585 * 4u + 65u];
																				let v5589 = bitcast<f32>(v5588);
																				let v5590 = stack[v5585 * 4u + 66u];
																				let v5591 = bitcast<f32>(v5590);
																				let v5592 = stack[v5585 * 4u + 67u];
																				let v5593 = bitcast<f32>(v5592);
																				var v5594 = v5584;
																				var v5595 = v5583;
																				var v5596 = v5582;
																				var v5597 = v5581;
																				var v5598 = v5580;
																				var v5599 = v5579;
																				var v5600 = v5578;
																				var v5601 = v5577;
																				var v5602 = v5576;
																				if (!((v5237 - ((v5507 * (v5591 * v5593)) + ((v5505 * (v5587 * v5593)) + (v5506 * (v5589 * v5593))))) <= v5555)) {
																					let v5603 = stack[v5585 * 4u + 71u];
																					let v5604 = stack[v5585 * 4u + 70u];
																					let v5605 = stack[v5585 * 4u + 69u];
																					let v5606 = stack[v5585 * 4u + 68u];
																					let v5607 = v5576 * 2u;
																					stack[v5607 * 4u + 64u] = bitcast<u32>(v5584);
																					stack[v5607 * 4u + 65u] = bitcast<u32>(v5583);
																					stack[v5607 * 4u + 66u] = bitcast<u32>(v5582);
																					stack[v5607 * 4u + 67u] = bitcast<u32>(v5581);
																					stack[v5607 * 4u + 68u] = bitcast<u32>(v5580);
																					stack[v5607 * 4u + 69u] = bitcast<u32>(v5579);
																					stack[v5607 * 4u + 70u] = bitcast<u32>(v5578);
																					stack[v5607 * 4u + 71u] = v5577;
																					v5594 = v5587;
																					v5595 = v5589;
																					v5596 = v5591;
																					v5597 = v5593;
																					v5598 = bitcast<f32>(v5606);
																					v5599 = bitcast<f32>(v5605);
																					v5600 = bitcast<f32>(v5604);
																					v5601 = v5603;
																					v5602 = (v5576 + 1u);
																				}
																				let v5608 = (v5575 + 1u);
																				if (v5608 == v4699) {
																					v5566 = v5594;
																					v5567 = v5595;
																					v5568 = v5596;
																					v5569 = v5597;
																					v5570 = v5598;
																					v5571 = v5599;
																					v5572 = v5600;
																					v5573 = v5601;
																					v5574 = v5602;
																					break;
																				}
																				else {
																					v5556 = v5608;
																					v5557 = v5602;
																					v5558 = v5601;
																					v5559 = v5600;
																					v5560 = v5599;
																					v5561 = v5598;
																					v5562 = v5597;
																					v5563 = v5596;
																					v5564 = v5595;
																					v5565 = v5594;
																					continue;
																				}
																			}
																			v5546 = v5574;
																			v5547 = v5573;
																			v5548 = v5572;
																			v5549 = v5571;
																			v5550 = v5570;
																			v5551 = v5569;
																			v5552 = v5568;
																			v5553 = v5567;
																			v5554 = v5566;
																		}
																		v5535 = v5546;
																		v5536 = v5547;
																		v5537 = v5548;
																		v5538 = v5549;
																		v5539 = v5550;
																		v5540 = v5551;
																		v5541 = v5552;
																		v5542 = v5553;
																		v5543 = v5554;
																		v5544 = v5546;
																		v5545 = (v5546 < 4u);
																	}
																	v5481 = v5535;
																	v5482 = v5536;
																	v5483 = v5537;
																	v5484 = v5538;
																	v5485 = v5539;
																	v5486 = v5540;
																	v5487 = v5541;
																	v5488 = v5542;
																	v5489 = v5543;
																	v5490 = v5544;
																	v5491 = v5545;
																	v5492 = false;
																}
																var v5609 = v5481;
																var v5610 = v5482;
																var v5611 = v5483;
																var v5612 = v5484;
																var v5613 = v5485;
																var v5614 = v5486;
																var v5615 = v5487;
																var v5616 = v5488;
																var v5617 = v5489;
																var v5618 = v5490;
																var v5619 = v5491;
																if v5492 {
																	let v5620 = colliders_[v3288 + 1u];
																	let v5621 = (v4804 * 3u);
																	let v5622 = v5620.x * 4u + v5621;
																	let v5623 = pool_[v5622];
																	let v5624 = pool_[v5622 + 1u];
																	let v5625 = pool_[v5622 + 2u];
																	let v5626 = ((v5624 | v5623) | v5625);
																	var v5627 = v5241;
																	var v5628 = v5240;
																	var v5629 = v5239;
																	var v5630 = v5237;
																	if ((v5626 & 1073741823u) != 0u) {
																		let v5631 = colliders_[v3288];
																		let v5632 = (v3335 - (v5237 * v5241));
																		let v5633 = (v3334 - (v5237 * v5240));
																		let v5634 = (v3333 - (v5237 * v5239));
																		let v5635 = v5631.z + v5621;
																		let v5636 = pool_[v5635 * 4u];
																		let v5637 = bitcast<f32>(v5636);
																		let v5638 = pool_[v5635 * 4u + 1u];
																		let v5639 = bitcast<f32>(v5638);
																		let v5640 = pool_[v5635 * 4u + 2u];
																		let v5641 = bitcast<f32>(v5640);
																		let v5642 = ((((v4701 * v5637) + (v4704 * v5639)) + (v4708 * v5641)) - v5634);
																		let v5643 = ((((v4702 * v5637) + (v4706 * v5639)) + (v4709 * v5641)) - v5633);
																		let v5644 = ((((v4703 * v5637) + (v4707 * v5639)) + (v4711 * v5641)) - v5632);
																		stack[0u] = bitcast<u32>(v5642);
																		stack[1u] = bitcast<u32>(v5643);
																		stack[2u] = bitcast<u32>(v5644);
																		let v5645 = pool_[v5635 * 4u + 4u];
																		let v5646 = bitcast<f32>(v5645);
																		let v5647 = pool_[v5635 * 4u + 5u];
																		let v5648 = bitcast<f32>(v5647);
																		let v5649 = pool_[v5635 * 4u + 6u];
																		let v5650 = bitcast<f32>(v5649);
																		let v5651 = ((((v4701 * v5646) + (v4704 * v5648)) + (v4708 * v5650)) - v5634);
																		let v5652 = ((((v4702 * v5646) + (v4706 * v5648)) + (v4709 * v5650)) - v5633);
																		let v5653 = ((((v4703 * v5646) + (v4707 * v5648)) + (v4711 * v5650)) - v5632);
																		stack[3u] = bitcast<u32>(v5651);
																		stack[4u] = bitcast<u32>(v5652);
																		stack[5u] = bitcast<u32>(v5653);
																		let v5654 = pool_[v5635 * 4u + 8u];
																		let v5655 = bitcast<f32>(v5654);
																		let v5656 = pool_[v5635 * 4u + 9u];
																		let v5657 = bitcast<f32>(v5656);
																		let v5658 = pool_[v5635 * 4u + 10u];
																		let v5659 = bitcast<f32>(v5658);
																		let v5660 = ((((v4701 * v5655) + (v4704 * v5657)) + (v4708 * v5659)) - v5634);
																		let v5661 = ((((v4702 * v5655) + (v4706 * v5657)) + (v4709 * v5659)) - v5633);
																		let v5662 = ((((v4703 * v5655) + (v4707 * v5657)) + (v4711 * v5659)) - v5632);
																		stack[6u] = bitcast<u32>(v5660);
																		stack[7u] = bitcast<u32>(v5661);
																		stack[8u] = bitcast<u32>(v5662);
																		let v5663 = (v5651 - v5642);
																		let v5664 = (v5652 - v5643);
																		let v5665 = (v5653 - v5644);
																		let v5666 = (v5660 - v5642);
																		let v5667 = (v5661 - v5643);
																		let v5668 = (v5662 - v5644);
																		let v5669 = ((v5664 * v5668) - (v5665 * v5667));
																		let v5670 = ((v5665 * v5666) - (v5663 * v5668));
																		let v5671 = ((v5663 * v5667) - (v5664 * v5666));
																		var v5672 = 1f;
																		if v4803 {
																			let v5673 = inverseSqrt((((v5671 * v5671) + ((v5669 * v5669) + (v5670 * v5670))) + 1e-30f));
																			v5672 = ((v5241 * (v5671 * v5673)) + ((v5239 * (v5669 * v5673)) + (v5240 * (v5670 * v5673))));
																		}
																		var v5674 = v5239;
																		var v5675 = v5240;
																		var v5676 = v5241;
																		if v4803 {
																			let v5677 = inverseSqrt((((v5671 * v5671) + ((v5669 * v5669) + (v5670 * v5670))) + 1e-30f));
																			let v5678 = select(1f, (-1f), (v5672 < 0f));
																			v5674 = (v5678 * (v5669 * v5677));
																			v5675 = (v5678 * (v5670 * v5677));
																			v5676 = (v5678 * (v5671 * v5677));
																		}
																		let v5679 = (((v4701 * v5674) + (v4702 * v5675)) + (v4703 * v5676));
																		let v5680 = (((v4704 * v5674) + (v4706 * v5675)) + (v4707 * v5676));
																		let v5681 = (((v4708 * v5674) + (v4709 * v5675)) + (v4711 * v5676));
																		let v5682 = (v5646 - v5637);
																		let v5683 = (v5648 - v5639);
																		let v5684 = (v5650 - v5641);
																		let v5685 = (v5655 - v5637);
																		let v5686 = (v5657 - v5639);
																		let v5687 = (v5659 - v5641);
																		let v5688 = sqrt(((v5681 * v5681) + ((v5679 * v5679) + (v5680 * v5680))));
																		let v5689 = select(v5688, (-v5688), (((((v5682 * v5686) - (v5683 * v5685)) * v5681) + ((((v5683 * v5687) - (v5684 * v5686)) * v5679) + (((v5684 * v5685) - (v5682 * v5687)) * v5680))) < 0f));
																		let v5690 = (v5689 * 0.001953125f);
																		let v5691 = (1f / (((v5669 * v5674) + (v5670 * v5675)) + (v5671 * v5676)));
																		let v5692 = min(min(v4724, v4725), v4727);
																		let v5693 = max(max((((v4701 * v4701) + (v4702 * v4702)) + (v4703 * v4703)), (((v4704 * v4704) + (v4706 * v4706)) + (v4707 * v4707))), (((v4708 * v4708) + (v4709 * v4709)) + (v4711 * v4711)));
																		let v5694 = ((!(v5692 == 0f)) & ((v5692 * v5692) > (v5693 * 0.6f)));
																		var v5695 = 0u;
																		var v5696 = f32();
																		var v5697 = f32();
																		var v5698 = f32();
																		var v5699 = f32();
																		var v5700 = f32();
																		var v5701 = f32();
																		var v5702 = f32();
																		var v5703 = f32();
																		var v5704 = u32();
																		loop {
																			let v5705 = v5695;
																			let v5706 = v5696;
																			let v5707 = v5697;
																			let v5708 = v5698;
																			let v5709 = v5699;
																			var v5710 = u32();
																			var v5711 = v5709;
																			var v5712 = v5708;
																			var v5713 = v5707;
																			var v5714 = v5706;
																			var v5715 = true;
																			if (v5705 != 3u) {
																				let v5716 = (v5705 + 1u);
																				let v5717 = v5622 + v5705;
																				let v5718 = pool_[v5717];
																				let v5719 = f32(i32(u32(i32((v5718 << 22u)) >> 22u)));
																				let v5720 = f32(i32(u32(i32((v5718 << 12u)) >> 22u)));
																				let v5721 = f32(i32(u32(i32((v5718 << 2u)) >> 22u)));
																				let v5722 = (v5690 * ((v4715 * v5721) + ((v4713 * v5719) + (v4714 * v5720))));
																				let v5723 = (v5690 * ((v4719 * v5721) + ((v4717 * v5719) + (v4718 * v5720))));
																				let v5724 = (v5690 * ((v4723 * v5721) + ((v4720 * v5719) + (v4722 * v5720))));
																				let v5725 = v5705 * 3u;
																				stack[v5725 + 9u] = bitcast<u32>(v5722);
																				stack[v5725 + 10u] = bitcast<u32>(v5723);
																				stack[v5725 + 11u] = bitcast<u32>(v5724);
																				let v5726 = select(v5694, true, (!(((v5724 * v5724) + ((v5722 * v5722) + (v5723 * v5723))) > 0.09f)));
																				let v5727 = (!v5726);
																				var v5728 = v5237;
																				var v5729 = v5239;
																				var v5730 = v5240;
																				var v5731 = v5241;
																				if v5726 {
																					let v5732 = ((v5705 + 2u) % 3u) * 3u;
																					let v5733 = stack[v5732];
																					let v5734 = stack[v5732 + 1u];
																					let v5735 = stack[v5732 + 2u];
																					let v5736 = select(v5716, 0u, (v5716 == 3u)) * 3u;
																					let v5737 = stack[v5736];
																					let v5738 = bitcast<f32>(v5737);
																					let v5739 = stack[v5736 + 1u];
																					let v5740 = bitcast<f32>(v5739);
																					let v5741 = stack[v5736 + 2u];
																					let v5742 = bitcast<f32>(v5741);
																					let v5743 = (bitcast<f32>(v5733) - v5738);
																					let v5744 = (bitcast<f32>(v5734) - v5740);
																					let v5745 = (bitcast<f32>(v5735) - v5742);
																					let v5746 = (v5691 * ((v5675 * v5745) - (v5676 * v5744)));
																					let v5747 = (v5691 * ((v5676 * v5743) - (v5674 * v5745)));
																					let v5748 = (v5691 * ((v5674 * v5744) - (v5675 * v5743)));
																					let v5749 = v5705 * 3u;
																					stack[v5749 + 18u] = bitcast<u32>(v5746);
																					stack[v5749 + 19u] = bitcast<u32>(v5747);
																					stack[v5749 + 20u] = bitcast<u32>(v5748);
																					local1[v5705] = bitcast<u32>((-((v5742 * v5748) + ((v5738 * v5746) + (v5740 * v5747)))));
																					v5728 = v5706;
																					v5729 = v5707;
																					v5730 = v5708;
																					v5731 = v5709;
																				}
																				v5710 = v5716;
																				v5711 = v5731;
																				v5712 = v5730;
																				v5713 = v5729;
																				v5714 = v5728;
																				v5715 = v5727;
																			}
																			if v5715 {
																				v5700 = v5711;
																				v5701 = v5712;
																				v5702 = v5713;
																				v5703 = v5714;
																				v5704 = v5705;
																				break;
																			}
																			else {
																				v5695 = v5710;
																				v5696 = v5714;
																				v5697 = v5713;
																				v5698 = v5712;
																				v5699 = v5711;
																				continue;
																			}
																		}
																		var v5750 = v5700;
																		var v5751 = v5701;
																		var v5752 = v5702;
																		var v5753 = v5703;
																		if (v5704 > 2u) {
																			var v5754 = 0u;
																			var v5755 = 0f;
																			var v5756 = 0f;
																			var v5757 = 0f;
																			var v5758 = 0f;
																			var v5759 = f32();
																			var v5760 = f32();
																			var v5761 = f32();
																			var v5762 = f32();
																			loop {
																				let v5763 = v5754;
																				let v5764 = v5755;
																				let v5765 = v5756;
																				let v5766 = v5757;
																				let v5767 = v5758;
																				let v5768 = (v5763 + 1u);
																				let v5769 = (v5768 == 3u);
																				let v5770 = select(v5768, 0u, v5769);
																				let v5771 = v5763 * 3u;
																				let v5772 = stack[v5771];
																				let v5773 = stack[v5771 + 1u];
																				let v5774 = stack[v5771 + 2u];
																				let v5775 = v5770 * 3u;
																				let v5776 = stack[v5775];
																				let v5777 = stack[v5775 + 1u];
																				let v5778 = stack[v5775 + 2u];
																				let v5779 = (bitcast<f32>(v5772) - bitcast<f32>(v5776));
																				let v5780 = (bitcast<f32>(v5773) - bitcast<f32>(v5777));
																				let v5781 = (bitcast<f32>(v5774) - bitcast<f32>(v5778));
																				let v5782 = v5763 * 3u;
																				let v5783 = stack[v5782 + 9u];
																				let v5784 = stack[v5782 + 10u];
																				let v5785 = stack[v5782 + 11u];
																				let v5786 = v5770 * 3u;
																				let v5787 = stack[v5786 + 9u];
																				let v5788 = stack[v5786 + 10u];
																				let v5789 = stack[v5786 + 11u];
																				let v5790 = (((v5779 * (bitcast<f32>(v5783) - bitcast<f32>(v5787))) + (v5780 * (bitcast<f32>(v5784) - bitcast<f32>(v5788)))) + (v5781 * (bitcast<f32>(v5785) - bitcast<f32>(v5789))));
																				let v5791 = ((v5790 * 0.5f) * min(max((4f - ((abs(v5790) * 4f) / (sqrt((((v5779 * v5779) + (v5780 * v5780)) + (v5781 * v5781))) * 0.7f))), 0f), 1f));
																				let v5792 = local1[v5763];
																				let v5793 = bitcast<f32>(v5792);
																				let v5794 = local1[v5770];
																				let v5795 = bitcast<f32>(v5794);
																				let v5796 = (v5764 + ((v5793 * v5795) * v5791));
																				let v5797 = v5763 * 3u;
																				let v5798 = stack[v5797 + 18u];
																				let v5799 = stack[v5797 + 19u];
																				let v5800 = stack[v5797 + 20u];
																				let v5801 = v5770 * 3u;
																				let v5802 = stack[v5801 + 18u];
																				let v5803 = stack[v5801 + 19u];
																				let v5804 = stack[v5801 + 20u];
																				let v5805 = (v5765 + (((v5795 * bitcast<f32>(v5798)) + (v5793 * bitcast<f32>(v5802))) * v5791));
																				let v5806 = (v5766 + (((v5795 * bitcast<f32>(v5799)) + (v5793 * bitcast<f32>(v5803))) * v5791));
																				let v5807 = (v5767 + (((v5795 * bitcast<f32>(v5800)) + (v5793 * bitcast<f32>(v5804))) * v5791));
																				if v5769 {
																					v5759 = v5796;
																					v5760 = v5805;
																					v5761 = v5806;
																					v5762 = v5807;
																					break;
																				}
																				else {
																					v5754 = v5768;
																					v5755 = v5796;
																					v5756 = v5805;
																					v5757 = v5806;
																					v5758 = v5807;
																					continue;
																				}
																			}
																			var v5808 = v5241;
																			var v5809 = v5240;
																			var v5810 = v5239;
																			var v5811 = v5237;
																			if (!(v5759 >= 0f)) {
																				let v5812 = min(max((((v5759 * 2f) / v126) + 2f), 0f), 1f);
																				let v5813 = ((v5676 * v5762) + ((v5675 * v5761) + (v5674 * v5760)));
																				let v5814 = (v5674 - ((v5760 - (v5674 * v5813)) * v5812));
																				let v5815 = (v5675 - ((v5761 - (v5675 * v5813)) * v5812));
																				let v5816 = (v5676 - ((v5762 - (v5676 * v5813)) * v5812));
																				let v5817 = inverseSqrt((((v5816 * v5816) + ((v5814 * v5814) + (v5815 * v5815))) + 1e-30f));
																				v5808 = (v5816 * v5817);
																				v5809 = (v5815 * v5817);
																				v5810 = (v5814 * v5817);
																				v5811 = (v5237 + (abs(v5672) * min((-v5759), v126)));
																			}
																			v5750 = v5808;
																			v5751 = v5809;
																			v5752 = v5810;
																			v5753 = v5811;
																		}
																		v5627 = v5750;
																		v5628 = v5751;
																		v5629 = v5752;
																		v5630 = v5753;
																	}
																	var v5818 = u32();
																	var v5819 = u32();
																	var v5820 = f32();
																	var v5821 = f32();
																	var v5822 = f32();
																	var v5823 = f32();
																	var v5824 = f32();
																	var v5825 = f32();
																	var v5826 = f32();
																	var v5827 = u32();
																	var v5828 = v5491;
																	var v5829 = true;
																	if v4812 {
																		let v5830 = colliders_[v3288];
																		let v5831 = v5830.z + v5621;
																		let v5832 = ((v4703 * v5241) + ((v4701 * v5239) + (v4702 * v5240)));
																		let v5833 = ((v4707 * v5241) + ((v4704 * v5239) + (v4706 * v5240)));
																		let v5834 = ((v4711 * v5241) + ((v4708 * v5239) + (v4709 * v5240)));
																		let v5835 = pool_[v5831 * 4u];
																		let v5836 = bitcast<f32>(v5835);
																		let v5837 = pool_[v5831 * 4u + 1u];
																		let v5838 = bitcast<f32>(v5837);
																		let v5839 = pool_[v5831 * 4u + 2u];
																		let v5840 = bitcast<f32>(v5839);
																		let v5841 = pool_[v5831 * 4u + 4u];
																		let v5842 = pool_[v5831 * 4u + 5u];
																		let v5843 = pool_[v5831 * 4u + 6u];
																		let v5844 = (bitcast<f32>(v5841) - v5836);
																		let v5845 = (bitcast<f32>(v5842) - v5838);
																		let v5846 = (bitcast<f32>(v5843) - v5840);
																		let v5847 = pool_[v5831 * 4u + 8u];
																		let v5848 = pool_[v5831 * 4u + 9u];
																		let v5849 = pool_[v5831 * 4u + 10u];
																		let v5850 = (bitcast<f32>(v5847) - v5836);
																		let v5851 = (bitcast<f32>(v5848) - v5838);
																		let v5852 = (bitcast<f32>(v5849) - v5840);
																		let v5853 = (((v5834 * ((v5844 * v5851) - (v5845 * v5850))) + ((v5832 * ((v5845 * v5852) - (v5846 * v5851))) + (v5833 * ((v5846 * v5850) - (v5844 * v5852))))) < 0f);
																		var v5854 = 0f;
																		var v5855 = 0u;
																		var v5856 = f32();
																		loop {
																			let v5857 = v5854;
																			let v5858 = v5855;
																			let v5859 = (v5858 + v5621);
																			let v5860 = (v5858 + 1u);
																			let v5861 = (v5860 == 3u);
																			let v5862 = (select(v5860, 0u, v5861) + v5621);
																			let v5863 = v5830.z + v5862;
																			let v5864 = pool_[v5863 * 4u];
																			let v5865 = pool_[v5863 * 4u + 1u];
																			let v5866 = pool_[v5863 * 4u + 2u];
																			let v5867 = v5830.z + v5859;
																			let v5868 = pool_[v5867 * 4u];
																			let v5869 = pool_[v5867 * 4u + 1u];
																			let v5870 = pool_[v5867 * 4u + 2u];
																			let v5871 = (bitcast<f32>(v5864) - bitcast<f32>(v5868));
																			let v5872 = (bitcast<f32>(v5865) - bitcast<f32>(v5869));
																			let v5873 = (bitcast<f32>(v5866) - bitcast<f32>(v5870));
																			let v5874 = v5620.x * 4u + v5859;
																			let v5875 = pool_[v5874];
																			let v5876 = v5620.x * 4u + v5862;
																			let v5877 = pool_[v5876];
																			let v5878 = ((v5871 * f32(i32((u32(i32((v5875 << 22u)) >> 22u) - u32(i32((v5877 << 22u)) >> 22u))))) + (v5872 * f32(i32((u32(i32((v5875 << 12u)) >> 22u) - u32(i32((v5877 << 12u)) >> 22u))))));
																			let v5879 = ((v5873 * f32(i32((u32(i32((v5875 << 2u)) >> 22u) - u32(i32((v5877 << 2u)) >> 22u))))) + v5878);
																			let v5880 = max(v5857, (select(v5879, (-v5879), v5853) / (((((v5871 * v5871) + (v5872 * v5872)) + (v5873 * v5873)) * 512f) + 1e-36f)));
																			if v5861 {
																				v5856 = v5880;
																				break;
																			}
																			else {
																				v5854 = v5880;
																				v5855 = v5860;
																				continue;
																			}
																		}
																		let v5881 = colliders_[v3288 + 25u];
																		var v5882 = v4699;
																		var v5883 = u32();
																		var v5884 = f32();
																		var v5885 = f32();
																		var v5886 = f32();
																		var v5887 = f32();
																		var v5888 = f32();
																		var v5889 = f32();
																		var v5890 = f32();
																		var v5891 = u32();
																		var v5892 = v5491;
																		if (!(bitcast<f32>(v5881.y) > 0f)) {
																			let v5893 = (v5856 / sqrt(((v5834 * v5834) + ((v5832 * v5832) + (v5833 * v5833)))));
																			let v5894 = select(0f, (-sqrt(v5893)), ((v29 * v5893) > 0.25f));
																			let v5895 = (v5241 * v5894);
																			let v5896 = (v5240 * v5894);
																			let v5897 = (v5239 * v5894);
																			let v5898 = colliders_[v3288 + 26u];
																			let v5899 = (v123 * bitcast<f32>(v5898.y));
																			let v5900 = (v123 * bitcast<f32>(v5898.z));
																			let v5901 = (v123 * bitcast<f32>(v5898.w));
																			let v5902 = select((v5901 * 1e+06f), v5901, v124);
																			let v5903 = (v5630 + (v29 * min((((((v5899 + v5900) + v5902) * 0.7853982f) / (((v5899 * v5902) + ((v5899 * v5900) + (v5900 * v5902))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5904 = colliders_[v3288 + 19u];
																			let v5905 = bitcast<f32>(v5904.z);
																			let v5906 = bitcast<f32>(v5904.w);
																			let v5907 = colliders_[v3288 + 20u];
																			let v5908 = bitcast<f32>(v5907.x);
																			let v5909 = bitcast<f32>(v5907.y);
																			let v5910 = bitcast<f32>(v5907.z);
																			let v5911 = bitcast<f32>(v5907.w);
																			let v5912 = colliders_[v3288 + 21u];
																			let v5913 = bitcast<f32>(v5912.x);
																			let v5914 = bitcast<f32>(v5912.y);
																			let v5915 = bitcast<f32>(v5912.z);
																			let v5916 = (((v5629 * v5905) + (v5628 * v5909)) + (v5627 * v5913));
																			let v5917 = (((v5629 * v5906) + (v5628 * v5910)) + (v5627 * v5914));
																			let v5918 = (((v5629 * v5908) + (v5628 * v5911)) + (v5627 * v5915));
																			let v5919 = (((v5897 * v5905) + (v5896 * v5909)) + (v5895 * v5913));
																			let v5920 = (((v5897 * v5906) + (v5896 * v5910)) + (v5895 * v5914));
																			let v5921 = (((v5897 * v5908) + (v5896 * v5911)) + (v5895 * v5915));
																			let v5922 = ((v4804 << 12u) | v3287);
																			var v5923 = 0u;
																			var v5924 = true;
																			if (v4699 != 0u) {
																				let v5925 = (!((((v5919 * v5919) + (v5920 * v5920)) + (v5921 * v5921)) == 0f));
																				let v5926 = (v5916 * v5903);
																				let v5927 = (v5917 * v5903);
																				let v5928 = (v5918 * v5903);
																				var v5929 = 0u;
																				var v5930 = bool();
																				var v5931 = u32();
																				loop {
																					let v5932 = v5929;
																					let v5933 = v5932 * 2u;
																					let v5934 = stack[v5933 * 4u + 67u];
																					let v5935 = bitcast<f32>(v5934);
																					var v5936 = u32();
																					var v5937 = true;
																					var v5938 = v5932;
																					var v5939 = true;
																					if (v5935 <= v5903) {
																						let v5940 = stack[v5933 * 4u + 64u];
																						let v5941 = bitcast<f32>(v5940);
																						let v5942 = stack[v5933 * 4u + 65u];
																						let v5943 = bitcast<f32>(v5942);
																						let v5944 = stack[v5933 * 4u + 66u];
																						let v5945 = bitcast<f32>(v5944);
																						let v5946 = (((v5916 * v5941) + (v5917 * v5943)) + (v5918 * v5945));
																						var v5947 = bool();
																						var v5948 = false;
																						var v5949 = true;
																						if v5925 {
																							var v5950 = bool();
																							var v5951 = false;
																							if (!(v5946 > 0.48f)) {
																								v5950 = ((v5935 - ((v5928 * v5945) + ((v5926 * v5941) + (v5927 * v5943)))) <= (abs(v5935) * 0.3f));
																								v5951 = true;
																							}
																							v5947 = v5950;
																							v5948 = v5951;
																							v5949 = false;
																						}
																						var v5952 = v5947;
																						var v5953 = v5948;
																						if v5949 {
																							v5952 = (v5946 > 0.95f);
																							v5953 = true;
																						}
																						var v5954 = u32();
																						var v5955 = v5949;
																						var v5956 = true;
																						if v5953 {
																							var v5957 = u32();
																							var v5958 = false;
																							var v5959 = true;
																							if (!v5952) {
																								let v5960 = (v5932 + 1u);
																								v5957 = v5960;
																								v5958 = true;
																								v5959 = (v5960 == v4699);
																							}
																							v5954 = v5957;
																							v5955 = v5958;
																							v5956 = v5959;
																						}
																						v5936 = v5954;
																						v5937 = v5955;
																						v5938 = v4699;
																						v5939 = v5956;
																					}
																					if v5939 {
																						v5930 = v5937;
																						v5931 = v5938;
																						break;
																					}
																					else {
																						v5929 = v5936;
																						continue;
																					}
																				}
																				v5923 = v5931;
																				v5924 = v5930;
																			}
																			var v5961 = v4699;
																			var v5962 = u32();
																			var v5963 = f32();
																			var v5964 = f32();
																			var v5965 = f32();
																			var v5966 = f32();
																			var v5967 = f32();
																			var v5968 = f32();
																			var v5969 = f32();
																			var v5970 = u32();
																			var v5971 = v5491;
																			if v5924 {
																				var v5972 = v5923;
																				var v5973 = v5922;
																				var v5974 = v5921;
																				var v5975 = v5920;
																				var v5976 = v5919;
																				var v5977 = v5903;
																				var v5978 = v5918;
																				var v5979 = v5917;
																				var v5980 = v5916;
																				if (v5923 < v4699) {
																					let v5981 = (abs(v5903) * 0.3f);
																					var v5982 = v5923;
																					var v5983 = v5923;
																					var v5984 = v5922;
																					var v5985 = v5921;
																					var v5986 = v5920;
																					var v5987 = v5919;
																					var v5988 = v5903;
																					var v5989 = v5918;
																					var v5990 = v5917;
																					var v5991 = v5916;
																					var v5992 = f32();
																					var v5993 = f32();
																					var v5994 = f32();
																					var v5995 = f32();
																					var v5996 = f32();
																					var v5997 = f32();
																					var v5998 = f32();
																					var v5999 = u32();
																					var v6000 = u32();
																					loop {
																						let v6001 = v5982;
																						let v6002 = v5983;
																						let v6003 = v5984;
																						let v6004 = v5985;
																						let v6005 = v5986;
																						let v6006 = v5987;
																						let v6007 = v5988;
																						let v6008 = v5989;
																						let v6009 = v5990;
																						let v6010 = v5991;
																						let v6011 = v6001 * 2u;
																						let v6012 = stack[v6011 * 4u + 64u];
																						let v6013 = bitcast<f32>(v6012);
																						let v6014 = stack[v6011 * 4u + 65u];
																						let v6015 = bitcast<f32>(v6014);
																						let v6016 = stack[v6011 * 4u + 66u];
																						let v6017 = bitcast<f32>(v6016);
																						let v6018 = stack[v6011 * 4u + 67u];
																						let v6019 = bitcast<f32>(v6018);
																						let v6020 = stack[v6011 * 4u + 68u];
																						let v6021 = bitcast<f32>(v6020);
																						let v6022 = stack[v6011 * 4u + 69u];
																						let v6023 = bitcast<f32>(v6022);
																						let v6024 = stack[v6011 * 4u + 70u];
																						let v6025 = bitcast<f32>(v6024);
																						let v6026 = stack[v6011 * 4u + 71u];
																						let v6027 = (((v5916 * v6013) + (v5917 * v6015)) + (v5918 * v6017));
																						var v6028 = bool();
																						var v6029 = false;
																						var v6030 = true;
																						if (!((((v6021 * v6021) + (v6023 * v6023)) + (v6025 * v6025)) == 0f)) {
																							var v6031 = bool();
																							var v6032 = false;
																							if (!(v6027 > 0.48f)) {
																								v6031 = ((v5903 - ((v5918 * (v6017 * v6019)) + ((v5916 * (v6013 * v6019)) + (v5917 * (v6015 * v6019))))) <= v5981);
																								v6032 = true;
																							}
																							v6028 = v6031;
																							v6029 = v6032;
																							v6030 = false;
																						}
																						var v6033 = v6028;
																						var v6034 = v6029;
																						if v6030 {
																							v6033 = (v6027 > 0.95f);
																							v6034 = true;
																						}
																						var v6035 = v6010;
																						var v6036 = v6009;
																						var v6037 = v6008;
																						var v6038 = v6007;
																						var v6039 = v6006;
																						var v6040 = v6005;
																						var v6041 = v6004;
																						var v6042 = v6003;
																						var v6043 = v6002;
																						if v6034 {
																							var v6044 = v6002;
																							var v6045 = v6003;
																							var v6046 = v6004;
																							var v6047 = v6005;
																							var v6048 = v6006;
																							var v6049 = v6007;
																							var v6050 = v6008;
																							var v6051 = v6009;
																							var v6052 = v6010;
																							if (!v6033) {
																								let v6053 = v6002 * 2u;
																								stack[v6053 * 4u + 64u] = bitcast<u32>(v6010);
																								stack[v6053 * 4u + 65u] = bitcast<u32>(v6009);
																								stack[v6053 * 4u + 66u] = bitcast<u32>(v6008);
																								stack[v6053 * 4u + 67u] = bitcast<u32>(v6007);
																								stack[v6053 * 4u + 68u] = bitcast<u32>(v6006);
																								stack[v6053 * 4u + 69u] = bitcast<u32>(v6005);
																								stack[v6053 * 4u + 70u] = bitcast<u32>(v6004);
																								stack[v6053 * 4u + 71u] = v6003;
																								v6044 = (v6002 + 1u);
																								v6045 = v6026;
																								v6046 = v6025;
																								v6047 = v6023;
																								v6048 = v6021;
																								v6049 = v6019;
																								v6050 = v6017;
																								v6051 = v6015;
																								v6052 = v6013;
																							}
																							v6035 = v6052;
																							v6036 = v6051;
																							v6037 = v6050;
																							v6038 = v6049;
																							v6039 = v6048;
																							v6040 = v6047;
																							v6041 = v6046;
																							v6042 = v6045;
																							v6043 = v6044;
																						}
																						let v6054 = (v6001 + 1u);
																						if (v6054 == v4699) {
																							v5992 = v6035;
																							v5993 = v6036;
																							v5994 = v6037;
																							v5995 = v6038;
																							v5996 = v6039;
																							v5997 = v6040;
																							v5998 = v6041;
																							v5999 = v6042;
																							v6000 = v6043;
																							break;
																						}
																						else {
																							v5982 = v6054;
																							v5983 = v6043;
																							v5984 = v6042;
																							v5985 = v6041;
																							v5986 = v6040;
																							v5987 = v6039;
																							v5988 = v6038;
																							v5989 = v6037;
																							v5990 = v6036;
																							v5991 = v6035;
																							continue;
																						}
																					}
																					v5972 = v6000;
																					v5973 = v5999;
																					v5974 = v5998;
																					v5975 = v5997;
																					v5976 = v5996;
																					v5977 = v5995;
																					v5978 = v5994;
																					v5979 = v5993;
																					v5980 = v5992;
																				}
																				v5961 = v5972;
																				v5962 = v5973;
																				v5963 = v5974;
																				v5964 = v5975;
																				v5965 = v5976;
																				v5966 = v5977;
																				v5967 = v5978;
																				v5968 = v5979;
																				v5969 = v5980;
																				v5970 = v5972;
																				v5971 = (v5972 < 4u);
																			}
																			v5882 = v5961;
																			v5883 = v5962;
																			v5884 = v5963;
																			v5885 = v5964;
																			v5886 = v5965;
																			v5887 = v5966;
																			v5888 = v5967;
																			v5889 = v5968;
																			v5890 = v5969;
																			v5891 = v5970;
																			v5892 = v5971;
																		}
																		v5818 = v5882;
																		v5819 = v5883;
																		v5820 = v5884;
																		v5821 = v5885;
																		v5822 = v5886;
																		v5823 = v5887;
																		v5824 = v5888;
																		v5825 = v5889;
																		v5826 = v5890;
																		v5827 = v5891;
																		v5828 = v5892;
																		v5829 = false;
																	}
																	var v6055 = v5818;
																	var v6056 = v5819;
																	var v6057 = v5820;
																	var v6058 = v5821;
																	var v6059 = v5822;
																	var v6060 = v5823;
																	var v6061 = v5824;
																	var v6062 = v5825;
																	var v6063 = v5826;
																	var v6064 = v5827;
																	var v6065 = v5828;
																	if v5829 {
																		let v6066 = colliders_[v3288];
																		var v6067 = f32();
																		var v6068 = f32();
																		var v6069 = f32();
																		var v6070 = f32();
																		var v6071 = f32();
																		var v6072 = f32();
																		var v6073 = f32();
																		var v6074 = f32();
																		var v6075 = f32();
																		var v6076 = f32();
																		var v6077 = f32();
																		var v6078 = f32();
																		var v6079 = f32();
																		var v6080 = true;
																		if ((v5626 & 1073741824u) != 0u) {
																			let v6081 = (v5237 * v5239);
																			let v6082 = (v5237 * v5240);
																			let v6083 = (v5237 * v5241);
																			let v6084 = v6066.z + v5621;
																			let v6085 = pool_[v6084 * 4u];
																			let v6086 = bitcast<f32>(v6085);
																			let v6087 = pool_[v6084 * 4u + 1u];
																			let v6088 = bitcast<f32>(v6087);
																			let v6089 = pool_[v6084 * 4u + 2u];
																			let v6090 = bitcast<f32>(v6089);
																			let v6091 = pool_[v6084 * 4u + 4u];
																			let v6092 = bitcast<f32>(v6091);
																			let v6093 = pool_[v6084 * 4u + 5u];
																			let v6094 = bitcast<f32>(v6093);
																			let v6095 = pool_[v6084 * 4u + 6u];
																			let v6096 = bitcast<f32>(v6095);
																			let v6097 = pool_[v6084 * 4u + 8u];
																			let v6098 = bitcast<f32>(v6097);
																			let v6099 = pool_[v6084 * 4u + 9u];
																			let v6100 = bitcast<f32>(v6099);
																			let v6101 = pool_[v6084 * 4u + 10u];
																			let v6102 = bitcast<f32>(v6101);
																			var v6103 = v6086;
																			var v6104 = v6088;
																			var v6105 = v6090;
																			var v6106 = v6092;
																			var v6107 = v6094;
																			var v6108 = v6096;
																			var v6109 = v6098;
																			var v6110 = v6100;
																			var v6111 = v6102;
																			if v4775 {
																				let v6112 = colliders_[v3288 + 2u];
																				let v6113 = v6112.x + v5621;
																				let v6114 = pool_[v6113 * 4u];
																				let v6115 = pool_[v6113 * 4u + 1u];
																				let v6116 = pool_[v6113 * 4u + 2u];
																				let v6117 = pool_[v6113 * 4u + 4u];
																				let v6118 = pool_[v6113 * 4u + 5u];
																				let v6119 = pool_[v6113 * 4u + 6u];
																				let v6120 = pool_[v6113 * 4u + 8u];
																				let v6121 = pool_[v6113 * 4u + 9u];
																				let v6122 = pool_[v6113 * 4u + 10u];
																				v6103 = (v6086 - (v4737 * bitcast<f32>(v6114)));
																				v6104 = (v6088 - (v4737 * bitcast<f32>(v6115)));
																				v6105 = (v6090 - (v4737 * bitcast<f32>(v6116)));
																				v6106 = (v6092 - (v4737 * bitcast<f32>(v6117)));
																				v6107 = (v6094 - (v4737 * bitcast<f32>(v6118)));
																				v6108 = (v6096 - (v4737 * bitcast<f32>(v6119)));
																				v6109 = (v6098 - (v4737 * bitcast<f32>(v6120)));
																				v6110 = (v6100 - (v4737 * bitcast<f32>(v6121)));
																				v6111 = (v6102 - (v4737 * bitcast<f32>(v6122)));
																			}
																			let v6123 = (v3335 - v6083);
																			let v6124 = (v3334 - v6082);
																			let v6125 = (v3333 - v6081);
																			let v6126 = ((((v4701 * v6103) + (v4704 * v6104)) + (v4708 * v6105)) - v6125);
																			let v6127 = ((((v4702 * v6103) + (v4706 * v6104)) + (v4709 * v6105)) - v6124);
																			let v6128 = ((((v4703 * v6103) + (v4707 * v6104)) + (v4711 * v6105)) - v6123);
																			let v6129 = ((((v4701 * v6106) + (v4704 * v6107)) + (v4708 * v6108)) - v6125);
																			let v6130 = ((((v4702 * v6106) + (v4706 * v6107)) + (v4709 * v6108)) - v6124);
																			let v6131 = ((((v4703 * v6106) + (v4707 * v6107)) + (v4711 * v6108)) - v6123);
																			let v6132 = ((((v4701 * v6109) + (v4704 * v6110)) + (v4708 * v6111)) - v6125);
																			let v6133 = ((((v4702 * v6109) + (v4706 * v6110)) + (v4709 * v6111)) - v6124);
																			let v6134 = ((((v4703 * v6109) + (v4707 * v6110)) + (v4711 * v6111)) - v6123);
																			let v6135 = (v5237 * 0.01f);
																			var v6136 = v6128;
																			var v6137 = v6127;
																			var v6138 = v6126;
																			if (i32(v5623) <= i32(4294967295u)) {
																				let v6139 = (v6129 - v6126);
																				let v6140 = (v6130 - v6127);
																				let v6141 = (v6131 - v6128);
																				let v6142 = inverseSqrt((((v6141 * v6141) + ((v6139 * v6139) + (v6140 * v6140))) + 1e-30f));
																				let v6143 = (v6139 * v6142);
																				let v6144 = (v6140 * v6142);
																				let v6145 = (v6141 * v6142);
																				v6136 = ((v6126 * v6144) - (v6127 * v6143));
																				v6137 = ((v6128 * v6143) - (v6126 * v6145));
																				v6138 = ((v6127 * v6145) - (v6128 * v6144));
																			}
																			var v6146 = 0u;
																			if ((v5623 & 1073741824u) != 0u) {
																				v6146 = u32((sqrt(((v6136 * v6136) + ((v6137 * v6137) + (v6138 * v6138)))) < v6135));
																			}
																			var v6147 = v6131;
																			var v6148 = v6130;
																			var v6149 = v6129;
																			if (i32(v5624) <= i32(4294967295u)) {
																				let v6150 = (v6132 - v6129);
																				let v6151 = (v6133 - v6130);
																				let v6152 = (v6134 - v6131);
																				let v6153 = inverseSqrt((((v6152 * v6152) + ((v6150 * v6150) + (v6151 * v6151))) + 1e-30f));
																				let v6154 = (v6150 * v6153);
																				let v6155 = (v6151 * v6153);
																				let v6156 = (v6152 * v6153);
																				v6147 = ((v6129 * v6155) - (v6130 * v6154));
																				v6148 = ((v6131 * v6154) - (v6129 * v6156));
																				v6149 = ((v6130 * v6156) - (v6131 * v6155));
																			}
																			var v6157 = v6146;
																			if ((v5624 & 1073741824u) != 0u) {
																				v6157 = (v6146 | u32((sqrt(((v6147 * v6147) + ((v6148 * v6148) + (v6149 * v6149)))) < v6135)));
																			}
																			var v6158 = v6134;
																			var v6159 = v6133;
																			var v6160 = v6132;
																			if (i32(v5625) <= i32(4294967295u)) {
																				let v6161 = (v6126 - v6132);
																				let v6162 = (v6127 - v6133);
																				let v6163 = (v6128 - v6134);
																				let v6164 = inverseSqrt((((v6163 * v6163) + ((v6161 * v6161) + (v6162 * v6162))) + 1e-30f));
																				let v6165 = (v6161 * v6164);
																				let v6166 = (v6162 * v6164);
																				let v6167 = (v6163 * v6164);
																				v6158 = ((v6132 * v6166) - (v6133 * v6165));
																				v6159 = ((v6134 * v6165) - (v6132 * v6167));
																				v6160 = ((v6133 * v6167) - (v6134 * v6166));
																			}
																			var v6168 = v6157;
																			if ((v5625 & 1073741824u) != 0u) {
																				v6168 = (v6157 | u32((sqrt(((v6158 * v6158) + ((v6159 * v6159) + (v6160 * v6160)))) < v6135)));
																			}
																			var v6169 = v5241;
																			var v6170 = v5240;
																			var v6171 = v5239;
																			var v6172 = v5237;
																			if (v6168 != 0u) {
																				let v6173 = (v6129 - v6126);
																				let v6174 = (v6130 - v6127);
																				let v6175 = (v6131 - v6128);
																				let v6176 = (v6132 - v6126);
																				let v6177 = (v6133 - v6127);
																				let v6178 = (v6134 - v6128);
																				let v6179 = ((v6174 * v6178) - (v6175 * v6177));
																				let v6180 = ((v6175 * v6176) - (v6173 * v6178));
																				let v6181 = ((v6173 * v6177) - (v6174 * v6176));
																				let v6182 = inverseSqrt((((v6181 * v6181) + ((v6179 * v6179) + (v6180 * v6180))) + 1e-30f));
																				let v6183 = (v6179 * v6182);
																				let v6184 = (v6180 * v6182);
																				let v6185 = (v6181 * v6182);
																				let v6186 = ((v6083 * v6185) + ((v6081 * v6183) + (v6082 * v6184)));
																				let v6187 = (v6081 - (v6183 * v6186));
																				let v6188 = (v6082 - (v6184 * v6186));
																				let v6189 = (v6083 - (v6185 * v6186));
																				let v6190 = (v6081 + (v6187 * 2f));
																				let v6191 = (v6082 + (v6188 * 2f));
																				let v6192 = (v6083 + (v6189 * 2f));
																				let v6193 = (v6081 + (v6187 * 8f));
																				let v6194 = (v6082 + (v6188 * 8f));
																				let v6195 = (v6083 + (v6189 * 8f));
																				let v6196 = inverseSqrt((((v6195 * v6195) + ((v6193 * v6193) + (v6194 * v6194))) + 1e-30f));
																				v6169 = (v6196 * v6195);
																				v6170 = (v6196 * v6194);
																				v6171 = (v6196 * v6193);
																				v6172 = sqrt(((v6192 * v6192) + ((v6190 * v6190) + (v6191 * v6191))));
																			}
																			v6067 = v6169;
																			v6068 = v6170;
																			v6069 = v6171;
																			v6070 = v6172;
																			v6071 = v6086;
																			v6072 = v6088;
																			v6073 = v6090;
																			v6074 = v6092;
																			v6075 = v6094;
																			v6076 = v6096;
																			v6077 = v6098;
																			v6078 = v6100;
																			v6079 = v6102;
																			v6080 = false;
																		}
																		var v6197 = v6079;
																		var v6198 = v6078;
																		var v6199 = v6077;
																		var v6200 = v6076;
																		var v6201 = v6075;
																		var v6202 = v6074;
																		var v6203 = v6073;
																		var v6204 = v6072;
																		var v6205 = v6071;
																		var v6206 = v6070;
																		var v6207 = v6069;
																		var v6208 = v6068;
																		var v6209 = v6067;
																		if v6080 {
																			let v6210 = v6066.z + v5621;
																			let v6211 = pool_[v6210 * 4u];
																			let v6212 = pool_[v6210 * 4u + 1u];
																			let v6213 = pool_[v6210 * 4u + 2u];
																			let v6214 = pool_[v6210 * 4u + 4u];
																			let v6215 = pool_[v6210 * 4u + 5u];
																			let v6216 = pool_[v6210 * 4u + 6u];
																			let v6217 = pool_[v6210 * 4u + 8u];
																			let v6218 = pool_[v6210 * 4u + 9u];
																			let v6219 = pool_[v6210 * 4u + 10u];
																			v6197 = bitcast<f32>(v6219);
																			v6198 = bitcast<f32>(v6218);
																			v6199 = bitcast<f32>(v6217);
																			v6200 = bitcast<f32>(v6216);
																			v6201 = bitcast<f32>(v6215);
																			v6202 = bitcast<f32>(v6214);
																			v6203 = bitcast<f32>(v6213);
																			v6204 = bitcast<f32>(v6212);
																			v6205 = bitcast<f32>(v6211);
																			v6206 = v5237;
																			v6207 = v5239;
																			v6208 = v5240;
																			v6209 = v5241;
																		}
																		let v6220 = ((v5630 - v5237) + v6206);
																		var v6221 = v6205;
																		var v6222 = v6204;
																		var v6223 = v6203;
																		var v6224 = v6202;
																		var v6225 = v6201;
																		var v6226 = v6200;
																		var v6227 = v6199;
																		var v6228 = v6198;
																		var v6229 = v6197;
																		if v4775 {
																			let v6230 = colliders_[v3288 + 2u];
																			let v6231 = v6230.x + v5621;
																			let v6232 = pool_[v6231 * 4u];
																			let v6233 = pool_[v6231 * 4u + 1u];
																			let v6234 = pool_[v6231 * 4u + 2u];
																			let v6235 = pool_[v6231 * 4u + 4u];
																			let v6236 = pool_[v6231 * 4u + 5u];
																			let v6237 = pool_[v6231 * 4u + 6u];
																			let v6238 = pool_[v6231 * 4u + 8u];
																			let v6239 = pool_[v6231 * 4u + 9u];
																			let v6240 = pool_[v6231 * 4u + 10u];
																			v6221 = (v6205 - (v4737 * bitcast<f32>(v6232)));
																			v6222 = (v6204 - (v4737 * bitcast<f32>(v6233)));
																			v6223 = (v6203 - (v4737 * bitcast<f32>(v6234)));
																			v6224 = (v6202 - (v4737 * bitcast<f32>(v6235)));
																			v6225 = (v6201 - (v4737 * bitcast<f32>(v6236)));
																			v6226 = (v6200 - (v4737 * bitcast<f32>(v6237)));
																			v6227 = (v6199 - (v4737 * bitcast<f32>(v6238)));
																			v6228 = (v6198 - (v4737 * bitcast<f32>(v6239)));
																			v6229 = (v6197 - (v4737 * bitcast<f32>(v6240)));
																		}
																		let v6241 = (v6224 - v6221);
																		let v6242 = (v6225 - v6222);
																		let v6243 = (v6226 - v6223);
																		let v6244 = (v6227 - v6224);
																		let v6245 = (v6228 - v6225);
																		let v6246 = (v6229 - v6226);
																		let v6247 = (v6221 - v6227);
																		let v6248 = (v6222 - v6228);
																		let v6249 = (v6223 - v6229);
																		let v6250 = (((v4701 * v6241) + (v4704 * v6242)) + (v4708 * v6243));
																		let v6251 = (((v4702 * v6241) + (v4706 * v6242)) + (v4709 * v6243));
																		let v6252 = (((v4703 * v6241) + (v4707 * v6242)) + (v4711 * v6243));
																		let v6253 = inverseSqrt((((v6252 * v6252) + ((v6250 * v6250) + (v6251 * v6251))) + 1e-30f));
																		let v6254 = (v6253 * v6250);
																		let v6255 = (v6253 * v6251);
																		let v6256 = (v6253 * v6252);
																		var v6257 = v5239;
																		var v6258 = v5240;
																		var v6259 = v5241;
																		if (abs(((v5241 * v6256) + ((v5239 * v6254) + (v5240 * v6255)))) < 0.001f) {
																			v6257 = ((v5240 * v6256) - (v5241 * v6255));
																			v6258 = ((v5241 * v6254) - (v5239 * v6256));
																			v6259 = ((v5239 * v6255) - (v5240 * v6254));
																		}
																		let v6260 = (((v4701 * v6244) + (v4704 * v6245)) + (v4708 * v6246));
																		let v6261 = (((v4702 * v6244) + (v4706 * v6245)) + (v4709 * v6246));
																		let v6262 = (((v4703 * v6244) + (v4707 * v6245)) + (v4711 * v6246));
																		let v6263 = inverseSqrt((((v6262 * v6262) + ((v6260 * v6260) + (v6261 * v6261))) + 1e-30f));
																		let v6264 = (v6263 * v6260);
																		let v6265 = (v6263 * v6261);
																		let v6266 = (v6263 * v6262);
																		var v6267 = v6257;
																		var v6268 = v6258;
																		var v6269 = v6259;
																		if (abs(((v5241 * v6266) + ((v5239 * v6264) + (v5240 * v6265)))) < 0.001f) {
																			v6267 = ((v5240 * v6266) - (v5241 * v6265));
																			v6268 = ((v5241 * v6264) - (v5239 * v6266));
																			v6269 = ((v5239 * v6265) - (v5240 * v6264));
																		}
																		let v6270 = (((v4701 * v6247) + (v4704 * v6248)) + (v4708 * v6249));
																		let v6271 = (((v4702 * v6247) + (v4706 * v6248)) + (v4709 * v6249));
																		let v6272 = (((v4703 * v6247) + (v4707 * v6248)) + (v4711 * v6249));
																		let v6273 = inverseSqrt((((v6272 * v6272) + ((v6270 * v6270) + (v6271 * v6271))) + 1e-30f));
																		let v6274 = (v6273 * v6270);
																		let v6275 = (v6273 * v6271);
																		let v6276 = (v6273 * v6272);
																		var v6277 = v6267;
																		var v6278 = v6268;
																		var v6279 = v6269;
																		if (abs(((v5241 * v6276) + ((v5239 * v6274) + (v5240 * v6275)))) < 0.001f) {
																			v6277 = ((v5240 * v6276) - (v5241 * v6275));
																			v6278 = ((v5241 * v6274) - (v5239 * v6276));
																			v6279 = ((v5239 * v6275) - (v5240 * v6274));
																		}
																		let v6280 = inverseSqrt(max(v5237, 1e-09f));
																		let v6281 = colliders_[v3288 + 25u];
																		var v6282 = v4699;
																		var v6283 = u32();
																		var v6284 = f32();
																		var v6285 = f32();
																		var v6286 = f32();
																		var v6287 = f32();
																		var v6288 = f32();
																		var v6289 = f32();
																		var v6290 = f32();
																		var v6291 = u32();
																		var v6292 = v5828;
																		if (!(bitcast<f32>(v6281.y) > 0f)) {
																			let v6293 = (v6279 * v6280);
																			let v6294 = (v6278 * v6280);
																			let v6295 = (v6277 * v6280);
																			let v6296 = colliders_[v3288 + 26u];
																			let v6297 = (v123 * bitcast<f32>(v6296.y));
																			let v6298 = (v123 * bitcast<f32>(v6296.z));
																			let v6299 = (v123 * bitcast<f32>(v6296.w));
																			let v6300 = select((v6299 * 1e+06f), v6299, v124);
																			let v6301 = (v6220 + (v29 * min((((((v6297 + v6298) + v6300) * 0.7853982f) / (((v6297 * v6300) + ((v6297 * v6298) + (v6298 * v6300))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6302 = colliders_[v3288 + 19u];
																			let v6303 = bitcast<f32>(v6302.z);
																			let v6304 = bitcast<f32>(v6302.w);
																			let v6305 = colliders_[v3288 + 20u];
																			let v6306 = bitcast<f32>(v6305.x);
																			let v6307 = bitcast<f32>(v6305.y);
																			let v6308 = bitcast<f32>(v6305.z);
																			let v6309 = bitcast<f32>(v6305.w);
																			let v6310 = colliders_[v3288 + 21u];
																			let v6311 = bitcast<f32>(v6310.x);
																			let v6312 = bitcast<f32>(v6310.y);
																			let v6313 = bitcast<f32>(v6310.z);
																			let v6314 = (((v6207 * v6303) + (v6208 * v6307)) + (v6209 * v6311));
																			let v6315 = (((v6207 * v6304) + (v6208 * v6308)) + (v6209 * v6312));
																			let v6316 = (((v6207 * v6306) + (v6208 * v6309)) + (v6209 * v6313));
																			let v6317 = (((v6295 * v6303) + (v6294 * v6307)) + (v6293 * v6311));
																			let v6318 = (((v6295 * v6304) + (v6294 * v6308)) + (v6293 * v6312));
																			let v6319 = (((v6295 * v6306) + (v6294 * v6309)) + (v6293 * v6313));
																			let v6320 = ((v4804 << 12u) | v3287);
																			var v6321 = 0u;
																			var v6322 = true;
																			if (v4699 != 0u) {
																				let v6323 = (!((((v6317 * v6317) + (v6318 * v6318)) + (v6319 * v6319)) == 0f));
																				let v6324 = (v6314 * v6301);
																				let v6325 = (v6315 * v6301);
																				let v6326 = (v6316 * v6301);
																				var v6327 = 0u;
																				var v6328 = bool();
																				var v6329 = u32();
																				loop {
																					let v6330 = v6327;
																					let v6331 = v6330 * 2u;
																					let v6332 = stack[v6331 * 4u + 67u];
																					let v6333 = bitcast<f32>(v6332);
																					var v6334 = u32();
																					var v6335 = true;
																					var v6336 = v6330;
																					var v6337 = true;
																					if (v6333 <= v6301) {
																						let v6338 = stack[v6331 * 4u + 64u];
																						let v6339 = bitcast<f32>(v6338);
																						let v6340 = stack[v6331 * 4u + 65u];
																						let v6341 = bitcast<f32>(v6340);
																						let v6342 = stack[v6331 * 4u + 66u];
																						let v6343 = bitcast<f32>(v6342);
																						let v6344 = (((v6314 * v6339) + (v6315 * v6341)) + (v6316 * v6343));
																						var v6345 = bool();
																						var v6346 = false;
																						var v6347 = true;
																						if v6323 {
																							var v6348 = bool();
																							var v6349 = false;
																							if (!(v6344 > 0.48f)) {
																								v6348 = ((v6333 - ((v6326 * v6343) + ((v6324 * v6339) + (v6325 * v6341)))) <= (abs(v6333) * 0.3f));
																								v6349 = true;
																							}
																							v6345 = v6348;
																							v6346 = v6349;
																							v6347 = false;
																						}
																						var v6350 = v6345;
																						var v6351 = v6346;
																						if v6347 {
																							v6350 = (v6344 > 0.95f);
																							v6351 = true;
																						}
																						var v6352 = u32();
																						var v6353 = v6347;
																						var v6354 = true;
																						if v6351 {
																							var v6355 = u32();
																							var v6356 = false;
																							var v6357 = true;
																							if (!v6350) {
																								let v6358 = (v6330 + 1u);
																								v6355 = v6358;
																								v6356 = true;
																								v6357 = (v6358 == v4699);
																							}
																							v6352 = v6355;
																							v6353 = v6356;
																							v6354 = v6357;
																						}
																						v6334 = v6352;
																						v6335 = v6353;
																						v6336 = v4699;
																						v6337 = v6354;
																					}
																					if v6337 {
																						v6328 = v6335;
																						v6329 = v6336;
																						break;
																					}
																					else {
																						v6327 = v6334;
																						continue;
																					}
																				}
																				v6321 = v6329;
																				v6322 = v6328;
																			}
																			var v6359 = v4699;
																			var v6360 = u32();
																			var v6361 = f32();
																			var v6362 = f32();
																			var v6363 = f32();
																			var v6364 = f32();
																			var v6365 = f32();
																			var v6366 = f32();
																			var v6367 = f32();
																			var v6368 = u32();
																			var v6369 = v5828;
																			if v6322 {
																				var v6370 = v6321;
																				var v6371 = v6320;
																				var v6372 = v6319;
																				var v6373 = v6318;
																				var v6374 = v6317;
																				var v6375 = v6301;
																				var v6376 = v6316;
																				var v6377 = v6315;
																				var v6378 = v6314;
																				if (v6321 < v4699) {
																					let v6379 = (abs(v6301) * 0.3f);
																					var v6380 = v6321;
																					var v6381 = v6321;
																					var v6382 = v6320;
																					var v6383 = v6319;
																					var v6384 = v6318;
																					var v6385 = v6317;
																					var v6386 = v6301;
																					var v6387 = v6316;
																					var v6388 = v6315;
																					var v6389 = v6314;
																					var v6390 = f32();
																					var v6391 = f32();
																					var v6392 = f32();
																					var v6393 = f32();
																					var v6394 = f32();
																					var v6395 = f32();
																					var v6396 = f32();
																					var v6397 = u32();
																					var v6398 = u32();
																					loop {
																						let v6399 = v6380;
																						let v6400 = v6381;
																						let v6401 = v6382;
																						let v6402 = v6383;
																						let v6403 = v6384;
																						let v6404 = v6385;
																						let v6405 = v6386;
																						let v6406 = v6387;
																						let v6407 = v6388;
																						let v6408 = v6389;
																						let v6409 = v6399 * 2u;
																						let v6410 = stack[v6409 * 4u + 64u];
																						let v6411 = bitcast<f32>(v6410);
																						let v6412 = stack[v6409 * 4u + 65u];
																						let v6413 = bitcast<f32>(v6412);
																						let v6414 = stack[v6409 * 4u + 66u];
																						let v6415 = bitcast<f32>(v6414);
																						let v6416 = stack[v6409 * 4u + 67u];
																						let v6417 = bitcast<f32>(v6416);
																						let v6418 = stack[v6409 * 4u + 68u];
																						let v6419 = bitcast<f32>(v6418);
																						let v6420 = stack[v6409 * 4u + 69u];
																						let v6421 = bitcast<f32>(v6420);
																						let v6422 = stack[v6409 * 4u + 70u];
																						let v6423 = bitcast<f32>(v6422);
																						let v6424 = stack[v6409 * 4u + 71u];
																						let v6425 = (((v6314 * v6411) + (v6315 * v6413)) + (v6316 * v6415));
																						var v6426 = bool();
																						var v6427 = false;
																						var v6428 = true;
																						if (!((((v6419 * v6419) + (v6421 * v6421)) + (v6423 * v6423)) == 0f)) {
																							var v6429 = bool();
																							var v6430 = false;
																							if (!(v6425 > 0.48f)) {
																								v6429 = ((v6301 - ((v6316 * (v6415 * v6417)) + ((v6314 * (v6411 * v6417)) + (v6315 * (v6413 * v6417))))) <= v6379);
																								v6430 = true;
																							}
																							v6426 = v6429;
																							v6427 = v6430;
																							v6428 = false;
																						}
																						var v6431 = v6426;
																						var v6432 = v6427;
																						if v6428 {
																							v6431 = (v6425 > 0.95f);
																							v6432 = true;
																						}
																						var v6433 = v6408;
																						var v6434 = v6407;
																						var v6435 = v6406;
																						var v6436 = v6405;
																						var v6437 = v6404;
																						var v6438 = v6403;
																						var v6439 = v6402;
																						var v6440 = v6401;
																						var v6441 = v6400;
																						if v6432 {
																							var v6442 = v6400;
																							var v6443 = v6401;
																							var v6444 = v6402;
																							var v6445 = v6403;
																							var v6446 = v6404;
																							var v6447 = v6405;
																							var v6448 = v6406;
																							var v6449 = v6407;
																							var v6450 = v6408;
																							if (!v6431) {
																								let v6451 = v6400 * 2u;
																								stack[v6451 * 4u + 64u] = bitcast<u32>(v6408);
																								stack[v6451 * 4u + 65u] = bitcast<u32>(v6407);
																								stack[v6451 * 4u + 66u] = bitcast<u32>(v6406);
																								stack[v6451 * 4u + 67u] = bitcast<u32>(v6405);
																								stack[v6451 * 4u + 68u] = bitcast<u32>(v6404);
																								stack[v6451 * 4u + 69u] = bitcast<u32>(v6403);
																								stack[v6451 * 4u + 70u] = bitcast<u32>(v6402);
																								stack[v6451 * 4u + 71u] = v6401;
																								v6442 = (v6400 + 1u);
																								v6443 = v6424;
																								v6444 = v6423;
																								v6445 = v6421;
																								v6446 = v6419;
																								v6447 = v6417;
																								v6448 = v6415;
																								v6449 = v6413;
																								v6450 = v6411;
																							}
																							v6433 = v6450;
																							v6434 = v6449;
																							v6435 = v6448;
																							v6436 = v6447;
																							v6437 = v6446;
																							v6438 = v6445;
																							v6439 = v6444;
																							v6440 = v6443;
																							v6441 = v6442;
																						}
																						let v6452 = (v6399 + 1u);
																						if (v6452 == v4699) {
																							v6390 = v6433;
																							v6391 = v6434;
																							v6392 = v6435;
																							v6393 = v6436;
																							v6394 = v6437;
																							v6395 = v6438;
																							v6396 = v6439;
																							v6397 = v6440;
																							v6398 = v6441;
																							break;
																						}
																						else {
																							v6380 = v6452;
																							v6381 = v6441;
																							v6382 = v6440;
																							v6383 = v6439;
																							v6384 = v6438;
																							v6385 = v6437;
																							v6386 = v6436;
																							v6387 = v6435;
																							v6388 = v6434;
																							v6389 = v6433;
																							continue;
																						}
																					}
																					v6370 = v6398;
																					v6371 = v6397;
																					v6372 = v6396;
																					v6373 = v6395;
																					v6374 = v6394;
																					v6375 = v6393;
																					v6376 = v6392;
																					v6377 = v6391;
																					v6378 = v6390;
																				}
																				v6359 = v6370;
																				v6360 = v6371;
																				v6361 = v6372;
																				v6362 = v6373;
																				v6363 = v6374;
																				v6364 = v6375;
																				v6365 = v6376;
																				v6366 = v6377;
																				v6367 = v6378;
																				v6368 = v6370;
																				v6369 = (v6370 < 4u);
																			}
																			v6282 = v6359;
																			v6283 = v6360;
																			v6284 = v6361;
																			v6285 = v6362;
																			v6286 = v6363;
																			v6287 = v6364;
																			v6288 = v6365;
																			v6289 = v6366;
																			v6290 = v6367;
																			v6291 = v6368;
																			v6292 = v6369;
																		}
																		v6055 = v6282;
																		v6056 = v6283;
																		v6057 = v6284;
																		v6058 = v6285;
																		v6059 = v6286;
																		v6060 = v6287;
																		v6061 = v6288;
																		v6062 = v6289;
																		v6063 = v6290;
																		v6064 = v6291;
																		v6065 = v6292;
																	}
																	v5609 = v6055;
																	v5610 = v6056;
																	v5611 = v6057;
																	v5612 = v6058;
																	v5613 = v6059;
																	v5614 = v6060;
																	v5615 = v6061;
																	v5616 = v6062;
																	v5617 = v6063;
																	v5618 = v6064;
																	v5619 = v6065;
																}
																var v6453 = v5609;
																if v5619 {
																	let v6454 = v5618 * 2u;
																	stack[v6454 * 4u + 64u] = bitcast<u32>(v5617);
																	stack[v6454 * 4u + 65u] = bitcast<u32>(v5616);
																	stack[v6454 * 4u + 66u] = bitcast<u32>(v5615);
																	stack[v6454 * 4u + 67u] = bitcast<u32>(v5614);
																	stack[v6454 * 4u + 68u] = bitcast<u32>(v5613);
																	stack[v6454 * 4u + 69u] = bitcast<u32>(v5612);
																	stack[v6454 * 4u + 70u] = bitcast<u32>(v5611);
																	stack[v6454 * 4u + 71u] = v5610;
																	v6453 = (v5618 + 1u);
																}
																v5480 = v6453;
															}
															var v6455 = v4694;
															var v6456 = v4695;
															var v6457 = v4696;
															var v6458 = v4697;
															if (v4698 == 1u) {
																v6455 = v5241;
																v6456 = v5240;
																v6457 = v5239;
																v6458 = v5237;
															}
															let v6459 = (v4698 + 1u);
															v5242 = v5480;
															v5243 = v6459;
															v5244 = v6458;
															v5245 = v6457;
															v5246 = v6456;
															v5247 = v6455;
															v5248 = (v6459 == 4u);
														}
														if v5248 {
															v4689 = v5242;
															break;
														}
														else {
															v4679 = v5241;
															v4680 = v5240;
															v4681 = v5239;
															v4682 = v5237;
															v4683 = v5247;
															v4684 = v5246;
															v4685 = v5245;
															v4686 = v5244;
															v4687 = v5243;
															v4688 = v5242;
															continue;
														}
													}
													v4605 = v4689;
												}
												v3663 = v4605;
											}
											let v6460 = colliders_[v3288 + 22u];
											let v6461 = colliders_[v3288 + 23u];
											let v6462 = bitcast<f32>(v6461.y);
											let v6463 = bitcast<f32>(v6461.z);
											let v6464 = bitcast<f32>(v6461.w);
											let v6465 = colliders_[v3288 + 21u];
											let v6466 = (v2784 - bitcast<f32>(v6465.w));
											let v6467 = (v2785 - bitcast<f32>(v6460.x));
											let v6468 = (v2786 - bitcast<f32>(v6460.y));
											let v6469 = (bitcast<f32>(v6460.z) + ((v6463 * v6468) - (v6464 * v6467)));
											let v6470 = (bitcast<f32>(v6460.w) + ((v6464 * v6466) - (v6462 * v6468)));
											let v6471 = (bitcast<f32>(v6461.x) + ((v6462 * v6467) - (v6463 * v6466)));
											let v6472 = colliders_[v3288 + 2u];
											let v6473 = (bitcast<f32>(v6472.z) + (sqrt(((v6471 * v6471) + ((v6469 * v6469) + (v6470 * v6470)))) * 2f));
											let v6474 = colliders_[v3288 + 24u];
											let v6475 = (v3654 - (v28 * v6473));
											let v6476 = min(v3284, v6475);
											let v6477 = min(v3286, (v6475 - select(3e+38f, (v125 * v6473), (v6474.w == 4294967295u))));
											let v6478 = (v3283 + 1u);
											if (v6478 == v3275) {
												v3280 = v6476;
												v3281 = v6477;
												v3282 = v3663;
												break;
											}
											else {
												v3276 = v6478;
												v3277 = v6476;
												v3278 = v3663;
												v3279 = v6477;
												continue;
											}
										}
										v3272 = v3280;
										v3273 = v3282;
										v3274 = v3281;
									}
									let v6479 = (v2808 + 8u);
									if (v2812 <= v6479) {
										v2800 = v3272;
										v2801 = v3273;
										v2802 = v3274;
										v2803 = v2813;
										break;
									}
									else {
										v2795 = (v2804 + 4294967288u);
										v2796 = v3274;
										v2797 = v3273;
										v2798 = v3272;
										v2799 = v6479;
										continue;
									}
								}
								let v6480 = select(v2800, min(v2802, v2803), (v2802 > v2787));
								if (v2801 != 0u) {
									let v6481 = (v2801 & 1u);
									var v6482 = 0u;
									var v6483 = true;
									if (v2801 != 1u) {
										let v6484 = (v2801 & 4294967294u);
										let v6485 = v19 + v143 * 2u;
										var v6486 = 0u;
										loop {
											let v6487 = v6486;
											let v6488 = v6487 * 2u;
											let v6489 = v6485 + (v6487 * v20) * 2u;
											let v6490 = stack[v6488 * 4u + 64u];
											let v6491 = stack[v6488 * 4u + 65u];
											let v6492 = stack[v6488 * 4u + 66u];
											let v6493 = stack[v6488 * 4u + 67u];
											let v6494 = stack[v6488 * 4u + 68u];
											let v6495 = stack[v6488 * 4u + 69u];
											let v6496 = stack[v6488 * 4u + 70u];
											let v6497 = stack[v6488 * 4u + 71u];
											contacts_[v6489] = vec4u(v6490, v6491, v6492, v6493);
											let v6498 = (v6487 | 1u);
											let v6499 = v6498 * 2u;
											let v6500 = v6485 + (v6498 * v20) * 2u;
											let v6501 = stack[v6499 * 4u + 64u];
											let v6502 = stack[v6499 * 4u + 65u];
											let v6503 = stack[v6499 * 4u + 66u];
											let v6504 = stack[v6499 * 4u + 67u];
											let v6505 = stack[v6499 * 4u + 68u];
											let v6506 = stack[v6499 * 4u + 69u];
											let v6507 = stack[v6499 * 4u + 70u];
											let v6508 = stack[v6499 * 4u + 71u];
											contacts_[v6489 + 1u] = vec4u(v6494, v6495, v6496, v6497);
											contacts_[v6500] = vec4u(v6501, v6502, v6503, v6504);
											let v6509 = (v6487 + 2u);
											contacts_[v6500 + 1u] = vec4u(v6505, v6506, v6507, v6508);
											if (v6509 == v6484) {
												break;
											}
											else {
												v6486 = v6509;
												continue;
											}
										}
										v6482 = v6484;
										v6483 = (v6481 != 0u);
									}
									if v6483 {
										let v6510 = v6482 * 2u;
										let v6511 = v19 + (v6482 * v20) * 2u;
										let v6512 = v6511 + v143 * 2u;
										let v6513 = stack[v6510 * 4u + 64u];
										let v6514 = stack[v6510 * 4u + 65u];
										let v6515 = stack[v6510 * 4u + 66u];
										let v6516 = stack[v6510 * 4u + 67u];
										let v6517 = stack[v6510 * 4u + 68u];
										let v6518 = stack[v6510 * 4u + 69u];
										let v6519 = stack[v6510 * 4u + 70u];
										let v6520 = stack[v6510 * 4u + 71u];
										contacts_[v6512] = vec4u(v6513, v6514, v6515, v6516);
										contacts_[v6512 + 1u] = vec4u(v6517, v6518, v6519, v6520);
									}
								}
								let v6521 = v17 * 2u + v143;
								nearby_[v6521] = vec2u(v2801, bitcast<u32>(v6480));
								v2779 = false;
							}
							if v2779 {
								let v6522 = v17 * 2u + v143;
								nearby_[v6522] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v6523 = (v141 + v1);
				let v6524 = state_[v7 + 1u];
				if (v6523 >= v6524.y) {
					break;
				}
				else {
					v140 = v6523;
					continue;
				}
			}
		}
	}
}
