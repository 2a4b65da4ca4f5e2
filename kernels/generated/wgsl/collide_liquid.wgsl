@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(35) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(36) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(40) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(41) var<storage, read_write> contacts_: array<vec4u>;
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
		let v7 = signature_[18u].z;
		if (v6 == 0u) {
			state_[v7 + 2u].x = 0u;
		}
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[17u].z;
			let v10 = (signature_[8u].z == 0u);
			let v11 = (signature_[9u].x == 0u);
			let v12 = select(v11, true, v10);
			let v13 = (!v12);
			let v14 = signature_[19u].z;
			let v15 = signature_[9u].z;
			let v16 = signature_[20u].x;
			let v17 = (signature_[20u].y != 0u);
			let v18 = signature_[20u].z;
			let v19 = signature_[17u].x;
			let v20 = signature_[19u].x;
			let v21 = signature_[12u].z;
			let v22 = bitcast<f32>(signature_[0u].z);
			let v23 = signature_[13u].z;
			let v24 = (bitcast<f32>(signature_[15u].z) * 0.25f);
			let v25 = signature_[18u].x;
			let v26 = signature_[14u].z;
			let v27 = bitcast<f32>(signature_[1u].x);
			let v28 = (v22 * 2f);
			let v29 = (v22 * 0.98f);
			let v30 = bitcast<f32>(signature_[1u].y);
			let v31 = (v22 * 0.1f);
			let v32 = (signature_[8u].y != 0u);
			let v33 = bitcast<f32>(signature_[6u].y);
			let v34 = bitcast<f32>(signature_[6u].z);
			let v35 = bitcast<f32>(signature_[6u].w);
			let v36 = (((v33 * v33) + (v34 * v34)) + (v35 * v35));
			let v37 = (!((abs(v30) * v36) < 1e-20f));
			let v38 = sqrt(v36);
			let v39 = (v38 * (-v30));
			let v40 = (1f / v38);
			let v41 = (v33 * v40);
			let v42 = (v34 * v40);
			let v43 = (v35 * v40);
			let v44 = (abs(v39) < 0.03f);
			let v45 = bitcast<f32>(signature_[2u].z);
			let v46 = bitcast<f32>(signature_[2u].w);
			let v47 = bitcast<f32>(signature_[3u].x);
			let v48 = ((v47 * v42) - (v46 * v43));
			let v49 = ((v45 * v43) - (v47 * v41));
			let v50 = ((v46 * v41) - (v45 * v42));
			let v51 = ((v42 * v50) - (v43 * v49));
			let v52 = ((v43 * v48) - (v41 * v50));
			let v53 = ((v41 * v49) - (v42 * v48));
			let v54 = bitcast<f32>(signature_[3u].y);
			let v55 = bitcast<f32>(signature_[3u].z);
			let v56 = bitcast<f32>(signature_[3u].w);
			let v57 = ((v42 * v56) - (v43 * v55));
			let v58 = ((v54 * v43) - (v41 * v56));
			let v59 = ((v41 * v55) - (v54 * v42));
			let v60 = ((v42 * v59) - (v43 * v58));
			let v61 = ((v43 * v57) - (v41 * v59));
			let v62 = ((v41 * v58) - (v42 * v57));
			let v63 = bitcast<f32>(signature_[4u].x);
			let v64 = bitcast<f32>(signature_[4u].y);
			let v65 = bitcast<f32>(signature_[4u].z);
			let v66 = ((v42 * v65) - (v43 * v64));
			let v67 = ((v43 * v63) - (v41 * v65));
			let v68 = ((v41 * v64) - (v42 * v63));
			let v69 = ((v42 * v68) - (v43 * v67));
			let v70 = ((v43 * v66) - (v41 * v68));
			let v71 = ((v41 * v67) - (v42 * v66));
			let v72 = bitcast<f32>(signature_[4u].w);
			let v73 = bitcast<f32>(signature_[5u].x);
			let v74 = bitcast<f32>(signature_[5u].y);
			let v75 = bitcast<f32>(signature_[5u].z);
			let v76 = bitcast<f32>(signature_[5u].w);
			let v77 = bitcast<f32>(signature_[6u].x);
			let v78 = (v72 - (v30 * v75));
			let v79 = (v73 - (v30 * v76));
			let v80 = (v74 - (v30 * v77));
			let v81 = bitcast<f32>(signature_[7u].x);
			let v82 = bitcast<f32>(signature_[7u].y);
			let v83 = bitcast<f32>(signature_[7u].z);
			let v84 = (v22 * 0.25f);
			let v85 = (signature_[13u].x != 0u);
			let v86 = bitcast<f32>(signature_[10u].x);
			let v87 = bitcast<f32>(signature_[10u].y);
			let v88 = bitcast<f32>(signature_[10u].z);
			let v89 = bitcast<f32>(signature_[10u].w);
			let v90 = bitcast<f32>(signature_[11u].x);
			let v91 = bitcast<f32>(signature_[11u].y);
			let v92 = signature_[11u].z;
			let v93 = (!(v10 & v11));
			let v94 = (v27 > 0f);
			let v95 = (v29 * 1.1f);
			let v96 = (v27 + v30);
			let v97 = (!((abs(v96) * v36) < 1e-20f));
			let v98 = (v38 * (-v96));
			let v99 = (abs(v98) < 0.03f);
			let v100 = (v72 - (v96 * v75));
			let v101 = (v73 - (v96 * v76));
			let v102 = (v74 - (v96 * v77));
			let v103 = (v81 - v95);
			let v104 = (v82 - v95);
			let v105 = (v83 - v95);
			let v106 = (-v103);
			let v107 = (-v104);
			let v108 = (-v105);
			let v109 = (1f / v27);
			let v110 = (signature_[21u].x != 0u);
			let v111 = (0.5f / v22);
			let v112 = bitcast<f32>(signature_[1u].z);
			let v113 = (v22 * 0.16f);
			let v114 = (v22 * 1.5f);
			let v115 = (0.23f / v22);
			let v116 = select(sin(v39), (v39 * (1f - ((v39 * v39) / 6f))), v44);
			let v117 = select((1f - cos(v39)), (v39 * (v116 * 0.5f)), v44);
			let v118 = ((v45 + (v48 * v116)) + (v51 * v117));
			let v119 = ((v46 + (v49 * v116)) + (v52 * v117));
			let v120 = ((v47 + (v50 * v116)) + (v53 * v117));
			let v121 = ((v54 + (v57 * v116)) + (v60 * v117));
			let v122 = ((v55 + (v58 * v116)) + (v61 * v117));
			let v123 = ((v56 + (v59 * v116)) + (v62 * v117));
			let v124 = ((v63 + (v116 * v66)) + (v117 * v69));
			let v125 = ((v64 + (v116 * v67)) + (v117 * v70));
			let v126 = ((v65 + (v116 * v68)) + (v117 * v71));
			let v127 = select(sin(v98), (v98 * (1f - ((v98 * v98) / 6f))), v99);
			let v128 = select((1f - cos(v98)), (v98 * (v127 * 0.5f)), v99);
			let v129 = ((v45 + (v48 * v127)) + (v51 * v128));
			let v130 = ((v46 + (v49 * v127)) + (v52 * v128));
			let v131 = ((v47 + (v50 * v127)) + (v53 * v128));
			let v132 = ((v54 + (v57 * v127)) + (v60 * v128));
			let v133 = ((v55 + (v58 * v127)) + (v61 * v128));
			let v134 = ((v56 + (v59 * v127)) + (v62 * v128));
			let v135 = ((v63 + (v127 * v66)) + (v128 * v69));
			let v136 = ((v64 + (v127 * v67)) + (v128 * v70));
			let v137 = ((v65 + (v127 * v68)) + (v128 * v71));
			let v138 = select(3.2f, 2.5f, v10);
			let v139 = (!v10);
			var v140 = v6;
			loop {
				let v141 = v140;
				let v142 = v9 * 4u + v141;
				let v143 = near_colliders_[v142];
				var v144 = v12;
				if v13 {
					let v145 = v14 + v143;
					let v146 = motion_[v145];
					let v147 = v15 + ((v146.w >> 24u) & 15u) * 5u;
					v144 = (materials_[v147 + 4u].x == 0u);
				}
				if v144 {
					var v148 = 0u;
					var v149 = 0f;
					var v150 = 0u;
					var v151 = 0u;
					if v17 {
						let v152 = v16 * 2u + v143;
						let v153 = v18 + v143 * 2u;
						let v154 = nearby_[v152];
						v148 = v154.x;
						v149 = bitcast<f32>(v154.y);
						v150 = v19;
						v151 = v153;
					}
					let v155 = v20 + v143;
					let v156 = point_[v155];
					let v157 = bitcast<f32>(v156.x);
					let v158 = bitcast<f32>(v156.y);
					let v159 = bitcast<f32>(v156.z);
					let v160 = v14 + v143;
					let v161 = motion_[v160];
					let v162 = bitcast<f32>(v161.x);
					let v163 = bitcast<f32>(v161.y);
					let v164 = bitcast<f32>(v161.z);
					let v165 = v15 + ((v161.w >> 24u) & 15u) * 5u;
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
							let v184 = v21 + (v183.w & 4095u) * 27u;
							let v185 = colliders_[v184 + 24u];
							var v186 = 0f;
							var v187 = 0f;
							var v188 = 0f;
							if (v185.w != 4294967295u) {
								let v189 = contacts_[v182];
								let v190 = min(max(((1.25f - ((bitcast<f32>(v189.w) * 0.5f) / v22)) * 1.3333334f), 0f), 1f);
								let v191 = v23 * 2u + v185.w * 77u;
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
						let v203 = v21 + v202 * 27u;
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
						let v334 = v25 + v143;
						let v335 = motion_before_[v334];
						let v336 = (bitcast<f32>(v335.x) - v328);
						let v337 = (bitcast<f32>(v335.y) - v329);
						let v338 = (bitcast<f32>(v335.z) - v330);
						let v339 = max(v24, sqrt((((v336 * v336) + (v337 * v337)) + (v338 * v338))));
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
								let v360 = v26 * 2u + v202 * 31u;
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
					let v379 = (v161.w < 3221225472u);
					let v380 = (!v379);
					var v381 = v200;
					var v382 = v199;
					var v383 = v198;
					if v380 {
						let v384 = v25 + v143;
						let v385 = motion_before_[v384];
						v381 = bitcast<f32>(v385.x);
						v382 = bitcast<f32>(v385.y);
						v383 = bitcast<f32>(v385.z);
					}
					let v386 = (v157 + (v27 * v381));
					let v387 = (v158 + (v27 * v382));
					let v388 = (v159 + (v27 * v383));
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
								if (!((v441 < 0f) | (v441 > v28))) {
									let v449 = (v442.w & 4095u);
									let v450 = v21 + v449 * 27u;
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
									let v583 = (((v471 * ((v433 - v159) - (v27 * v474))) + ((v469 * ((v435 - v157) - (v27 * v476))) + (v470 * ((v434 - v158) - (v27 * v475))))) + ((((v469 - v438) * (v157 - v579)) + ((v470 - v439) * (v158 - v581))) + ((v471 - v440) * (v159 - v582))));
									let v584 = colliders_[v450 + 21u];
									let v585 = bitcast<f32>(v584.w);
									let v586 = colliders_[v450 + 22u];
									let v587 = bitcast<f32>(v586.x);
									let v588 = bitcast<f32>(v586.y);
									let v589 = ((v29 - v441) - (v583 - (((v469 * (v585 - v579)) + (v470 * (v587 - v581))) + (v471 * (v588 - v582)))));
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
													let v745 = v26 * 2u + v449 * 31u;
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
										v593 = (v598 - (v27 * v713));
										v594 = (v597 - (v27 * v714));
										v595 = (v596 - (v27 * v715));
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
					let v766 = select(v31, v29, v379);
					var v767 = v395;
					var v768 = v394;
					var v769 = v393;
					var v770 = v392;
					var v771 = v391;
					var v772 = v390;
					if v32 {
						var v773 = v47;
						var v774 = v46;
						var v775 = v45;
						var v776 = v54;
						var v777 = v55;
						var v778 = v56;
						var v779 = v63;
						var v780 = v64;
						var v781 = v65;
						if v37 {
							v773 = v120;
							v774 = v119;
							v775 = v118;
							v776 = v121;
							v777 = v122;
							v778 = v123;
							v779 = v124;
							v780 = v125;
							v781 = v126;
						}
						let v782 = (v390 - v78);
						let v783 = (v391 - v79);
						let v784 = (v392 - v80);
						let v785 = ((v784 * v773) + ((v783 * v774) + (v782 * v775)));
						let v786 = (((v782 * v776) + (v783 * v777)) + (v784 * v778));
						let v787 = (((v782 * v779) + (v783 * v780)) + (v784 * v781));
						let v788 = max((v81 - v766), 0f);
						let v789 = max((v82 - v766), 0f);
						let v790 = max((v83 - v766), 0f);
						let v791 = min(max(v785, (-v788)), v788);
						let v792 = min(max(v786, (-v789)), v789);
						let v793 = min(max(v787, (-v790)), v790);
						let v794 = (v791 == v785);
						let v795 = (v792 == v786);
						let v796 = (v793 == v787);
						var v797 = v395;
						var v798 = v394;
						var v799 = v393;
						var v800 = v392;
						var v801 = v391;
						var v802 = v390;
						if (!((v794 & v795) & v796)) {
							let v803 = (((v775 * v791) + (v776 * v792)) + (v779 * v793));
							let v804 = (((v774 * v791) + (v777 * v792)) + (v780 * v793));
							let v805 = (((v773 * v791) + (v778 * v792)) + (v781 * v793));
							let v806 = (v75 + ((v34 * v805) - (v35 * v804)));
							let v807 = (v76 + ((v35 * v803) - (v33 * v805)));
							let v808 = (v77 + ((v33 * v804) - (v34 * v803)));
							let v809 = (v393 - v806);
							let v810 = (v394 - v807);
							let v811 = (v395 - v808);
							let v812 = (select((-0f), 1f, v794) * ((v773 * v811) + ((v775 * v809) + (v774 * v810))));
							let v813 = (select((-0f), 1f, v795) * ((v778 * v811) + ((v776 * v809) + (v777 * v810))));
							let v814 = (select((-0f), 1f, v796) * ((v781 * v811) + ((v779 * v809) + (v780 * v810))));
							v797 = (v808 + ((v781 * v814) + ((v773 * v812) + (v778 * v813))));
							v798 = (v807 + ((v780 * v814) + ((v774 * v812) + (v777 * v813))));
							v799 = (v806 + ((v779 * v814) + ((v775 * v812) + (v776 * v813))));
							v800 = (v80 + v805);
							v801 = (v79 + v804);
							v802 = (v78 + v803);
						}
						v767 = v797;
						v768 = v798;
						v769 = v799;
						v770 = v800;
						v771 = v801;
						v772 = v802;
					}
					let v815 = (v772 - v157);
					let v816 = (v771 - v158);
					let v817 = (v770 - v159);
					var v818 = v767;
					var v819 = v768;
					var v820 = v769;
					var v821 = v770;
					var v822 = v771;
					var v823 = v772;
					if (sqrt((((v815 * v815) + (v816 * v816)) + (v817 * v817))) > (v149 - v84)) {
						let v824 = (v22 * select(0.1f, 0.25f, v379));
						let v825 = (v824 * v824);
						let v826 = (v824 * 2f);
						let v827 = (v824 * 0.99f);
						var v828 = 0u;
						var v829 = v767;
						var v830 = v768;
						var v831 = v769;
						var v832 = 4294967295u;
						var v833 = v770;
						var v834 = v771;
						var v835 = v772;
						var v836 = u32();
						var v837 = f32();
						var v838 = f32();
						var v839 = f32();
						var v840 = u32();
						var v841 = f32();
						var v842 = f32();
						var v843 = f32();
						loop {
							let v844 = v828;
							let v845 = v829;
							let v846 = v830;
							let v847 = v831;
							let v848 = v832;
							let v849 = v833;
							let v850 = v834;
							let v851 = v835;
							let v852 = min(v157, v851);
							let v853 = min(v158, v850);
							let v854 = min(v159, v849);
							let v855 = max(v157, v851);
							let v856 = max(v158, v850);
							let v857 = max(v159, v849);
							var v858 = 4294967295u;
							var v859 = 0f;
							var v860 = 0f;
							var v861 = 0f;
							var v862 = v851;
							var v863 = v850;
							var v864 = v849;
							var v865 = 3145725u;
							if v85 {
								let v866 = max(max((v86 - v855), ((v852 - v89) + 0f)), 0f);
								let v867 = max(max((v87 - v856), ((v853 - v90) + 0f)), 0f);
								let v868 = max(max((v88 - v857), ((v854 - v91) + 0f)), 0f);
								var v869 = 3145725u;
								var v870 = v849;
								var v871 = v850;
								var v872 = v851;
								var v873 = 0f;
								var v874 = 0f;
								var v875 = 0f;
								var v876 = 4294967295u;
								if (!(((v868 * v868) + ((v867 * v867) + (v866 * v866))) >= v825)) {
									let v877 = collider_bvh_[v92];
									let v878 = collider_bvh_[v92 + 1u];
									let v879 = max(max((bitcast<f32>(v877.x) - v855), ((v852 - bitcast<f32>(v878.x)) + 0f)), 0f);
									let v880 = max(max((bitcast<f32>(v877.y) - v856), ((v853 - bitcast<f32>(v878.y)) + 0f)), 0f);
									let v881 = max(max((bitcast<f32>(v877.z) - v857), ((v854 - bitcast<f32>(v878.z)) + 0f)), 0f);
									let v882 = (v848 != 4294967295u);
									let v883 = v21 + v848 * 27u;
									let v884 = (v844 != 3u);
									var v885 = 4294967295u;
									var v886 = 1f;
									var v887 = 0f;
									var v888 = 0f;
									var v889 = 0f;
									var v890 = v851;
									var v891 = v850;
									var v892 = v849;
									var v893 = 0u;
									var v894 = (((v879 * v879) + (v880 * v880)) + (v881 * v881));
									var v895 = (v878.w | (v877.w << 3u));
									var v896 = 0u;
									var v897 = u32();
									var v898 = f32();
									var v899 = f32();
									var v900 = f32();
									var v901 = f32();
									var v902 = f32();
									var v903 = f32();
									var v904 = u32();
									loop {
										let v905 = v885;
										let v906 = v886;
										let v907 = v887;
										let v908 = v888;
										let v909 = v889;
										let v910 = v890;
										let v911 = v891;
										let v912 = v892;
										let v913 = v893;
										let v914 = v894;
										let v915 = v895;
										let v916 = v896;
										let v917 = (v914 < v825);
										let v918 = (v915 & 7u);
										var v919 = v915;
										var v920 = v916;
										var v921 = v917;
										var v922 = v918;
										if (v917 & (v918 == 0u)) {
											var v923 = v916;
											var v924 = v915;
											var v925 = u32();
											var v926 = bool();
											var v927 = u32();
											var v928 = u32();
											loop {
												let v929 = v923;
												let v930 = v924;
												let v931 = v92 + (v930 >> 3u) * 2u;
												let v932 = collider_bvh_[v931];
												let v933 = collider_bvh_[v931 + 1u];
												let v934 = (v933.w | (v932.w << 3u));
												let v935 = max(max((bitcast<f32>(v932.x) - v855), ((v852 - bitcast<f32>(v933.x)) + 0f)), 0f);
												let v936 = max(max((bitcast<f32>(v932.y) - v856), ((v853 - bitcast<f32>(v933.y)) + 0f)), 0f);
												let v937 = max(max((bitcast<f32>(v932.z) - v857), ((v854 - bitcast<f32>(v933.z)) + 0f)), 0f);
												let v938 = (((v935 * v935) + (v936 * v936)) + (v937 * v937));
												let v939 = collider_bvh_[v931 + 2u];
												let v940 = collider_bvh_[v931 + 3u];
												let v941 = (v940.w | (v939.w << 3u));
												let v942 = max(max((bitcast<f32>(v939.x) - v855), ((v852 - bitcast<f32>(v940.x)) + 0f)), 0f);
												let v943 = max(max((bitcast<f32>(v939.y) - v856), ((v853 - bitcast<f32>(v940.y)) + 0f)), 0f);
												let v944 = max(max((bitcast<f32>(v939.z) - v857), ((v854 - bitcast<f32>(v940.z)) + 0f)), 0f);
												let v945 = (((v942 * v942) + (v943 * v943)) + (v944 * v944));
												let v946 = (v938 <= v945);
												let v947 = select(v938, v945, v946);
												let v948 = select(v941, v934, v946);
												let v949 = select(v945, v938, v946);
												var v950 = v929;
												if (v947 < v825) {
													stack[v929 * 2u + 64u] = select(v934, v941, v946);
													stack[v929 * 2u + 65u] = bitcast<u32>(v947);
													v950 = (v929 + 1u);
												}
												let v951 = (v949 < v825);
												let v952 = (v948 & 7u);
												if (!(v951 & (v952 == 0u))) {
													v925 = v950;
													v926 = v951;
													v927 = v952;
													v928 = v948;
													break;
												}
												else {
													v923 = v950;
													v924 = v948;
													continue;
												}
											}
											v919 = v928;
											v920 = v925;
											v921 = v926;
											v922 = v927;
										}
										var v953 = v913;
										var v954 = v912;
										var v955 = v911;
										var v956 = v910;
										var v957 = v909;
										var v958 = v908;
										var v959 = v907;
										var v960 = v906;
										var v961 = v905;
										if (v921 & (v922 != 0u)) {
											let v962 = (v919 >> 3u);
											var v963 = 0u;
											var v964 = v913;
											var v965 = v912;
											var v966 = v911;
											var v967 = v910;
											var v968 = v909;
											var v969 = v908;
											var v970 = v907;
											var v971 = v906;
											var v972 = v905;
											var v973 = u32();
											var v974 = f32();
											var v975 = f32();
											var v976 = f32();
											var v977 = f32();
											var v978 = f32();
											var v979 = f32();
											var v980 = f32();
											var v981 = u32();
											loop {
												let v982 = v963;
												let v983 = v964;
												let v984 = v965;
												let v985 = v966;
												let v986 = v967;
												let v987 = v968;
												let v988 = v969;
												let v989 = v970;
												let v990 = v971;
												let v991 = v972;
												let v992 = (v982 + v962);
												var v993 = true;
												if v882 {
													var v994 = false;
													if (v992 != v848) {
														let v995 = v21 + v992 * 27u;
														let v996 = colliders_[v995 + 22u];
														let v997 = bitcast<f32>(v996.z);
														let v998 = bitcast<f32>(v996.w);
														let v999 = colliders_[v995 + 23u];
														let v1000 = bitcast<f32>(v999.x);
														let v1001 = bitcast<f32>(v999.y);
														let v1002 = bitcast<f32>(v999.z);
														let v1003 = bitcast<f32>(v999.w);
														let v1004 = colliders_[v995 + 2u];
														let v1005 = colliders_[v995 + 24u];
														let v1006 = ((v1005.w == 4294967295u) & ((bitcast<f32>(v1004.z) + ((((v997 * v997) + (v998 * v998)) + (v1000 * v1000)) + (((v1001 * v1001) + (v1002 * v1002)) + (v1003 * v1003)))) == 0f));
														var v1007 = 3e+38f;
														if (!v1006) {
															let v1008 = colliders_[v995 + 26u];
															let v1009 = bitcast<f32>(v1008.y);
															let v1010 = bitcast<f32>(v1008.z);
															let v1011 = bitcast<f32>(v1008.w);
															let v1012 = (((v1009 * v1009) + (v1010 * v1010)) + (v1011 * v1011));
															v1007 = select(1.5e+38f, sqrt(v1012), (v1012 > 0f));
														}
														let v1013 = colliders_[v883 + 22u];
														let v1014 = bitcast<f32>(v1013.z);
														let v1015 = bitcast<f32>(v1013.w);
														let v1016 = colliders_[v883 + 23u];
														let v1017 = bitcast<f32>(v1016.x);
														let v1018 = bitcast<f32>(v1016.y);
														let v1019 = bitcast<f32>(v1016.z);
														let v1020 = bitcast<f32>(v1016.w);
														let v1021 = colliders_[v883 + 2u];
														let v1022 = colliders_[v883 + 24u];
														let v1023 = ((v1022.w == 4294967295u) & ((bitcast<f32>(v1021.z) + ((((v1014 * v1014) + (v1015 * v1015)) + (v1017 * v1017)) + (((v1018 * v1018) + (v1019 * v1019)) + (v1020 * v1020)))) == 0f));
														var v1024 = 3e+38f;
														if (!v1023) {
															let v1025 = colliders_[v883 + 26u];
															let v1026 = bitcast<f32>(v1025.y);
															let v1027 = bitcast<f32>(v1025.z);
															let v1028 = bitcast<f32>(v1025.w);
															let v1029 = (((v1026 * v1026) + (v1027 * v1027)) + (v1028 * v1028));
															v1024 = select(1.5e+38f, sqrt(v1029), (v1029 > 0f));
														}
														v994 = (!(v1007 < v1024));
													}
													v993 = v994;
												}
												var v1030 = v991;
												var v1031 = v990;
												var v1032 = v989;
												var v1033 = v988;
												var v1034 = v987;
												var v1035 = v986;
												var v1036 = v985;
												var v1037 = v984;
												var v1038 = v983;
												if v993 {
													let v1039 = v21 + v992 * 27u;
													var v1040 = v1039 + 25u;
													var v1041 = 1u;
													var v1042 = false;
													var v1043 = false;
													var v1044 = false;
													var v1045 = true;
													if v93 {
														let v1046 = colliders_[v1039 + 25u];
														var v1047 = false;
														var v1048 = false;
														var v1049 = true;
														if (!(bitcast<f32>(v1046.y) > 0f)) {
															v1047 = true;
															v1048 = v380;
															v1049 = false;
														}
														v1040 = v165 + 4u;
														v1041 = 2u;
														v1042 = v1047;
														v1043 = v1048;
														v1044 = v1049;
														v1045 = false;
													}
													var v1050 = v1044;
													if v1045 {
														v1050 = true;
													}
													var v1051 = bool();
													var v1052 = false;
													var v1053 = v1043;
													if v1050 {
														let v1054 = colliders_[v1040];
														let v1055 = (select(v1054.x, materials_[v1040].x, v1041 == 2u) == 0u);
														v1051 = v1055;
														v1052 = true;
														v1053 = (!(v379 | v1055));
													}
													var v1056 = v1051;
													var v1057 = v1042;
													var v1058 = v1052;
													if v1053 {
														let v1059 = colliders_[v1039 + 18u];
														let v1060 = colliders_[v1039 + 19u];
														let v1061 = (v157 - bitcast<f32>(v1059.w));
														let v1062 = (v158 - bitcast<f32>(v1060.x));
														let v1063 = (v159 - bitcast<f32>(v1060.y));
														let v1064 = colliders_[v1039 + 16u];
														let v1065 = colliders_[v1039 + 17u];
														let v1066 = (((v1061 * bitcast<f32>(v1064.z)) + (v1062 * bitcast<f32>(v1064.w))) + (v1063 * bitcast<f32>(v1065.x)));
														let v1067 = (((v1061 * bitcast<f32>(v1065.y)) + (v1062 * bitcast<f32>(v1065.z))) + (v1063 * bitcast<f32>(v1065.w)));
														let v1068 = (((v1061 * bitcast<f32>(v1059.x)) + (v1062 * bitcast<f32>(v1059.y))) + (v1063 * bitcast<f32>(v1059.z)));
														let v1069 = colliders_[v1039 + 21u];
														let v1070 = bitcast<f32>(v1069.w);
														let v1071 = colliders_[v1039 + 22u];
														let v1072 = bitcast<f32>(v1071.x);
														let v1073 = bitcast<f32>(v1071.y);
														let v1074 = bitcast<f32>(v1060.z);
														let v1075 = bitcast<f32>(v1060.w);
														let v1076 = colliders_[v1039 + 20u];
														let v1077 = bitcast<f32>(v1076.x);
														let v1078 = bitcast<f32>(v1076.y);
														let v1079 = bitcast<f32>(v1076.z);
														let v1080 = bitcast<f32>(v1076.w);
														let v1081 = bitcast<f32>(v1069.x);
														let v1082 = bitcast<f32>(v1069.y);
														let v1083 = bitcast<f32>(v1069.z);
														let v1084 = (v1070 + (((v1066 * v1074) + (v1067 * v1078)) + (v1068 * v1081)));
														let v1085 = (v1072 + (((v1066 * v1075) + (v1067 * v1079)) + (v1068 * v1082)));
														let v1086 = (v1073 + (((v1066 * v1077) + (v1067 * v1080)) + (v1068 * v1083)));
														let v1087 = colliders_[v1039 + 4u];
														var v1088 = bool();
														var v1089 = false;
														var v1090 = true;
														if (v1087.x != 5u) {
															let v1091 = (v1084 - v1070);
															let v1092 = (v1085 - v1072);
															let v1093 = (v1086 - v1073);
															let v1094 = (((v1074 * v1091) + (v1075 * v1092)) + (v1077 * v1093));
															let v1095 = (((v1078 * v1091) + (v1079 * v1092)) + (v1080 * v1093));
															let v1096 = (((v1081 * v1091) + (v1082 * v1092)) + (v1083 * v1093));
															let v1097 = colliders_[v1039 + 4u];
															let v1098 = bitcast<f32>(v1097.y);
															let v1099 = bitcast<f32>(v1097.z);
															let v1100 = bitcast<f32>(v1097.w);
															var v1101 = f32();
															var v1102 = false;
															var v1103 = true;
															if (i32(v1087.x) >= i32(2u)) {
																var v1104 = f32();
																var v1105 = false;
																var v1106 = true;
																if (i32(v1087.x) >= i32(3u)) {
																	var v1107 = f32();
																	var v1108 = true;
																	if (v1087.x == 3u) {
																		let v1109 = (v1095 - min(max(v1095, (v1098 - v1099)), (v1099 - v1098)));
																		v1107 = (sqrt(((v1096 * v1096) + ((v1094 * v1094) + (v1109 * v1109)))) - v1098);
																		v1108 = false;
																	}
																	v1104 = v1107;
																	v1105 = v1108;
																	v1106 = false;
																}
																var v1110 = v1104;
																if v1106 {
																	let v1111 = (abs(sqrt(((v1094 * v1094) + (v1096 * v1096)))) - v1098);
																	let v1112 = (abs(v1095) - v1099);
																	let v1113 = max(v1111, 0f);
																	let v1114 = max(v1112, 0f);
																	let v1115 = sqrt(((v1113 * v1113) + (v1114 * v1114)));
																	var v1116 = v1115;
																	if (!(v1115 > 1e-12f)) {
																		v1116 = select(v1112, select((-1e+30f), v1111, (v1111 >= (-1e+30f))), ((!(v1112 >= v1111)) | (!(v1112 >= (-1e+30f)))));
																	}
																	v1110 = v1116;
																}
																v1101 = v1110;
																v1102 = v1105;
																v1103 = false;
															}
															var v1117 = v1101;
															var v1118 = false;
															var v1119 = v1102;
															if v1103 {
																var v1120 = f32();
																var v1121 = true;
																if (i32(v1087.x) >= i32(1u)) {
																	let v1122 = (abs(v1094) - v1098);
																	let v1123 = (abs(v1095) - v1099);
																	let v1124 = (abs(v1096) - v1100);
																	let v1125 = max(v1122, 0f);
																	let v1126 = max(v1123, 0f);
																	let v1127 = max(v1124, 0f);
																	let v1128 = sqrt((((v1125 * v1125) + (v1126 * v1126)) + (v1127 * v1127)));
																	var v1129 = v1128;
																	if (!(v1128 > 1e-12f)) {
																		v1129 = select(v1123, select(v1124, v1122, (v1122 >= v1124)), select((!(v1123 >= v1124)), true, (!(v1123 >= v1122))));
																	}
																	v1120 = v1129;
																	v1121 = false;
																}
																var v1130 = false;
																var v1131 = v1102;
																if v1121 {
																	v1130 = true;
																	v1131 = (v1087.x != 0u);
																}
																v1117 = v1120;
																v1118 = v1130;
																v1119 = v1131;
															}
															var v1132 = v1117;
															var v1133 = v1118;
															if v1119 {
																v1132 = (((v1094 * v1098) + (v1095 * v1099)) + (v1096 * v1100));
																v1133 = false;
															}
															var v1134 = v1132;
															if v1133 {
																v1134 = (sqrt(((v1096 * v1096) + ((v1094 * v1094) + (v1095 * v1095)))) - v1098);
															}
															v1088 = (v1134 <= 0f);
															v1089 = true;
															v1090 = false;
														}
														var v1135 = v1088;
														var v1136 = false;
														var v1137 = v1089;
														if v1090 {
															let v1138 = colliders_[v1039 + 10u];
															let v1139 = (v1138.y == 0u);
															var v1140 = false;
															var v1141 = (!v1139);
															if v1139 {
																let v1142 = colliders_[v1039 + 15u];
																v1140 = true;
																v1141 = (v1142.w == 1u);
															}
															var v1143 = bool();
															var v1144 = v1140;
															var v1145 = v1089;
															if v1141 {
																var v1146 = v992;
																var v1147 = 0f;
																var v1148 = f32();
																loop {
																	let v1149 = v1146;
																	let v1150 = v1147;
																	let v1151 = v21 + v1149 * 27u;
																	let v1152 = colliders_[v1151 + 21u];
																	let v1153 = colliders_[v1151 + 22u];
																	let v1154 = (v1084 - bitcast<f32>(v1152.w));
																	let v1155 = (v1085 - bitcast<f32>(v1153.x));
																	let v1156 = (v1086 - bitcast<f32>(v1153.y));
																	let v1157 = colliders_[v1151 + 19u];
																	let v1158 = bitcast<f32>(v1157.z);
																	let v1159 = bitcast<f32>(v1157.w);
																	let v1160 = colliders_[v1151 + 20u];
																	let v1161 = bitcast<f32>(v1160.x);
																	let v1162 = (((v1154 * v1158) + (v1155 * v1159)) + (v1156 * v1161));
																	let v1163 = bitcast<f32>(v1160.y);
																	let v1164 = bitcast<f32>(v1160.z);
																	let v1165 = bitcast<f32>(v1160.w);
																	let v1166 = (((v1154 * v1163) + (v1155 * v1164)) + (v1156 * v1165));
																	let v1167 = bitcast<f32>(v1152.x);
																	let v1168 = bitcast<f32>(v1152.y);
																	let v1169 = bitcast<f32>(v1152.z);
																	let v1170 = (((v1154 * v1167) + (v1155 * v1168)) + (v1156 * v1169));
																	let v1171 = colliders_[v1151 + 7u];
																	let v1172 = bitcast<f32>(v1171.y);
																	let v1173 = bitcast<f32>(v1171.z);
																	let v1174 = bitcast<f32>(v1171.w);
																	let v1175 = colliders_[v1151 + 8u];
																	let v1176 = bitcast<f32>(v1175.x);
																	let v1177 = bitcast<f32>(v1175.y);
																	let v1178 = bitcast<f32>(v1175.z);
																	let v1179 = bitcast<f32>(v1175.w);
																	let v1180 = colliders_[v1151 + 9u];
																	let v1181 = bitcast<f32>(v1180.x);
																	let v1182 = bitcast<f32>(v1180.y);
																	let v1183 = (((v1162 * v1172) + (v1166 * v1176)) + (v1170 * v1179));
																	let v1184 = (((v1162 * v1173) + (v1166 * v1177)) + (v1170 * v1181));
																	let v1185 = (((v1162 * v1174) + (v1166 * v1178)) + (v1170 * v1182));
																	let v1186 = (((v1158 * 0.1373f) + v1159) + (v1161 * 0.2718f));
																	let v1187 = (((v1163 * 0.1373f) + v1164) + (v1165 * 0.2718f));
																	let v1188 = (((v1167 * 0.1373f) + v1168) + (v1169 * 0.2718f));
																	let v1189 = (((v1186 * v1172) + (v1187 * v1176)) + (v1188 * v1179));
																	let v1190 = (((v1186 * v1173) + (v1187 * v1177)) + (v1188 * v1181));
																	let v1191 = (((v1186 * v1174) + (v1187 * v1178)) + (v1188 * v1182));
																	let v1192 = colliders_[v1151 + 2u];
																	let v1193 = select(0f, (v27 + bitcast<f32>(v1192.w)), (bitcast<f32>(v1192.z) > 0f));
																	let v1194 = (select(1f, (-1f), (v1189 < 0f)) / max(abs(v1189), 1e-12f));
																	let v1195 = (select(1f, (-1f), (v1190 < 0f)) / max(abs(v1190), 1e-12f));
																	let v1196 = (select(1f, (-1f), (v1191 < 0f)) / max(abs(v1191), 1e-12f));
																	let v1197 = inverseSqrt(((((v1189 * v1189) + (v1190 * v1190)) + (v1191 * v1191)) + 1e-30f));
																	let v1198 = (v1189 * v1197);
																	let v1199 = (v1190 * v1197);
																	let v1200 = (v1191 * v1197);
																	let v1201 = (abs(v1200) < 0.7f);
																	let v1202 = select(1f, 0f, v1201);
																	let v1203 = select(0f, 1f, v1201);
																	let v1204 = ((v1199 * v1203) - (v1200 * 0f));
																	let v1205 = ((v1200 * v1202) - (v1198 * v1203));
																	let v1206 = ((v1198 * 0f) - (v1199 * v1202));
																	let v1207 = inverseSqrt((((v1206 * v1206) + ((v1204 * v1204) + (v1205 * v1205))) + 1e-30f));
																	let v1208 = (v1207 * v1204);
																	let v1209 = (v1207 * v1205);
																	let v1210 = (v1207 * v1206);
																	let v1211 = ((v1200 * v1209) - (v1199 * v1210));
																	let v1212 = ((v1198 * v1210) - (v1200 * v1208));
																	let v1213 = ((v1199 * v1208) - (v1198 * v1209));
																	let v1214 = colliders_[v1151 + 3u];
																	let v1215 = colliders_[v1151];
																	let v1216 = v1215.x + (v1214.x * u32(min(max((v1193 * bitcast<f32>(v1214.y)), 0f), 7f))) * 2u;
																	let v1217 = pool_[v1216 * 4u];
																	let v1218 = pool_[v1216 * 4u + 1u];
																	let v1219 = pool_[v1216 * 4u + 2u];
																	let v1220 = pool_[v1216 * 4u + 3u];
																	let v1221 = pool_[v1216 * 4u + 4u];
																	let v1222 = pool_[v1216 * 4u + 5u];
																	let v1223 = pool_[v1216 * 4u + 6u];
																	let v1224 = pool_[v1216 * 4u + 7u];
																	let v1225 = (v1194 * (bitcast<f32>(v1217) - v1183));
																	let v1226 = (v1195 * (bitcast<f32>(v1218) - v1184));
																	let v1227 = (v1196 * (bitcast<f32>(v1219) - v1185));
																	let v1228 = (v1194 * (bitcast<f32>(v1221) - v1183));
																	let v1229 = (v1195 * (bitcast<f32>(v1222) - v1184));
																	let v1230 = (v1196 * (bitcast<f32>(v1223) - v1185));
																	let v1231 = max(max(min(v1225, v1228), min(v1226, v1229)), max(min(v1227, v1230), 0f));
																	let v1232 = (!(v1193 == 0f));
																	var v1233 = 0u;
																	var v1234 = select(3e+38f, v1231, (v1231 <= (min(min(max(v1225, v1228), max(v1226, v1229)), max(v1227, v1230)) * 1.0001f)));
																	var v1235 = (v1224 | (v1220 << 3u));
																	var v1236 = 0u;
																	var v1237 = u32();
																	loop {
																		let v1238 = v1233;
																		let v1239 = v1234;
																		let v1240 = v1235;
																		let v1241 = v1236;
																		let v1242 = (v1239 < 3e+38f);
																		let v1243 = (v1240 & 7u);
																		var v1244 = v1240;
																		var v1245 = v1241;
																		var v1246 = v1242;
																		var v1247 = v1243;
																		if (v1242 & (v1243 == 0u)) {
																			var v1248 = v1241;
																			var v1249 = v1240;
																			var v1250 = u32();
																			var v1251 = bool();
																			var v1252 = u32();
																			var v1253 = u32();
																			loop {
																				let v1254 = v1248;
																				let v1255 = v1249;
																				let v1256 = v1216 + (v1255 >> 3u) * 2u;
																				let v1257 = pool_[v1256 * 4u];
																				let v1258 = pool_[v1256 * 4u + 1u];
																				let v1259 = pool_[v1256 * 4u + 2u];
																				let v1260 = pool_[v1256 * 4u + 3u];
																				let v1261 = pool_[v1256 * 4u + 4u];
																				let v1262 = pool_[v1256 * 4u + 5u];
																				let v1263 = pool_[v1256 * 4u + 6u];
																				let v1264 = pool_[v1256 * 4u + 7u];
																				let v1265 = (v1264 | (v1260 << 3u));
																				let v1266 = (v1194 * (bitcast<f32>(v1257) - v1183));
																				let v1267 = (v1195 * (bitcast<f32>(v1258) - v1184));
																				let v1268 = (v1196 * (bitcast<f32>(v1259) - v1185));
																				let v1269 = (v1194 * (bitcast<f32>(v1261) - v1183));
																				let v1270 = (v1195 * (bitcast<f32>(v1262) - v1184));
																				let v1271 = (v1196 * (bitcast<f32>(v1263) - v1185));
																				let v1272 = max(max(min(v1266, v1269), min(v1267, v1270)), max(min(v1268, v1271), 0f));
																				let v1273 = select(3e+38f, v1272, (v1272 <= (min(min(max(v1266, v1269), max(v1267, v1270)), max(v1268, v1271)) * 1.0001f)));
																				let v1274 = pool_[v1256 * 4u + 8u];
																				let v1275 = pool_[v1256 * 4u + 9u];
																				let v1276 = pool_[v1256 * 4u + 10u];
																				let v1277 = pool_[v1256 * 4u + 11u];
																				let v1278 = pool_[v1256 * 4u + 12u];
																				let v1279 = pool_[v1256 * 4u + 13u];
																				let v1280 = pool_[v1256 * 4u + 14u];
																				let v1281 = pool_[v1256 * 4u + 15u];
																				let v1282 = (v1281 | (v1277 << 3u));
																				let v1283 = (v1194 * (bitcast<f32>(v1274) - v1183));
																				let v1284 = (v1195 * (bitcast<f32>(v1275) - v1184));
																				let v1285 = (v1196 * (bitcast<f32>(v1276) - v1185));
																				let v1286 = (v1194 * (bitcast<f32>(v1278) - v1183));
																				let v1287 = (v1195 * (bitcast<f32>(v1279) - v1184));
																				let v1288 = (v1196 * (bitcast<f32>(v1280) - v1185));
																				let v1289 = max(max(min(v1283, v1286), min(v1284, v1287)), max(min(v1285, v1288), 0f));
																				let v1290 = select(3e+38f, v1289, (v1289 <= (min(min(max(v1283, v1286), max(v1284, v1287)), max(v1285, v1288)) * 1.0001f)));
																				let v1291 = (v1273 <= v1290);
																				let v1292 = select(v1273, v1290, v1291);
																				let v1293 = select(v1282, v1265, v1291);
																				let v1294 = select(v1290, v1273, v1291);
																				var v1295 = v1254;
																				if (v1292 < 3e+38f) {
																					stack[v1254 * 2u] = select(v1265, v1282, v1291);
																					stack[v1254 * 2u + 1u] = bitcast<u32>(v1292);
																					v1295 = (v1254 + 1u);
																				}
																				let v1296 = (v1294 < 3e+38f);
																				let v1297 = (v1293 & 7u);
																				if (!(v1296 & (v1297 == 0u))) {
																					v1250 = v1295;
																					v1251 = v1296;
																					v1252 = v1297;
																					v1253 = v1293;
																					break;
																				}
																				else {
																					v1248 = v1295;
																					v1249 = v1293;
																					continue;
																				}
																			}
																			v1244 = v1253;
																			v1245 = v1250;
																			v1246 = v1251;
																			v1247 = v1252;
																		}
																		var v1298 = v1238;
																		if (v1246 & (v1247 != 0u)) {
																			let v1299 = (v1244 >> 3u);
																			let v1300 = colliders_[v1151];
																			var v1301 = 0u;
																			var v1302 = v1238;
																			var v1303 = u32();
																			loop {
																				let v1304 = v1301;
																				let v1305 = v1302;
																				let v1306 = ((v1304 + v1299) * 3u);
																				let v1307 = v1300.z + v1306;
																				let v1308 = pool_[v1307 * 4u];
																				let v1309 = bitcast<f32>(v1308);
																				let v1310 = pool_[v1307 * 4u + 1u];
																				let v1311 = bitcast<f32>(v1310);
																				let v1312 = pool_[v1307 * 4u + 2u];
																				let v1313 = bitcast<f32>(v1312);
																				let v1314 = pool_[v1307 * 4u + 4u];
																				let v1315 = bitcast<f32>(v1314);
																				let v1316 = pool_[v1307 * 4u + 5u];
																				let v1317 = bitcast<f32>(v1316);
																				let v1318 = pool_[v1307 * 4u + 6u];
																				let v1319 = bitcast<f32>(v1318);
																				let v1320 = pool_[v1307 * 4u + 8u];
																				let v1321 = bitcast<f32>(v1320);
																				let v1322 = pool_[v1307 * 4u + 9u];
																				let v1323 = bitcast<f32>(v1322);
																				let v1324 = pool_[v1307 * 4u + 10u];
																				let v1325 = bitcast<f32>(v1324);
																				var v1326 = v1309;
																				var v1327 = v1311;
																				var v1328 = v1313;
																				var v1329 = v1315;
																				var v1330 = v1317;
																				var v1331 = v1319;
																				var v1332 = v1321;
																				var v1333 = v1323;
																				var v1334 = v1325;
																				if v1232 {
																					let v1335 = colliders_[v1151 + 2u];
																					let v1336 = v1335.x + v1306;
																					let v1337 = pool_[v1336 * 4u];
																					let v1338 = pool_[v1336 * 4u + 1u];
																					let v1339 = pool_[v1336 * 4u + 2u];
																					let v1340 = pool_[v1336 * 4u + 4u];
																					let v1341 = pool_[v1336 * 4u + 5u];
																					let v1342 = pool_[v1336 * 4u + 6u];
																					let v1343 = pool_[v1336 * 4u + 8u];
																					let v1344 = pool_[v1336 * 4u + 9u];
																					let v1345 = pool_[v1336 * 4u + 10u];
																					v1326 = (v1309 - (v1193 * bitcast<f32>(v1337)));
																					v1327 = (v1311 - (v1193 * bitcast<f32>(v1338)));
																					v1328 = (v1313 - (v1193 * bitcast<f32>(v1339)));
																					v1329 = (v1315 - (v1193 * bitcast<f32>(v1340)));
																					v1330 = (v1317 - (v1193 * bitcast<f32>(v1341)));
																					v1331 = (v1319 - (v1193 * bitcast<f32>(v1342)));
																					v1332 = (v1321 - (v1193 * bitcast<f32>(v1343)));
																					v1333 = (v1323 - (v1193 * bitcast<f32>(v1344)));
																					v1334 = (v1325 - (v1193 * bitcast<f32>(v1345)));
																				}
																				let v1346 = (v1326 - v1183);
																				let v1347 = (v1327 - v1184);
																				let v1348 = (v1328 - v1185);
																				let v1349 = (((v1208 * v1346) + (v1209 * v1347)) + (v1210 * v1348));
																				let v1350 = (((v1198 * v1346) + (v1199 * v1347)) + (v1200 * v1348));
																				let v1351 = (((v1211 * v1346) + (v1212 * v1347)) + (v1213 * v1348));
																				let v1352 = (v1329 - v1183);
																				let v1353 = (v1330 - v1184);
																				let v1354 = (v1331 - v1185);
																				let v1355 = (((v1208 * v1352) + (v1209 * v1353)) + (v1210 * v1354));
																				let v1356 = (((v1198 * v1352) + (v1199 * v1353)) + (v1200 * v1354));
																				let v1357 = (((v1211 * v1352) + (v1212 * v1353)) + (v1213 * v1354));
																				let v1358 = (v1332 - v1183);
																				let v1359 = (v1333 - v1184);
																				let v1360 = (v1334 - v1185);
																				let v1361 = (((v1208 * v1358) + (v1209 * v1359)) + (v1210 * v1360));
																				let v1362 = (((v1198 * v1358) + (v1199 * v1359)) + (v1200 * v1360));
																				let v1363 = (((v1211 * v1358) + (v1212 * v1359)) + (v1213 * v1360));
																				var v1364 = true;
																				if (!(v1349 > v1355)) {
																					v1364 = ((v1349 == v1355) & (v1351 > v1357));
																				}
																				let v1365 = (v1364 != ((select(v1351, v1357, v1364) * select(v1355, v1349, v1364)) > (select(v1349, v1355, v1364) * select(v1357, v1351, v1364))));
																				var v1366 = true;
																				if (!(v1355 > v1361)) {
																					v1366 = ((v1355 == v1361) & (v1357 > v1363));
																				}
																				var v1367 = v1305;
																				if (!(v1365 != (v1366 != ((select(v1357, v1363, v1366) * select(v1361, v1355, v1366)) > (select(v1355, v1361, v1366) * select(v1363, v1357, v1366)))))) {
																					var v1368 = true;
																					if (!(v1361 > v1349)) {
																						v1368 = ((v1361 == v1349) & (v1363 > v1351));
																					}
																					var v1369 = v1305;
																					if (!(v1365 != (v1368 != ((select(v1363, v1351, v1368) * select(v1349, v1361, v1368)) > (select(v1361, v1349, v1368) * select(v1351, v1363, v1368)))))) {
																						let v1370 = (v1355 - v1349);
																						let v1371 = (v1356 - v1350);
																						let v1372 = (v1357 - v1351);
																						let v1373 = (v1361 - v1349);
																						let v1374 = (v1362 - v1350);
																						let v1375 = (v1363 - v1351);
																						let v1376 = ((!(((v1351 * ((v1370 * v1374) - (v1371 * v1373))) + ((v1349 * ((v1371 * v1375) - (v1372 * v1374))) + (v1350 * ((v1372 * v1373) - (v1370 * v1375))))) > 0f)) != v1365);
																						v1369 = (select(0u, select(4294967295u, 1u, v1365), v1376) + v1305);
																					}
																					v1367 = v1369;
																				}
																				let v1377 = (v1304 + 1u);
																				if (v1377 == v1247) {
																					v1303 = v1367;
																					break;
																				}
																				else {
																					v1301 = v1377;
																					v1302 = v1367;
																					continue;
																				}
																			}
																			v1298 = v1303;
																		}
																		var v1378 = u32();
																		var v1379 = u32();
																		var v1380 = f32();
																		var v1381 = true;
																		if (v1245 != 0u) {
																			let v1382 = (v1245 + 4294967295u);
																			let v1383 = stack[v1382 * 2u];
																			let v1384 = stack[v1382 * 2u + 1u];
																			v1378 = v1382;
																			v1379 = v1383;
																			v1380 = bitcast<f32>(v1384);
																			v1381 = false;
																		}
																		if v1381 {
																			v1237 = v1298;
																			break;
																		}
																		else {
																			v1233 = v1298;
																			v1234 = v1380;
																			v1235 = v1379;
																			v1236 = v1378;
																			continue;
																		}
																	}
																	let v1385 = (v1150 + f32(i32(v1237)));
																	let v1386 = colliders_[v1151 + 16u];
																	if (v1386.x == v992) {
																		v1148 = v1385;
																		break;
																	}
																	else {
																		v1146 = v1386.x;
																		v1147 = v1385;
																		continue;
																	}
																}
																v1143 = (v1148 > 0.5f);
																v1144 = false;
																v1145 = true;
															}
															v1135 = v1143;
															v1136 = v1144;
															v1137 = v1145;
														}
														v1056 = v1135;
														v1057 = v1136;
														v1058 = v1137;
													}
													var v1387 = v1057;
													if v1058 {
														v1387 = (!v1056);
													}
													var v1388 = v983;
													var v1389 = v984;
													var v1390 = v985;
													var v1391 = v986;
													var v1392 = v987;
													var v1393 = v988;
													var v1394 = v989;
													var v1395 = v990;
													var v1396 = v991;
													if v1387 {
														var v1397 = f32();
														var v1398 = false;
														var v1399 = true;
														if v884 {
															let v1400 = colliders_[v1039 + 2u];
															v1397 = bitcast<f32>(v1400.z);
															v1398 = true;
															v1399 = false;
														}
														var v1401 = v1397;
														var v1402 = v1398;
														if v1399 {
															let v1403 = colliders_[v1039 + 22u];
															let v1404 = bitcast<f32>(v1403.z);
															let v1405 = bitcast<f32>(v1403.w);
															let v1406 = colliders_[v1039 + 23u];
															let v1407 = bitcast<f32>(v1406.x);
															let v1408 = bitcast<f32>(v1406.y);
															let v1409 = bitcast<f32>(v1406.z);
															let v1410 = bitcast<f32>(v1406.w);
															let v1411 = colliders_[v1039 + 2u];
															let v1412 = bitcast<f32>(v1411.z);
															let v1413 = colliders_[v1039 + 24u];
															let v1414 = ((v1413.w == 4294967295u) & ((v1412 + ((((v1404 * v1404) + (v1405 * v1405)) + (v1407 * v1407)) + (((v1408 * v1408) + (v1409 * v1409)) + (v1410 * v1410)))) == 0f));
															var v1415 = v1414;
															if (!v1414) {
																let v1416 = colliders_[v1039 + 26u];
																let v1417 = bitcast<f32>(v1416.y);
																let v1418 = bitcast<f32>(v1416.z);
																let v1419 = bitcast<f32>(v1416.w);
																let v1420 = (((v1417 * v1417) + (v1418 * v1418)) + (v1419 * v1419));
																v1415 = (!((!(v1420 > 0f)) | (sqrt(v1420) < 3e+38f)));
															}
															v1401 = v1412;
															v1402 = v1415;
														}
														var v1421 = v983;
														var v1422 = v984;
														var v1423 = v985;
														var v1424 = v986;
														var v1425 = v987;
														var v1426 = v988;
														var v1427 = v989;
														var v1428 = v990;
														var v1429 = v991;
														if v1402 {
															let v1430 = colliders_[v1039 + 18u];
															let v1431 = colliders_[v1039 + 19u];
															let v1432 = (v157 - bitcast<f32>(v1430.w));
															let v1433 = (v158 - bitcast<f32>(v1431.x));
															let v1434 = (v159 - bitcast<f32>(v1431.y));
															let v1435 = colliders_[v1039 + 16u];
															let v1436 = colliders_[v1039 + 17u];
															let v1437 = (((v1432 * bitcast<f32>(v1435.z)) + (v1433 * bitcast<f32>(v1435.w))) + (v1434 * bitcast<f32>(v1436.x)));
															let v1438 = (((v1432 * bitcast<f32>(v1436.y)) + (v1433 * bitcast<f32>(v1436.z))) + (v1434 * bitcast<f32>(v1436.w)));
															let v1439 = (((v1432 * bitcast<f32>(v1430.x)) + (v1433 * bitcast<f32>(v1430.y))) + (v1434 * bitcast<f32>(v1430.z)));
															let v1440 = colliders_[v1039 + 21u];
															let v1441 = bitcast<f32>(v1440.w);
															let v1442 = colliders_[v1039 + 22u];
															let v1443 = bitcast<f32>(v1442.x);
															let v1444 = bitcast<f32>(v1442.y);
															let v1445 = (v851 - v1441);
															let v1446 = (v850 - v1443);
															let v1447 = (v849 - v1444);
															let v1448 = bitcast<f32>(v1431.z);
															let v1449 = bitcast<f32>(v1431.w);
															let v1450 = colliders_[v1039 + 20u];
															let v1451 = bitcast<f32>(v1450.x);
															let v1452 = (((v1445 * v1448) + (v1446 * v1449)) + (v1447 * v1451));
															let v1453 = bitcast<f32>(v1450.y);
															let v1454 = bitcast<f32>(v1450.z);
															let v1455 = bitcast<f32>(v1450.w);
															let v1456 = (((v1445 * v1453) + (v1446 * v1454)) + (v1447 * v1455));
															let v1457 = bitcast<f32>(v1440.x);
															let v1458 = bitcast<f32>(v1440.y);
															let v1459 = bitcast<f32>(v1440.z);
															let v1460 = (((v1445 * v1457) + (v1446 * v1458)) + (v1447 * v1459));
															let v1461 = select(0f, (v27 * v1401), v94);
															let v1462 = (v1452 - v1437);
															let v1463 = (v1456 - v1438);
															let v1464 = (v1460 - v1439);
															let v1465 = (v1461 + sqrt((((v1462 * v1462) + (v1463 * v1463)) + (v1464 * v1464))));
															let v1466 = colliders_[v1039 + 4u];
															let v1467 = (v1466.x != 5u);
															let v1468 = (v1401 > 0f);
															var v1469 = 0u;
															var v1470 = 0f;
															var v1471 = 0f;
															var v1472 = 0f;
															var v1473 = f32();
															var v1474 = f32();
															var v1475 = f32();
															var v1476 = f32();
															var v1477 = bool();
															var v1478 = f32();
															var v1479 = f32();
															var v1480 = f32();
															var v1481 = f32();
															var v1482 = f32();
															var v1483 = u32();
															var v1484 = f32();
															var v1485 = f32();
															var v1486 = f32();
															var v1487 = f32();
															loop {
																let v1488 = v1469;
																let v1489 = v1470;
																let v1490 = v1471;
																let v1491 = v1472;
																let v1492 = v1473;
																let v1493 = v1474;
																let v1494 = v1475;
																let v1495 = (1f - v1490);
																let v1496 = (v1465 * v1495);
																let v1497 = (v1437 + (v1462 * v1490));
																let v1498 = (v1438 + (v1463 * v1490));
																let v1499 = (v1439 + (v1464 * v1490));
																let v1500 = (v826 + v1496);
																var v1501 = f32();
																var v1502 = f32();
																var v1503 = f32();
																var v1504 = f32();
																var v1505 = true;
																if v1467 {
																	let v1506 = colliders_[v1039 + 4u];
																	let v1507 = bitcast<f32>(v1506.y);
																	let v1508 = bitcast<f32>(v1506.z);
																	let v1509 = bitcast<f32>(v1506.w);
																	var v1510 = f32();
																	var v1511 = f32();
																	var v1512 = f32();
																	var v1513 = f32();
																	var v1514 = false;
																	var v1515 = true;
																	if (i32(v1466.x) >= i32(2u)) {
																		var v1516 = f32();
																		var v1517 = f32();
																		var v1518 = f32();
																		var v1519 = f32();
																		var v1520 = false;
																		var v1521 = true;
																		if (i32(v1466.x) >= i32(3u)) {
																			var v1522 = f32();
																			var v1523 = f32();
																			var v1524 = f32();
																			var v1525 = f32();
																			var v1526 = true;
																			if (v1466.x == 3u) {
																				let v1527 = (v1498 - min(max(v1498, (v1507 - v1508)), (v1508 - v1507)));
																				let v1528 = sqrt(((v1499 * v1499) + ((v1497 * v1497) + (v1527 * v1527))));
																				let v1529 = (v1528 > 1e-12f);
																				let v1530 = (1f / v1528);
																				v1522 = select(0f, (v1499 * v1530), v1529);
																				v1523 = select(1f, (v1527 * v1530), v1529);
																				v1524 = select(0f, (v1497 * v1530), v1529);
																				v1525 = (v1528 - v1507);
																				v1526 = false;
																			}
																			v1516 = v1522;
																			v1517 = v1523;
																			v1518 = v1524;
																			v1519 = v1525;
																			v1520 = v1526;
																			v1521 = false;
																		}
																		var v1531 = v1516;
																		var v1532 = v1517;
																		var v1533 = v1518;
																		var v1534 = v1519;
																		if v1521 {
																			let v1535 = sqrt(((v1497 * v1497) + (v1499 * v1499)));
																			var v1536 = 1f;
																			var v1537 = 0f;
																			if (v1535 > 1e-12f) {
																				v1536 = (v1497 / v1535);
																				v1537 = (v1499 / v1535);
																			}
																			let v1538 = select(1f, (-1f), (v1498 < 0f));
																			let v1539 = (abs(v1535) - v1507);
																			let v1540 = (abs(v1498) - v1508);
																			let v1541 = max(v1539, 0f);
																			let v1542 = max(v1540, 0f);
																			let v1543 = sqrt(((v1541 * v1541) + (v1542 * v1542)));
																			var v1544 = f32();
																			var v1545 = f32();
																			var v1546 = f32();
																			var v1547 = true;
																			if (!(v1543 > 1e-12f)) {
																				var v1548 = v1538;
																				var v1549 = 0f;
																				var v1550 = v1540;
																				if ((!(v1540 >= v1539)) | (!(v1540 >= (-1e+30f)))) {
																					let v1551 = (!(v1539 >= (-1e+30f)));
																					v1548 = 0f;
																					v1549 = select(1f, 0f, v1551);
																					v1550 = select(v1539, (-1e+30f), v1551);
																				}
																				v1544 = v1548;
																				v1545 = v1549;
																				v1546 = v1550;
																				v1547 = false;
																			}
																			var v1552 = v1546;
																			var v1553 = v1545;
																			var v1554 = v1544;
																			if v1547 {
																				let v1555 = (1f / v1543);
																				v1552 = v1543;
																				v1553 = (v1541 * v1555);
																				v1554 = ((v1538 * v1542) * v1555);
																			}
																			v1531 = ((v1537 * v1553) + 0f);
																			v1532 = ((v1553 * 0f) + v1554);
																			v1533 = ((v1536 * v1553) + 0f);
																			v1534 = v1552;
																		}
																		v1510 = v1531;
																		v1511 = v1532;
																		v1512 = v1533;
																		v1513 = v1534;
																		v1514 = v1520;
																		v1515 = false;
																	}
																	var v1556 = v1510;
																	var v1557 = v1511;
																	var v1558 = v1512;
																	var v1559 = v1513;
																	var v1560 = false;
																	var v1561 = v1514;
																	if v1515 {
																		var v1562 = f32();
																		var v1563 = f32();
																		var v1564 = f32();
																		var v1565 = f32();
																		var v1566 = true;
																		if (i32(v1466.x) >= i32(1u)) {
																			let v1567 = select(1f, (-1f), (v1497 < 0f));
																			let v1568 = select(1f, (-1f), (v1498 < 0f));
																			let v1569 = select(1f, (-1f), (v1499 < 0f));
																			let v1570 = (abs(v1497) - v1507);
																			let v1571 = (abs(v1498) - v1508);
																			let v1572 = (abs(v1499) - v1509);
																			let v1573 = max(v1570, 0f);
																			let v1574 = max(v1571, 0f);
																			let v1575 = max(v1572, 0f);
																			let v1576 = sqrt((((v1573 * v1573) + (v1574 * v1574)) + (v1575 * v1575)));
																			var v1577 = f32();
																			var v1578 = f32();
																			var v1579 = f32();
																			var v1580 = f32();
																			var v1581 = true;
																			if (!(v1576 > 1e-12f)) {
																				var v1582 = 0f;
																				var v1583 = v1568;
																				var v1584 = 0f;
																				var v1585 = v1571;
																				if select((!(v1571 >= v1572)), true, (!(v1571 >= v1570))) {
																					let v1586 = (!(v1570 >= v1572));
																					v1582 = select(0f, v1569, v1586);
																					v1583 = 0f;
																					v1584 = select(v1567, 0f, v1586);
																					v1585 = select(v1570, v1572, v1586);
																				}
																				v1577 = v1582;
																				v1578 = v1583;
																				v1579 = v1584;
																				v1580 = v1585;
																				v1581 = false;
																			}
																			var v1587 = v1577;
																			var v1588 = v1578;
																			var v1589 = v1579;
																			var v1590 = v1580;
																			if v1581 {
																				let v1591 = (1f / v1576);
																				v1587 = ((v1569 * v1575) * v1591);
																				v1588 = ((v1568 * v1574) * v1591);
																				v1589 = ((v1567 * v1573) * v1591);
																				v1590 = v1576;
																			}
																			v1562 = v1587;
																			v1563 = v1588;
																			v1564 = v1589;
																			v1565 = v1590;
																			v1566 = false;
																		}
																		var v1592 = false;
																		var v1593 = v1514;
																		if v1566 {
																			v1592 = true;
																			v1593 = (v1466.x != 0u);
																		}
																		v1556 = v1562;
																		v1557 = v1563;
																		v1558 = v1564;
																		v1559 = v1565;
																		v1560 = v1592;
																		v1561 = v1593;
																	}
																	var v1594 = v1556;
																	var v1595 = v1557;
																	var v1596 = v1558;
																	var v1597 = v1559;
																	var v1598 = v1560;
																	if v1561 {
																		v1594 = v1509;
																		v1595 = v1508;
																		v1596 = v1507;
																		v1597 = (((v1497 * v1507) + (v1498 * v1508)) + (v1499 * v1509));
																		v1598 = false;
																	}
																	var v1599 = v1594;
																	var v1600 = v1595;
																	var v1601 = v1596;
																	var v1602 = v1597;
																	if v1598 {
																		let v1603 = sqrt(((v1499 * v1499) + ((v1497 * v1497) + (v1498 * v1498))));
																		let v1604 = (v1603 > 1e-12f);
																		let v1605 = (1f / v1603);
																		v1599 = select(0f, (v1499 * v1605), v1604);
																		v1600 = select(1f, (v1498 * v1605), v1604);
																		v1601 = select(0f, (v1497 * v1605), v1604);
																		v1602 = (v1603 - v1507);
																	}
																	v1501 = v1599;
																	v1502 = v1600;
																	v1503 = v1601;
																	v1504 = v1602;
																	v1505 = false;
																}
																var v1606 = 0u;
																var v1607 = v1501;
																var v1608 = v1502;
																var v1609 = v1503;
																var v1610 = v1504;
																if v1505 {
																	let v1611 = colliders_[v1039 + 5u];
																	let v1612 = bitcast<f32>(v1611.x);
																	let v1613 = bitcast<f32>(v1611.y);
																	let v1614 = bitcast<f32>(v1611.z);
																	let v1615 = bitcast<f32>(v1611.w);
																	let v1616 = colliders_[v1039 + 6u];
																	let v1617 = bitcast<f32>(v1616.x);
																	let v1618 = bitcast<f32>(v1616.y);
																	let v1619 = bitcast<f32>(v1616.z);
																	let v1620 = bitcast<f32>(v1616.w);
																	let v1621 = colliders_[v1039 + 7u];
																	let v1622 = bitcast<f32>(v1621.x);
																	let v1623 = colliders_[v1039 + 9u];
																	let v1624 = bitcast<f32>(v1623.z);
																	let v1625 = bitcast<f32>(v1623.w);
																	let v1626 = colliders_[v1039 + 10u];
																	let v1627 = bitcast<f32>(v1626.x);
																	let v1628 = colliders_[v1039 + 8u];
																	let v1629 = colliders_[v1039 + 2u];
																	let v1630 = select(0f, (select(0f, (v27 * v1495), v94) + bitcast<f32>(v1629.w)), v1468);
																	let v1631 = ((v1499 * bitcast<f32>(v1628.w)) + ((v1498 * bitcast<f32>(v1628.x)) + (v1497 * bitcast<f32>(v1621.y))));
																	let v1632 = ((v1499 * bitcast<f32>(v1623.x)) + ((v1498 * bitcast<f32>(v1628.y)) + (v1497 * bitcast<f32>(v1621.z))));
																	let v1633 = ((v1499 * bitcast<f32>(v1623.y)) + ((v1498 * bitcast<f32>(v1628.z)) + (v1497 * bitcast<f32>(v1621.w))));
																	let v1634 = colliders_[v1039 + 3u];
																	let v1635 = colliders_[v1039];
																	let v1636 = v1635.x + (v1634.x * u32(min(max((bitcast<f32>(v1634.y) * v1630), 0f), 7f))) * 2u;
																	let v1637 = pool_[v1636 * 4u];
																	let v1638 = pool_[v1636 * 4u + 1u];
																	let v1639 = pool_[v1636 * 4u + 2u];
																	let v1640 = pool_[v1636 * 4u + 3u];
																	let v1641 = pool_[v1636 * 4u + 4u];
																	let v1642 = pool_[v1636 * 4u + 5u];
																	let v1643 = pool_[v1636 * 4u + 6u];
																	let v1644 = pool_[v1636 * 4u + 7u];
																	let v1645 = (v1624 * max(max((bitcast<f32>(v1637) - v1631), ((v1631 - bitcast<f32>(v1641)) + 0f)), 0f));
																	let v1646 = (v1625 * max(max((bitcast<f32>(v1638) - v1632), ((v1632 - bitcast<f32>(v1642)) + 0f)), 0f));
																	let v1647 = (v1627 * max(max((bitcast<f32>(v1639) - v1633), ((v1633 - bitcast<f32>(v1643)) + 0f)), 0f));
																	let v1648 = (!(v1630 == 0f));
																	var v1649 = false;
																	var v1650 = (v1500 * v1500);
																	var v1651 = 0f;
																	var v1652 = 0f;
																	var v1653 = 0f;
																	var v1654 = false;
																	var v1655 = 0u;
																	var v1656 = (((v1645 * v1645) + (v1646 * v1646)) + (v1647 * v1647));
																	var v1657 = (v1644 | (v1640 << 3u));
																	var v1658 = 3e+38f;
																	var v1659 = 0u;
																	var v1660 = bool();
																	var v1661 = f32();
																	var v1662 = f32();
																	var v1663 = f32();
																	var v1664 = f32();
																	var v1665 = bool();
																	var v1666 = u32();
																	var v1667 = f32();
																	loop {
																		let v1668 = v1649;
																		let v1669 = v1650;
																		let v1670 = v1651;
																		let v1671 = v1652;
																		let v1672 = v1653;
																		let v1673 = v1654;
																		let v1674 = v1655;
																		let v1675 = v1656;
																		let v1676 = v1657;
																		let v1677 = v1658;
																		let v1678 = v1659;
																		let v1679 = (v1675 < v1669);
																		let v1680 = (v1676 & 7u);
																		var v1681 = v1675;
																		var v1682 = v1676;
																		var v1683 = v1677;
																		var v1684 = v1678;
																		var v1685 = v1679;
																		var v1686 = v1680;
																		if (v1679 & (v1680 == 0u)) {
																			var v1687 = v1678;
																			var v1688 = v1677;
																			var v1689 = v1676;
																			var v1690 = f32();
																			var v1691 = u32();
																			var v1692 = bool();
																			var v1693 = u32();
																			var v1694 = u32();
																			var v1695 = f32();
																			loop {
																				let v1696 = v1687;
																				let v1697 = v1688;
																				let v1698 = v1689;
																				let v1699 = v1636 + (v1698 >> 3u) * 2u;
																				let v1700 = pool_[v1699 * 4u];
																				let v1701 = pool_[v1699 * 4u + 1u];
																				let v1702 = pool_[v1699 * 4u + 2u];
																				let v1703 = pool_[v1699 * 4u + 3u];
																				let v1704 = pool_[v1699 * 4u + 4u];
																				let v1705 = pool_[v1699 * 4u + 5u];
																				let v1706 = pool_[v1699 * 4u + 6u];
																				let v1707 = pool_[v1699 * 4u + 7u];
																				let v1708 = (v1707 | (v1703 << 3u));
																				let v1709 = (v1624 * max(max((bitcast<f32>(v1700) - v1631), ((v1631 - bitcast<f32>(v1704)) + 0f)), 0f));
																				let v1710 = (v1625 * max(max((bitcast<f32>(v1701) - v1632), ((v1632 - bitcast<f32>(v1705)) + 0f)), 0f));
																				let v1711 = (v1627 * max(max((bitcast<f32>(v1702) - v1633), ((v1633 - bitcast<f32>(v1706)) + 0f)), 0f));
																				let v1712 = (((v1709 * v1709) + (v1710 * v1710)) + (v1711 * v1711));
																				let v1713 = pool_[v1699 * 4u + 8u];
																				let v1714 = pool_[v1699 * 4u + 9u];
																				let v1715 = pool_[v1699 * 4u + 10u];
																				let v1716 = pool_[v1699 * 4u + 11u];
																				let v1717 = pool_[v1699 * 4u + 12u];
																				let v1718 = pool_[v1699 * 4u + 13u];
																				let v1719 = pool_[v1699 * 4u + 14u];
																				let v1720 = pool_[v1699 * 4u + 15u];
																				let v1721 = (v1720 | (v1716 << 3u));
																				let v1722 = (v1624 * max(max((bitcast<f32>(v1713) - v1631), ((v1631 - bitcast<f32>(v1717)) + 0f)), 0f));
																				let v1723 = (v1625 * max(max((bitcast<f32>(v1714) - v1632), ((v1632 - bitcast<f32>(v1718)) + 0f)), 0f));
																				let v1724 = (v1627 * max(max((bitcast<f32>(v1715) - v1633), ((v1633 - bitcast<f32>(v1719)) + 0f)), 0f));
																				let v1725 = (((v1722 * v1722) + (v1723 * v1723)) + (v1724 * v1724));
																				let v1726 = (v1712 <= v1725);
																				let v1727 = select(v1712, v1725, v1726);
																				let v1728 = select(v1721, v1708, v1726);
																				let v1729 = select(v1725, v1712, v1726);
																				var v1730 = f32();
																				var v1731 = true;
																				if (!(v1727 < v1669)) {
																					v1730 = min(v1727, v1697);
																					v1731 = false;
																				}
																				var v1732 = v1730;
																				var v1733 = v1696;
																				if v1731 {
																					stack[v1696 * 2u] = select(v1708, v1721, v1726);
																					stack[v1696 * 2u + 1u] = bitcast<u32>(v1727);
																					v1732 = v1697;
																					v1733 = (v1696 + 1u);
																				}
																				let v1734 = (v1729 < v1669);
																				let v1735 = (v1728 & 7u);
																				if (!(v1734 & (v1735 == 0u))) {
																					v1690 = v1732;
																					v1691 = v1733;
																					v1692 = v1734;
																					v1693 = v1735;
																					v1694 = v1728;
																					v1695 = v1729;
																					break;
																				}
																				else {
																					v1687 = v1733;
																					v1688 = v1732;
																					v1689 = v1728;
																					continue;
																				}
																			}
																			v1681 = v1695;
																			v1682 = v1694;
																			v1683 = v1690;
																			v1684 = v1691;
																			v1685 = v1692;
																			v1686 = v1693;
																		}
																		var v1736 = f32();
																		var v1737 = true;
																		if (!v1685) {
																			v1736 = min(v1681, v1683);
																			v1737 = false;
																		}
																		var v1738 = v1668;
																		var v1739 = v1669;
																		var v1740 = v1670;
																		var v1741 = v1671;
																		var v1742 = v1672;
																		var v1743 = v1673;
																		var v1744 = v1674;
																		var v1745 = v1736;
																		if v1737 {
																			var v1746 = v1674;
																			var v1747 = v1673;
																			var v1748 = v1672;
																			var v1749 = v1671;
																			var v1750 = v1670;
																			var v1751 = v1669;
																			var v1752 = v1668;
																			if (v1686 != 0u) {
																				let v1753 = (v1682 >> 3u);
																				let v1754 = colliders_[v1039];
																				var v1755 = 0u;
																				var v1756 = v1674;
																				var v1757 = v1673;
																				var v1758 = v1672;
																				var v1759 = v1671;
																				var v1760 = v1670;
																				var v1761 = v1669;
																				var v1762 = f32();
																				var v1763 = f32();
																				var v1764 = f32();
																				var v1765 = f32();
																				var v1766 = bool();
																				var v1767 = u32();
																				loop {
																					let v1768 = v1755;
																					let v1769 = v1756;
																					let v1770 = v1757;
																					let v1771 = v1758;
																					let v1772 = v1759;
																					let v1773 = v1760;
																					let v1774 = v1761;
																					let v1775 = (v1768 + v1753);
																					let v1776 = (v1775 * 3u);
																					let v1777 = v1754.z + v1776;
																					let v1778 = pool_[v1777 * 4u];
																					let v1779 = bitcast<f32>(v1778);
																					let v1780 = pool_[v1777 * 4u + 1u];
																					let v1781 = bitcast<f32>(v1780);
																					let v1782 = pool_[v1777 * 4u + 2u];
																					let v1783 = bitcast<f32>(v1782);
																					let v1784 = pool_[v1777 * 4u + 4u];
																					let v1785 = bitcast<f32>(v1784);
																					let v1786 = pool_[v1777 * 4u + 5u];
																					let v1787 = bitcast<f32>(v1786);
																					let v1788 = pool_[v1777 * 4u + 6u];
																					let v1789 = bitcast<f32>(v1788);
																					let v1790 = pool_[v1777 * 4u + 8u];
																					let v1791 = bitcast<f32>(v1790);
																					let v1792 = pool_[v1777 * 4u + 9u];
																					let v1793 = bitcast<f32>(v1792);
																					let v1794 = pool_[v1777 * 4u + 10u];
																					let v1795 = bitcast<f32>(v1794);
																					var v1796 = v1779;
																					var v1797 = v1781;
																					var v1798 = v1783;
																					var v1799 = v1785;
																					var v1800 = v1787;
																					var v1801 = v1789;
																					var v1802 = v1791;
																					var v1803 = v1793;
																					var v1804 = v1795;
																					if v1648 {
																						let v1805 = colliders_[v1039 + 2u];
																						let v1806 = v1805.x + v1776;
																						let v1807 = pool_[v1806 * 4u];
																						let v1808 = pool_[v1806 * 4u + 1u];
																						let v1809 = pool_[v1806 * 4u + 2u];
																						let v1810 = pool_[v1806 * 4u + 4u];
																						let v1811 = pool_[v1806 * 4u + 5u];
																						let v1812 = pool_[v1806 * 4u + 6u];
																						let v1813 = pool_[v1806 * 4u + 8u];
																						let v1814 = pool_[v1806 * 4u + 9u];
																						let v1815 = pool_[v1806 * 4u + 10u];
																						v1796 = (v1779 - (v1630 * bitcast<f32>(v1807)));
																						v1797 = (v1781 - (v1630 * bitcast<f32>(v1808)));
																						v1798 = (v1783 - (v1630 * bitcast<f32>(v1809)));
																						v1799 = (v1785 - (v1630 * bitcast<f32>(v1810)));
																						v1800 = (v1787 - (v1630 * bitcast<f32>(v1811)));
																						v1801 = (v1789 - (v1630 * bitcast<f32>(v1812)));
																						v1802 = (v1791 - (v1630 * bitcast<f32>(v1813)));
																						v1803 = (v1793 - (v1630 * bitcast<f32>(v1814)));
																						v1804 = (v1795 - (v1630 * bitcast<f32>(v1815)));
																					}
																					let v1816 = (v1796 - v1631);
																					let v1817 = (v1797 - v1632);
																					let v1818 = (v1798 - v1633);
																					let v1819 = (v1799 - v1631);
																					let v1820 = (v1800 - v1632);
																					let v1821 = (v1801 - v1633);
																					let v1822 = (v1802 - v1631);
																					let v1823 = (v1803 - v1632);
																					let v1824 = (v1804 - v1633);
																					let v1825 = (v1624 * max(max(min(min(v1816, v1819), v1822), (0f - max(max(v1816, v1819), v1822))), 0f));
																					let v1826 = (v1625 * max(max(min(min(v1817, v1820), v1823), (0f - max(max(v1817, v1820), v1823))), 0f));
																					let v1827 = (v1627 * max(max(min(min(v1818, v1821), v1824), (0f - max(max(v1818, v1821), v1824))), 0f));
																					var v1828 = v1774;
																					var v1829 = v1773;
																					var v1830 = v1772;
																					var v1831 = v1771;
																					var v1832 = v1770;
																					var v1833 = v1769;
																					if (!((((v1825 * v1825) + (v1826 * v1826)) + (v1827 * v1827)) >= v1774)) {
																						let v1834 = (((v1612 * v1816) + (v1615 * v1817)) + (v1619 * v1818));
																						let v1835 = (((v1613 * v1816) + (v1617 * v1817)) + (v1620 * v1818));
																						let v1836 = (((v1614 * v1816) + (v1618 * v1817)) + (v1622 * v1818));
																						let v1837 = (((v1612 * v1819) + (v1615 * v1820)) + (v1619 * v1821));
																						let v1838 = (((v1613 * v1819) + (v1617 * v1820)) + (v1620 * v1821));
																						let v1839 = (((v1614 * v1819) + (v1618 * v1820)) + (v1622 * v1821));
																						let v1840 = (((v1612 * v1822) + (v1615 * v1823)) + (v1619 * v1824));
																						let v1841 = (((v1613 * v1822) + (v1617 * v1823)) + (v1620 * v1824));
																						let v1842 = (((v1614 * v1822) + (v1618 * v1823)) + (v1622 * v1824));
																						let v1843 = (v1837 - v1834);
																						let v1844 = (v1838 - v1835);
																						let v1845 = (v1839 - v1836);
																						let v1846 = (v1840 - v1837);
																						let v1847 = (v1841 - v1838);
																						let v1848 = (v1842 - v1839);
																						let v1849 = (v1834 - v1840);
																						let v1850 = (v1835 - v1841);
																						let v1851 = (v1836 - v1842);
																						let v1852 = ((v1844 * v1848) - (v1845 * v1847));
																						let v1853 = ((v1845 * v1846) - (v1843 * v1848));
																						let v1854 = ((v1843 * v1847) - (v1844 * v1846));
																						let v1855 = inverseSqrt((((v1854 * v1854) + ((v1852 * v1852) + (v1853 * v1853))) + 1e-30f));
																						let v1856 = (v1852 * v1855);
																						let v1857 = (v1853 * v1855);
																						let v1858 = (v1854 * v1855);
																						let v1859 = ((v1836 * v1858) + ((v1834 * v1856) + (v1835 * v1857)));
																						let v1860 = (-v1859);
																						var v1861 = v1769;
																						var v1862 = v1770;
																						var v1863 = v1771;
																						var v1864 = v1772;
																						var v1865 = v1773;
																						var v1866 = v1774;
																						if (!((v1859 * v1859) >= v1774)) {
																							let v1867 = ((((((v1834 * v1844) - (v1835 * v1843)) * v1858) + ((((v1835 * v1845) - (v1836 * v1844)) * v1856) + (((v1836 * v1843) - (v1834 * v1845)) * v1857))) > 0f) & (((((v1837 * v1847) - (v1838 * v1846)) * v1858) + ((((v1838 * v1848) - (v1839 * v1847)) * v1856) + (((v1839 * v1846) - (v1837 * v1848)) * v1857))) > 0f));
																							let v1868 = ((((((v1840 * v1850) - (v1841 * v1849)) * v1858) + ((((v1841 * v1851) - (v1842 * v1850)) * v1856) + (((v1842 * v1849) - (v1840 * v1851)) * v1857))) > 0f) & v1867);
																							var v1869 = f32();
																							var v1870 = f32();
																							var v1871 = f32();
																							var v1872 = false;
																							var v1873 = true;
																							if (!v1868) {
																								let v1874 = min(max(((-((v1836 * v1845) + ((v1834 * v1843) + (v1835 * v1844)))) / (((v1845 * v1845) + ((v1843 * v1843) + (v1844 * v1844))) + 1e-36f)), 0f), 1f);
																								let v1875 = (v1834 + (v1843 * v1874));
																								let v1876 = (v1835 + (v1844 * v1874));
																								let v1877 = (v1836 + (v1845 * v1874));
																								let v1878 = min(max(((-((v1839 * v1848) + ((v1837 * v1846) + (v1838 * v1847)))) / (((v1848 * v1848) + ((v1846 * v1846) + (v1847 * v1847))) + 1e-36f)), 0f), 1f);
																								let v1879 = (v1837 + (v1846 * v1878));
																								let v1880 = (v1838 + (v1847 * v1878));
																								let v1881 = (v1839 + (v1848 * v1878));
																								let v1882 = (((v1877 * v1877) + ((v1875 * v1875) + (v1876 * v1876))) < ((v1881 * v1881) + ((v1879 * v1879) + (v1880 * v1880))));
																								let v1883 = select(v1879, v1875, v1882);
																								let v1884 = select(v1880, v1876, v1882);
																								let v1885 = select(v1881, v1877, v1882);
																								let v1886 = min(max(((-((v1842 * v1851) + ((v1840 * v1849) + (v1841 * v1850)))) / (((v1851 * v1851) + ((v1849 * v1849) + (v1850 * v1850))) + 1e-36f)), 0f), 1f);
																								let v1887 = (v1840 + (v1849 * v1886));
																								let v1888 = (v1841 + (v1850 * v1886));
																								let v1889 = (v1842 + (v1851 * v1886));
																								let v1890 = (((v1885 * v1885) + ((v1883 * v1883) + (v1884 * v1884))) < ((v1889 * v1889) + ((v1887 * v1887) + (v1888 * v1888))));
																								let v1891 = select(v1887, v1883, v1890);
																								let v1892 = select(v1888, v1884, v1890);
																								let v1893 = select(v1889, v1885, v1890);
																								v1869 = (-v1893);
																								v1870 = (-v1892);
																								v1871 = (-v1891);
																								v1872 = (((v1893 * v1893) + ((v1891 * v1891) + (v1892 * v1892))) < v1774);
																								v1873 = false;
																							}
																							var v1894 = v1869;
																							var v1895 = v1870;
																							var v1896 = v1871;
																							var v1897 = v1872;
																							if v1873 {
																								v1894 = (v1858 * v1860);
																								v1895 = (v1857 * v1860);
																								v1896 = (v1856 * v1860);
																								v1897 = true;
																							}
																							var v1898 = v1769;
																							var v1899 = v1770;
																							var v1900 = v1771;
																							var v1901 = v1772;
																							var v1902 = v1773;
																							var v1903 = v1774;
																							if v1897 {
																								let v1904 = (((v1896 * v1896) + (v1895 * v1895)) + (v1894 * v1894));
																								let v1905 = (v1904 > 1e-24f);
																								v1898 = v1775;
																								v1899 = true;
																								v1900 = select(v1858, v1894, v1905);
																								v1901 = select(v1857, v1895, v1905);
																								v1902 = select(v1856, v1896, v1905);
																								v1903 = v1904;
																							}
																							v1861 = v1898;
																							v1862 = v1899;
																							v1863 = v1900;
																							v1864 = v1901;
																							v1865 = v1902;
																							v1866 = v1903;
																						}
																						v1828 = v1866;
																						v1829 = v1865;
																						v1830 = v1864;
																						v1831 = v1863;
																						v1832 = v1862;
																						v1833 = v1861;
																					}
																					let v1906 = (v1768 + 1u);
																					if (v1906 == v1686) {
																						v1762 = v1828;
																						v1763 = v1829;
																						v1764 = v1830;
																						v1765 = v1831;
																						v1766 = v1832;
																						v1767 = v1833;
																						break;
																					}
																					else {
																						v1755 = v1906;
																						v1756 = v1833;
																						v1757 = v1832;
																						v1758 = v1831;
																						v1759 = v1830;
																						v1760 = v1829;
																						v1761 = v1828;
																						continue;
																					}
																				}
																				v1746 = v1767;
																				v1747 = v1766;
																				v1748 = v1765;
																				v1749 = v1764;
																				v1750 = v1763;
																				v1751 = v1762;
																				v1752 = true;
																			}
																			v1738 = v1752;
																			v1739 = v1751;
																			v1740 = v1750;
																			v1741 = v1749;
																			v1742 = v1748;
																			v1743 = v1747;
																			v1744 = v1746;
																			v1745 = v1683;
																		}
																		var v1907 = u32();
																		var v1908 = u32();
																		var v1909 = f32();
																		var v1910 = true;
																		if (v1684 != 0u) {
																			let v1911 = (v1684 + 4294967295u);
																			let v1912 = stack[v1911 * 2u];
																			let v1913 = stack[v1911 * 2u + 1u];
																			v1907 = v1911;
																			v1908 = v1912;
																			v1909 = bitcast<f32>(v1913);
																			v1910 = false;
																		}
																		if v1910 {
																			v1660 = v1738;
																			v1661 = v1739;
																			v1662 = v1740;
																			v1663 = v1741;
																			v1664 = v1742;
																			v1665 = v1743;
																			v1666 = v1744;
																			v1667 = v1745;
																			break;
																		}
																		else {
																			v1649 = v1738;
																			v1650 = v1739;
																			v1651 = v1740;
																			v1652 = v1741;
																			v1653 = v1742;
																			v1654 = v1743;
																			v1655 = v1744;
																			v1656 = v1909;
																			v1657 = v1908;
																			v1658 = v1745;
																			v1659 = v1907;
																			continue;
																		}
																	}
																	let v1914 = inverseSqrt(((((v1662 * v1662) + (v1663 * v1663)) + (v1664 * v1664)) + 1e-30f));
																	v1606 = v1666;
																	v1607 = (v1664 * v1914);
																	v1608 = (v1663 * v1914);
																	v1609 = (v1662 * v1914);
																	v1610 = select(select(max(sqrt(v1667), v1500), v1500, v1660), sqrt(v1661), v1665);
																}
																var v1915 = v1489;
																var v1916 = false;
																var v1917 = false;
																var v1918 = v1490;
																var v1919 = v1491;
																var v1920 = v1452;
																var v1921 = v1456;
																var v1922 = v1460;
																if (!((v1488 == 0u) & (v1610 <= 0f))) {
																	var v1923 = v1494;
																	var v1924 = v1493;
																	var v1925 = v1492;
																	var v1926 = v1491;
																	var v1927 = v1490;
																	var v1928 = true;
																	var v1929 = false;
																	var v1930 = v1489;
																	if (!(v1610 < min(v827, v1489))) {
																		let v1931 = (v1610 - v824);
																		var v1932 = v1460;
																		var v1933 = v1456;
																		var v1934 = v1452;
																		var v1935 = v1491;
																		var v1936 = v1490;
																		var v1937 = false;
																		var v1938 = false;
																		if (!(v1496 <= max(v1931, 0f))) {
																			var v1939 = v1490;
																			var v1940 = true;
																			var v1941 = false;
																			if (v1488 != 47u) {
																				v1939 = min((v1490 + (max(v1931, (v1610 * 0.5f)) / v1465)), 1f);
																				v1940 = false;
																				v1941 = true;
																			}
																			v1932 = v1494;
																			v1933 = v1493;
																			v1934 = v1492;
																			v1935 = v1490;
																			v1936 = v1939;
																			v1937 = v1940;
																			v1938 = v1941;
																		}
																		v1923 = v1932;
																		v1924 = v1933;
																		v1925 = v1934;
																		v1926 = v1935;
																		v1927 = v1936;
																		v1928 = v1937;
																		v1929 = v1938;
																		v1930 = v1610;
																	}
																	v1915 = v1930;
																	v1916 = v1929;
																	v1917 = v1928;
																	v1918 = v1927;
																	v1919 = v1926;
																	v1920 = v1925;
																	v1921 = v1924;
																	v1922 = v1923;
																}
																if (!v1916) {
																	v1476 = v1915;
																	v1477 = v1917;
																	v1478 = v1918;
																	v1479 = v1919;
																	v1480 = v1920;
																	v1481 = v1921;
																	v1482 = v1922;
																	v1483 = v1606;
																	v1484 = v1607;
																	v1485 = v1608;
																	v1486 = v1609;
																	v1487 = v1610;
																	break;
																}
																else {
																	v1469 = (v1488 + 1u);
																	v1470 = v1915;
																	v1471 = v1918;
																	v1472 = v1919;
																	v1473 = v1920;
																	v1474 = v1921;
																	v1475 = v1922;
																	continue;
																}
															}
															var v1942 = 1f;
															var v1943 = 0f;
															var v1944 = 0f;
															var v1945 = 0f;
															var v1946 = v1480;
															var v1947 = v1481;
															var v1948 = v1482;
															var v1949 = 0u;
															if v1477 {
																var v1950 = f32();
																var v1951 = f32();
																var v1952 = f32();
																var v1953 = f32();
																var v1954 = f32();
																var v1955 = f32();
																var v1956 = true;
																if (!(v1461 == 0f)) {
																	let v1957 = (v27 * (1f - v1478));
																	let v1958 = ((v1437 + (v1462 * v1478)) - (v1487 * v1486));
																	let v1959 = ((v1438 + (v1463 * v1478)) - (v1487 * v1485));
																	let v1960 = ((v1439 + (v1464 * v1478)) - (v1487 * v1484));
																	let v1961 = colliders_[v1039 + 2u];
																	let v1962 = bitcast<f32>(v1961.w);
																	let v1963 = (v1957 + v1962);
																	let v1964 = colliders_[v1039];
																	let v1965 = (v1483 * 3u);
																	let v1966 = v1964.z + v1965;
																	let v1967 = pool_[v1966 * 4u];
																	let v1968 = bitcast<f32>(v1967);
																	let v1969 = pool_[v1966 * 4u + 1u];
																	let v1970 = bitcast<f32>(v1969);
																	let v1971 = pool_[v1966 * 4u + 2u];
																	let v1972 = bitcast<f32>(v1971);
																	let v1973 = pool_[v1966 * 4u + 4u];
																	let v1974 = bitcast<f32>(v1973);
																	let v1975 = pool_[v1966 * 4u + 5u];
																	let v1976 = bitcast<f32>(v1975);
																	let v1977 = pool_[v1966 * 4u + 6u];
																	let v1978 = bitcast<f32>(v1977);
																	let v1979 = pool_[v1966 * 4u + 8u];
																	let v1980 = bitcast<f32>(v1979);
																	let v1981 = pool_[v1966 * 4u + 9u];
																	let v1982 = bitcast<f32>(v1981);
																	let v1983 = pool_[v1966 * 4u + 10u];
																	let v1984 = bitcast<f32>(v1983);
																	let v1985 = (!(v1963 == 0f));
																	var v1986 = v1968;
																	var v1987 = v1970;
																	var v1988 = v1972;
																	var v1989 = v1974;
																	var v1990 = v1976;
																	var v1991 = v1978;
																	var v1992 = v1980;
																	var v1993 = v1982;
																	var v1994 = v1984;
																	if v1985 {
																		let v1995 = colliders_[v1039 + 2u];
																		let v1996 = v1995.x + v1965;
																		let v1997 = pool_[v1996 * 4u];
																		let v1998 = pool_[v1996 * 4u + 1u];
																		let v1999 = pool_[v1996 * 4u + 2u];
																		let v2000 = pool_[v1996 * 4u + 4u];
																		let v2001 = pool_[v1996 * 4u + 5u];
																		let v2002 = pool_[v1996 * 4u + 6u];
																		let v2003 = pool_[v1996 * 4u + 8u];
																		let v2004 = pool_[v1996 * 4u + 9u];
																		let v2005 = pool_[v1996 * 4u + 10u];
																		v1986 = (v1968 - (v1963 * bitcast<f32>(v1997)));
																		v1987 = (v1970 - (v1963 * bitcast<f32>(v1998)));
																		v1988 = (v1972 - (v1963 * bitcast<f32>(v1999)));
																		v1989 = (v1974 - (v1963 * bitcast<f32>(v2000)));
																		v1990 = (v1976 - (v1963 * bitcast<f32>(v2001)));
																		v1991 = (v1978 - (v1963 * bitcast<f32>(v2002)));
																		v1992 = (v1980 - (v1963 * bitcast<f32>(v2003)));
																		v1993 = (v1982 - (v1963 * bitcast<f32>(v2004)));
																		v1994 = (v1984 - (v1963 * bitcast<f32>(v2005)));
																	}
																	let v2006 = colliders_[v1039 + 7u];
																	let v2007 = bitcast<f32>(v2006.y);
																	let v2008 = bitcast<f32>(v2006.z);
																	let v2009 = bitcast<f32>(v2006.w);
																	let v2010 = colliders_[v1039 + 8u];
																	let v2011 = bitcast<f32>(v2010.x);
																	let v2012 = bitcast<f32>(v2010.y);
																	let v2013 = bitcast<f32>(v2010.z);
																	let v2014 = bitcast<f32>(v2010.w);
																	let v2015 = colliders_[v1039 + 9u];
																	let v2016 = bitcast<f32>(v2015.x);
																	let v2017 = bitcast<f32>(v2015.y);
																	let v2018 = (((v1958 * v2007) + (v1959 * v2011)) + (v1960 * v2014));
																	let v2019 = (((v1958 * v2008) + (v1959 * v2012)) + (v1960 * v2016));
																	let v2020 = (((v1958 * v2009) + (v1959 * v2013)) + (v1960 * v2017));
																	let v2021 = (v1989 - v1986);
																	let v2022 = (v1990 - v1987);
																	let v2023 = (v1991 - v1988);
																	let v2024 = (v1992 - v1986);
																	let v2025 = (v1993 - v1987);
																	let v2026 = (v1994 - v1988);
																	let v2027 = ((v2022 * v2026) - (v2023 * v2025));
																	let v2028 = ((v2023 * v2024) - (v2021 * v2026));
																	let v2029 = ((v2021 * v2025) - (v2022 * v2024));
																	let v2030 = (v1986 - v2018);
																	let v2031 = (v1987 - v2019);
																	let v2032 = (v1988 - v2020);
																	let v2033 = (v1989 - v2018);
																	let v2034 = (v1990 - v2019);
																	let v2035 = (v1991 - v2020);
																	let v2036 = (v1992 - v2018);
																	let v2037 = (v1993 - v2019);
																	let v2038 = (v1994 - v2020);
																	let v2039 = max(((v2029 * ((v2033 * v2037) - (v2036 * v2034))) + ((v2027 * ((v2034 * v2038) - (v2037 * v2035))) + (v2028 * ((v2036 * v2035) - (v2033 * v2038))))), 1e-30f);
																	let v2040 = max(((v2029 * ((v2036 * v2031) - (v2030 * v2037))) + ((v2027 * ((v2037 * v2032) - (v2031 * v2038))) + (v2028 * ((v2030 * v2038) - (v2036 * v2032))))), 1e-30f);
																	let v2041 = max(((v2029 * ((v2030 * v2034) - (v2033 * v2031))) + ((v2027 * ((v2031 * v2035) - (v2034 * v2032))) + (v2028 * ((v2033 * v2032) - (v2030 * v2035))))), 1e-30f);
																	let v2042 = (1f / (v2041 + (v2039 + v2040)));
																	let v2043 = (v2039 * v2042);
																	let v2044 = (v2040 * v2042);
																	let v2045 = (v2041 * v2042);
																	let v2046 = colliders_[v1039 + 2u];
																	let v2047 = v2046.x + v1965;
																	let v2048 = pool_[v2047 * 4u];
																	let v2049 = bitcast<f32>(v2048);
																	let v2050 = pool_[v2047 * 4u + 1u];
																	let v2051 = bitcast<f32>(v2050);
																	let v2052 = pool_[v2047 * 4u + 2u];
																	let v2053 = bitcast<f32>(v2052);
																	let v2054 = pool_[v2047 * 4u + 4u];
																	let v2055 = bitcast<f32>(v2054);
																	let v2056 = pool_[v2047 * 4u + 5u];
																	let v2057 = bitcast<f32>(v2056);
																	let v2058 = pool_[v2047 * 4u + 6u];
																	let v2059 = bitcast<f32>(v2058);
																	let v2060 = pool_[v2047 * 4u + 8u];
																	let v2061 = bitcast<f32>(v2060);
																	let v2062 = pool_[v2047 * 4u + 9u];
																	let v2063 = bitcast<f32>(v2062);
																	let v2064 = pool_[v2047 * 4u + 10u];
																	let v2065 = bitcast<f32>(v2064);
																	let v2066 = ((v2061 * v2045) + ((v2049 * v2043) + (v2055 * v2044)));
																	let v2067 = ((v2063 * v2045) + ((v2051 * v2043) + (v2057 * v2044)));
																	let v2068 = ((v2065 * v2045) + ((v2053 * v2043) + (v2059 * v2044)));
																	let v2069 = colliders_[v1039 + 5u];
																	let v2070 = colliders_[v1039 + 6u];
																	let v2071 = (v1958 + (v1957 * (((bitcast<f32>(v2069.x) * v2066) + (bitcast<f32>(v2069.w) * v2067)) + (v2068 * bitcast<f32>(v2070.z)))));
																	let v2072 = (v1959 + (v1957 * (((bitcast<f32>(v2069.y) * v2066) + (bitcast<f32>(v2070.x) * v2067)) + (v2068 * bitcast<f32>(v2070.w)))));
																	let v2073 = (v1960 + (v1957 * (((bitcast<f32>(v2069.z) * v2066) + (bitcast<f32>(v2070.y) * v2067)) + (v2068 * bitcast<f32>(v2006.x)))));
																	var v2074 = v1968;
																	var v2075 = v1970;
																	var v2076 = v1972;
																	var v2077 = v1974;
																	var v2078 = v1976;
																	var v2079 = v1978;
																	var v2080 = v1980;
																	var v2081 = v1982;
																	var v2082 = v1984;
																	if v1985 {
																		v2074 = (v1968 - (v1963 * v2049));
																		v2075 = (v1970 - (v1963 * v2051));
																		v2076 = (v1972 - (v1963 * v2053));
																		v2077 = (v1974 - (v1963 * v2055));
																		v2078 = (v1976 - (v1963 * v2057));
																		v2079 = (v1978 - (v1963 * v2059));
																		v2080 = (v1980 - (v1963 * v2061));
																		v2081 = (v1982 - (v1963 * v2063));
																		v2082 = (v1984 - (v1963 * v2065));
																	}
																	let v2083 = (v2077 - v2074);
																	let v2084 = (v2078 - v2075);
																	let v2085 = (v2079 - v2076);
																	let v2086 = (v2080 - v2074);
																	let v2087 = (v2081 - v2075);
																	let v2088 = (v2082 - v2076);
																	let v2089 = ((v2084 * v2088) - (v2085 * v2087));
																	let v2090 = ((v2085 * v2086) - (v2083 * v2088));
																	let v2091 = ((v2083 * v2087) - (v2084 * v2086));
																	let v2092 = ((v2009 * v2091) + ((v2007 * v2089) + (v2008 * v2090)));
																	let v2093 = ((v2013 * v2091) + ((v2011 * v2089) + (v2012 * v2090)));
																	let v2094 = ((v2017 * v2091) + ((v2014 * v2089) + (v2016 * v2090)));
																	let v2095 = inverseSqrt((((v2094 * v2094) + ((v2092 * v2092) + (v2093 * v2093))) + 1e-30f));
																	let v2096 = (v2095 * v2092);
																	let v2097 = (v2095 * v2093);
																	let v2098 = (v2095 * v2094);
																	var v2099 = v1968;
																	var v2100 = v1970;
																	var v2101 = v1972;
																	var v2102 = v1974;
																	var v2103 = v1976;
																	var v2104 = v1978;
																	var v2105 = v1980;
																	var v2106 = v1982;
																	var v2107 = v1984;
																	if (!(v1962 == 0f)) {
																		v2099 = (v1968 - (v1962 * v2049));
																		v2100 = (v1970 - (v1962 * v2051));
																		v2101 = (v1972 - (v1962 * v2053));
																		v2102 = (v1974 - (v1962 * v2055));
																		v2103 = (v1976 - (v1962 * v2057));
																		v2104 = (v1978 - (v1962 * v2059));
																		v2105 = (v1980 - (v1962 * v2061));
																		v2106 = (v1982 - (v1962 * v2063));
																		v2107 = (v1984 - (v1962 * v2065));
																	}
																	let v2108 = (v2102 - v2099);
																	let v2109 = (v2103 - v2100);
																	let v2110 = (v2104 - v2101);
																	let v2111 = (v2105 - v2099);
																	let v2112 = (v2106 - v2100);
																	let v2113 = (v2107 - v2101);
																	let v2114 = ((v2109 * v2113) - (v2110 * v2112));
																	let v2115 = ((v2110 * v2111) - (v2108 * v2113));
																	let v2116 = ((v2108 * v2112) - (v2109 * v2111));
																	let v2117 = ((v2009 * v2116) + ((v2007 * v2114) + (v2008 * v2115)));
																	let v2118 = ((v2013 * v2116) + ((v2011 * v2114) + (v2012 * v2115)));
																	let v2119 = ((v2017 * v2116) + ((v2014 * v2114) + (v2016 * v2115)));
																	let v2120 = inverseSqrt((((v2119 * v2119) + ((v2117 * v2117) + (v2118 * v2118))) + 1e-30f));
																	let v2121 = (v2120 * v2117);
																	let v2122 = (v2120 * v2118);
																	let v2123 = (v2120 * v2119);
																	let v2124 = ((v2097 * v2123) - (v2098 * v2122));
																	let v2125 = ((v2098 * v2121) - (v2096 * v2123));
																	let v2126 = ((v2096 * v2122) - (v2097 * v2121));
																	let v2127 = ((v1484 * v2125) - (v1485 * v2126));
																	let v2128 = ((v1486 * v2126) - (v1484 * v2124));
																	let v2129 = ((v1485 * v2124) - (v1486 * v2125));
																	let v2130 = (1f / max((((v2098 * v2123) + ((v2096 * v2121) + (v2097 * v2122))) + 1f), 0.001f));
																	let v2131 = ((v1486 + v2127) + (((v2125 * v2129) - (v2126 * v2128)) * v2130));
																	let v2132 = ((v1485 + v2128) + (((v2126 * v2127) - (v2124 * v2129)) * v2130));
																	let v2133 = ((v1484 + v2129) + (((v2124 * v2128) - (v2125 * v2127)) * v2130));
																	let v2134 = inverseSqrt((((v2133 * v2133) + ((v2131 * v2131) + (v2132 * v2132))) + 1e-30f));
																	let v2135 = (v2134 * v2131);
																	let v2136 = (v2134 * v2132);
																	let v2137 = (v2134 * v2133);
																	let v2138 = max(min(v824, v1476), v1487);
																	v1950 = (v2073 + (v2138 * v2137));
																	v1951 = (v2072 + (v2138 * v2136));
																	v1952 = (v2071 + (v2138 * v2135));
																	v1953 = v2137;
																	v1954 = v2136;
																	v1955 = v2135;
																	v1956 = false;
																}
																var v2139 = v1950;
																var v2140 = v1951;
																var v2141 = v1952;
																var v2142 = v1953;
																var v2143 = v1954;
																var v2144 = v1955;
																if v1956 {
																	let v2145 = (v1487 < v1476);
																	v2139 = (v1439 + (v1464 * v1479));
																	v2140 = (v1438 + (v1463 * v1479));
																	v2141 = (v1437 + (v1462 * v1479));
																	v2142 = select(0f, v1484, v2145);
																	v2143 = select(0f, v1485, v2145);
																	v2144 = select(0f, v1486, v2145);
																}
																v1942 = v1479;
																v1943 = v2144;
																v1944 = v2143;
																v1945 = v2142;
																v1946 = v2141;
																v1947 = v2140;
																v1948 = v2139;
																v1949 = v1483;
															}
															var v2146 = v983;
															var v2147 = v984;
															var v2148 = v985;
															var v2149 = v986;
															var v2150 = v987;
															var v2151 = v988;
															var v2152 = v989;
															var v2153 = v990;
															var v2154 = v991;
															if (!(v1942 >= v990)) {
																v2146 = v1949;
																v2147 = (v1444 + (((v1451 * v1946) + (v1455 * v1947)) + (v1459 * v1948)));
																v2148 = (v1443 + (((v1449 * v1946) + (v1454 * v1947)) + (v1458 * v1948)));
																v2149 = (v1441 + (((v1448 * v1946) + (v1453 * v1947)) + (v1457 * v1948)));
																v2150 = (((v1451 * v1943) + (v1455 * v1944)) + (v1459 * v1945));
																v2151 = (((v1449 * v1943) + (v1454 * v1944)) + (v1458 * v1945));
																v2152 = (((v1448 * v1943) + (v1453 * v1944)) + (v1457 * v1945));
																v2153 = v1942;
																v2154 = v992;
															}
															v1421 = v2146;
															v1422 = v2147;
															v1423 = v2148;
															v1424 = v2149;
															v1425 = v2150;
															v1426 = v2151;
															v1427 = v2152;
															v1428 = v2153;
															v1429 = v2154;
														}
														v1388 = v1421;
														v1389 = v1422;
														v1390 = v1423;
														v1391 = v1424;
														v1392 = v1425;
														v1393 = v1426;
														v1394 = v1427;
														v1395 = v1428;
														v1396 = v1429;
													}
													v1030 = v1396;
													v1031 = v1395;
													v1032 = v1394;
													v1033 = v1393;
													v1034 = v1392;
													v1035 = v1391;
													v1036 = v1390;
													v1037 = v1389;
													v1038 = v1388;
												}
												let v2155 = (v982 + 1u);
												if (v2155 == v922) {
													v973 = v1030;
													v974 = v1031;
													v975 = v1032;
													v976 = v1033;
													v977 = v1034;
													v978 = v1035;
													v979 = v1036;
													v980 = v1037;
													v981 = v1038;
													break;
												}
												else {
													v963 = v2155;
													v964 = v1038;
													v965 = v1037;
													v966 = v1036;
													v967 = v1035;
													v968 = v1034;
													v969 = v1033;
													v970 = v1032;
													v971 = v1031;
													v972 = v1030;
													continue;
												}
											}
											v953 = v981;
											v954 = v980;
											v955 = v979;
											v956 = v978;
											v957 = v977;
											v958 = v976;
											v959 = v975;
											v960 = v974;
											v961 = v973;
										}
										var v2156 = u32();
										var v2157 = u32();
										var v2158 = f32();
										var v2159 = true;
										if (v920 != 0u) {
											let v2160 = (v920 + 4294967295u);
											let v2161 = stack[v2160 * 2u + 64u];
											let v2162 = stack[v2160 * 2u + 65u];
											v2156 = v2160;
											v2157 = v2161;
											v2158 = bitcast<f32>(v2162);
											v2159 = false;
										}
										if v2159 {
											v897 = v953;
											v898 = v954;
											v899 = v955;
											v900 = v956;
											v901 = v957;
											v902 = v958;
											v903 = v959;
											v904 = v961;
											break;
										}
										else {
											v885 = v961;
											v886 = v960;
											v887 = v959;
											v888 = v958;
											v889 = v957;
											v890 = v956;
											v891 = v955;
											v892 = v954;
											v893 = v953;
											v894 = v2158;
											v895 = v2157;
											v896 = v2156;
											continue;
										}
									}
									v869 = ((((v897 << 12u) | v904) >> 12u) * 3u);
									v870 = v898;
									v871 = v899;
									v872 = v900;
									v873 = v901;
									v874 = v902;
									v875 = v903;
									v876 = v904;
								}
								v858 = v876;
								v859 = v875;
								v860 = v874;
								v861 = v873;
								v862 = v872;
								v863 = v871;
								v864 = v870;
								v865 = v869;
							}
							var v2163 = 2u;
							var v2164 = false;
							var v2165 = v845;
							var v2166 = v846;
							var v2167 = v847;
							var v2168 = v848;
							var v2169 = v849;
							var v2170 = v850;
							var v2171 = v851;
							if (v858 != 4294967295u) {
								let v2172 = (v858 & 4095u);
								let v2173 = v21 + v2172 * 27u;
								let v2174 = colliders_[v2173 + 22u];
								let v2175 = colliders_[v2173 + 23u];
								let v2176 = bitcast<f32>(v2175.y);
								let v2177 = bitcast<f32>(v2175.z);
								let v2178 = bitcast<f32>(v2175.w);
								let v2179 = colliders_[v2173 + 21u];
								let v2180 = (v862 - bitcast<f32>(v2179.w));
								let v2181 = (v863 - bitcast<f32>(v2174.x));
								let v2182 = (v864 - bitcast<f32>(v2174.y));
								let v2183 = (bitcast<f32>(v2174.z) + ((v2177 * v2182) - (v2178 * v2181)));
								let v2184 = (bitcast<f32>(v2174.w) + ((v2178 * v2180) - (v2176 * v2182)));
								let v2185 = (bitcast<f32>(v2175.x) + ((v2176 * v2181) - (v2177 * v2180)));
								let v2186 = colliders_[v2173 + 2u];
								var v2187 = 0f;
								var v2188 = 0f;
								var v2189 = 0f;
								if (!(bitcast<f32>(v2186.z) == 0f)) {
									let v2190 = colliders_[v2173 + 19u];
									let v2191 = bitcast<f32>(v2190.z);
									let v2192 = bitcast<f32>(v2190.w);
									let v2193 = colliders_[v2173 + 20u];
									let v2194 = bitcast<f32>(v2193.x);
									let v2195 = (((v2180 * v2191) + (v2181 * v2192)) + (v2182 * v2194));
									let v2196 = bitcast<f32>(v2193.y);
									let v2197 = bitcast<f32>(v2193.z);
									let v2198 = bitcast<f32>(v2193.w);
									let v2199 = (((v2180 * v2196) + (v2181 * v2197)) + (v2182 * v2198));
									let v2200 = colliders_[v2173 + 21u];
									let v2201 = bitcast<f32>(v2200.x);
									let v2202 = bitcast<f32>(v2200.y);
									let v2203 = bitcast<f32>(v2200.z);
									let v2204 = (((v2180 * v2201) + (v2181 * v2202)) + (v2182 * v2203));
									let v2205 = colliders_[v2173 + 2u];
									let v2206 = bitcast<f32>(v2205.w);
									let v2207 = colliders_[v2173];
									let v2208 = v2207.z + v865;
									let v2209 = pool_[v2208 * 4u];
									let v2210 = bitcast<f32>(v2209);
									let v2211 = pool_[v2208 * 4u + 1u];
									let v2212 = bitcast<f32>(v2211);
									let v2213 = pool_[v2208 * 4u + 2u];
									let v2214 = bitcast<f32>(v2213);
									let v2215 = pool_[v2208 * 4u + 4u];
									let v2216 = bitcast<f32>(v2215);
									let v2217 = pool_[v2208 * 4u + 5u];
									let v2218 = bitcast<f32>(v2217);
									let v2219 = pool_[v2208 * 4u + 6u];
									let v2220 = bitcast<f32>(v2219);
									let v2221 = pool_[v2208 * 4u + 8u];
									let v2222 = bitcast<f32>(v2221);
									let v2223 = pool_[v2208 * 4u + 9u];
									let v2224 = bitcast<f32>(v2223);
									let v2225 = pool_[v2208 * 4u + 10u];
									let v2226 = bitcast<f32>(v2225);
									var v2227 = v2210;
									var v2228 = v2212;
									var v2229 = v2214;
									var v2230 = v2216;
									var v2231 = v2218;
									var v2232 = v2220;
									var v2233 = v2222;
									var v2234 = v2224;
									var v2235 = v2226;
									if (!(v2206 == 0f)) {
										let v2236 = colliders_[v2173 + 2u];
										let v2237 = v2236.x + v865;
										let v2238 = pool_[v2237 * 4u];
										let v2239 = pool_[v2237 * 4u + 1u];
										let v2240 = pool_[v2237 * 4u + 2u];
										let v2241 = pool_[v2237 * 4u + 4u];
										let v2242 = pool_[v2237 * 4u + 5u];
										let v2243 = pool_[v2237 * 4u + 6u];
										let v2244 = pool_[v2237 * 4u + 8u];
										let v2245 = pool_[v2237 * 4u + 9u];
										let v2246 = pool_[v2237 * 4u + 10u];
										v2227 = (v2210 - (v2206 * bitcast<f32>(v2238)));
										v2228 = (v2212 - (v2206 * bitcast<f32>(v2239)));
										v2229 = (v2214 - (v2206 * bitcast<f32>(v2240)));
										v2230 = (v2216 - (v2206 * bitcast<f32>(v2241)));
										v2231 = (v2218 - (v2206 * bitcast<f32>(v2242)));
										v2232 = (v2220 - (v2206 * bitcast<f32>(v2243)));
										v2233 = (v2222 - (v2206 * bitcast<f32>(v2244)));
										v2234 = (v2224 - (v2206 * bitcast<f32>(v2245)));
										v2235 = (v2226 - (v2206 * bitcast<f32>(v2246)));
									}
									let v2247 = colliders_[v2173 + 7u];
									let v2248 = colliders_[v2173 + 8u];
									let v2249 = colliders_[v2173 + 9u];
									let v2250 = (((v2195 * bitcast<f32>(v2247.y)) + (v2199 * bitcast<f32>(v2248.x))) + (v2204 * bitcast<f32>(v2248.w)));
									let v2251 = (((v2195 * bitcast<f32>(v2247.z)) + (v2199 * bitcast<f32>(v2248.y))) + (v2204 * bitcast<f32>(v2249.x)));
									let v2252 = (((v2195 * bitcast<f32>(v2247.w)) + (v2199 * bitcast<f32>(v2248.z))) + (v2204 * bitcast<f32>(v2249.y)));
									let v2253 = (v2230 - v2227);
									let v2254 = (v2231 - v2228);
									let v2255 = (v2232 - v2229);
									let v2256 = (v2233 - v2227);
									let v2257 = (v2234 - v2228);
									let v2258 = (v2235 - v2229);
									let v2259 = ((v2254 * v2258) - (v2255 * v2257));
									let v2260 = ((v2255 * v2256) - (v2253 * v2258));
									let v2261 = ((v2253 * v2257) - (v2254 * v2256));
									let v2262 = (v2227 - v2250);
									let v2263 = (v2228 - v2251);
									let v2264 = (v2229 - v2252);
									let v2265 = (v2230 - v2250);
									let v2266 = (v2231 - v2251);
									let v2267 = (v2232 - v2252);
									let v2268 = (v2233 - v2250);
									let v2269 = (v2234 - v2251);
									let v2270 = (v2235 - v2252);
									let v2271 = max(((v2261 * ((v2265 * v2269) - (v2268 * v2266))) + ((v2259 * ((v2266 * v2270) - (v2269 * v2267))) + (v2260 * ((v2268 * v2267) - (v2265 * v2270))))), 1e-30f);
									let v2272 = max(((v2261 * ((v2268 * v2263) - (v2262 * v2269))) + ((v2259 * ((v2269 * v2264) - (v2263 * v2270))) + (v2260 * ((v2262 * v2270) - (v2268 * v2264))))), 1e-30f);
									let v2273 = max(((v2261 * ((v2262 * v2266) - (v2265 * v2263))) + ((v2259 * ((v2263 * v2267) - (v2266 * v2264))) + (v2260 * ((v2265 * v2264) - (v2262 * v2267))))), 1e-30f);
									let v2274 = (1f / (v2273 + (v2271 + v2272)));
									let v2275 = (v2271 * v2274);
									let v2276 = (v2272 * v2274);
									let v2277 = (v2273 * v2274);
									let v2278 = colliders_[v2173 + 2u];
									let v2279 = v2278.x + v865;
									let v2280 = pool_[v2279 * 4u];
									let v2281 = pool_[v2279 * 4u + 1u];
									let v2282 = pool_[v2279 * 4u + 2u];
									let v2283 = pool_[v2279 * 4u + 4u];
									let v2284 = pool_[v2279 * 4u + 5u];
									let v2285 = pool_[v2279 * 4u + 6u];
									let v2286 = pool_[v2279 * 4u + 8u];
									let v2287 = pool_[v2279 * 4u + 9u];
									let v2288 = pool_[v2279 * 4u + 10u];
									let v2289 = ((bitcast<f32>(v2286) * v2277) + ((bitcast<f32>(v2280) * v2275) + (bitcast<f32>(v2283) * v2276)));
									let v2290 = ((bitcast<f32>(v2287) * v2277) + ((bitcast<f32>(v2281) * v2275) + (bitcast<f32>(v2284) * v2276)));
									let v2291 = ((bitcast<f32>(v2288) * v2277) + ((bitcast<f32>(v2282) * v2275) + (bitcast<f32>(v2285) * v2276)));
									let v2292 = colliders_[v2173 + 5u];
									let v2293 = colliders_[v2173 + 6u];
									let v2294 = (((bitcast<f32>(v2292.x) * v2289) + (bitcast<f32>(v2292.w) * v2290)) + (v2291 * bitcast<f32>(v2293.z)));
									let v2295 = (((bitcast<f32>(v2292.y) * v2289) + (bitcast<f32>(v2293.x) * v2290)) + (v2291 * bitcast<f32>(v2293.w)));
									let v2296 = (((bitcast<f32>(v2292.z) * v2289) + (bitcast<f32>(v2293.y) * v2290)) + (v2291 * bitcast<f32>(v2247.x)));
									v2187 = (((v2194 * v2294) + (v2198 * v2295)) + (v2203 * v2296));
									v2188 = (((v2192 * v2294) + (v2197 * v2295)) + (v2202 * v2296));
									v2189 = (((v2191 * v2294) + (v2196 * v2295)) + (v2201 * v2296));
								}
								let v2297 = (v847 - (v2183 + v2189));
								let v2298 = (v846 - (v2184 + v2188));
								let v2299 = (v845 - (v2185 + v2187));
								let v2300 = (((v859 * v2297) + (v860 * v2298)) + (v861 * v2299));
								var v2301 = v845;
								var v2302 = v846;
								var v2303 = v847;
								if (!(v2300 >= 0f)) {
									let v2304 = colliders_[v2173 + 24u];
									let v2305 = ((max(bitcast<f32>(v2304.y), 0f) + 1f) * (-v2300));
									let v2306 = (v2297 - (v859 * v2300));
									let v2307 = (v2298 - (v860 * v2300));
									let v2308 = (v2299 - (v861 * v2300));
									let v2309 = (max(bitcast<f32>(v2304.x), 0f) * v2305);
									let v2310 = ((v2308 * v2308) + ((v2306 * v2306) + (v2307 * v2307)));
									var v2311 = v2306;
									var v2312 = v2307;
									var v2313 = v2308;
									if (v2310 > (v2309 * v2309)) {
										let v2314 = (v2309 * inverseSqrt(v2310));
										v2311 = (v2306 * v2314);
										v2312 = (v2307 * v2314);
										v2313 = (v2308 * v2314);
									}
									let v2315 = ((v859 * v2305) - v2311);
									let v2316 = ((v860 * v2305) - v2312);
									let v2317 = ((v861 * v2305) - v2313);
									let v2318 = (v847 + v2315);
									let v2319 = (v846 + v2316);
									let v2320 = (v845 + v2317);
									let v2321 = (v166 * v2315);
									let v2322 = (v166 * v2316);
									let v2323 = (v166 * v2317);
									let v2324 = colliders_[v2173 + 24u];
									let v2325 = bitcast<f32>(v2324.z);
									if (!(v2325 == 0f)) {
										if (!((((v2321 * v2321) + (v2322 * v2322)) + (v2323 * v2323)) == 0f)) {
											let v2326 = (1f / v2325);
											let v2327 = (v2326 * ((v2182 * v2322) - (v2181 * v2323)));
											let v2328 = (v2326 * ((v2180 * v2323) - (v2182 * v2321)));
											let v2329 = (v2326 * ((v2181 * v2321) - (v2180 * v2322)));
											let v2330 = v26 * 2u + v2172 * 31u;
											let v2331 = wide_from_float(min(max((v2321 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2332 = u32(atomicAdd(&impulse_sums_[v2330 * 2u], u32(v2331.x)));
											let v2333 = (u32((v2332 > (v2331.x ^ 4294967295u))) + vec2u(v2331.y >> 0u, 0u).x);
											if (v2333 != 0u) {
												atomicAdd(&impulse_sums_[v2330 * 2u + 1u], u32(v2333));
											}
											let v2334 = wide_from_float(min(max((v2322 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2335 = u32(atomicAdd(&impulse_sums_[v2330 * 2u + 2u], u32(v2334.x)));
											let v2336 = (u32((v2335 > (v2334.x ^ 4294967295u))) + vec2u(v2334.y >> 0u, 0u).x);
											if (v2336 != 0u) {
												atomicAdd(&impulse_sums_[v2330 * 2u + 3u], u32(v2336));
											}
											let v2337 = wide_from_float(min(max((v2323 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2338 = u32(atomicAdd(&impulse_sums_[v2330 * 2u + 4u], u32(v2337.x)));
											let v2339 = (u32((v2338 > (v2337.x ^ 4294967295u))) + vec2u(v2337.y >> 0u, 0u).x);
											if (v2339 != 0u) {
												atomicAdd(&impulse_sums_[v2330 * 2u + 5u], u32(v2339));
											}
											let v2340 = wide_from_float(min(max((v2327 * 16777216f), (-1e+15f)), 1e+15f));
											let v2341 = u32(atomicAdd(&impulse_sums_[v2330 * 2u + 6u], u32(v2340.x)));
											let v2342 = (u32((v2341 > (v2340.x ^ 4294967295u))) + vec2u(v2340.y >> 0u, 0u).x);
											if (v2342 != 0u) {
												atomicAdd(&impulse_sums_[v2330 * 2u + 7u], u32(v2342));
											}
											let v2343 = wide_from_float(min(max((v2328 * 16777216f), (-1e+15f)), 1e+15f));
											let v2344 = u32(atomicAdd(&impulse_sums_[v2330 * 2u + 8u], u32(v2343.x)));
											let v2345 = (u32((v2344 > (v2343.x ^ 4294967295u))) + vec2u(v2343.y >> 0u, 0u).x);
											if (v2345 != 0u) {
												atomicAdd(&impulse_sums_[v2330 * 2u + 9u], u32(v2345));
											}
											let v2346 = wide_from_float(min(max((v2329 * 16777216f), (-1e+15f)), 1e+15f));
											let v2347 = u32(atomicAdd(&impulse_sums_[v2330 * 2u + 10u], u32(v2346.x)));
											let v2348 = (u32((v2347 > (v2346.x ^ 4294967295u))) + vec2u(v2346.y >> 0u, 0u).x);
											if (v2348 != 0u) {
												atomicAdd(&impulse_sums_[v2330 * 2u + 11u], u32(v2348));
											}
										}
									}
									v2301 = v2320;
									v2302 = v2319;
									v2303 = v2318;
								}
								let v2349 = v21 + v858 * 27u;
								let v2350 = colliders_[v2349 + 22u];
								let v2351 = bitcast<f32>(v2350.z);
								let v2352 = bitcast<f32>(v2350.w);
								let v2353 = colliders_[v2349 + 23u];
								let v2354 = bitcast<f32>(v2353.x);
								let v2355 = bitcast<f32>(v2353.y);
								let v2356 = bitcast<f32>(v2353.z);
								let v2357 = bitcast<f32>(v2353.w);
								let v2358 = colliders_[v2349 + 2u];
								let v2359 = colliders_[v2349 + 24u];
								let v2360 = ((v2359.w == 4294967295u) & ((bitcast<f32>(v2358.z) + ((((v2351 * v2351) + (v2352 * v2352)) + (v2354 * v2354)) + (((v2355 * v2355) + (v2356 * v2356)) + (v2357 * v2357)))) == 0f));
								var v2361 = 1u;
								var v2362 = false;
								var v2363 = v848;
								if (!v2360) {
									let v2364 = colliders_[v2349 + 26u];
									let v2365 = bitcast<f32>(v2364.y);
									let v2366 = bitcast<f32>(v2364.z);
									let v2367 = bitcast<f32>(v2364.w);
									let v2368 = (((v2365 * v2365) + (v2366 * v2366)) + (v2367 * v2367));
									var v2369 = 1u;
									var v2370 = false;
									var v2371 = v848;
									if (!((v2368 > 0f) & (sqrt(v2368) == 3e+38f))) {
										v2369 = 0u;
										v2370 = true;
										v2371 = v858;
									}
									v2361 = v2369;
									v2362 = v2370;
									v2363 = v2371;
								}
								v2163 = v2361;
								v2164 = v2362;
								v2165 = v2301;
								v2166 = v2302;
								v2167 = v2303;
								v2168 = v2363;
								v2169 = v864;
								v2170 = v863;
								v2171 = v862;
							}
							var v2372 = u32();
							var v2373 = v2163;
							var v2374 = true;
							if v2164 {
								let v2375 = (v844 + 1u);
								v2372 = v2375;
								v2373 = 2u;
								v2374 = (v2375 == 4u);
							}
							if v2374 {
								v836 = v2373;
								v837 = v2165;
								v838 = v2166;
								v839 = v2167;
								v840 = v2168;
								v841 = v2169;
								v842 = v2170;
								v843 = v2171;
								break;
							}
							else {
								v828 = v2372;
								v829 = v2165;
								v830 = v2166;
								v831 = v2167;
								v832 = v2168;
								v833 = v2169;
								v834 = v2170;
								v835 = v2171;
								continue;
							}
						}
						var v2376 = v837;
						var v2377 = v838;
						var v2378 = v839;
						var v2379 = v841;
						var v2380 = v842;
						var v2381 = v843;
						if (!select((v840 == 4294967295u), true, (v836 != 2u))) {
							var v2382 = v837;
							var v2383 = v838;
							var v2384 = v839;
							var v2385 = v841;
							var v2386 = v842;
							var v2387 = v843;
							if v32 {
								var v2388 = v47;
								var v2389 = v46;
								var v2390 = v45;
								var v2391 = v54;
								var v2392 = v55;
								var v2393 = v56;
								var v2394 = v63;
								var v2395 = v64;
								var v2396 = v65;
								if v37 {
									v2388 = v120;
									v2389 = v119;
									v2390 = v118;
									v2391 = v121;
									v2392 = v122;
									v2393 = v123;
									v2394 = v124;
									v2395 = v125;
									v2396 = v126;
								}
								let v2397 = (v843 - v78);
								let v2398 = (v842 - v79);
								let v2399 = (v841 - v80);
								let v2400 = ((v2399 * v2388) + ((v2398 * v2389) + (v2397 * v2390)));
								let v2401 = (((v2397 * v2391) + (v2398 * v2392)) + (v2399 * v2393));
								let v2402 = (((v2397 * v2394) + (v2398 * v2395)) + (v2399 * v2396));
								let v2403 = max((v81 - v824), 0f);
								let v2404 = max((v82 - v824), 0f);
								let v2405 = max((v83 - v824), 0f);
								let v2406 = min(max(v2400, (-v2403)), v2403);
								let v2407 = min(max(v2401, (-v2404)), v2404);
								let v2408 = min(max(v2402, (-v2405)), v2405);
								let v2409 = (v2406 == v2400);
								let v2410 = (v2407 == v2401);
								let v2411 = (v2408 == v2402);
								var v2412 = v837;
								var v2413 = v838;
								var v2414 = v839;
								var v2415 = v841;
								var v2416 = v842;
								var v2417 = v843;
								if (!((v2409 & v2410) & v2411)) {
									let v2418 = (((v2390 * v2406) + (v2391 * v2407)) + (v2394 * v2408));
									let v2419 = (((v2389 * v2406) + (v2392 * v2407)) + (v2395 * v2408));
									let v2420 = (((v2388 * v2406) + (v2393 * v2407)) + (v2396 * v2408));
									let v2421 = (v75 + ((v34 * v2420) - (v35 * v2419)));
									let v2422 = (v76 + ((v35 * v2418) - (v33 * v2420)));
									let v2423 = (v77 + ((v33 * v2419) - (v34 * v2418)));
									let v2424 = (v839 - v2421);
									let v2425 = (v838 - v2422);
									let v2426 = (v837 - v2423);
									let v2427 = (select((-0f), 1f, v2409) * ((v2388 * v2426) + ((v2390 * v2424) + (v2389 * v2425))));
									let v2428 = (select((-0f), 1f, v2410) * ((v2393 * v2426) + ((v2391 * v2424) + (v2392 * v2425))));
									let v2429 = (select((-0f), 1f, v2411) * ((v2396 * v2426) + ((v2394 * v2424) + (v2395 * v2425))));
									v2412 = (v2423 + ((v2396 * v2429) + ((v2388 * v2427) + (v2393 * v2428))));
									v2413 = (v2422 + ((v2395 * v2429) + ((v2389 * v2427) + (v2392 * v2428))));
									v2414 = (v2421 + ((v2394 * v2429) + ((v2390 * v2427) + (v2391 * v2428))));
									v2415 = (v80 + v2420);
									v2416 = (v79 + v2419);
									v2417 = (v78 + v2418);
								}
								v2382 = v2412;
								v2383 = v2413;
								v2384 = v2414;
								v2385 = v2415;
								v2386 = v2416;
								v2387 = v2417;
							}
							v2376 = v2382;
							v2377 = v2383;
							v2378 = v2384;
							v2379 = v2385;
							v2380 = v2386;
							v2381 = v2387;
						}
						v818 = v2376;
						v819 = v2377;
						v820 = v2378;
						v821 = v2379;
						v822 = v2380;
						v823 = v2381;
					}
					var v2430 = v820;
					var v2431 = v819;
					var v2432 = v818;
					if v167 {
						let v2433 = contacts_[v151];
						var v2434 = v818;
						var v2435 = v819;
						var v2436 = v820;
						if (!(bitcast<f32>(v2433.w) > v95)) {
							var v2437 = 0f;
							var v2438 = 0f;
							var v2439 = 0f;
							var v2440 = 0f;
							var v2441 = 0f;
							var v2442 = 0f;
							var v2443 = 0f;
							var v2444 = 0f;
							var v2445 = 0f;
							var v2446 = 0f;
							var v2447 = 0f;
							var v2448 = 0f;
							var v2449 = 0u;
							if v32 {
								var v2450 = v47;
								var v2451 = v46;
								var v2452 = v45;
								var v2453 = v54;
								var v2454 = v55;
								var v2455 = v56;
								var v2456 = v63;
								var v2457 = v64;
								var v2458 = v65;
								if v97 {
									v2450 = v131;
									v2451 = v130;
									v2452 = v129;
									v2453 = v132;
									v2454 = v133;
									v2455 = v134;
									v2456 = v135;
									v2457 = v136;
									v2458 = v137;
								}
								let v2459 = (v157 - v100);
								let v2460 = (v158 - v101);
								let v2461 = (v159 - v102);
								let v2462 = ((v2461 * v2450) + ((v2460 * v2451) + (v2459 * v2452)));
								let v2463 = (((v2459 * v2453) + (v2460 * v2454)) + (v2461 * v2455));
								let v2464 = (((v2459 * v2456) + (v2460 * v2457)) + (v2461 * v2458));
								let v2465 = (((select(0u, 2u, (v2464 > v105)) | u32((v2464 < v108))) << 4u) | (((select(0u, 2u, (v2463 > v104)) | u32((v2463 < v107))) << 2u) | (select(0u, 2u, (v2462 > v103)) | u32((v2462 < v106)))));
								v2437 = v2452;
								v2438 = v2451;
								v2439 = v2450;
								v2440 = v2453;
								v2441 = v2454;
								v2442 = v2455;
								v2443 = v2456;
								v2444 = v2457;
								v2445 = v2458;
								v2446 = v2462;
								v2447 = v2463;
								v2448 = v2464;
								v2449 = v2465;
							}
							let v2466 = (v2449 != 0u);
							var v2467 = 0u;
							var v2468 = false;
							var v2469 = 0u;
							var v2470 = u32();
							var v2471 = bool();
							loop {
								let v2472 = v2467;
								let v2473 = v2468;
								let v2474 = v2469;
								let v2475 = v151 + (v2472 * v150) * 2u;
								let v2476 = contacts_[v2475];
								let v2477 = bitcast<f32>(v2476.x);
								let v2478 = bitcast<f32>(v2476.y);
								let v2479 = bitcast<f32>(v2476.z);
								let v2480 = bitcast<f32>(v2476.w);
								let v2481 = contacts_[v2475 + 1u];
								var v2482 = v2473;
								var v2483 = v2474;
								if v2466 {
									var v2484 = v2449;
									var v2485 = v2473;
									var v2486 = v2474;
									var v2487 = u32();
									var v2488 = bool();
									loop {
										let v2489 = v2484;
										let v2490 = v2485;
										let v2491 = v2486;
										let v2492 = countTrailingZeros(v2489);
										let v2493 = select(0f, 1f, (v2492 < 2u));
										let v2494 = select(0f, 1f, ((v2492 & 30u) == 2u));
										let v2495 = select(0f, 1f, (v2492 > 3u));
										let v2496 = ((v2492 & 1u) == 0u);
										let v2497 = select((-v2495), v2495, v2496);
										let v2498 = select((-v2494), v2494, v2496);
										let v2499 = select((-v2493), v2493, v2496);
										let v2500 = ((v2479 * ((v2445 * v2497) + ((v2439 * v2499) + (v2442 * v2498)))) + ((v2477 * ((v2443 * v2497) + ((v2437 * v2499) + (v2440 * v2498)))) + (v2478 * ((v2444 * v2497) + ((v2438 * v2499) + (v2441 * v2498))))));
										let v2501 = ((v2500 < (-0.05f)) & (max(v2480, (((v83 * v2495) + ((v81 * v2493) + (v82 * v2494))) + ((v2448 * v2497) + ((v2446 * v2499) + (v2447 * v2498))))) < v95));
										let v2502 = select(v2491, v2481.w, v2501);
										let v2503 = select(v2490, true, v2501);
										let v2504 = ((v2489 + 4294967295u) & v2489);
										if (v2504 == 0u) {
											v2487 = v2502;
											v2488 = v2503;
											break;
										}
										else {
											v2484 = v2504;
											v2485 = v2503;
											v2486 = v2502;
											continue;
										}
									}
									v2482 = v2488;
									v2483 = v2487;
								}
								var v2505 = 0u;
								var v2506 = v2482;
								var v2507 = v2483;
								var v2508 = u32();
								var v2509 = bool();
								loop {
									let v2510 = v2505;
									let v2511 = v2506;
									let v2512 = v2507;
									let v2513 = v151 + (v2510 * v150) * 2u;
									let v2514 = contacts_[v2513];
									let v2515 = (((((v2477 * bitcast<f32>(v2514.x)) + (v2478 * bitcast<f32>(v2514.y))) + (v2479 * bitcast<f32>(v2514.z))) < (-0.05f)) & (max(v2480, bitcast<f32>(v2514.w)) < v95));
									let v2516 = select(v2512, v2481.w, v2515);
									let v2517 = select(v2511, true, v2515);
									let v2518 = (v2510 + 1u);
									if (v2518 == v148) {
										v2508 = v2516;
										v2509 = v2517;
										break;
									}
									else {
										v2505 = v2518;
										v2506 = v2517;
										v2507 = v2516;
										continue;
									}
								}
								let v2519 = (v2472 + 1u);
								if (v2519 == v148) {
									v2470 = v2508;
									v2471 = v2509;
									break;
								}
								else {
									v2467 = v2519;
									v2468 = v2509;
									v2469 = v2508;
									continue;
								}
							}
							var v2520 = v818;
							var v2521 = v819;
							var v2522 = v820;
							if v2471 {
								let v2523 = (v2470 & 4095u);
								let v2524 = v21 + v2523 * 27u;
								let v2525 = colliders_[v2524 + 22u];
								let v2526 = colliders_[v2524 + 23u];
								let v2527 = bitcast<f32>(v2526.y);
								let v2528 = bitcast<f32>(v2526.z);
								let v2529 = bitcast<f32>(v2526.w);
								let v2530 = colliders_[v2524 + 21u];
								let v2531 = bitcast<f32>(v2530.w);
								let v2532 = bitcast<f32>(v2525.x);
								let v2533 = bitcast<f32>(v2525.y);
								let v2534 = (v157 - v2531);
								let v2535 = (v158 - v2532);
								let v2536 = (v159 - v2533);
								let v2537 = (bitcast<f32>(v2525.z) + ((v2528 * v2536) - (v2529 * v2535)));
								let v2538 = (bitcast<f32>(v2525.w) + ((v2529 * v2534) - (v2527 * v2536)));
								let v2539 = (bitcast<f32>(v2526.x) + ((v2527 * v2535) - (v2528 * v2534)));
								let v2540 = colliders_[v2524 + 2u];
								var v2541 = 0f;
								var v2542 = 0f;
								var v2543 = 0f;
								if (!(bitcast<f32>(v2540.z) == 0f)) {
									let v2544 = colliders_[v2524 + 19u];
									let v2545 = bitcast<f32>(v2544.z);
									let v2546 = bitcast<f32>(v2544.w);
									let v2547 = colliders_[v2524 + 20u];
									let v2548 = bitcast<f32>(v2547.x);
									let v2549 = (((v2534 * v2545) + (v2535 * v2546)) + (v2536 * v2548));
									let v2550 = bitcast<f32>(v2547.y);
									let v2551 = bitcast<f32>(v2547.z);
									let v2552 = bitcast<f32>(v2547.w);
									let v2553 = (((v2534 * v2550) + (v2535 * v2551)) + (v2536 * v2552));
									let v2554 = colliders_[v2524 + 21u];
									let v2555 = bitcast<f32>(v2554.x);
									let v2556 = bitcast<f32>(v2554.y);
									let v2557 = bitcast<f32>(v2554.z);
									let v2558 = (((v2534 * v2555) + (v2535 * v2556)) + (v2536 * v2557));
									let v2559 = colliders_[v2524 + 2u];
									let v2560 = bitcast<f32>(v2559.w);
									let v2561 = colliders_[v2524];
									let v2562 = ((v2470 >> 12u) * 3u);
									let v2563 = v2561.z + v2562;
									let v2564 = pool_[v2563 * 4u];
									let v2565 = bitcast<f32>(v2564);
									let v2566 = pool_[v2563 * 4u + 1u];
									let v2567 = bitcast<f32>(v2566);
									let v2568 = pool_[v2563 * 4u + 2u];
									let v2569 = bitcast<f32>(v2568);
									let v2570 = pool_[v2563 * 4u + 4u];
									let v2571 = bitcast<f32>(v2570);
									let v2572 = pool_[v2563 * 4u + 5u];
									let v2573 = bitcast<f32>(v2572);
									let v2574 = pool_[v2563 * 4u + 6u];
									let v2575 = bitcast<f32>(v2574);
									let v2576 = pool_[v2563 * 4u + 8u];
									let v2577 = bitcast<f32>(v2576);
									let v2578 = pool_[v2563 * 4u + 9u];
									let v2579 = bitcast<f32>(v2578);
									let v2580 = pool_[v2563 * 4u + 10u];
									let v2581 = bitcast<f32>(v2580);
									var v2582 = v2565;
									var v2583 = v2567;
									var v2584 = v2569;
									var v2585 = v2571;
									var v2586 = v2573;
									var v2587 = v2575;
									var v2588 = v2577;
									var v2589 = v2579;
									var v2590 = v2581;
									if (!(v2560 == 0f)) {
										let v2591 = colliders_[v2524 + 2u];
										let v2592 = v2591.x + v2562;
										let v2593 = pool_[v2592 * 4u];
										let v2594 = pool_[v2592 * 4u + 1u];
										let v2595 = pool_[v2592 * 4u + 2u];
										let v2596 = pool_[v2592 * 4u + 4u];
										let v2597 = pool_[v2592 * 4u + 5u];
										let v2598 = pool_[v2592 * 4u + 6u];
										let v2599 = pool_[v2592 * 4u + 8u];
										let v2600 = pool_[v2592 * 4u + 9u];
										let v2601 = pool_[v2592 * 4u + 10u];
										v2582 = (v2565 - (v2560 * bitcast<f32>(v2593)));
										v2583 = (v2567 - (v2560 * bitcast<f32>(v2594)));
										v2584 = (v2569 - (v2560 * bitcast<f32>(v2595)));
										v2585 = (v2571 - (v2560 * bitcast<f32>(v2596)));
										v2586 = (v2573 - (v2560 * bitcast<f32>(v2597)));
										v2587 = (v2575 - (v2560 * bitcast<f32>(v2598)));
										v2588 = (v2577 - (v2560 * bitcast<f32>(v2599)));
										v2589 = (v2579 - (v2560 * bitcast<f32>(v2600)));
										v2590 = (v2581 - (v2560 * bitcast<f32>(v2601)));
									}
									let v2602 = colliders_[v2524 + 7u];
									let v2603 = colliders_[v2524 + 8u];
									let v2604 = colliders_[v2524 + 9u];
									let v2605 = (((v2549 * bitcast<f32>(v2602.y)) + (v2553 * bitcast<f32>(v2603.x))) + (v2558 * bitcast<f32>(v2603.w)));
									let v2606 = (((v2549 * bitcast<f32>(v2602.z)) + (v2553 * bitcast<f32>(v2603.y))) + (v2558 * bitcast<f32>(v2604.x)));
									let v2607 = (((v2549 * bitcast<f32>(v2602.w)) + (v2553 * bitcast<f32>(v2603.z))) + (v2558 * bitcast<f32>(v2604.y)));
									let v2608 = (v2585 - v2582);
									let v2609 = (v2586 - v2583);
									let v2610 = (v2587 - v2584);
									let v2611 = (v2588 - v2582);
									let v2612 = (v2589 - v2583);
									let v2613 = (v2590 - v2584);
									let v2614 = ((v2609 * v2613) - (v2610 * v2612));
									let v2615 = ((v2610 * v2611) - (v2608 * v2613));
									let v2616 = ((v2608 * v2612) - (v2609 * v2611));
									let v2617 = (v2582 - v2605);
									let v2618 = (v2583 - v2606);
									let v2619 = (v2584 - v2607);
									let v2620 = (v2585 - v2605);
									let v2621 = (v2586 - v2606);
									let v2622 = (v2587 - v2607);
									let v2623 = (v2588 - v2605);
									let v2624 = (v2589 - v2606);
									let v2625 = (v2590 - v2607);
									let v2626 = max(((v2616 * ((v2620 * v2624) - (v2623 * v2621))) + ((v2614 * ((v2621 * v2625) - (v2624 * v2622))) + (v2615 * ((v2623 * v2622) - (v2620 * v2625))))), 1e-30f);
									let v2627 = max(((v2616 * ((v2623 * v2618) - (v2617 * v2624))) + ((v2614 * ((v2624 * v2619) - (v2618 * v2625))) + (v2615 * ((v2617 * v2625) - (v2623 * v2619))))), 1e-30f);
									let v2628 = max(((v2616 * ((v2617 * v2621) - (v2620 * v2618))) + ((v2614 * ((v2618 * v2622) - (v2621 * v2619))) + (v2615 * ((v2620 * v2619) - (v2617 * v2622))))), 1e-30f);
									let v2629 = (1f / (v2628 + (v2626 + v2627)));
									let v2630 = (v2626 * v2629);
									let v2631 = (v2627 * v2629);
									let v2632 = (v2628 * v2629);
									let v2633 = colliders_[v2524 + 2u];
									let v2634 = v2633.x + v2562;
									let v2635 = pool_[v2634 * 4u];
									let v2636 = pool_[v2634 * 4u + 1u];
									let v2637 = pool_[v2634 * 4u + 2u];
									let v2638 = pool_[v2634 * 4u + 4u];
									let v2639 = pool_[v2634 * 4u + 5u];
									let v2640 = pool_[v2634 * 4u + 6u];
									let v2641 = pool_[v2634 * 4u + 8u];
									let v2642 = pool_[v2634 * 4u + 9u];
									let v2643 = pool_[v2634 * 4u + 10u];
									let v2644 = ((bitcast<f32>(v2641) * v2632) + ((bitcast<f32>(v2635) * v2630) + (bitcast<f32>(v2638) * v2631)));
									let v2645 = ((bitcast<f32>(v2642) * v2632) + ((bitcast<f32>(v2636) * v2630) + (bitcast<f32>(v2639) * v2631)));
									let v2646 = ((bitcast<f32>(v2643) * v2632) + ((bitcast<f32>(v2637) * v2630) + (bitcast<f32>(v2640) * v2631)));
									let v2647 = colliders_[v2524 + 5u];
									let v2648 = colliders_[v2524 + 6u];
									let v2649 = (((bitcast<f32>(v2647.x) * v2644) + (bitcast<f32>(v2647.w) * v2645)) + (v2646 * bitcast<f32>(v2648.z)));
									let v2650 = (((bitcast<f32>(v2647.y) * v2644) + (bitcast<f32>(v2648.x) * v2645)) + (v2646 * bitcast<f32>(v2648.w)));
									let v2651 = (((bitcast<f32>(v2647.z) * v2644) + (bitcast<f32>(v2648.y) * v2645)) + (v2646 * bitcast<f32>(v2602.x)));
									v2541 = (((v2548 * v2649) + (v2552 * v2650)) + (v2557 * v2651));
									v2542 = (((v2546 * v2649) + (v2551 * v2650)) + (v2556 * v2651));
									v2543 = (((v2545 * v2649) + (v2550 * v2650)) + (v2555 * v2651));
								}
								let v2652 = (v2537 + v2543);
								let v2653 = (v2538 + v2542);
								let v2654 = (v2539 + v2541);
								let v2655 = (v820 - v2652);
								let v2656 = (v819 - v2653);
								let v2657 = (v818 - v2654);
								let v2658 = (((v2657 * ((v109 * (v821 - v159)) - v2654)) + ((v2655 * ((v109 * (v823 - v157)) - v2652)) + (v2656 * ((v109 * (v822 - v158)) - v2653)))) / ((((v2655 * v2655) + (v2656 * v2656)) + (v2657 * v2657)) + 1e-20f));
								let v2659 = (min(max(v2658, 0f), 1f) + (-1f));
								let v2660 = (v2655 * v2659);
								let v2661 = (v2656 * v2659);
								let v2662 = (v2657 * v2659);
								let v2663 = (v820 + v2660);
								let v2664 = (v819 + v2661);
								let v2665 = (v818 + v2662);
								let v2666 = (v166 * v2660);
								let v2667 = (v166 * v2661);
								let v2668 = (v166 * v2662);
								let v2669 = colliders_[v2524 + 24u];
								let v2670 = bitcast<f32>(v2669.z);
								if (!(v2670 == 0f)) {
									if (!(((v2668 * v2668) + ((v2666 * v2666) + (v2667 * v2667))) == 0f)) {
										let v2671 = (v823 - v2531);
										let v2672 = (v822 - v2532);
										let v2673 = (v821 - v2533);
										let v2674 = (1f / v2670);
										let v2675 = (v2674 * ((v2673 * v2667) - (v2672 * v2668)));
										let v2676 = (v2674 * ((v2671 * v2668) - (v2673 * v2666)));
										let v2677 = (v2674 * ((v2672 * v2666) - (v2671 * v2667)));
										let v2678 = v26 * 2u + v2523 * 31u;
										let v2679 = wide_from_float(min(max((v2666 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2680 = u32(atomicAdd(&impulse_sums_[v2678 * 2u], u32(v2679.x)));
										let v2681 = (u32((v2680 > (v2679.x ^ 4294967295u))) + vec2u(v2679.y >> 0u, 0u).x);
										if (v2681 != 0u) {
											atomicAdd(&impulse_sums_[v2678 * 2u + 1u], u32(v2681));
										}
										let v2682 = wide_from_float(min(max((v2667 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2683 = u32(atomicAdd(&impulse_sums_[v2678 * 2u + 2u], u32(v2682.x)));
										let v2684 = (u32((v2683 > (v2682.x ^ 4294967295u))) + vec2u(v2682.y >> 0u, 0u).x);
										if (v2684 != 0u) {
											atomicAdd(&impulse_sums_[v2678 * 2u + 3u], u32(v2684));
										}
										let v2685 = wide_from_float(min(max((v2668 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2686 = u32(atomicAdd(&impulse_sums_[v2678 * 2u + 4u], u32(v2685.x)));
										let v2687 = (u32((v2686 > (v2685.x ^ 4294967295u))) + vec2u(v2685.y >> 0u, 0u).x);
										if (v2687 != 0u) {
											atomicAdd(&impulse_sums_[v2678 * 2u + 5u], u32(v2687));
										}
										let v2688 = wide_from_float(min(max((v2675 * 16777216f), (-1e+15f)), 1e+15f));
										let v2689 = u32(atomicAdd(&impulse_sums_[v2678 * 2u + 6u], u32(v2688.x)));
										let v2690 = (u32((v2689 > (v2688.x ^ 4294967295u))) + vec2u(v2688.y >> 0u, 0u).x);
										if (v2690 != 0u) {
											atomicAdd(&impulse_sums_[v2678 * 2u + 7u], u32(v2690));
										}
										let v2691 = wide_from_float(min(max((v2676 * 16777216f), (-1e+15f)), 1e+15f));
										let v2692 = u32(atomicAdd(&impulse_sums_[v2678 * 2u + 8u], u32(v2691.x)));
										let v2693 = (u32((v2692 > (v2691.x ^ 4294967295u))) + vec2u(v2691.y >> 0u, 0u).x);
										if (v2693 != 0u) {
											atomicAdd(&impulse_sums_[v2678 * 2u + 9u], u32(v2693));
										}
										let v2694 = wide_from_float(min(max((v2677 * 16777216f), (-1e+15f)), 1e+15f));
										let v2695 = u32(atomicAdd(&impulse_sums_[v2678 * 2u + 10u], u32(v2694.x)));
										let v2696 = (u32((v2695 > (v2694.x ^ 4294967295u))) + vec2u(v2694.y >> 0u, 0u).x);
										if (v2696 != 0u) {
											atomicAdd(&impulse_sums_[v2678 * 2u + 11u], u32(v2696));
										}
									}
								}
								v2520 = v2665;
								v2521 = v2664;
								v2522 = v2663;
							}
							v2434 = v2520;
							v2435 = v2521;
							v2436 = v2522;
						}
						v2430 = v2436;
						v2431 = v2435;
						v2432 = v2434;
					}
					point_[v155] = vec4u(bitcast<u32>(v823), bitcast<u32>(v822), bitcast<u32>(v821), v156.w);
					motion_[v160] = vec4u(bitcast<u32>(v2430), bitcast<u32>(v2431), bitcast<u32>(v2432), v161.w);
					if v110 {
						let v2697 = state_[v7];
						if (v143 < v2697.x) {
							var v2698 = true;
							if (v161.w <= 3221225471u) {
								var v2699 = v138;
								var v2700 = v139;
								if v13 {
									v2699 = 3.2f;
									v2700 = (materials_[v165 + 4u].x == 0u);
								}
								let v2701 = (!v2700);
								let v2702 = point_[v155];
								let v2703 = bitcast<f32>(v2702.x);
								let v2704 = bitcast<f32>(v2702.y);
								let v2705 = bitcast<f32>(v2702.z);
								let v2706 = (v22 * v2699);
								let v2707 = (v2706 * v2706);
								let v2708 = max(max((v86 - v2703), ((v2703 - v89) + 0f)), 0f);
								let v2709 = max(max((v87 - v2704), ((v2704 - v90) + 0f)), 0f);
								let v2710 = max(max((v88 - v2705), ((v2705 - v91) + 0f)), 0f);
								let v2711 = (((v2708 * v2708) + (v2709 * v2709)) + (v2710 * v2710));
								let v2712 = (!(v2711 >= v2707));
								let v2713 = sqrt(v2711);
								var v2714 = 0u;
								var v2715 = 3e+38f;
								var v2716 = 0u;
								var v2717 = v2706;
								var v2718 = 0u;
								var v2719 = f32();
								var v2720 = u32();
								var v2721 = f32();
								var v2722 = f32();
								loop {
									let v2723 = v2714;
									let v2724 = v2715;
									let v2725 = v2716;
									let v2726 = v2717;
									let v2727 = v2718;
									var v2728 = v2724;
									var v2729 = v2725;
									var v2730 = v2726;
									var v2731 = 0u;
									var v2732 = 3e+38f;
									if v85 {
										var v2733 = v2713;
										var v2734 = 0u;
										var v2735 = v2726;
										var v2736 = v2725;
										var v2737 = v2724;
										if v2712 {
											let v2738 = collider_bvh_[v92];
											let v2739 = collider_bvh_[v92 + 1u];
											let v2740 = max(max((bitcast<f32>(v2738.x) - v2703), ((v2703 - bitcast<f32>(v2739.x)) + 0f)), 0f);
											let v2741 = max(max((bitcast<f32>(v2738.y) - v2704), ((v2704 - bitcast<f32>(v2739.y)) + 0f)), 0f);
											let v2742 = max(max((bitcast<f32>(v2738.z) - v2705), ((v2705 - bitcast<f32>(v2739.z)) + 0f)), 0f);
											let v2743 = (v2727 == 0u);
											var v2744 = v2724;
											var v2745 = v2725;
											var v2746 = v2726;
											var v2747 = 0u;
											var v2748 = (((v2740 * v2740) + (v2741 * v2741)) + (v2742 * v2742));
											var v2749 = (v2739.w | (v2738.w << 3u));
											var v2750 = 3e+38f;
											var v2751 = 0u;
											var v2752 = f32();
											var v2753 = u32();
											var v2754 = f32();
											var v2755 = u32();
											var v2756 = f32();
											loop {
												let v2757 = v2744;
												let v2758 = v2745;
												let v2759 = v2746;
												let v2760 = v2747;
												let v2761 = v2748;
												let v2762 = v2749;
												let v2763 = v2750;
												let v2764 = v2751;
												let v2765 = (v2761 < v2707);
												let v2766 = (v2762 & 7u);
												var v2767 = v2761;
												var v2768 = v2762;
												var v2769 = v2763;
												var v2770 = v2764;
												var v2771 = v2765;
												var v2772 = v2766;
												if (v2765 & (v2766 == 0u)) {
													var v2773 = v2764;
													var v2774 = v2763;
													var v2775 = v2762;
													var v2776 = f32();
													var v2777 = u32();
													var v2778 = bool();
													var v2779 = u32();
													var v2780 = u32();
													var v2781 = f32();
													loop {
														let v2782 = v2773;
														let v2783 = v2774;
														let v2784 = v2775;
														let v2785 = v92 + (v2784 >> 3u) * 2u;
														let v2786 = collider_bvh_[v2785];
														let v2787 = collider_bvh_[v2785 + 1u];
														let v2788 = (v2787.w | (v2786.w << 3u));
														let v2789 = max(max((bitcast<f32>(v2786.x) - v2703), ((v2703 - bitcast<f32>(v2787.x)) + 0f)), 0f);
														let v2790 = max(max((bitcast<f32>(v2786.y) - v2704), ((v2704 - bitcast<f32>(v2787.y)) + 0f)), 0f);
														let v2791 = max(max((bitcast<f32>(v2786.z) - v2705), ((v2705 - bitcast<f32>(v2787.z)) + 0f)), 0f);
														let v2792 = (((v2789 * v2789) + (v2790 * v2790)) + (v2791 * v2791));
														let v2793 = collider_bvh_[v2785 + 2u];
														let v2794 = collider_bvh_[v2785 + 3u];
														let v2795 = (v2794.w | (v2793.w << 3u));
														let v2796 = max(max((bitcast<f32>(v2793.x) - v2703), ((v2703 - bitcast<f32>(v2794.x)) + 0f)), 0f);
														let v2797 = max(max((bitcast<f32>(v2793.y) - v2704), ((v2704 - bitcast<f32>(v2794.y)) + 0f)), 0f);
														let v2798 = max(max((bitcast<f32>(v2793.z) - v2705), ((v2705 - bitcast<f32>(v2794.z)) + 0f)), 0f);
														let v2799 = (((v2796 * v2796) + (v2797 * v2797)) + (v2798 * v2798));
														let v2800 = (v2792 <= v2799);
														let v2801 = select(v2792, v2799, v2800);
														let v2802 = select(v2795, v2788, v2800);
														let v2803 = select(v2799, v2792, v2800);
														var v2804 = f32();
														var v2805 = true;
														if (!(v2801 < v2707)) {
															v2804 = min(v2801, v2783);
															v2805 = false;
														}
														var v2806 = v2804;
														var v2807 = v2782;
														if v2805 {
															stack[v2782 * 2u] = select(v2788, v2795, v2800);
															stack[v2782 * 2u + 1u] = bitcast<u32>(v2801);
															v2806 = v2783;
															v2807 = (v2782 + 1u);
														}
														let v2808 = (v2803 < v2707);
														let v2809 = (v2802 & 7u);
														if (!(v2808 & (v2809 == 0u))) {
															v2776 = v2806;
															v2777 = v2807;
															v2778 = v2808;
															v2779 = v2809;
															v2780 = v2802;
															v2781 = v2803;
															break;
														}
														else {
															v2773 = v2807;
															v2774 = v2806;
															v2775 = v2802;
															continue;
														}
													}
													v2767 = v2781;
													v2768 = v2780;
													v2769 = v2776;
													v2770 = v2777;
													v2771 = v2778;
													v2772 = v2779;
												}
												var v2810 = f32();
												var v2811 = true;
												if (!v2771) {
													v2810 = min(v2767, v2769);
													v2811 = false;
												}
												var v2812 = v2757;
												var v2813 = v2758;
												var v2814 = v2759;
												var v2815 = v2760;
												var v2816 = v2810;
												if v2811 {
													var v2817 = v2760;
													var v2818 = v2759;
													var v2819 = v2758;
													var v2820 = v2757;
													if (v2772 != 0u) {
														let v2821 = (v2768 >> 3u);
														var v2822 = 0u;
														var v2823 = v2760;
														var v2824 = v2759;
														var v2825 = v2758;
														var v2826 = v2757;
														var v2827 = f32();
														var v2828 = u32();
														var v2829 = f32();
														var v2830 = u32();
														loop {
															let v2831 = v2822;
															let v2832 = v2823;
															let v2833 = v2824;
															let v2834 = v2825;
															let v2835 = v2826;
															let v2836 = (v2831 + v2821);
															let v2837 = v21 + v2836 * 27u;
															let v2838 = colliders_[v2837 + 4u];
															var v2839 = f32();
															var v2840 = u32();
															var v2841 = f32();
															var v2842 = true;
															if (v2838.x != 5u) {
																var v2843 = v2833;
																var v2844 = v2834;
																var v2845 = v2835;
																if v2743 {
																	let v2846 = colliders_[v2837 + 21u];
																	let v2847 = colliders_[v2837 + 22u];
																	let v2848 = (v2703 - bitcast<f32>(v2846.w));
																	let v2849 = (v2704 - bitcast<f32>(v2847.x));
																	let v2850 = (v2705 - bitcast<f32>(v2847.y));
																	let v2851 = colliders_[v2837 + 19u];
																	let v2852 = bitcast<f32>(v2851.z);
																	let v2853 = bitcast<f32>(v2851.w);
																	let v2854 = colliders_[v2837 + 20u];
																	let v2855 = bitcast<f32>(v2854.x);
																	let v2856 = (((v2848 * v2852) + (v2849 * v2853)) + (v2850 * v2855));
																	let v2857 = bitcast<f32>(v2854.y);
																	let v2858 = bitcast<f32>(v2854.z);
																	let v2859 = bitcast<f32>(v2854.w);
																	let v2860 = (((v2848 * v2857) + (v2849 * v2858)) + (v2850 * v2859));
																	let v2861 = bitcast<f32>(v2846.x);
																	let v2862 = bitcast<f32>(v2846.y);
																	let v2863 = bitcast<f32>(v2846.z);
																	let v2864 = (((v2848 * v2861) + (v2849 * v2862)) + (v2850 * v2863));
																	let v2865 = colliders_[v2837 + 4u];
																	let v2866 = bitcast<f32>(v2865.y);
																	let v2867 = bitcast<f32>(v2865.z);
																	let v2868 = bitcast<f32>(v2865.w);
																	var v2869 = f32();
																	var v2870 = f32();
																	var v2871 = f32();
																	var v2872 = f32();
																	var v2873 = false;
																	var v2874 = true;
																	if (i32(v2838.x) >= i32(2u)) {
																		var v2875 = f32();
																		var v2876 = f32();
																		var v2877 = f32();
																		var v2878 = f32();
																		var v2879 = false;
																		var v2880 = true;
																		if (i32(v2838.x) >= i32(3u)) {
																			var v2881 = f32();
																			var v2882 = f32();
																			var v2883 = f32();
																			var v2884 = f32();
																			var v2885 = true;
																			if (v2838.x == 3u) {
																				let v2886 = (v2860 - min(max(v2860, (v2866 - v2867)), (v2867 - v2866)));
																				let v2887 = sqrt(((v2864 * v2864) + ((v2856 * v2856) + (v2886 * v2886))));
																				let v2888 = (v2887 > 1e-12f);
																				let v2889 = (1f / v2887);
																				v2881 = select(0f, (v2864 * v2889), v2888);
																				v2882 = select(1f, (v2886 * v2889), v2888);
																				v2883 = select(0f, (v2856 * v2889), v2888);
																				v2884 = (v2887 - v2866);
																				v2885 = false;
																			}
																			v2875 = v2881;
																			v2876 = v2882;
																			v2877 = v2883;
																			v2878 = v2884;
																			v2879 = v2885;
																			v2880 = false;
																		}
																		var v2890 = v2875;
																		var v2891 = v2876;
																		var v2892 = v2877;
																		var v2893 = v2878;
																		if v2880 {
																			let v2894 = sqrt(((v2856 * v2856) + (v2864 * v2864)));
																			var v2895 = 1f;
																			var v2896 = 0f;
																			if (v2894 > 1e-12f) {
																				v2895 = (v2856 / v2894);
																				v2896 = (v2864 / v2894);
																			}
																			let v2897 = select(1f, (-1f), (v2860 < 0f));
																			let v2898 = (abs(v2894) - v2866);
																			let v2899 = (abs(v2860) - v2867);
																			let v2900 = max(v2898, 0f);
																			let v2901 = max(v2899, 0f);
																			let v2902 = sqrt(((v2901 * v2901) + (v2900 * v2900)));
																			var v2903 = f32();
																			var v2904 = f32();
																			var v2905 = f32();
																			var v2906 = true;
																			if (!(v2902 > 1e-12f)) {
																				var v2907 = v2897;
																				var v2908 = 0f;
																				var v2909 = v2899;
																				if ((!(v2899 >= (-1e+30f))) | (!(v2899 >= v2898))) {
																					let v2910 = (!(v2898 >= (-1e+30f)));
																					v2907 = 0f;
																					v2908 = select(1f, 0f, v2910);
																					v2909 = select(v2898, (-1e+30f), v2910);
																				}
																				v2903 = v2907;
																				v2904 = v2908;
																				v2905 = v2909;
																				v2906 = false;
																			}
																			var v2911 = v2905;
																			var v2912 = v2904;
																			var v2913 = v2903;
																			if v2906 {
																				let v2914 = (1f / v2902);
																				v2911 = v2902;
																				v2912 = (v2900 * v2914);
																				v2913 = ((v2897 * v2901) * v2914);
																			}
																			v2890 = ((v2896 * v2912) + 0f);
																			v2891 = ((v2912 * 0f) + v2913);
																			v2892 = ((v2895 * v2912) + 0f);
																			v2893 = v2911;
																		}
																		v2869 = v2890;
																		v2870 = v2891;
																		v2871 = v2892;
																		v2872 = v2893;
																		v2873 = v2879;
																		v2874 = false;
																	}
																	var v2915 = v2869;
																	var v2916 = v2870;
																	var v2917 = v2871;
																	var v2918 = v2872;
																	var v2919 = false;
																	var v2920 = v2873;
																	if v2874 {
																		var v2921 = f32();
																		var v2922 = f32();
																		var v2923 = f32();
																		var v2924 = f32();
																		var v2925 = true;
																		if (i32(v2838.x) >= i32(1u)) {
																			let v2926 = select(1f, (-1f), (v2856 < 0f));
																			let v2927 = select(1f, (-1f), (v2860 < 0f));
																			let v2928 = select(1f, (-1f), (v2864 < 0f));
																			let v2929 = (abs(v2856) - v2866);
																			let v2930 = (abs(v2860) - v2867);
																			let v2931 = (abs(v2864) - v2868);
																			let v2932 = max(v2929, 0f);
																			let v2933 = max(v2930, 0f);
																			let v2934 = max(v2931, 0f);
																			let v2935 = sqrt((((v2932 * v2932) + (v2933 * v2933)) + (v2934 * v2934)));
																			var v2936 = f32();
																			var v2937 = f32();
																			var v2938 = f32();
																			var v2939 = f32();
																			var v2940 = true;
																			if (!(v2935 > 1e-12f)) {
																				var v2941 = 0f;
																				var v2942 = v2927;
																				var v2943 = 0f;
																				var v2944 = v2930;
																				if select((!(v2930 >= v2931)), true, (!(v2930 >= v2929))) {
																					let v2945 = (!(v2929 >= v2931));
																					v2941 = select(0f, v2928, v2945);
																					v2942 = 0f;
																					v2943 = select(v2926, 0f, v2945);
																					v2944 = select(v2929, v2931, v2945);
																				}
																				v2936 = v2941;
																				v2937 = v2942;
																				v2938 = v2943;
																				v2939 = v2944;
																				v2940 = false;
																			}
																			var v2946 = v2936;
																			var v2947 = v2937;
																			var v2948 = v2938;
																			var v2949 = v2939;
																			if v2940 {
																				let v2950 = (1f / v2935);
																				v2946 = ((v2928 * v2934) * v2950);
																				v2947 = ((v2927 * v2933) * v2950);
																				v2948 = ((v2926 * v2932) * v2950);
																				v2949 = v2935;
																			}
																			v2921 = v2946;
																			v2922 = v2947;
																			v2923 = v2948;
																			v2924 = v2949;
																			v2925 = false;
																		}
																		var v2951 = false;
																		var v2952 = v2873;
																		if v2925 {
																			v2951 = true;
																			v2952 = (v2838.x != 0u);
																		}
																		v2915 = v2921;
																		v2916 = v2922;
																		v2917 = v2923;
																		v2918 = v2924;
																		v2919 = v2951;
																		v2920 = v2952;
																	}
																	var v2953 = v2915;
																	var v2954 = v2916;
																	var v2955 = v2917;
																	var v2956 = v2918;
																	var v2957 = v2919;
																	if v2920 {
																		v2953 = v2868;
																		v2954 = v2867;
																		v2955 = v2866;
																		v2956 = (((v2856 * v2866) + (v2860 * v2867)) + (v2864 * v2868));
																		v2957 = false;
																	}
																	var v2958 = v2956;
																	var v2959 = v2955;
																	var v2960 = v2954;
																	var v2961 = v2953;
																	if v2957 {
																		let v2962 = sqrt((((v2856 * v2856) + (v2860 * v2860)) + (v2864 * v2864)));
																		let v2963 = (v2962 > 1e-12f);
																		let v2964 = (1f / v2962);
																		v2958 = (v2962 - v2866);
																		v2959 = select(0f, (v2856 * v2964), v2963);
																		v2960 = select(1f, (v2860 * v2964), v2963);
																		v2961 = select(0f, (v2864 * v2964), v2963);
																	}
																	var v2965 = v2834;
																	if (v2958 < v2706) {
																		var v2966 = 0f;
																		var v2967 = 0f;
																		var v2968 = 0f;
																		if v2700 {
																			let v2969 = inverseSqrt(max(v2958, 1e-09f));
																			let v2970 = inverseSqrt(max((v2866 + v2958), 1e-09f));
																			var v2971 = false;
																			var v2972 = true;
																			if (i32(v2838.x) >= i32(4u)) {
																				v2971 = (v2838.x != 4u);
																				v2972 = false;
																			}
																			var v2973 = false;
																			var v2974 = v2971;
																			if v2972 {
																				v2973 = true;
																				v2974 = (v2838.x != 1u);
																			}
																			var v2975 = 0f;
																			var v2976 = 0f;
																			var v2977 = 0f;
																			var v2978 = v2973;
																			if v2974 {
																				let v2979 = (v2960 * 0f);
																				let v2980 = (v2979 - v2961);
																				let v2981 = ((v2961 * 0f) - (v2959 * 0f));
																				let v2982 = (v2959 - v2979);
																				let v2983 = inverseSqrt((((v2982 * v2982) + ((v2980 * v2980) + (v2981 * v2981))) + 1e-30f));
																				let v2984 = (v2980 * v2983);
																				let v2985 = (v2981 * v2983);
																				let v2986 = (v2982 * v2983);
																				var v2987 = f32();
																				var v2988 = f32();
																				var v2989 = f32();
																				var v2990 = true;
																				if (!((v2838.x != 0u) & (v2960 == 0f))) {
																					var v2991 = f32();
																					var v2992 = f32();
																					var v2993 = f32();
																					var v2994 = true;
																					if (v2838.x != 2u) {
																						v2991 = (v2961 * v2970);
																						v2992 = (v2960 * v2970);
																						v2993 = (v2959 * v2970);
																						v2994 = false;
																					}
																					var v2995 = v2991;
																					var v2996 = v2992;
																					var v2997 = v2993;
																					if v2994 {
																						v2995 = (v2969 * ((v2959 * v2985) - (v2960 * v2984)));
																						v2996 = (v2969 * ((v2961 * v2984) - (v2959 * v2986)));
																						v2997 = (v2969 * ((v2960 * v2986) - (v2961 * v2985)));
																					}
																					v2987 = v2995;
																					v2988 = v2996;
																					v2989 = v2997;
																					v2990 = false;
																				}
																				var v2998 = v2987;
																				var v2999 = v2988;
																				var v3000 = v2989;
																				if v2990 {
																					v2998 = (v2970 * v2986);
																					v2999 = (v2970 * v2985);
																					v3000 = (v2970 * v2984);
																				}
																				v2975 = v2998;
																				v2976 = v2999;
																				v2977 = v3000;
																				v2978 = false;
																			}
																			var v3001 = v2975;
																			var v3002 = v2976;
																			var v3003 = v2977;
																			if v2978 {
																				let v3004 = select(0f, 1f, (v2959 == 0f));
																				let v3005 = select(0f, 1f, (v2960 == 0f));
																				let v3006 = select(0f, 1f, (v2961 == 0f));
																				let v3007 = ((v3004 + v3005) + v3006);
																				var v3008 = f32();
																				var v3009 = f32();
																				var v3010 = f32();
																				var v3011 = true;
																				if (!(v3007 == 0f)) {
																					var v3012 = 0f;
																					var v3013 = 0f;
																					var v3014 = 0f;
																					if (v3007 == 1f) {
																						v3012 = (((v2959 * v3005) - (v2960 * v3004)) * v2969);
																						v3013 = (((v2961 * v3004) - (v2959 * v3006)) * v2969);
																						v3014 = (((v2960 * v3006) - (v2961 * v3005)) * v2969);
																					}
																					v3008 = v3012;
																					v3009 = v3013;
																					v3010 = v3014;
																					v3011 = false;
																				}
																				var v3015 = v3008;
																				var v3016 = v3009;
																				var v3017 = v3010;
																				if v3011 {
																					v3015 = (v2961 * v2969);
																					v3016 = (v2960 * v2969);
																					v3017 = (v2959 * v2969);
																				}
																				v3001 = v3015;
																				v3002 = v3016;
																				v3003 = v3017;
																			}
																			v2966 = v3001;
																			v2967 = v3002;
																			v2968 = v3003;
																		}
																		var v3018 = v2958;
																		var v3019 = true;
																		if v2700 {
																			let v3020 = colliders_[v2837 + 25u];
																			var v3021 = f32();
																			var v3022 = false;
																			if (!(bitcast<f32>(v3020.y) > 0f)) {
																				let v3023 = colliders_[v2837 + 26u];
																				let v3024 = (v111 * bitcast<f32>(v3023.y));
																				let v3025 = (v111 * bitcast<f32>(v3023.z));
																				let v3026 = (v111 * bitcast<f32>(v3023.w));
																				v3021 = (v2958 + (v28 * min(((((v3026 + (v3024 + v3025)) * 0.7853982f) / (((v3024 * v3026) + ((v3024 * v3025) + (v3025 * v3026))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3022 = true;
																			}
																			v3018 = v3021;
																			v3019 = v3022;
																		}
																		var v3027 = v2834;
																		if v3019 {
																			let v3028 = (((v2852 * v2959) + (v2857 * v2960)) + (v2861 * v2961));
																			let v3029 = (((v2853 * v2959) + (v2858 * v2960)) + (v2862 * v2961));
																			let v3030 = (((v2855 * v2959) + (v2859 * v2960)) + (v2863 * v2961));
																			let v3031 = (((v2852 * v2968) + (v2857 * v2967)) + (v2861 * v2966));
																			let v3032 = (((v2853 * v2968) + (v2858 * v2967)) + (v2862 * v2966));
																			let v3033 = (((v2855 * v2968) + (v2859 * v2967)) + (v2863 * v2966));
																			var v3034 = 0u;
																			var v3035 = true;
																			if (v2834 != 0u) {
																				let v3036 = (v3028 * v3018);
																				let v3037 = (v3029 * v3018);
																				let v3038 = (v3030 * v3018);
																				let v3039 = (!(v2700 & (((v3033 * v3033) + ((v3031 * v3031) + (v3032 * v3032))) == 0f)));
																				var v3040 = 0u;
																				var v3041 = bool();
																				var v3042 = u32();
																				loop {
																					let v3043 = v3040;
																					let v3044 = v3043 * 2u;
																					let v3045 = stack[v3044 * 4u + 67u];
																					let v3046 = bitcast<f32>(v3045);
																					var v3047 = u32();
																					var v3048 = true;
																					var v3049 = v3043;
																					var v3050 = true;
																					if (v3046 <= v3018) {
																						let v3051 = stack[v3044 * 4u + 64u];
																						let v3052 = bitcast<f32>(v3051);
																						let v3053 = stack[v3044 * 4u + 65u];
																						let v3054 = bitcast<f32>(v3053);
																						let v3055 = stack[v3044 * 4u + 66u];
																						let v3056 = bitcast<f32>(v3055);
																						let v3057 = (((v3028 * v3052) + (v3029 * v3054)) + (v3030 * v3056));
																						var v3058 = bool();
																						var v3059 = false;
																						var v3060 = true;
																						if v3039 {
																							var v3061 = bool();
																							var v3062 = false;
																							if (!(v2700 & (v3057 > 0.48f))) {
																								v3061 = ((v3046 - ((v3038 * v3056) + ((v3036 * v3052) + (v3037 * v3054)))) <= (abs(v3046) * 0.3f));
																								v3062 = true;
																							}
																							v3058 = v3061;
																							v3059 = v3062;
																							v3060 = false;
																						}
																						var v3063 = v3058;
																						var v3064 = v3059;
																						if v3060 {
																							v3063 = (v3057 > 0.95f);
																							v3064 = true;
																						}
																						var v3065 = u32();
																						var v3066 = v3060;
																						var v3067 = true;
																						if v3064 {
																							var v3068 = u32();
																							var v3069 = false;
																							var v3070 = true;
																							if (!v3063) {
																								let v3071 = (v3043 + 1u);
																								v3068 = v3071;
																								v3069 = true;
																								v3070 = (v3071 == v2834);
																							}
																							v3065 = v3068;
																							v3066 = v3069;
																							v3067 = v3070;
																						}
																						v3047 = v3065;
																						v3048 = v3066;
																						v3049 = v2834;
																						v3050 = v3067;
																					}
																					if v3050 {
																						v3041 = v3048;
																						v3042 = v3049;
																						break;
																					}
																					else {
																						v3040 = v3047;
																						continue;
																					}
																				}
																				v3034 = v3042;
																				v3035 = v3041;
																			}
																			var v3072 = v2834;
																			if v3035 {
																				var v3073 = v3034;
																				var v3074 = v2836;
																				var v3075 = v3033;
																				var v3076 = v3032;
																				var v3077 = v3031;
																				var v3078 = v3018;
																				var v3079 = v3030;
																				var v3080 = v3029;
																				var v3081 = v3028;
																				if (v3034 < v2834) {
																					let v3082 = (abs(v3018) * 0.3f);
																					var v3083 = v3034;
																					var v3084 = v3034;
																					var v3085 = v2836;
																					var v3086 = v3033;
																					var v3087 = v3032;
																					var v3088 = v3031;
																					var v3089 = v3018;
																					var v3090 = v3030;
																					var v3091 = v3029;
																					var v3092 = v3028;
																					var v3093 = f32();
																					var v3094 = f32();
																					var v3095 = f32();
																					var v3096 = f32();
																					var v3097 = f32();
																					var v3098 = f32();
																					var v3099 = f32();
																					var v3100 = u32();
																					var v3101 = u32();
																					loop {
																						let v3102 = v3083;
																						let v3103 = v3084;
																						let v3104 = v3085;
																						let v3105 = v3086;
																						let v3106 = v3087;
																						let v3107 = v3088;
																						let v3108 = v3089;
																						let v3109 = v3090;
																						let v3110 = v3091;
																						let v3111 = v3092;
																						let v3112 = v3102 * 2u;
																						let v3113 = stack[v3112 * 4u + 64u];
																						let v3114 = bitcast<f32>(v3113);
																						let v3115 = stack[v3112 * 4u + 65u];
																						let v3116 = bitcast<f32>(v3115);
																						let v3117 = stack[v3112 * 4u + 66u];
																						let v3118 = bitcast<f32>(v3117);
																						let v3119 = stack[v3112 * 4u + 67u];
																						let v3120 = bitcast<f32>(v3119);
																						let v3121 = stack[v3112 * 4u + 68u];
																						let v3122 = bitcast<f32>(v3121);
																						let v3123 = stack[v3112 * 4u + 69u];
																						let v3124 = bitcast<f32>(v3123);
																						let v3125 = stack[v3112 * 4u + 70u];
																						let v3126 = bitcast<f32>(v3125);
																						let v3127 = stack[v3112 * 4u + 71u];
																						let v3128 = (((v3028 * v3114) + (v3029 * v3116)) + (v3030 * v3118));
																						var v3129 = false;
																						var v3130 = v2701;
																						if v2700 {
																							v3129 = true;
																							v3130 = (!((((v3122 * v3122) + (v3124 * v3124)) + (v3126 * v3126)) == 0f));
																						}
																						var v3131 = bool();
																						var v3132 = false;
																						var v3133 = v3129;
																						if v3130 {
																							var v3134 = bool();
																							var v3135 = false;
																							if (!(v2700 & (v3128 > 0.48f))) {
																								v3134 = ((v3018 - ((v3030 * (v3118 * v3120)) + ((v3028 * (v3114 * v3120)) + (v3029 * (v3116 * v3120))))) <= v3082);
																								v3135 = true;
																							}
																							v3131 = v3134;
																							v3132 = v3135;
																							v3133 = false;
																						}
																						var v3136 = v3131;
																						var v3137 = v3132;
																						if v3133 {
																							v3136 = (v3128 > 0.95f);
																							v3137 = true;
																						}
																						var v3138 = v3111;
																						var v3139 = v3110;
																						var v3140 = v3109;
																						var v3141 = v3108;
																						var v3142 = v3107;
																						var v3143 = v3106;
																						var v3144 = v3105;
																						var v3145 = v3104;
																						var v3146 = v3103;
																						if v3137 {
																							var v3147 = v3103;
																							var v3148 = v3104;
																							var v3149 = v3105;
																							var v3150 = v3106;
																							var v3151 = v3107;
																							var v3152 = v3108;
																							var v3153 = v3109;
																							var v3154 = v3110;
																							var v3155 = v3111;
																							if (!v3136) {
																								let v3156 = v3103 * 2u;
																								stack[v3156 * 4u + 64u] = bitcast<u32>(v3111);
																								stack[v3156 * 4u + 65u] = bitcast<u32>(v3110);
																								stack[v3156 * 4u + 66u] = bitcast<u32>(v3109);
																								stack[v3156 * 4u + 67u] = bitcast<u32>(v3108);
																								stack[v3156 * 4u + 68u] = bitcast<u32>(v3107);
																								stack[v3156 * 4u + 69u] = bitcast<u32>(v3106);
																								stack[v3156 * 4u + 70u] = bitcast<u32>(v3105);
																								stack[v3156 * 4u + 71u] = v3104;
																								v3147 = (v3103 + 1u);
																								v3148 = v3127;
																								v3149 = v3126;
																								v3150 = v3124;
																								v3151 = v3122;
																								v3152 = v3120;
																								v3153 = v3118;
																								v3154 = v3116;
																								v3155 = v3114;
																							}
																							v3138 = v3155;
																							v3139 = v3154;
																							v3140 = v3153;
																							v3141 = v3152;
																							v3142 = v3151;
																							v3143 = v3150;
																							v3144 = v3149;
																							v3145 = v3148;
																							v3146 = v3147;
																						}
																						let v3157 = (v3102 + 1u);
																						if (v3157 == v2834) {
																							v3093 = v3138;
																							v3094 = v3139;
																							v3095 = v3140;
																							v3096 = v3141;
																							v3097 = v3142;
																							v3098 = v3143;
																							v3099 = v3144;
																							v3100 = v3145;
																							v3101 = v3146;
																							break;
																						}
																						else {
																							v3083 = v3157;
																							v3084 = v3146;
																							v3085 = v3145;
																							v3086 = v3144;
																							v3087 = v3143;
																							v3088 = v3142;
																							v3089 = v3141;
																							v3090 = v3140;
																							v3091 = v3139;
																							v3092 = v3138;
																							continue;
																						}
																					}
																					v3073 = v3101;
																					v3074 = v3100;
																					v3075 = v3099;
																					v3076 = v3098;
																					v3077 = v3097;
																					v3078 = v3096;
																					v3079 = v3095;
																					v3080 = v3094;
																					v3081 = v3093;
																				}
																				var v3158 = v3073;
																				if (v3073 < 4u) {
																					let v3159 = v3073 * 2u;
																					stack[v3159 * 4u + 64u] = bitcast<u32>(v3081);
																					stack[v3159 * 4u + 65u] = bitcast<u32>(v3080);
																					stack[v3159 * 4u + 66u] = bitcast<u32>(v3079);
																					stack[v3159 * 4u + 67u] = bitcast<u32>(v3078);
																					stack[v3159 * 4u + 68u] = bitcast<u32>(v3077);
																					stack[v3159 * 4u + 69u] = bitcast<u32>(v3076);
																					stack[v3159 * 4u + 70u] = bitcast<u32>(v3075);
																					stack[v3159 * 4u + 71u] = v3074;
																					v3158 = (v3073 + 1u);
																				}
																				v3072 = v3158;
																			}
																			v3027 = v3072;
																		}
																		v2965 = v3027;
																	}
																	let v3160 = colliders_[v2837 + 22u];
																	let v3161 = colliders_[v2837 + 23u];
																	let v3162 = bitcast<f32>(v3161.y);
																	let v3163 = bitcast<f32>(v3161.z);
																	let v3164 = bitcast<f32>(v3161.w);
																	let v3165 = colliders_[v2837 + 21u];
																	let v3166 = (v2703 - bitcast<f32>(v3165.w));
																	let v3167 = (v2704 - bitcast<f32>(v3160.x));
																	let v3168 = (v2705 - bitcast<f32>(v3160.y));
																	let v3169 = (bitcast<f32>(v3160.z) + ((v3163 * v3168) - (v3164 * v3167)));
																	let v3170 = (bitcast<f32>(v3160.w) + ((v3164 * v3166) - (v3162 * v3168)));
																	let v3171 = (bitcast<f32>(v3161.x) + ((v3162 * v3167) - (v3163 * v3166)));
																	let v3172 = colliders_[v2837 + 2u];
																	let v3173 = (bitcast<f32>(v3172.z) + (sqrt(((v3171 * v3171) + ((v3169 * v3169) + (v3170 * v3170)))) * 2f));
																	let v3174 = colliders_[v2837 + 24u];
																	let v3175 = (v2958 - (v27 * v3173));
																	v2843 = min(v2833, v3175);
																	v2844 = v2965;
																	v2845 = min(v2835, (v3175 - select(3e+38f, (v112 * v3173), (v3174.w == 4294967295u))));
																}
																v2839 = v2843;
																v2840 = v2844;
																v2841 = v2845;
																v2842 = false;
															}
															var v3176 = v2841;
															var v3177 = v2840;
															var v3178 = v2839;
															var v3179 = v2832;
															if v2842 {
																let v3180 = (v2832 + 1u);
																let v3181 = (v2832 - v2727);
																if (v3181 < 8u) {
																	local0[v3181] = v2836;
																}
																v3176 = v2835;
																v3177 = v2834;
																v3178 = v2833;
																v3179 = v3180;
															}
															let v3182 = (v2831 + 1u);
															if (v3182 == v2772) {
																v2827 = v3176;
																v2828 = v3177;
																v2829 = v3178;
																v2830 = v3179;
																break;
															}
															else {
																v2822 = v3182;
																v2823 = v3179;
																v2824 = v3178;
																v2825 = v3177;
																v2826 = v3176;
																continue;
															}
														}
														v2817 = v2830;
														v2818 = v2829;
														v2819 = v2828;
														v2820 = v2827;
													}
													v2812 = v2820;
													v2813 = v2819;
													v2814 = v2818;
													v2815 = v2817;
													v2816 = v2769;
												}
												var v3183 = u32();
												var v3184 = u32();
												var v3185 = f32();
												var v3186 = true;
												if (v2770 != 0u) {
													let v3187 = (v2770 + 4294967295u);
													let v3188 = stack[v3187 * 2u];
													let v3189 = stack[v3187 * 2u + 1u];
													v3183 = v3187;
													v3184 = v3188;
													v3185 = bitcast<f32>(v3189);
													v3186 = false;
												}
												if v3186 {
													v2752 = v2812;
													v2753 = v2813;
													v2754 = v2814;
													v2755 = v2815;
													v2756 = v2816;
													break;
												}
												else {
													v2744 = v2812;
													v2745 = v2813;
													v2746 = v2814;
													v2747 = v2815;
													v2748 = v3185;
													v2749 = v3184;
													v2750 = v2816;
													v2751 = v3183;
													continue;
												}
											}
											v2733 = sqrt(v2756);
											v2734 = v2755;
											v2735 = v2754;
											v2736 = v2753;
											v2737 = v2752;
										}
										v2728 = v2737;
										v2729 = v2736;
										v2730 = v2735;
										v2731 = v2734;
										v2732 = v2733;
									}
									var v3190 = v2730;
									var v3191 = v2729;
									var v3192 = v2728;
									if (v2731 != v2727) {
										let v3193 = min(max((v2731 + v2723), 1u), 8u);
										var v3194 = 0u;
										var v3195 = v2730;
										var v3196 = v2729;
										var v3197 = v2728;
										var v3198 = f32();
										var v3199 = f32();
										var v3200 = u32();
										loop {
											let v3201 = v3194;
											let v3202 = v3195;
											let v3203 = v3196;
											let v3204 = v3197;
											let v3205 = local0[v3201];
											let v3206 = v21 + v3205 * 27u;
											let v3207 = colliders_[v3206 + 21u];
											let v3208 = colliders_[v3206 + 22u];
											let v3209 = colliders_[v3206 + 19u];
											let v3210 = bitcast<f32>(v3209.z);
											let v3211 = bitcast<f32>(v3209.w);
											let v3212 = colliders_[v3206 + 20u];
											let v3213 = bitcast<f32>(v3212.x);
											let v3214 = bitcast<f32>(v3212.y);
											let v3215 = bitcast<f32>(v3212.z);
											let v3216 = bitcast<f32>(v3212.w);
											let v3217 = bitcast<f32>(v3207.x);
											let v3218 = bitcast<f32>(v3207.y);
											let v3219 = bitcast<f32>(v3207.z);
											let v3220 = colliders_[v3206 + 5u];
											let v3221 = bitcast<f32>(v3220.x);
											let v3222 = bitcast<f32>(v3220.y);
											let v3223 = bitcast<f32>(v3220.z);
											let v3224 = bitcast<f32>(v3220.w);
											let v3225 = colliders_[v3206 + 6u];
											let v3226 = bitcast<f32>(v3225.x);
											let v3227 = bitcast<f32>(v3225.y);
											let v3228 = bitcast<f32>(v3225.z);
											let v3229 = bitcast<f32>(v3225.w);
											let v3230 = colliders_[v3206 + 7u];
											let v3231 = bitcast<f32>(v3230.x);
											let v3232 = colliders_[v3206 + 2u];
											let v3233 = bitcast<f32>(v3230.y);
											let v3234 = bitcast<f32>(v3230.z);
											let v3235 = bitcast<f32>(v3230.w);
											let v3236 = colliders_[v3206 + 8u];
											let v3237 = bitcast<f32>(v3236.x);
											let v3238 = bitcast<f32>(v3236.y);
											let v3239 = bitcast<f32>(v3236.z);
											let v3240 = bitcast<f32>(v3236.w);
											let v3241 = colliders_[v3206 + 9u];
											let v3242 = bitcast<f32>(v3241.x);
											let v3243 = bitcast<f32>(v3241.y);
											let v3244 = bitcast<f32>(v3241.z);
											let v3245 = bitcast<f32>(v3241.w);
											let v3246 = colliders_[v3206 + 10u];
											let v3247 = bitcast<f32>(v3246.x);
											let v3248 = (v2703 - bitcast<f32>(v3207.w));
											let v3249 = (v2704 - bitcast<f32>(v3208.x));
											let v3250 = (v2705 - bitcast<f32>(v3208.y));
											let v3251 = (((v3248 * v3210) + (v3249 * v3211)) + (v3250 * v3213));
											let v3252 = (((v3248 * v3214) + (v3249 * v3215)) + (v3250 * v3216));
											let v3253 = (((v3248 * v3217) + (v3249 * v3218)) + (v3250 * v3219));
											let v3254 = select(0f, (bitcast<f32>(v3232.w) + 0f), (bitcast<f32>(v3232.z) > 0f));
											let v3255 = (((v3251 * v3233) + (v3252 * v3237)) + (v3253 * v3240));
											let v3256 = (((v3251 * v3234) + (v3252 * v3238)) + (v3253 * v3242));
											let v3257 = (((v3251 * v3235) + (v3252 * v3239)) + (v3253 * v3243));
											let v3258 = colliders_[v3206 + 3u];
											let v3259 = colliders_[v3206];
											let v3260 = v3259.x + (v3258.x * u32(min(max((bitcast<f32>(v3258.y) * v3254), 0f), 7f))) * 2u;
											let v3261 = pool_[v3260 * 4u];
											let v3262 = pool_[v3260 * 4u + 1u];
											let v3263 = pool_[v3260 * 4u + 2u];
											let v3264 = pool_[v3260 * 4u + 3u];
											let v3265 = pool_[v3260 * 4u + 4u];
											let v3266 = pool_[v3260 * 4u + 5u];
											let v3267 = pool_[v3260 * 4u + 6u];
											let v3268 = pool_[v3260 * 4u + 7u];
											let v3269 = (v3244 * max(max((bitcast<f32>(v3261) - v3255), ((v3255 - bitcast<f32>(v3265)) + 0f)), 0f));
											let v3270 = (v3245 * max(max((bitcast<f32>(v3262) - v3256), ((v3256 - bitcast<f32>(v3266)) + 0f)), 0f));
											let v3271 = (v3247 * max(max((bitcast<f32>(v3263) - v3257), ((v3257 - bitcast<f32>(v3267)) + 0f)), 0f));
											let v3272 = (!(v3254 == 0f));
											let v3273 = (!((((v3228 * ((v3222 * v3227) - (v3223 * v3226))) + (((v3223 * v3224) - (v3221 * v3227)) * v3229)) + (((v3221 * v3226) - (v3222 * v3224)) * v3231)) > 0f));
											var v3274 = 0f;
											var v3275 = false;
											var v3276 = 0u;
											var v3277 = false;
											var v3278 = 0f;
											var v3279 = 0f;
											var v3280 = 0f;
											var v3281 = v2707;
											var v3282 = false;
											var v3283 = (((v3269 * v3269) + (v3270 * v3270)) + (v3271 * v3271));
											var v3284 = (v3268 | (v3264 << 3u));
											var v3285 = 3e+38f;
											var v3286 = 0u;
											var v3287 = f32();
											var v3288 = bool();
											var v3289 = u32();
											var v3290 = bool();
											var v3291 = f32();
											var v3292 = f32();
											var v3293 = f32();
											var v3294 = f32();
											var v3295 = bool();
											var v3296 = f32();
											var v3297 = bool();
											loop {
												let v3298 = v3274;
												let v3299 = v3275;
												let v3300 = v3276;
												let v3301 = v3277;
												let v3302 = v3278;
												let v3303 = v3279;
												let v3304 = v3280;
												let v3305 = v3281;
												let v3306 = v3282;
												let v3307 = v3283;
												let v3308 = v3284;
												let v3309 = v3285;
												let v3310 = v3286;
												let v3311 = (v3307 < v3305);
												let v3312 = (v3308 & 7u);
												var v3313 = v3307;
												var v3314 = v3308;
												var v3315 = v3309;
												var v3316 = v3310;
												var v3317 = v3311;
												var v3318 = v3312;
												if (v3311 & (v3312 == 0u)) {
													var v3319 = v3310;
													var v3320 = v3309;
													var v3321 = v3308;
													var v3322 = f32();
													var v3323 = u32();
													var v3324 = bool();
													var v3325 = u32();
													var v3326 = u32();
													var v3327 = f32();
													loop {
														let v3328 = v3319;
														let v3329 = v3320;
														let v3330 = v3321;
														let v3331 = v3260 + (v3330 >> 3u) * 2u;
														let v3332 = pool_[v3331 * 4u];
														let v3333 = pool_[v3331 * 4u + 1u];
														let v3334 = pool_[v3331 * 4u + 2u];
														let v3335 = pool_[v3331 * 4u + 3u];
														let v3336 = pool_[v3331 * 4u + 4u];
														let v3337 = pool_[v3331 * 4u + 5u];
														let v3338 = pool_[v3331 * 4u + 6u];
														let v3339 = pool_[v3331 * 4u + 7u];
														let v3340 = (v3339 | (v3335 << 3u));
														let v3341 = (v3244 * max(max((bitcast<f32>(v3332) - v3255), ((v3255 - bitcast<f32>(v3336)) + 0f)), 0f));
														let v3342 = (v3245 * max(max((bitcast<f32>(v3333) - v3256), ((v3256 - bitcast<f32>(v3337)) + 0f)), 0f));
														let v3343 = (v3247 * max(max((bitcast<f32>(v3334) - v3257), ((v3257 - bitcast<f32>(v3338)) + 0f)), 0f));
														let v3344 = (((v3341 * v3341) + (v3342 * v3342)) + (v3343 * v3343));
														let v3345 = pool_[v3331 * 4u + 8u];
														let v3346 = pool_[v3331 * 4u + 9u];
														let v3347 = pool_[v3331 * 4u + 10u];
														let v3348 = pool_[v3331 * 4u + 11u];
														let v3349 = pool_[v3331 * 4u + 12u];
														let v3350 = pool_[v3331 * 4u + 13u];
														let v3351 = pool_[v3331 * 4u + 14u];
														let v3352 = pool_[v3331 * 4u + 15u];
														let v3353 = (v3352 | (v3348 << 3u));
														let v3354 = (v3244 * max(max((bitcast<f32>(v3345) - v3255), ((v3255 - bitcast<f32>(v3349)) + 0f)), 0f));
														let v3355 = (v3245 * max(max((bitcast<f32>(v3346) - v3256), ((v3256 - bitcast<f32>(v3350)) + 0f)), 0f));
														let v3356 = (v3247 * max(max((bitcast<f32>(v3347) - v3257), ((v3257 - bitcast<f32>(v3351)) + 0f)), 0f));
														let v3357 = (((v3354 * v3354) + (v3355 * v3355)) + (v3356 * v3356));
														let v3358 = (v3344 <= v3357);
														let v3359 = select(v3344, v3357, v3358);
														let v3360 = select(v3353, v3340, v3358);
														let v3361 = select(v3357, v3344, v3358);
														var v3362 = f32();
														var v3363 = true;
														if (!(v3359 < v3305)) {
															v3362 = min(v3359, v3329);
															v3363 = false;
														}
														var v3364 = v3362;
														var v3365 = v3328;
														if v3363 {
															stack[v3328 * 2u] = select(v3340, v3353, v3358);
															stack[v3328 * 2u + 1u] = bitcast<u32>(v3359);
															v3364 = v3329;
															v3365 = (v3328 + 1u);
														}
														let v3366 = (v3361 < v3305);
														let v3367 = (v3360 & 7u);
														if (!(v3366 & (v3367 == 0u))) {
															v3322 = v3364;
															v3323 = v3365;
															v3324 = v3366;
															v3325 = v3367;
															v3326 = v3360;
															v3327 = v3361;
															break;
														}
														else {
															v3319 = v3365;
															v3320 = v3364;
															v3321 = v3360;
															continue;
														}
													}
													v3313 = v3327;
													v3314 = v3326;
													v3315 = v3322;
													v3316 = v3323;
													v3317 = v3324;
													v3318 = v3325;
												}
												var v3368 = f32();
												var v3369 = true;
												if (!v3317) {
													v3368 = min(v3313, v3315);
													v3369 = false;
												}
												var v3370 = v3298;
												var v3371 = v3299;
												var v3372 = v3300;
												var v3373 = v3301;
												var v3374 = v3302;
												var v3375 = v3303;
												var v3376 = v3304;
												var v3377 = v3305;
												var v3378 = v3306;
												var v3379 = v3368;
												if v3369 {
													var v3380 = v3306;
													var v3381 = v3305;
													var v3382 = v3304;
													var v3383 = v3303;
													var v3384 = v3302;
													var v3385 = v3301;
													var v3386 = v3300;
													var v3387 = v3299;
													var v3388 = v3298;
													if (v3318 != 0u) {
														let v3389 = (v3314 >> 3u);
														let v3390 = colliders_[v3206];
														var v3391 = 0u;
														var v3392 = v3305;
														var v3393 = v3304;
														var v3394 = v3303;
														var v3395 = v3302;
														var v3396 = v3301;
														var v3397 = v3300;
														var v3398 = v3299;
														var v3399 = v3298;
														var v3400 = f32();
														var v3401 = bool();
														var v3402 = u32();
														var v3403 = bool();
														var v3404 = f32();
														var v3405 = f32();
														var v3406 = f32();
														var v3407 = f32();
														loop {
															let v3408 = v3391;
															let v3409 = v3392;
															let v3410 = v3393;
															let v3411 = v3394;
															let v3412 = v3395;
															let v3413 = v3396;
															let v3414 = v3397;
															let v3415 = v3398;
															let v3416 = v3399;
															let v3417 = (v3408 + v3389);
															let v3418 = (v3417 * 3u);
															let v3419 = v3390.z + v3418;
															let v3420 = pool_[v3419 * 4u];
															let v3421 = bitcast<f32>(v3420);
															let v3422 = pool_[v3419 * 4u + 1u];
															let v3423 = bitcast<f32>(v3422);
															let v3424 = pool_[v3419 * 4u + 2u];
															let v3425 = bitcast<f32>(v3424);
															let v3426 = pool_[v3419 * 4u + 4u];
															let v3427 = bitcast<f32>(v3426);
															let v3428 = pool_[v3419 * 4u + 5u];
															let v3429 = bitcast<f32>(v3428);
															let v3430 = pool_[v3419 * 4u + 6u];
															let v3431 = bitcast<f32>(v3430);
															let v3432 = pool_[v3419 * 4u + 8u];
															let v3433 = bitcast<f32>(v3432);
															let v3434 = pool_[v3419 * 4u + 9u];
															let v3435 = bitcast<f32>(v3434);
															let v3436 = pool_[v3419 * 4u + 10u];
															let v3437 = bitcast<f32>(v3436);
															var v3438 = v3421;
															var v3439 = v3423;
															var v3440 = v3425;
															var v3441 = v3427;
															var v3442 = v3429;
															var v3443 = v3431;
															var v3444 = v3433;
															var v3445 = v3435;
															var v3446 = v3437;
															if v3272 {
																let v3447 = colliders_[v3206 + 2u];
																let v3448 = v3447.x + v3418;
																let v3449 = pool_[v3448 * 4u];
																let v3450 = pool_[v3448 * 4u + 1u];
																let v3451 = pool_[v3448 * 4u + 2u];
																let v3452 = pool_[v3448 * 4u + 4u];
																let v3453 = pool_[v3448 * 4u + 5u];
																let v3454 = pool_[v3448 * 4u + 6u];
																let v3455 = pool_[v3448 * 4u + 8u];
																let v3456 = pool_[v3448 * 4u + 9u];
																let v3457 = pool_[v3448 * 4u + 10u];
																v3438 = (v3421 - (v3254 * bitcast<f32>(v3449)));
																v3439 = (v3423 - (v3254 * bitcast<f32>(v3450)));
																v3440 = (v3425 - (v3254 * bitcast<f32>(v3451)));
																v3441 = (v3427 - (v3254 * bitcast<f32>(v3452)));
																v3442 = (v3429 - (v3254 * bitcast<f32>(v3453)));
																v3443 = (v3431 - (v3254 * bitcast<f32>(v3454)));
																v3444 = (v3433 - (v3254 * bitcast<f32>(v3455)));
																v3445 = (v3435 - (v3254 * bitcast<f32>(v3456)));
																v3446 = (v3437 - (v3254 * bitcast<f32>(v3457)));
															}
															let v3458 = (v3438 - v3255);
															let v3459 = (v3439 - v3256);
															let v3460 = (v3440 - v3257);
															let v3461 = (v3441 - v3255);
															let v3462 = (v3442 - v3256);
															let v3463 = (v3443 - v3257);
															let v3464 = (v3444 - v3255);
															let v3465 = (v3445 - v3256);
															let v3466 = (v3446 - v3257);
															let v3467 = (v3244 * max(max(min(min(v3458, v3461), v3464), (0f - max(max(v3458, v3461), v3464))), 0f));
															let v3468 = (v3245 * max(max(min(min(v3459, v3462), v3465), (0f - max(max(v3459, v3462), v3465))), 0f));
															let v3469 = (v3247 * max(max(min(min(v3460, v3463), v3466), (0f - max(max(v3460, v3463), v3466))), 0f));
															var v3470 = v3416;
															var v3471 = v3415;
															var v3472 = v3414;
															var v3473 = v3413;
															var v3474 = v3412;
															var v3475 = v3411;
															var v3476 = v3410;
															var v3477 = v3409;
															if (!((((v3467 * v3467) + (v3468 * v3468)) + (v3469 * v3469)) >= v3409)) {
																let v3478 = (((v3221 * v3458) + (v3224 * v3459)) + (v3228 * v3460));
																let v3479 = (((v3222 * v3458) + (v3226 * v3459)) + (v3229 * v3460));
																let v3480 = (((v3223 * v3458) + (v3227 * v3459)) + (v3231 * v3460));
																let v3481 = (((v3221 * v3461) + (v3224 * v3462)) + (v3228 * v3463));
																let v3482 = (((v3222 * v3461) + (v3226 * v3462)) + (v3229 * v3463));
																let v3483 = (((v3223 * v3461) + (v3227 * v3462)) + (v3231 * v3463));
																let v3484 = (((v3221 * v3464) + (v3224 * v3465)) + (v3228 * v3466));
																let v3485 = (((v3222 * v3464) + (v3226 * v3465)) + (v3229 * v3466));
																let v3486 = (((v3223 * v3464) + (v3227 * v3465)) + (v3231 * v3466));
																let v3487 = (v3481 - v3478);
																let v3488 = (v3482 - v3479);
																let v3489 = (v3483 - v3480);
																let v3490 = (v3484 - v3481);
																let v3491 = (v3485 - v3482);
																let v3492 = (v3486 - v3483);
																let v3493 = (v3478 - v3484);
																let v3494 = (v3479 - v3485);
																let v3495 = (v3480 - v3486);
																let v3496 = ((v3488 * v3492) - (v3489 * v3491));
																let v3497 = ((v3489 * v3490) - (v3487 * v3492));
																let v3498 = ((v3487 * v3491) - (v3488 * v3490));
																let v3499 = inverseSqrt((((v3498 * v3498) + ((v3496 * v3496) + (v3497 * v3497))) + 1e-30f));
																let v3500 = (v3496 * v3499);
																let v3501 = (v3497 * v3499);
																let v3502 = (v3498 * v3499);
																let v3503 = ((v3480 * v3502) + ((v3478 * v3500) + (v3479 * v3501)));
																let v3504 = (-v3503);
																var v3505 = v3409;
																var v3506 = v3410;
																var v3507 = v3411;
																var v3508 = v3412;
																var v3509 = v3413;
																var v3510 = v3414;
																var v3511 = v3415;
																var v3512 = v3416;
																if (!((v3503 * v3503) >= v3409)) {
																	let v3513 = ((((((v3478 * v3488) - (v3479 * v3487)) * v3502) + ((((v3479 * v3489) - (v3480 * v3488)) * v3500) + (((v3480 * v3487) - (v3478 * v3489)) * v3501))) > 0f) & (((((v3481 * v3491) - (v3482 * v3490)) * v3502) + ((((v3482 * v3492) - (v3483 * v3491)) * v3500) + (((v3483 * v3490) - (v3481 * v3492)) * v3501))) > 0f));
																	let v3514 = ((((((v3484 * v3494) - (v3485 * v3493)) * v3502) + ((((v3485 * v3495) - (v3486 * v3494)) * v3500) + (((v3486 * v3493) - (v3484 * v3495)) * v3501))) > 0f) & v3513);
																	var v3515 = f32();
																	var v3516 = f32();
																	var v3517 = f32();
																	var v3518 = false;
																	var v3519 = true;
																	if (!v3514) {
																		let v3520 = min(max(((-((v3480 * v3489) + ((v3478 * v3487) + (v3479 * v3488)))) / (((v3489 * v3489) + ((v3487 * v3487) + (v3488 * v3488))) + 1e-36f)), 0f), 1f);
																		let v3521 = (v3478 + (v3487 * v3520));
																		let v3522 = (v3479 + (v3488 * v3520));
																		let v3523 = (v3480 + (v3489 * v3520));
																		let v3524 = min(max(((-((v3483 * v3492) + ((v3481 * v3490) + (v3482 * v3491)))) / (((v3492 * v3492) + ((v3490 * v3490) + (v3491 * v3491))) + 1e-36f)), 0f), 1f);
																		let v3525 = (v3481 + (v3490 * v3524));
																		let v3526 = (v3482 + (v3491 * v3524));
																		let v3527 = (v3483 + (v3492 * v3524));
																		let v3528 = (((v3523 * v3523) + ((v3521 * v3521) + (v3522 * v3522))) < ((v3527 * v3527) + ((v3525 * v3525) + (v3526 * v3526))));
																		let v3529 = select(v3525, v3521, v3528);
																		let v3530 = select(v3526, v3522, v3528);
																		let v3531 = select(v3527, v3523, v3528);
																		let v3532 = min(max(((-((v3486 * v3495) + ((v3484 * v3493) + (v3485 * v3494)))) / (((v3495 * v3495) + ((v3493 * v3493) + (v3494 * v3494))) + 1e-36f)), 0f), 1f);
																		let v3533 = (v3484 + (v3493 * v3532));
																		let v3534 = (v3485 + (v3494 * v3532));
																		let v3535 = (v3486 + (v3495 * v3532));
																		let v3536 = (((v3531 * v3531) + ((v3529 * v3529) + (v3530 * v3530))) < ((v3535 * v3535) + ((v3533 * v3533) + (v3534 * v3534))));
																		let v3537 = select(v3533, v3529, v3536);
																		let v3538 = select(v3534, v3530, v3536);
																		let v3539 = select(v3535, v3531, v3536);
																		v3515 = (-v3539);
																		v3516 = (-v3538);
																		v3517 = (-v3537);
																		v3518 = (((v3539 * v3539) + ((v3537 * v3537) + (v3538 * v3538))) < v3409);
																		v3519 = false;
																	}
																	var v3540 = v3515;
																	var v3541 = v3516;
																	var v3542 = v3517;
																	var v3543 = v3518;
																	if v3519 {
																		v3540 = (v3502 * v3504);
																		v3541 = (v3501 * v3504);
																		v3542 = (v3500 * v3504);
																		v3543 = true;
																	}
																	var v3544 = v3409;
																	var v3545 = v3410;
																	var v3546 = v3411;
																	var v3547 = v3412;
																	var v3548 = v3413;
																	var v3549 = v3414;
																	var v3550 = v3415;
																	var v3551 = v3416;
																	if v3543 {
																		let v3552 = (((v3500 * v3542) + (v3501 * v3541)) + (v3502 * v3540));
																		let v3553 = (((v3542 * v3542) + (v3541 * v3541)) + (v3540 * v3540));
																		let v3554 = (v3553 > 1e-24f);
																		let v3555 = select(v3500, v3542, v3554);
																		let v3556 = select(v3501, v3541, v3554);
																		let v3557 = select(v3502, v3540, v3554);
																		let v3558 = (v3552 * v3552);
																		let v3559 = (v3558 < (v3553 * 0.9999f));
																		var v3560 = 0f;
																		if (v3558 > (v3553 * 0.9f)) {
																			let v3561 = v3419 + u32((v3273 != (!(v3552 > 0f))));
																			let v3562 = pool_[v3561 * 4u + 3u];
																			v3560 = bitcast<f32>(v3562);
																		}
																		v3544 = v3553;
																		v3545 = v3555;
																		v3546 = v3556;
																		v3547 = v3557;
																		v3548 = true;
																		v3549 = v3417;
																		v3550 = v3559;
																		v3551 = v3560;
																	}
																	v3505 = v3544;
																	v3506 = v3545;
																	v3507 = v3546;
																	v3508 = v3547;
																	v3509 = v3548;
																	v3510 = v3549;
																	v3511 = v3550;
																	v3512 = v3551;
																}
																v3470 = v3512;
																v3471 = v3511;
																v3472 = v3510;
																v3473 = v3509;
																v3474 = v3508;
																v3475 = v3507;
																v3476 = v3506;
																v3477 = v3505;
															}
															let v3563 = (v3408 + 1u);
															if (v3563 == v3318) {
																v3400 = v3470;
																v3401 = v3471;
																v3402 = v3472;
																v3403 = v3473;
																v3404 = v3474;
																v3405 = v3475;
																v3406 = v3476;
																v3407 = v3477;
																break;
															}
															else {
																v3391 = v3563;
																v3392 = v3477;
																v3393 = v3476;
																v3394 = v3475;
																v3395 = v3474;
																v3396 = v3473;
																v3397 = v3472;
																v3398 = v3471;
																v3399 = v3470;
																continue;
															}
														}
														v3380 = true;
														v3381 = v3407;
														v3382 = v3406;
														v3383 = v3405;
														v3384 = v3404;
														v3385 = v3403;
														v3386 = v3402;
														v3387 = v3401;
														v3388 = v3400;
													}
													v3370 = v3388;
													v3371 = v3387;
													v3372 = v3386;
													v3373 = v3385;
													v3374 = v3384;
													v3375 = v3383;
													v3376 = v3382;
													v3377 = v3381;
													v3378 = v3380;
													v3379 = v3315;
												}
												let v3564 = (!v3371);
												var v3565 = u32();
												var v3566 = u32();
												var v3567 = f32();
												var v3568 = true;
												if (v3316 != 0u) {
													let v3569 = (v3316 + 4294967295u);
													let v3570 = stack[v3569 * 2u];
													let v3571 = stack[v3569 * 2u + 1u];
													v3565 = v3569;
													v3566 = v3570;
													v3567 = bitcast<f32>(v3571);
													v3568 = false;
												}
												if v3568 {
													v3287 = v3370;
													v3288 = v3371;
													v3289 = v3372;
													v3290 = v3373;
													v3291 = v3374;
													v3292 = v3375;
													v3293 = v3376;
													v3294 = v3377;
													v3295 = v3378;
													v3296 = v3379;
													v3297 = v3564;
													break;
												}
												else {
													v3274 = v3370;
													v3275 = v3371;
													v3276 = v3372;
													v3277 = v3373;
													v3278 = v3374;
													v3279 = v3375;
													v3280 = v3376;
													v3281 = v3377;
													v3282 = v3378;
													v3283 = v3567;
													v3284 = v3566;
													v3285 = v3379;
													v3286 = v3565;
													continue;
												}
											}
											let v3572 = select(select(max(sqrt(v3296), v2706), v2706, v3295), sqrt(v3294), v3290);
											let v3573 = inverseSqrt((((v3291 * v3291) + ((v3292 * v3292) + (v3293 * v3293))) + 1e-30f));
											let v3574 = (v3293 * v3573);
											let v3575 = (v3292 * v3573);
											let v3576 = (v3291 * v3573);
											let v3577 = min(min(v3244, v3245), v3247);
											let v3578 = max(max((((v3221 * v3221) + (v3222 * v3222)) + (v3223 * v3223)), (((v3224 * v3224) + (v3226 * v3226)) + (v3227 * v3227))), (((v3228 * v3228) + (v3229 * v3229)) + (v3231 * v3231)));
											let v3579 = select(0f, v3577, ((v3577 * v3577) > (v3578 * 0.6f)));
											let v3580 = (v3579 * v3287);
											var v3581 = v3203;
											if (v3572 < v2706) {
												var v3582 = u32();
												var v3583 = f32();
												var v3584 = f32();
												var v3585 = f32();
												var v3586 = f32();
												var v3587 = f32();
												var v3588 = f32();
												var v3589 = f32();
												var v3590 = u32();
												var v3591 = u32();
												var v3592 = false;
												var v3593 = true;
												if v2701 {
													let v3594 = ((v3217 * v3576) + ((v3210 * v3574) + (v3214 * v3575)));
													let v3595 = ((v3218 * v3576) + ((v3211 * v3574) + (v3215 * v3575)));
													let v3596 = ((v3219 * v3576) + ((v3213 * v3574) + (v3216 * v3575)));
													let v3597 = (((v3210 * 0f) + (v3214 * 0f)) + (v3217 * 0f));
													let v3598 = (((v3211 * 0f) + (v3215 * 0f)) + (v3218 * 0f));
													let v3599 = (((v3213 * 0f) + (v3216 * 0f)) + (v3219 * 0f));
													let v3600 = ((v3289 << 12u) | v3205);
													var v3601 = 0u;
													var v3602 = true;
													if (v3203 != 0u) {
														let v3603 = (v3572 * v3594);
														let v3604 = (v3572 * v3595);
														let v3605 = (v3572 * v3596);
														var v3606 = 0u;
														var v3607 = bool();
														var v3608 = u32();
														loop {
															let v3609 = v3606;
															let v3610 = v3609 * 2u;
															let v3611 = stack[v3610 * 4u + 67u];
															let v3612 = bitcast<f32>(v3611);
															var v3613 = u32();
															var v3614 = true;
															var v3615 = v3609;
															var v3616 = true;
															if (v3612 <= v3572) {
																let v3617 = stack[v3610 * 4u + 64u];
																let v3618 = stack[v3610 * 4u + 65u];
																let v3619 = stack[v3610 * 4u + 66u];
																var v3620 = u32();
																var v3621 = false;
																var v3622 = true;
																if (!((v3612 - ((v3605 * bitcast<f32>(v3619)) + ((v3603 * bitcast<f32>(v3617)) + (v3604 * bitcast<f32>(v3618))))) <= (abs(v3612) * 0.3f))) {
																	let v3623 = (v3609 + 1u);
																	v3620 = v3623;
																	v3621 = true;
																	v3622 = (v3623 == v3203);
																}
																v3613 = v3620;
																v3614 = v3621;
																v3615 = v3203;
																v3616 = v3622;
															}
															if v3616 {
																v3607 = v3614;
																v3608 = v3615;
																break;
															}
															else {
																v3606 = v3613;
																continue;
															}
														}
														v3601 = v3608;
														v3602 = v3607;
													}
													var v3624 = u32();
													var v3625 = f32();
													var v3626 = f32();
													var v3627 = f32();
													var v3628 = f32();
													var v3629 = f32();
													var v3630 = f32();
													var v3631 = f32();
													var v3632 = u32();
													var v3633 = v3203;
													var v3634 = false;
													if v3602 {
														var v3635 = v3601;
														var v3636 = v3600;
														var v3637 = v3599;
														var v3638 = v3598;
														var v3639 = v3597;
														var v3640 = v3572;
														var v3641 = v3596;
														var v3642 = v3595;
														var v3643 = v3594;
														if (v3601 < v3203) {
															let v3644 = (abs(v3572) * 0.3f);
															var v3645 = v3601;
															var v3646 = v3601;
															var v3647 = v3600;
															var v3648 = v3599;
															var v3649 = v3598;
															var v3650 = v3597;
															var v3651 = v3572;
															var v3652 = v3596;
															var v3653 = v3595;
															var v3654 = v3594;
															var v3655 = f32();
															var v3656 = f32();
															var v3657 = f32();
															var v3658 = f32();
															var v3659 = f32();
															var v3660 = f32();
															var v3661 = f32();
															var v3662 = u32();
															var v3663 = u32();
															loop {
																let v3664 = v3645;
																let v3665 = v3646;
																let v3666 = v3647;
																let v3667 = v3648;
																let v3668 = v3649;
																let v3669 = v3650;
																let v3670 = v3651;
																let v3671 = v3652;
																let v3672 = v3653;
																let v3673 = v3654;
																let v3674 = v3664 * 2u;
																let v3675 = stack[v3674 * 4u + 64u];
																let v3676 = bitcast<f32>(v3675);
																let v3677 = stack[v3674 * 4u + 65u];
																let v3678 = bitcast<f32>(v3677);
																let v3679 = stack[v3674 * 4u + 66u];
																let v3680 = bitcast<f32>(v3679);
																let v3681 = stack[v3674 * 4u + 67u];
																let v3682 = bitcast<f32>(v3681);
																var v3683 = v3673;
																var v3684 = v3672;
																var v3685 = v3671;
																var v3686 = v3670;
																var v3687 = v3669;
																var v3688 = v3668;
																var v3689 = v3667;
																var v3690 = v3666;
																var v3691 = v3665;
																if (!((v3572 - ((v3596 * (v3680 * v3682)) + ((v3594 * (v3676 * v3682)) + (v3595 * (v3678 * v3682))))) <= v3644)) {
																	let v3692 = stack[v3674 * 4u + 71u];
																	let v3693 = stack[v3674 * 4u + 70u];
																	let v3694 = stack[v3674 * 4u + 69u];
																	let v3695 = stack[v3674 * 4u + 68u];
																	let v3696 = v3665 * 2u;
																	stack[v3696 * 4u + 64u] = bitcast<u32>(v3673);
																	stack[v3696 * 4u + 65u] = bitcast<u32>(v3672);
																	stack[v3696 * 4u + 66u] = bitcast<u32>(v3671);
																	stack[v3696 * 4u + 67u] = bitcast<u32>(v3670);
																	stack[v3696 * 4u + 68u] = bitcast<u32>(v3669);
																	stack[v3696 * 4u + 69u] = bitcast<u32>(v3668);
																	stack[v3696 * 4u + 70u] = bitcast<u32>(v3667);
																	stack[v3696 * 4u + 71u] = v3666;
																	v3683 = v3676;
																	v3684 = v3678;
																	v3685 = v3680;
																	v3686 = v3682;
																	v3687 = bitcast<f32>(v3695);
																	v3688 = bitcast<f32>(v3694);
																	v3689 = bitcast<f32>(v3693);
																	v3690 = v3692;
																	v3691 = (v3665 + 1u);
																}
																let v3697 = (v3664 + 1u);
																if (v3697 == v3203) {
																	v3655 = v3683;
																	v3656 = v3684;
																	v3657 = v3685;
																	v3658 = v3686;
																	v3659 = v3687;
																	v3660 = v3688;
																	v3661 = v3689;
																	v3662 = v3690;
																	v3663 = v3691;
																	break;
																}
																else {
																	v3645 = v3697;
																	v3646 = v3691;
																	v3647 = v3690;
																	v3648 = v3689;
																	v3649 = v3688;
																	v3650 = v3687;
																	v3651 = v3686;
																	v3652 = v3685;
																	v3653 = v3684;
																	v3654 = v3683;
																	continue;
																}
															}
															v3635 = v3663;
															v3636 = v3662;
															v3637 = v3661;
															v3638 = v3660;
															v3639 = v3659;
															v3640 = v3658;
															v3641 = v3657;
															v3642 = v3656;
															v3643 = v3655;
														}
														v3624 = v3636;
														v3625 = v3637;
														v3626 = v3638;
														v3627 = v3639;
														v3628 = v3640;
														v3629 = v3641;
														v3630 = v3642;
														v3631 = v3643;
														v3632 = v3635;
														v3633 = v3635;
														v3634 = (v3635 < 4u);
													}
													v3582 = v3624;
													v3583 = v3625;
													v3584 = v3626;
													v3585 = v3627;
													v3586 = v3628;
													v3587 = v3629;
													v3588 = v3630;
													v3589 = v3631;
													v3590 = v3632;
													v3591 = v3633;
													v3592 = v3634;
													v3593 = false;
												}
												var v3698 = v3582;
												var v3699 = v3583;
												var v3700 = v3584;
												var v3701 = v3585;
												var v3702 = v3586;
												var v3703 = v3587;
												var v3704 = v3588;
												var v3705 = v3589;
												var v3706 = v3590;
												var v3707 = v3591;
												var v3708 = v3592;
												if v3593 {
													let v3709 = colliders_[v3206 + 1u];
													let v3710 = (v3289 * 3u);
													let v3711 = v3709.x * 4u + v3710;
													let v3712 = pool_[v3711];
													let v3713 = pool_[v3711 + 1u];
													let v3714 = pool_[v3711 + 2u];
													let v3715 = ((v3713 | v3712) | v3714);
													var v3716 = v3576;
													var v3717 = v3575;
													var v3718 = v3574;
													var v3719 = v3572;
													if ((v3715 & 1073741823u) != 0u) {
														let v3720 = colliders_[v3206];
														let v3721 = (v3253 - (v3572 * v3576));
														let v3722 = (v3252 - (v3572 * v3575));
														let v3723 = (v3251 - (v3572 * v3574));
														let v3724 = v3720.z + v3710;
														let v3725 = pool_[v3724 * 4u];
														let v3726 = bitcast<f32>(v3725);
														let v3727 = pool_[v3724 * 4u + 1u];
														let v3728 = bitcast<f32>(v3727);
														let v3729 = pool_[v3724 * 4u + 2u];
														let v3730 = bitcast<f32>(v3729);
														let v3731 = ((((v3221 * v3726) + (v3224 * v3728)) + (v3228 * v3730)) - v3723);
														let v3732 = ((((v3222 * v3726) + (v3226 * v3728)) + (v3229 * v3730)) - v3722);
														let v3733 = ((((v3223 * v3726) + (v3227 * v3728)) + (v3231 * v3730)) - v3721);
														stack[0u] = bitcast<u32>(v3731);
														stack[1u] = bitcast<u32>(v3732);
														stack[2u] = bitcast<u32>(v3733);
														let v3734 = pool_[v3724 * 4u + 4u];
														let v3735 = bitcast<f32>(v3734);
														let v3736 = pool_[v3724 * 4u + 5u];
														let v3737 = bitcast<f32>(v3736);
														let v3738 = pool_[v3724 * 4u + 6u];
														let v3739 = bitcast<f32>(v3738);
														let v3740 = ((((v3221 * v3735) + (v3224 * v3737)) + (v3228 * v3739)) - v3723);
														let v3741 = ((((v3222 * v3735) + (v3226 * v3737)) + (v3229 * v3739)) - v3722);
														let v3742 = ((((v3223 * v3735) + (v3227 * v3737)) + (v3231 * v3739)) - v3721);
														stack[3u] = bitcast<u32>(v3740);
														stack[4u] = bitcast<u32>(v3741);
														stack[5u] = bitcast<u32>(v3742);
														let v3743 = pool_[v3724 * 4u + 8u];
														let v3744 = bitcast<f32>(v3743);
														let v3745 = pool_[v3724 * 4u + 9u];
														let v3746 = bitcast<f32>(v3745);
														let v3747 = pool_[v3724 * 4u + 10u];
														let v3748 = bitcast<f32>(v3747);
														let v3749 = ((((v3221 * v3744) + (v3224 * v3746)) + (v3228 * v3748)) - v3723);
														let v3750 = ((((v3222 * v3744) + (v3226 * v3746)) + (v3229 * v3748)) - v3722);
														let v3751 = ((((v3223 * v3744) + (v3227 * v3746)) + (v3231 * v3748)) - v3721);
														stack[6u] = bitcast<u32>(v3749);
														stack[7u] = bitcast<u32>(v3750);
														stack[8u] = bitcast<u32>(v3751);
														let v3752 = (v3740 - v3731);
														let v3753 = (v3741 - v3732);
														let v3754 = (v3742 - v3733);
														let v3755 = (v3749 - v3731);
														let v3756 = (v3750 - v3732);
														let v3757 = (v3751 - v3733);
														let v3758 = ((v3753 * v3757) - (v3754 * v3756));
														let v3759 = ((v3754 * v3755) - (v3752 * v3757));
														let v3760 = ((v3752 * v3756) - (v3753 * v3755));
														var v3761 = 1f;
														if v3288 {
															let v3762 = inverseSqrt((((v3760 * v3760) + ((v3758 * v3758) + (v3759 * v3759))) + 1e-30f));
															v3761 = ((v3576 * (v3760 * v3762)) + ((v3574 * (v3758 * v3762)) + (v3575 * (v3759 * v3762))));
														}
														var v3763 = v3574;
														var v3764 = v3575;
														var v3765 = v3576;
														if v3288 {
															let v3766 = inverseSqrt((((v3760 * v3760) + ((v3758 * v3758) + (v3759 * v3759))) + 1e-30f));
															let v3767 = select(1f, (-1f), (v3761 < 0f));
															v3763 = (v3767 * (v3758 * v3766));
															v3764 = (v3767 * (v3759 * v3766));
															v3765 = (v3767 * (v3760 * v3766));
														}
														let v3768 = (((v3221 * v3763) + (v3222 * v3764)) + (v3223 * v3765));
														let v3769 = (((v3224 * v3763) + (v3226 * v3764)) + (v3227 * v3765));
														let v3770 = (((v3228 * v3763) + (v3229 * v3764)) + (v3231 * v3765));
														let v3771 = (v3735 - v3726);
														let v3772 = (v3737 - v3728);
														let v3773 = (v3739 - v3730);
														let v3774 = (v3744 - v3726);
														let v3775 = (v3746 - v3728);
														let v3776 = (v3748 - v3730);
														let v3777 = sqrt(((v3770 * v3770) + ((v3768 * v3768) + (v3769 * v3769))));
														let v3778 = select(v3777, (-v3777), (((((v3771 * v3775) - (v3772 * v3774)) * v3770) + ((((v3772 * v3776) - (v3773 * v3775)) * v3768) + (((v3773 * v3774) - (v3771 * v3776)) * v3769))) < 0f));
														let v3779 = (v3778 * 0.001953125f);
														let v3780 = (!(v3579 == 0f));
														let v3781 = (1f / (((v3758 * v3763) + (v3759 * v3764)) + (v3760 * v3765)));
														var v3782 = 0u;
														var v3783 = f32();
														var v3784 = f32();
														var v3785 = f32();
														var v3786 = f32();
														var v3787 = f32();
														var v3788 = f32();
														var v3789 = f32();
														var v3790 = f32();
														var v3791 = u32();
														loop {
															let v3792 = v3782;
															let v3793 = v3783;
															let v3794 = v3784;
															let v3795 = v3785;
															let v3796 = v3786;
															var v3797 = u32();
															var v3798 = v3796;
															var v3799 = v3795;
															var v3800 = v3794;
															var v3801 = v3793;
															var v3802 = true;
															if (v3792 != 3u) {
																let v3803 = (v3792 + 1u);
																let v3804 = v3711 + v3792;
																let v3805 = pool_[v3804];
																let v3806 = f32(i32(u32(i32((v3805 << 22u)) >> 22u)));
																let v3807 = f32(i32(u32(i32((v3805 << 12u)) >> 22u)));
																let v3808 = f32(i32(u32(i32((v3805 << 2u)) >> 22u)));
																let v3809 = (v3779 * ((v3235 * v3808) + ((v3233 * v3806) + (v3234 * v3807))));
																let v3810 = (v3779 * ((v3239 * v3808) + ((v3237 * v3806) + (v3238 * v3807))));
																let v3811 = (v3779 * ((v3243 * v3808) + ((v3240 * v3806) + (v3242 * v3807))));
																let v3812 = v3792 * 3u;
																stack[v3812 + 9u] = bitcast<u32>(v3809);
																stack[v3812 + 10u] = bitcast<u32>(v3810);
																stack[v3812 + 11u] = bitcast<u32>(v3811);
																let v3813 = (v3780 | (!(((v3811 * v3811) + ((v3809 * v3809) + (v3810 * v3810))) > 0.09f)));
																let v3814 = (!v3813);
																var v3815 = v3572;
																var v3816 = v3574;
																var v3817 = v3575;
																var v3818 = v3576;
																if v3813 {
																	let v3819 = ((v3792 + 2u) % 3u) * 3u;
																	let v3820 = stack[v3819];
																	let v3821 = stack[v3819 + 1u];
																	let v3822 = stack[v3819 + 2u];
																	let v3823 = select(v3803, 0u, (v3803 == 3u)) * 3u;
																	let v3824 = stack[v3823];
																	let v3825 = bitcast<f32>(v3824);
																	let v3826 = stack[v3823 + 1u];
																	let v3827 = bitcast<f32>(v3826);
																	let v3828 = stack[v3823 + 2u];
																	let v3829 = bitcast<f32>(v3828);
																	let v3830 = (bitcast<f32>(v3820) - v3825);
																	let v3831 = (bitcast<f32>(v3821) - v3827);
																	let v3832 = (bitcast<f32>(v3822) - v3829);
																	let v3833 = (v3781 * ((v3764 * v3832) - (v3765 * v3831)));
																	let v3834 = (v3781 * ((v3765 * v3830) - (v3763 * v3832)));
																	let v3835 = (v3781 * ((v3763 * v3831) - (v3764 * v3830)));
																	let v3836 = v3792 * 3u;
																	stack[v3836 + 18u] = bitcast<u32>(v3833);
																	stack[v3836 + 19u] = bitcast<u32>(v3834);
																	stack[v3836 + 20u] = bitcast<u32>(v3835);
																	local2[v3792] = bitcast<u32>((-((v3829 * v3835) + ((v3825 * v3833) + (v3827 * v3834)))));
																	v3815 = v3793;
																	v3816 = v3794;
																	v3817 = v3795;
																	v3818 = v3796;
																}
																v3797 = v3803;
																v3798 = v3818;
																v3799 = v3817;
																v3800 = v3816;
																v3801 = v3815;
																v3802 = v3814;
															}
															if v3802 {
																v3787 = v3798;
																v3788 = v3799;
																v3789 = v3800;
																v3790 = v3801;
																v3791 = v3792;
																break;
															}
															else {
																v3782 = v3797;
																v3783 = v3801;
																v3784 = v3800;
																v3785 = v3799;
																v3786 = v3798;
																continue;
															}
														}
														var v3837 = v3787;
														var v3838 = v3788;
														var v3839 = v3789;
														var v3840 = v3790;
														if (v3791 > 2u) {
															var v3841 = 0u;
															var v3842 = 0f;
															var v3843 = 0f;
															var v3844 = 0f;
															var v3845 = 0f;
															var v3846 = f32();
															var v3847 = f32();
															var v3848 = f32();
															var v3849 = f32();
															loop {
																let v3850 = v3841;
																let v3851 = v3842;
																let v3852 = v3843;
																let v3853 = v3844;
																let v3854 = v3845;
																let v3855 = (v3850 + 1u);
																let v3856 = (v3855 == 3u);
																let v3857 = select(v3855, 0u, v3856);
																let v3858 = v3850 * 3u;
																let v3859 = stack[v3858];
																let v3860 = stack[v3858 + 1u];
																let v3861 = stack[v3858 + 2u];
																let v3862 = v3857 * 3u;
																let v3863 = stack[v3862];
																let v3864 = stack[v3862 + 1u];
																let v3865 = stack[v3862 + 2u];
																let v3866 = (bitcast<f32>(v3859) - bitcast<f32>(v3863));
																let v3867 = (bitcast<f32>(v3860) - bitcast<f32>(v3864));
																let v3868 = (bitcast<f32>(v3861) - bitcast<f32>(v3865));
																let v3869 = v3850 * 3u;
																let v3870 = stack[v3869 + 9u];
																let v3871 = stack[v3869 + 10u];
																let v3872 = stack[v3869 + 11u];
																let v3873 = v3857 * 3u;
																let v3874 = stack[v3873 + 9u];
																let v3875 = stack[v3873 + 10u];
																let v3876 = stack[v3873 + 11u];
																let v3877 = (((v3866 * (bitcast<f32>(v3870) - bitcast<f32>(v3874))) + (v3867 * (bitcast<f32>(v3871) - bitcast<f32>(v3875)))) + (v3868 * (bitcast<f32>(v3872) - bitcast<f32>(v3876))));
																let v3878 = ((v3877 * 0.5f) * min(max((4f - ((abs(v3877) * 4f) / (sqrt((((v3866 * v3866) + (v3867 * v3867)) + (v3868 * v3868))) * 0.7f))), 0f), 1f));
																let v3879 = local2[v3850];
																let v3880 = bitcast<f32>(v3879);
																let v3881 = local2[v3857];
																let v3882 = bitcast<f32>(v3881);
																let v3883 = (v3851 + ((v3880 * v3882) * v3878));
																let v3884 = v3850 * 3u;
																let v3885 = stack[v3884 + 18u];
																let v3886 = stack[v3884 + 19u];
																let v3887 = stack[v3884 + 20u];
																let v3888 = v3857 * 3u;
																let v3889 = stack[v3888 + 18u];
																let v3890 = stack[v3888 + 19u];
																let v3891 = stack[v3888 + 20u];
																let v3892 = (v3852 + (((v3882 * bitcast<f32>(v3885)) + (v3880 * bitcast<f32>(v3889))) * v3878));
																let v3893 = (v3853 + (((v3882 * bitcast<f32>(v3886)) + (v3880 * bitcast<f32>(v3890))) * v3878));
																let v3894 = (v3854 + (((v3882 * bitcast<f32>(v3887)) + (v3880 * bitcast<f32>(v3891))) * v3878));
																if v3856 {
																	v3846 = v3883;
																	v3847 = v3892;
																	v3848 = v3893;
																	v3849 = v3894;
																	break;
																}
																else {
																	v3841 = v3855;
																	v3842 = v3883;
																	v3843 = v3892;
																	v3844 = v3893;
																	v3845 = v3894;
																	continue;
																}
															}
															var v3895 = v3576;
															var v3896 = v3575;
															var v3897 = v3574;
															var v3898 = v3572;
															if (!(v3846 >= 0f)) {
																let v3899 = min(max((((v3846 * 2f) / v113) + 2f), 0f), 1f);
																let v3900 = ((v3765 * v3849) + ((v3764 * v3848) + (v3763 * v3847)));
																let v3901 = (v3763 - ((v3847 - (v3763 * v3900)) * v3899));
																let v3902 = (v3764 - ((v3848 - (v3764 * v3900)) * v3899));
																let v3903 = (v3765 - ((v3849 - (v3765 * v3900)) * v3899));
																let v3904 = inverseSqrt((((v3903 * v3903) + ((v3901 * v3901) + (v3902 * v3902))) + 1e-30f));
																v3895 = (v3903 * v3904);
																v3896 = (v3902 * v3904);
																v3897 = (v3901 * v3904);
																v3898 = (v3572 + (abs(v3761) * min((-v3846), v113)));
															}
															v3837 = v3895;
															v3838 = v3896;
															v3839 = v3897;
															v3840 = v3898;
														}
														v3716 = v3837;
														v3717 = v3838;
														v3718 = v3839;
														v3719 = v3840;
													}
													var v3905 = u32();
													var v3906 = f32();
													var v3907 = f32();
													var v3908 = f32();
													var v3909 = f32();
													var v3910 = f32();
													var v3911 = f32();
													var v3912 = f32();
													var v3913 = u32();
													var v3914 = u32();
													var v3915 = v3592;
													var v3916 = true;
													if v3297 {
														let v3917 = colliders_[v3206];
														let v3918 = v3917.z + v3710;
														let v3919 = ((v3223 * v3576) + ((v3221 * v3574) + (v3222 * v3575)));
														let v3920 = ((v3227 * v3576) + ((v3224 * v3574) + (v3226 * v3575)));
														let v3921 = ((v3231 * v3576) + ((v3228 * v3574) + (v3229 * v3575)));
														let v3922 = pool_[v3918 * 4u];
														let v3923 = bitcast<f32>(v3922);
														let v3924 = pool_[v3918 * 4u + 1u];
														let v3925 = bitcast<f32>(v3924);
														let v3926 = pool_[v3918 * 4u + 2u];
														let v3927 = bitcast<f32>(v3926);
														let v3928 = pool_[v3918 * 4u + 4u];
														let v3929 = pool_[v3918 * 4u + 5u];
														let v3930 = pool_[v3918 * 4u + 6u];
														let v3931 = (bitcast<f32>(v3928) - v3923);
														let v3932 = (bitcast<f32>(v3929) - v3925);
														let v3933 = (bitcast<f32>(v3930) - v3927);
														let v3934 = pool_[v3918 * 4u + 8u];
														let v3935 = pool_[v3918 * 4u + 9u];
														let v3936 = pool_[v3918 * 4u + 10u];
														let v3937 = (bitcast<f32>(v3934) - v3923);
														let v3938 = (bitcast<f32>(v3935) - v3925);
														let v3939 = (bitcast<f32>(v3936) - v3927);
														let v3940 = (((v3921 * ((v3931 * v3938) - (v3932 * v3937))) + ((v3919 * ((v3932 * v3939) - (v3933 * v3938))) + (v3920 * ((v3933 * v3937) - (v3931 * v3939))))) < 0f);
														var v3941 = 0f;
														var v3942 = 0u;
														var v3943 = f32();
														loop {
															let v3944 = v3941;
															let v3945 = v3942;
															let v3946 = (v3945 + v3710);
															let v3947 = (v3945 + 1u);
															let v3948 = (v3947 == 3u);
															let v3949 = (select(v3947, 0u, v3948) + v3710);
															let v3950 = v3917.z + v3949;
															let v3951 = pool_[v3950 * 4u];
															let v3952 = pool_[v3950 * 4u + 1u];
															let v3953 = pool_[v3950 * 4u + 2u];
															let v3954 = v3917.z + v3946;
															let v3955 = pool_[v3954 * 4u];
															let v3956 = pool_[v3954 * 4u + 1u];
															let v3957 = pool_[v3954 * 4u + 2u];
															let v3958 = (bitcast<f32>(v3951) - bitcast<f32>(v3955));
															let v3959 = (bitcast<f32>(v3952) - bitcast<f32>(v3956));
															let v3960 = (bitcast<f32>(v3953) - bitcast<f32>(v3957));
															let v3961 = v3709.x * 4u + v3946;
															let v3962 = pool_[v3961];
															let v3963 = v3709.x * 4u + v3949;
															let v3964 = pool_[v3963];
															let v3965 = ((v3958 * f32(i32((u32(i32((v3962 << 22u)) >> 22u) - u32(i32((v3964 << 22u)) >> 22u))))) + (v3959 * f32(i32((u32(i32((v3962 << 12u)) >> 22u) - u32(i32((v3964 << 12u)) >> 22u))))));
															let v3966 = ((v3960 * f32(i32((u32(i32((v3962 << 2u)) >> 22u) - u32(i32((v3964 << 2u)) >> 22u))))) + v3965);
															let v3967 = max(v3944, (select(v3966, (-v3966), v3940) / (((((v3958 * v3958) + (v3959 * v3959)) + (v3960 * v3960)) * 512f) + 1e-36f)));
															if v3948 {
																v3943 = v3967;
																break;
															}
															else {
																v3941 = v3967;
																v3942 = v3947;
																continue;
															}
														}
														let v3968 = colliders_[v3206 + 25u];
														var v3969 = u32();
														var v3970 = f32();
														var v3971 = f32();
														var v3972 = f32();
														var v3973 = f32();
														var v3974 = f32();
														var v3975 = f32();
														var v3976 = f32();
														var v3977 = u32();
														var v3978 = v3203;
														var v3979 = v3592;
														if (!(bitcast<f32>(v3968.y) > 0f)) {
															let v3980 = (v3943 / sqrt(((v3921 * v3921) + ((v3919 * v3919) + (v3920 * v3920)))));
															let v3981 = select(0f, (-sqrt(v3980)), ((v28 * v3980) > 0.25f));
															let v3982 = (v3576 * v3981);
															let v3983 = (v3575 * v3981);
															let v3984 = (v3574 * v3981);
															let v3985 = colliders_[v3206 + 26u];
															let v3986 = (v111 * bitcast<f32>(v3985.y));
															let v3987 = (v111 * bitcast<f32>(v3985.z));
															let v3988 = (v111 * bitcast<f32>(v3985.w));
															let v3989 = (v3719 + (v28 * min((((((v3986 + v3987) + v3988) * 0.7853982f) / (((v3986 * v3988) + ((v3986 * v3987) + (v3987 * v3988))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3990 = (((v3210 * v3718) + (v3214 * v3717)) + (v3217 * v3716));
															let v3991 = (((v3211 * v3718) + (v3215 * v3717)) + (v3218 * v3716));
															let v3992 = (((v3213 * v3718) + (v3216 * v3717)) + (v3219 * v3716));
															let v3993 = ((v3217 * v3982) + ((v3210 * v3984) + (v3214 * v3983)));
															let v3994 = ((v3218 * v3982) + ((v3211 * v3984) + (v3215 * v3983)));
															let v3995 = ((v3219 * v3982) + ((v3213 * v3984) + (v3216 * v3983)));
															let v3996 = ((v3289 << 12u) | v3205);
															var v3997 = 0u;
															var v3998 = true;
															if (v3203 != 0u) {
																let v3999 = (!(((v3995 * v3995) + ((v3993 * v3993) + (v3994 * v3994))) == 0f));
																let v4000 = (v3990 * v3989);
																let v4001 = (v3991 * v3989);
																let v4002 = (v3992 * v3989);
																var v4003 = 0u;
																var v4004 = bool();
																var v4005 = u32();
																loop {
																	let v4006 = v4003;
																	let v4007 = v4006 * 2u;
																	let v4008 = stack[v4007 * 4u + 67u];
																	let v4009 = bitcast<f32>(v4008);
																	var v4010 = u32();
																	var v4011 = true;
																	var v4012 = v4006;
																	var v4013 = true;
																	if (v4009 <= v3989) {
																		let v4014 = stack[v4007 * 4u + 64u];
																		let v4015 = bitcast<f32>(v4014);
																		let v4016 = stack[v4007 * 4u + 65u];
																		let v4017 = bitcast<f32>(v4016);
																		let v4018 = stack[v4007 * 4u + 66u];
																		let v4019 = bitcast<f32>(v4018);
																		let v4020 = (((v3990 * v4015) + (v3991 * v4017)) + (v3992 * v4019));
																		var v4021 = bool();
																		var v4022 = false;
																		var v4023 = true;
																		if v3999 {
																			var v4024 = bool();
																			var v4025 = false;
																			if (!(v4020 > 0.48f)) {
																				v4024 = ((v4009 - ((v4002 * v4019) + ((v4000 * v4015) + (v4001 * v4017)))) <= (abs(v4009) * 0.3f));
																				v4025 = true;
																			}
																			v4021 = v4024;
																			v4022 = v4025;
																			v4023 = false;
																		}
																		var v4026 = v4021;
																		var v4027 = v4022;
																		if v4023 {
																			v4026 = (v4020 > 0.95f);
																			v4027 = true;
																		}
																		var v4028 = u32();
																		var v4029 = v4023;
																		var v4030 = true;
																		if v4027 {
																			var v4031 = u32();
																			var v4032 = false;
																			var v4033 = true;
																			if (!v4026) {
																				let v4034 = (v4006 + 1u);
																				v4031 = v4034;
																				v4032 = true;
																				v4033 = (v4034 == v3203);
																			}
																			v4028 = v4031;
																			v4029 = v4032;
																			v4030 = v4033;
																		}
																		v4010 = v4028;
																		v4011 = v4029;
																		v4012 = v3203;
																		v4013 = v4030;
																	}
																	if v4013 {
																		v4004 = v4011;
																		v4005 = v4012;
																		break;
																	}
																	else {
																		v4003 = v4010;
																		continue;
																	}
																}
																v3997 = v4005;
																v3998 = v4004;
															}
															var v4035 = u32();
															var v4036 = f32();
															var v4037 = f32();
															var v4038 = f32();
															var v4039 = f32();
															var v4040 = f32();
															var v4041 = f32();
															var v4042 = f32();
															var v4043 = u32();
															var v4044 = v3203;
															var v4045 = v3592;
															if v3998 {
																var v4046 = v3997;
																var v4047 = v3996;
																var v4048 = v3995;
																var v4049 = v3994;
																var v4050 = v3993;
																var v4051 = v3989;
																var v4052 = v3992;
																var v4053 = v3991;
																var v4054 = v3990;
																if (v3997 < v3203) {
																	let v4055 = (abs(v3989) * 0.3f);
																	var v4056 = v3997;
																	var v4057 = v3997;
																	var v4058 = v3996;
																	var v4059 = v3995;
																	var v4060 = v3994;
																	var v4061 = v3993;
																	var v4062 = v3989;
																	var v4063 = v3992;
																	var v4064 = v3991;
																	var v4065 = v3990;
																	var v4066 = f32();
																	var v4067 = f32();
																	var v4068 = f32();
																	var v4069 = f32();
																	var v4070 = f32();
																	var v4071 = f32();
																	var v4072 = f32();
																	var v4073 = u32();
																	var v4074 = u32();
																	loop {
																		let v4075 = v4056;
																		let v4076 = v4057;
																		let v4077 = v4058;
																		let v4078 = v4059;
																		let v4079 = v4060;
																		let v4080 = v4061;
																		let v4081 = v4062;
																		let v4082 = v4063;
																		let v4083 = v4064;
																		let v4084 = v4065;
																		let v4085 = v4075 * 2u;
																		let v4086 = stack[v4085 * 4u + 64u];
																		let v4087 = bitcast<f32>(v4086);
																		let v4088 = stack[v4085 * 4u + 65u];
																		let v4089 = bitcast<f32>(v4088);
																		let v4090 = stack[v4085 * 4u + 66u];
																		let v4091 = bitcast<f32>(v4090);
																		let v4092 = stack[v4085 * 4u + 67u];
																		let v4093 = bitcast<f32>(v4092);
																		let v4094 = stack[v4085 * 4u + 68u];
																		let v4095 = bitcast<f32>(v4094);
																		let v4096 = stack[v4085 * 4u + 69u];
																		let v4097 = bitcast<f32>(v4096);
																		let v4098 = stack[v4085 * 4u + 70u];
																		let v4099 = bitcast<f32>(v4098);
																		let v4100 = stack[v4085 * 4u + 71u];
																		let v4101 = (((v3990 * v4087) + (v3991 * v4089)) + (v3992 * v4091));
																		var v4102 = bool();
																		var v4103 = false;
																		var v4104 = true;
																		if (!((((v4095 * v4095) + (v4097 * v4097)) + (v4099 * v4099)) == 0f)) {
																			var v4105 = bool();
																			var v4106 = false;
																			if (!(v4101 > 0.48f)) {
																				v4105 = ((v3989 - ((v3992 * (v4091 * v4093)) + ((v3990 * (v4087 * v4093)) + (v3991 * (v4089 * v4093))))) <= v4055);
																				v4106 = true;
																			}
																			v4102 = v4105;
																			v4103 = v4106;
																			v4104 = false;
																		}
																		var v4107 = v4102;
																		var v4108 = v4103;
																		if v4104 {
																			v4107 = (v4101 > 0.95f);
																			v4108 = true;
																		}
																		var v4109 = v4084;
																		var v4110 = v4083;
																		var v4111 = v4082;
																		var v4112 = v4081;
																		var v4113 = v4080;
																		var v4114 = v4079;
																		var v4115 = v4078;
																		var v4116 = v4077;
																		var v4117 = v4076;
																		if v4108 {
																			var v4118 = v4076;
																			var v4119 = v4077;
																			var v4120 = v4078;
																			var v4121 = v4079;
																			var v4122 = v4080;
																			var v4123 = v4081;
																			var v4124 = v4082;
																			var v4125 = v4083;
																			var v4126 = v4084;
																			if (!v4107) {
																				let v4127 = v4076 * 2u;
																				stack[v4127 * 4u + 64u] = bitcast<u32>(v4084);
																				stack[v4127 * 4u + 65u] = bitcast<u32>(v4083);
																				stack[v4127 * 4u + 66u] = bitcast<u32>(v4082);
																				stack[v4127 * 4u + 67u] = bitcast<u32>(v4081);
																				stack[v4127 * 4u + 68u] = bitcast<u32>(v4080);
																				stack[v4127 * 4u + 69u] = bitcast<u32>(v4079);
																				stack[v4127 * 4u + 70u] = bitcast<u32>(v4078);
																				stack[v4127 * 4u + 71u] = v4077;
																				v4118 = (v4076 + 1u);
																				v4119 = v4100;
																				v4120 = v4099;
																				v4121 = v4097;
																				v4122 = v4095;
																				v4123 = v4093;
																				v4124 = v4091;
																				v4125 = v4089;
																				v4126 = v4087;
																			}
																			v4109 = v4126;
																			v4110 = v4125;
																			v4111 = v4124;
																			v4112 = v4123;
																			v4113 = v4122;
																			v4114 = v4121;
																			v4115 = v4120;
																			v4116 = v4119;
																			v4117 = v4118;
																		}
																		let v4128 = (v4075 + 1u);
																		if (v4128 == v3203) {
																			v4066 = v4109;
																			v4067 = v4110;
																			v4068 = v4111;
																			v4069 = v4112;
																			v4070 = v4113;
																			v4071 = v4114;
																			v4072 = v4115;
																			v4073 = v4116;
																			v4074 = v4117;
																			break;
																		}
																		else {
																			v4056 = v4128;
																			v4057 = v4117;
																			v4058 = v4116;
																			v4059 = v4115;
																			v4060 = v4114;
																			v4061 = v4113;
																			v4062 = v4112;
																			v4063 = v4111;
																			v4064 = v4110;
																			v4065 = v4109;
																			continue;
																		}
																	}
																	v4046 = v4074;
																	v4047 = v4073;
																	v4048 = v4072;
																	v4049 = v4071;
																	v4050 = v4070;
																	v4051 = v4069;
																	v4052 = v4068;
																	v4053 = v4067;
																	v4054 = v4066;
																}
																v4035 = v4047;
																v4036 = v4048;
																v4037 = v4049;
																v4038 = v4050;
																v4039 = v4051;
																v4040 = v4052;
																v4041 = v4053;
																v4042 = v4054;
																v4043 = v4046;
																v4044 = v4046;
																v4045 = (v4046 < 4u);
															}
															v3969 = v4035;
															v3970 = v4036;
															v3971 = v4037;
															v3972 = v4038;
															v3973 = v4039;
															v3974 = v4040;
															v3975 = v4041;
															v3976 = v4042;
															v3977 = v4043;
															v3978 = v4044;
															v3979 = v4045;
														}
														v3905 = v3969;
														v3906 = v3970;
														v3907 = v3971;
														v3908 = v3972;
														v3909 = v3973;
														v3910 = v3974;
														v3911 = v3975;
														v3912 = v3976;
														v3913 = v3977;
														v3914 = v3978;
														v3915 = v3979;
														v3916 = false;
													}
													var v4129 = v3905;
													var v4130 = v3906;
													var v4131 = v3907;
													var v4132 = v3908;
													var v4133 = v3909;
													var v4134 = v3910;
													var v4135 = v3911;
													var v4136 = v3912;
													var v4137 = v3913;
													var v4138 = v3914;
													var v4139 = v3915;
													if v3916 {
														let v4140 = colliders_[v3206];
														var v4141 = f32();
														var v4142 = f32();
														var v4143 = f32();
														var v4144 = f32();
														var v4145 = f32();
														var v4146 = f32();
														var v4147 = f32();
														var v4148 = f32();
														var v4149 = f32();
														var v4150 = f32();
														var v4151 = f32();
														var v4152 = f32();
														var v4153 = f32();
														var v4154 = true;
														if ((v3715 & 1073741824u) != 0u) {
															let v4155 = (v3572 * v3574);
															let v4156 = (v3572 * v3575);
															let v4157 = (v3572 * v3576);
															let v4158 = v4140.z + v3710;
															let v4159 = pool_[v4158 * 4u];
															let v4160 = bitcast<f32>(v4159);
															let v4161 = pool_[v4158 * 4u + 1u];
															let v4162 = bitcast<f32>(v4161);
															let v4163 = pool_[v4158 * 4u + 2u];
															let v4164 = bitcast<f32>(v4163);
															let v4165 = pool_[v4158 * 4u + 4u];
															let v4166 = bitcast<f32>(v4165);
															let v4167 = pool_[v4158 * 4u + 5u];
															let v4168 = bitcast<f32>(v4167);
															let v4169 = pool_[v4158 * 4u + 6u];
															let v4170 = bitcast<f32>(v4169);
															let v4171 = pool_[v4158 * 4u + 8u];
															let v4172 = bitcast<f32>(v4171);
															let v4173 = pool_[v4158 * 4u + 9u];
															let v4174 = bitcast<f32>(v4173);
															let v4175 = pool_[v4158 * 4u + 10u];
															let v4176 = bitcast<f32>(v4175);
															var v4177 = v4160;
															var v4178 = v4162;
															var v4179 = v4164;
															var v4180 = v4166;
															var v4181 = v4168;
															var v4182 = v4170;
															var v4183 = v4172;
															var v4184 = v4174;
															var v4185 = v4176;
															if v3272 {
																let v4186 = colliders_[v3206 + 2u];
																let v4187 = v4186.x + v3710;
																let v4188 = pool_[v4187 * 4u];
																let v4189 = pool_[v4187 * 4u + 1u];
																let v4190 = pool_[v4187 * 4u + 2u];
																let v4191 = pool_[v4187 * 4u + 4u];
																let v4192 = pool_[v4187 * 4u + 5u];
																let v4193 = pool_[v4187 * 4u + 6u];
																let v4194 = pool_[v4187 * 4u + 8u];
																let v4195 = pool_[v4187 * 4u + 9u];
																let v4196 = pool_[v4187 * 4u + 10u];
																v4177 = (v4160 - (v3254 * bitcast<f32>(v4188)));
																v4178 = (v4162 - (v3254 * bitcast<f32>(v4189)));
																v4179 = (v4164 - (v3254 * bitcast<f32>(v4190)));
																v4180 = (v4166 - (v3254 * bitcast<f32>(v4191)));
																v4181 = (v4168 - (v3254 * bitcast<f32>(v4192)));
																v4182 = (v4170 - (v3254 * bitcast<f32>(v4193)));
																v4183 = (v4172 - (v3254 * bitcast<f32>(v4194)));
																v4184 = (v4174 - (v3254 * bitcast<f32>(v4195)));
																v4185 = (v4176 - (v3254 * bitcast<f32>(v4196)));
															}
															let v4197 = (v3253 - v4157);
															let v4198 = (v3252 - v4156);
															let v4199 = (v3251 - v4155);
															let v4200 = ((((v3221 * v4177) + (v3224 * v4178)) + (v3228 * v4179)) - v4199);
															let v4201 = ((((v3222 * v4177) + (v3226 * v4178)) + (v3229 * v4179)) - v4198);
															let v4202 = ((((v3223 * v4177) + (v3227 * v4178)) + (v3231 * v4179)) - v4197);
															let v4203 = ((((v3221 * v4180) + (v3224 * v4181)) + (v3228 * v4182)) - v4199);
															let v4204 = ((((v3222 * v4180) + (v3226 * v4181)) + (v3229 * v4182)) - v4198);
															let v4205 = ((((v3223 * v4180) + (v3227 * v4181)) + (v3231 * v4182)) - v4197);
															let v4206 = ((((v3221 * v4183) + (v3224 * v4184)) + (v3228 * v4185)) - v4199);
															let v4207 = ((((v3222 * v4183) + (v3226 * v4184)) + (v3229 * v4185)) - v4198);
															let v4208 = ((((v3223 * v4183) + (v3227 * v4184)) + (v3231 * v4185)) - v4197);
															let v4209 = (v3572 * 0.01f);
															var v4210 = v4202;
															var v4211 = v4201;
															var v4212 = v4200;
															if (i32(v3712) <= i32(4294967295u)) {
																let v4213 = (v4203 - v4200);
																let v4214 = (v4204 - v4201);
																let v4215 = (v4205 - v4202);
																let v4216 = inverseSqrt((((v4215 * v4215) + ((v4213 * v4213) + (v4214 * v4214))) + 1e-30f));
																let v4217 = (v4213 * v4216);
																let v4218 = (v4214 * v4216);
																let v4219 = (v4215 * v4216);
																v4210 = ((v4200 * v4218) - (v4201 * v4217));
																v4211 = ((v4202 * v4217) - (v4200 * v4219));
																v4212 = ((v4201 * v4219) - (v4202 * v4218));
															}
															var v4220 = 0u;
															if ((v3712 & 1073741824u) != 0u) {
																v4220 = u32((sqrt(((v4210 * v4210) + ((v4211 * v4211) + (v4212 * v4212)))) < v4209));
															}
															var v4221 = v4205;
															var v4222 = v4204;
															var v4223 = v4203;
															if (i32(v3713) <= i32(4294967295u)) {
																let v4224 = (v4206 - v4203);
																let v4225 = (v4207 - v4204);
																let v4226 = (v4208 - v4205);
																let v4227 = inverseSqrt((((v4226 * v4226) + ((v4224 * v4224) + (v4225 * v4225))) + 1e-30f));
																let v4228 = (v4224 * v4227);
																let v4229 = (v4225 * v4227);
																let v4230 = (v4226 * v4227);
																v4221 = ((v4203 * v4229) - (v4204 * v4228));
																v4222 = ((v4205 * v4228) - (v4203 * v4230));
																v4223 = ((v4204 * v4230) - (v4205 * v4229));
															}
															var v4231 = v4220;
															if ((v3713 & 1073741824u) != 0u) {
																v4231 = (v4220 | u32((sqrt(((v4221 * v4221) + ((v4222 * v4222) + (v4223 * v4223)))) < v4209)));
															}
															var v4232 = v4208;
															var v4233 = v4207;
															var v4234 = v4206;
															if (i32(v3714) <= i32(4294967295u)) {
																let v4235 = (v4200 - v4206);
																let v4236 = (v4201 - v4207);
																let v4237 = (v4202 - v4208);
																let v4238 = inverseSqrt((((v4237 * v4237) + ((v4235 * v4235) + (v4236 * v4236))) + 1e-30f));
																let v4239 = (v4235 * v4238);
																let v4240 = (v4236 * v4238);
																let v4241 = (v4237 * v4238);
																v4232 = ((v4206 * v4240) - (v4207 * v4239));
																v4233 = ((v4208 * v4239) - (v4206 * v4241));
																v4234 = ((v4207 * v4241) - (v4208 * v4240));
															}
															var v4242 = v4231;
															if ((v3714 & 1073741824u) != 0u) {
																v4242 = (v4231 | u32((sqrt(((v4232 * v4232) + ((v4233 * v4233) + (v4234 * v4234)))) < v4209)));
															}
															var v4243 = v3576;
															var v4244 = v3575;
															var v4245 = v3574;
															var v4246 = v3572;
															if (v4242 != 0u) {
																let v4247 = (v4203 - v4200);
																let v4248 = (v4204 - v4201);
																let v4249 = (v4205 - v4202);
																let v4250 = (v4206 - v4200);
																let v4251 = (v4207 - v4201);
																let v4252 = (v4208 - v4202);
																let v4253 = ((v4248 * v4252) - (v4249 * v4251));
																let v4254 = ((v4249 * v4250) - (v4247 * v4252));
																let v4255 = ((v4247 * v4251) - (v4248 * v4250));
																let v4256 = inverseSqrt((((v4255 * v4255) + ((v4253 * v4253) + (v4254 * v4254))) + 1e-30f));
																let v4257 = (v4253 * v4256);
																let v4258 = (v4254 * v4256);
																let v4259 = (v4255 * v4256);
																let v4260 = ((v4157 * v4259) + ((v4155 * v4257) + (v4156 * v4258)));
																let v4261 = (v4155 - (v4257 * v4260));
																let v4262 = (v4156 - (v4258 * v4260));
																let v4263 = (v4157 - (v4259 * v4260));
																let v4264 = (v4155 + (v4261 * 2f));
																let v4265 = (v4156 + (v4262 * 2f));
																let v4266 = (v4157 + (v4263 * 2f));
																let v4267 = (v4155 + (v4261 * 8f));
																let v4268 = (v4156 + (v4262 * 8f));
																let v4269 = (v4157 + (v4263 * 8f));
																let v4270 = inverseSqrt((((v4269 * v4269) + ((v4267 * v4267) + (v4268 * v4268))) + 1e-30f));
																v4243 = (v4270 * v4269);
																v4244 = (v4270 * v4268);
																v4245 = (v4270 * v4267);
																v4246 = sqrt(((v4266 * v4266) + ((v4264 * v4264) + (v4265 * v4265))));
															}
															v4141 = v4243;
															v4142 = v4244;
															v4143 = v4245;
															v4144 = v4246;
															v4145 = v4160;
															v4146 = v4162;
															v4147 = v4164;
															v4148 = v4166;
															v4149 = v4168;
															v4150 = v4170;
															v4151 = v4172;
															v4152 = v4174;
															v4153 = v4176;
															v4154 = false;
														}
														var v4271 = v4153;
														var v4272 = v4152;
														var v4273 = v4151;
														var v4274 = v4150;
														var v4275 = v4149;
														var v4276 = v4148;
														var v4277 = v4147;
														var v4278 = v4146;
														var v4279 = v4145;
														var v4280 = v4144;
														var v4281 = v4143;
														var v4282 = v4142;
														var v4283 = v4141;
														if v4154 {
															let v4284 = v4140.z + v3710;
															let v4285 = pool_[v4284 * 4u];
															let v4286 = pool_[v4284 * 4u + 1u];
															let v4287 = pool_[v4284 * 4u + 2u];
															let v4288 = pool_[v4284 * 4u + 4u];
															let v4289 = pool_[v4284 * 4u + 5u];
															let v4290 = pool_[v4284 * 4u + 6u];
															let v4291 = pool_[v4284 * 4u + 8u];
															let v4292 = pool_[v4284 * 4u + 9u];
															let v4293 = pool_[v4284 * 4u + 10u];
															v4271 = bitcast<f32>(v4293);
															v4272 = bitcast<f32>(v4292);
															v4273 = bitcast<f32>(v4291);
															v4274 = bitcast<f32>(v4290);
															v4275 = bitcast<f32>(v4289);
															v4276 = bitcast<f32>(v4288);
															v4277 = bitcast<f32>(v4287);
															v4278 = bitcast<f32>(v4286);
															v4279 = bitcast<f32>(v4285);
															v4280 = v3572;
															v4281 = v3574;
															v4282 = v3575;
															v4283 = v3576;
														}
														let v4294 = ((v3719 - v3572) + v4280);
														var v4295 = v4279;
														var v4296 = v4278;
														var v4297 = v4277;
														var v4298 = v4276;
														var v4299 = v4275;
														var v4300 = v4274;
														var v4301 = v4273;
														var v4302 = v4272;
														var v4303 = v4271;
														if v3272 {
															let v4304 = colliders_[v3206 + 2u];
															let v4305 = v4304.x + v3710;
															let v4306 = pool_[v4305 * 4u];
															let v4307 = pool_[v4305 * 4u + 1u];
															let v4308 = pool_[v4305 * 4u + 2u];
															let v4309 = pool_[v4305 * 4u + 4u];
															let v4310 = pool_[v4305 * 4u + 5u];
															let v4311 = pool_[v4305 * 4u + 6u];
															let v4312 = pool_[v4305 * 4u + 8u];
															let v4313 = pool_[v4305 * 4u + 9u];
															let v4314 = pool_[v4305 * 4u + 10u];
															v4295 = (v4279 - (v3254 * bitcast<f32>(v4306)));
															v4296 = (v4278 - (v3254 * bitcast<f32>(v4307)));
															v4297 = (v4277 - (v3254 * bitcast<f32>(v4308)));
															v4298 = (v4276 - (v3254 * bitcast<f32>(v4309)));
															v4299 = (v4275 - (v3254 * bitcast<f32>(v4310)));
															v4300 = (v4274 - (v3254 * bitcast<f32>(v4311)));
															v4301 = (v4273 - (v3254 * bitcast<f32>(v4312)));
															v4302 = (v4272 - (v3254 * bitcast<f32>(v4313)));
															v4303 = (v4271 - (v3254 * bitcast<f32>(v4314)));
														}
														let v4315 = (v4298 - v4295);
														let v4316 = (v4299 - v4296);
														let v4317 = (v4300 - v4297);
														let v4318 = (v4301 - v4298);
														let v4319 = (v4302 - v4299);
														let v4320 = (v4303 - v4300);
														let v4321 = (v4295 - v4301);
														let v4322 = (v4296 - v4302);
														let v4323 = (v4297 - v4303);
														let v4324 = (((v3221 * v4315) + (v3224 * v4316)) + (v3228 * v4317));
														let v4325 = (((v3222 * v4315) + (v3226 * v4316)) + (v3229 * v4317));
														let v4326 = (((v3223 * v4315) + (v3227 * v4316)) + (v3231 * v4317));
														let v4327 = inverseSqrt((((v4326 * v4326) + ((v4324 * v4324) + (v4325 * v4325))) + 1e-30f));
														let v4328 = (v4327 * v4324);
														let v4329 = (v4327 * v4325);
														let v4330 = (v4327 * v4326);
														var v4331 = v3574;
														var v4332 = v3575;
														var v4333 = v3576;
														if (abs(((v3576 * v4330) + ((v3574 * v4328) + (v3575 * v4329)))) < 0.001f) {
															v4331 = ((v3575 * v4330) - (v3576 * v4329));
															v4332 = ((v3576 * v4328) - (v3574 * v4330));
															v4333 = ((v3574 * v4329) - (v3575 * v4328));
														}
														let v4334 = (((v3221 * v4318) + (v3224 * v4319)) + (v3228 * v4320));
														let v4335 = (((v3222 * v4318) + (v3226 * v4319)) + (v3229 * v4320));
														let v4336 = (((v3223 * v4318) + (v3227 * v4319)) + (v3231 * v4320));
														let v4337 = inverseSqrt((((v4336 * v4336) + ((v4334 * v4334) + (v4335 * v4335))) + 1e-30f));
														let v4338 = (v4337 * v4334);
														let v4339 = (v4337 * v4335);
														let v4340 = (v4337 * v4336);
														var v4341 = v4331;
														var v4342 = v4332;
														var v4343 = v4333;
														if (abs(((v3576 * v4340) + ((v3574 * v4338) + (v3575 * v4339)))) < 0.001f) {
															v4341 = ((v3575 * v4340) - (v3576 * v4339));
															v4342 = ((v3576 * v4338) - (v3574 * v4340));
															v4343 = ((v3574 * v4339) - (v3575 * v4338));
														}
														let v4344 = (((v3221 * v4321) + (v3224 * v4322)) + (v3228 * v4323));
														let v4345 = (((v3222 * v4321) + (v3226 * v4322)) + (v3229 * v4323));
														let v4346 = (((v3223 * v4321) + (v3227 * v4322)) + (v3231 * v4323));
														let v4347 = inverseSqrt((((v4346 * v4346) + ((v4344 * v4344) + (v4345 * v4345))) + 1e-30f));
														let v4348 = (v4347 * v4344);
														let v4349 = (v4347 * v4345);
														let v4350 = (v4347 * v4346);
														var v4351 = v4341;
														var v4352 = v4342;
														var v4353 = v4343;
														if (abs(((v3576 * v4350) + ((v3574 * v4348) + (v3575 * v4349)))) < 0.001f) {
															v4351 = ((v3575 * v4350) - (v3576 * v4349));
															v4352 = ((v3576 * v4348) - (v3574 * v4350));
															v4353 = ((v3574 * v4349) - (v3575 * v4348));
														}
														let v4354 = inverseSqrt(max(v3572, 1e-09f));
														let v4355 = colliders_[v3206 + 25u];
														var v4356 = u32();
														var v4357 = f32();
														var v4358 = f32();
														var v4359 = f32();
														var v4360 = f32();
														var v4361 = f32();
														var v4362 = f32();
														var v4363 = f32();
														var v4364 = u32();
														var v4365 = v3203;
														var v4366 = v3915;
														if (!(bitcast<f32>(v4355.y) > 0f)) {
															let v4367 = (v4353 * v4354);
															let v4368 = (v4352 * v4354);
															let v4369 = (v4351 * v4354);
															let v4370 = colliders_[v3206 + 26u];
															let v4371 = (v111 * bitcast<f32>(v4370.y));
															let v4372 = (v111 * bitcast<f32>(v4370.z));
															let v4373 = (v111 * bitcast<f32>(v4370.w));
															let v4374 = (v4294 + (v28 * min(((((v4373 + (v4371 + v4372)) * 0.7853982f) / (((v4371 * v4373) + ((v4371 * v4372) + (v4372 * v4373))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4375 = (((v3210 * v4281) + (v3214 * v4282)) + (v3217 * v4283));
															let v4376 = (((v3211 * v4281) + (v3215 * v4282)) + (v3218 * v4283));
															let v4377 = (((v3213 * v4281) + (v3216 * v4282)) + (v3219 * v4283));
															let v4378 = ((v3217 * v4367) + ((v3210 * v4369) + (v3214 * v4368)));
															let v4379 = ((v3218 * v4367) + ((v3211 * v4369) + (v3215 * v4368)));
															let v4380 = ((v3219 * v4367) + ((v3213 * v4369) + (v3216 * v4368)));
															let v4381 = ((v3289 << 12u) | v3205);
															var v4382 = 0u;
															var v4383 = true;
															if (v3203 != 0u) {
																let v4384 = (!(((v4380 * v4380) + ((v4378 * v4378) + (v4379 * v4379))) == 0f));
																let v4385 = (v4375 * v4374);
																let v4386 = (v4376 * v4374);
																let v4387 = (v4377 * v4374);
																var v4388 = 0u;
																var v4389 = bool();
																var v4390 = u32();
																loop {
																	let v4391 = v4388;
																	let v4392 = v4391 * 2u;
																	let v4393 = stack[v4392 * 4u + 67u];
																	let v4394 = bitcast<f32>(v4393);
																	var v4395 = u32();
																	var v4396 = true;
																	var v4397 = v4391;
																	var v4398 = true;
																	if (v4394 <= v4374) {
																		let v4399 = stack[v4392 * 4u + 64u];
																		let v4400 = bitcast<f32>(v4399);
																		let v4401 = stack[v4392 * 4u + 65u];
																		let v4402 = bitcast<f32>(v4401);
																		let v4403 = stack[v4392 * 4u + 66u];
																		let v4404 = bitcast<f32>(v4403);
																		let v4405 = (((v4375 * v4400) + (v4376 * v4402)) + (v4377 * v4404));
																		var v4406 = bool();
																		var v4407 = false;
																		var v4408 = true;
																		if v4384 {
																			var v4409 = bool();
																			var v4410 = false;
																			if (!(v4405 > 0.48f)) {
																				v4409 = ((v4394 - ((v4387 * v4404) + ((v4385 * v4400) + (v4386 * v4402)))) <= (abs(v4394) * 0.3f));
																				v4410 = true;
																			}
																			v4406 = v4409;
																			v4407 = v4410;
																			v4408 = false;
																		}
																		var v4411 = v4406;
																		var v4412 = v4407;
																		if v4408 {
																			v4411 = (v4405 > 0.95f);
																			v4412 = true;
																		}
																		var v4413 = u32();
																		var v4414 = v4408;
																		var v4415 = true;
																		if v4412 {
																			var v4416 = u32();
																			var v4417 = false;
																			var v4418 = true;
																			if (!v4411) {
																				let v4419 = (v4391 + 1u);
																				v4416 = v4419;
																				v4417 = true;
																				v4418 = (v4419 == v3203);
																			}
																			v4413 = v4416;
																			v4414 = v4417;
																			v4415 = v4418;
																		}
																		v4395 = v4413;
																		v4396 = v4414;
																		v4397 = v3203;
																		v4398 = v4415;
																	}
																	if v4398 {
																		v4389 = v4396;
																		v4390 = v4397;
																		break;
																	}
																	else {
																		v4388 = v4395;
																		continue;
																	}
																}
																v4382 = v4390;
																v4383 = v4389;
															}
															var v4420 = u32();
															var v4421 = f32();
															var v4422 = f32();
															var v4423 = f32();
															var v4424 = f32();
															var v4425 = f32();
															var v4426 = f32();
															var v4427 = f32();
															var v4428 = u32();
															var v4429 = v3203;
															var v4430 = v3915;
															if v4383 {
																var v4431 = v4382;
																var v4432 = v4381;
																var v4433 = v4380;
																var v4434 = v4379;
																var v4435 = v4378;
																var v4436 = v4374;
																var v4437 = v4377;
																var v4438 = v4376;
																var v4439 = v4375;
																if (v4382 < v3203) {
																	let v4440 = (abs(v4374) * 0.3f);
																	var v4441 = v4382;
																	var v4442 = v4382;
																	var v4443 = v4381;
																	var v4444 = v4380;
																	var v4445 = v4379;
																	var v4446 = v4378;
																	var v4447 = v4374;
																	var v4448 = v4377;
																	var v4449 = v4376;
																	var v4450 = v4375;
																	var v4451 = f32();
																	var v4452 = f32();
																	var v4453 = f32();
																	var v4454 = f32();
																	var v4455 = f32();
																	var v4456 = f32();
																	var v4457 = f32();
																	var v4458 = u32();
																	var v4459 = u32();
																	loop {
																		let v4460 = v4441;
																		let v4461 = v4442;
																		let v4462 = v4443;
																		let v4463 = v4444;
																		let v4464 = v4445;
																		let v4465 = v4446;
																		let v4466 = v4447;
																		let v4467 = v4448;
																		let v4468 = v4449;
																		let v4469 = v4450;
																		let v4470 = v4460 * 2u;
																		let v4471 = stack[v4470 * 4u + 64u];
																		let v4472 = bitcast<f32>(v4471);
																		let v4473 = stack[v4470 * 4u + 65u];
																		let v4474 = bitcast<f32>(v4473);
																		let v4475 = stack[v4470 * 4u + 66u];
																		let v4476 = bitcast<f32>(v4475);
																		let v4477 = stack[v4470 * 4u + 67u];
																		let v4478 = bitcast<f32>(v4477);
																		let v4479 = stack[v4470 * 4u + 68u];
																		let v4480 = bitcast<f32>(v4479);
																		let v4481 = stack[v4470 * 4u + 69u];
																		let v4482 = bitcast<f32>(v4481);
																		let v4483 = stack[v4470 * 4u + 70u];
																		let v4484 = bitcast<f32>(v4483);
																		let v4485 = stack[v4470 * 4u + 71u];
																		let v4486 = (((v4375 * v4472) + (v4376 * v4474)) + (v4377 * v4476));
																		var v4487 = bool();
																		var v4488 = false;
																		var v4489 = true;
																		if (!((((v4480 * v4480) + (v4482 * v4482)) + (v4484 * v4484)) == 0f)) {
																			var v4490 = bool();
																			var v4491 = false;
																			if (!(v4486 > 0.48f)) {
																				v4490 = ((v4374 - ((v4377 * (v4476 * v4478)) + ((v4375 * (v4472 * v4478)) + (v4376 * (v4474 * v4478))))) <= v4440);
																				v4491 = true;
																			}
																			v4487 = v4490;
																			v4488 = v4491;
																			v4489 = false;
																		}
																		var v4492 = v4487;
																		var v4493 = v4488;
																		if v4489 {
																			v4492 = (v4486 > 0.95f);
																			v4493 = true;
																		}
																		var v4494 = v4469;
																		var v4495 = v4468;
																		var v4496 = v4467;
																		var v4497 = v4466;
																		var v4498 = v4465;
																		var v4499 = v4464;
																		var v4500 = v4463;
																		var v4501 = v4462;
																		var v4502 = v4461;
																		if v4493 {
																			var v4503 = v4461;
																			var v4504 = v4462;
																			var v4505 = v4463;
																			var v4506 = v4464;
																			var v4507 = v4465;
																			var v4508 = v4466;
																			var v4509 = v4467;
																			var v4510 = v4468;
																			var v4511 = v4469;
																			if (!v4492) {
																				let v4512 = v4461 * 2u;
																				stack[v4512 * 4u + 64u] = bitcast<u32>(v4469);
																				stack[v4512 * 4u + 65u] = bitcast<u32>(v4468);
																				stack[v4512 * 4u + 66u] = bitcast<u32>(v4467);
																				stack[v4512 * 4u + 67u] = bitcast<u32>(v4466);
																				stack[v4512 * 4u + 68u] = bitcast<u32>(v4465);
																				stack[v4512 * 4u + 69u] = bitcast<u32>(v4464);
																				stack[v4512 * 4u + 70u] = bitcast<u32>(v4463);
																				stack[v4512 * 4u + 71u] = v4462;
																				v4503 = (v4461 + 1u);
																				v4504 = v4485;
																				v4505 = v4484;
																				v4506 = v4482;
																				v4507 = v4480;
																				v4508 = v4478;
																				v4509 = v4476;
																				v4510 = v4474;
																				v4511 = v4472;
																			}
																			v4494 = v4511;
																			v4495 = v4510;
																			v4496 = v4509;
																			v4497 = v4508;
																			v4498 = v4507;
																			v4499 = v4506;
																			v4500 = v4505;
																			v4501 = v4504;
																			v4502 = v4503;
																		}
																		let v4513 = (v4460 + 1u);
																		if (v4513 == v3203) {
																			v4451 = v4494;
																			v4452 = v4495;
																			v4453 = v4496;
																			v4454 = v4497;
																			v4455 = v4498;
																			v4456 = v4499;
																			v4457 = v4500;
																			v4458 = v4501;
																			v4459 = v4502;
																			break;
																		}
																		else {
																			v4441 = v4513;
																			v4442 = v4502;
																			v4443 = v4501;
																			v4444 = v4500;
																			v4445 = v4499;
																			v4446 = v4498;
																			v4447 = v4497;
																			v4448 = v4496;
																			v4449 = v4495;
																			v4450 = v4494;
																			continue;
																		}
																	}
																	v4431 = v4459;
																	v4432 = v4458;
																	v4433 = v4457;
																	v4434 = v4456;
																	v4435 = v4455;
																	v4436 = v4454;
																	v4437 = v4453;
																	v4438 = v4452;
																	v4439 = v4451;
																}
																v4420 = v4432;
																v4421 = v4433;
																v4422 = v4434;
																v4423 = v4435;
																v4424 = v4436;
																v4425 = v4437;
																v4426 = v4438;
																v4427 = v4439;
																v4428 = v4431;
																v4429 = v4431;
																v4430 = (v4431 < 4u);
															}
															v4356 = v4420;
															v4357 = v4421;
															v4358 = v4422;
															v4359 = v4423;
															v4360 = v4424;
															v4361 = v4425;
															v4362 = v4426;
															v4363 = v4427;
															v4364 = v4428;
															v4365 = v4429;
															v4366 = v4430;
														}
														v4129 = v4356;
														v4130 = v4357;
														v4131 = v4358;
														v4132 = v4359;
														v4133 = v4360;
														v4134 = v4361;
														v4135 = v4362;
														v4136 = v4363;
														v4137 = v4364;
														v4138 = v4365;
														v4139 = v4366;
													}
													v3698 = v4129;
													v3699 = v4130;
													v3700 = v4131;
													v3701 = v4132;
													v3702 = v4133;
													v3703 = v4134;
													v3704 = v4135;
													v3705 = v4136;
													v3706 = v4137;
													v3707 = v4138;
													v3708 = v4139;
												}
												var v4514 = v3707;
												if v3708 {
													let v4515 = v3706 * 2u;
													stack[v4515 * 4u + 64u] = bitcast<u32>(v3705);
													stack[v4515 * 4u + 65u] = bitcast<u32>(v3704);
													stack[v4515 * 4u + 66u] = bitcast<u32>(v3703);
													stack[v4515 * 4u + 67u] = bitcast<u32>(v3702);
													stack[v4515 * 4u + 68u] = bitcast<u32>(v3701);
													stack[v4515 * 4u + 69u] = bitcast<u32>(v3700);
													stack[v4515 * 4u + 70u] = bitcast<u32>(v3699);
													stack[v4515 * 4u + 71u] = v3698;
													v4514 = (v3706 + 1u);
												}
												let v4516 = colliders_[v3206 + 3u];
												let v4517 = bitcast<f32>(v4516.z);
												let v4518 = max((v4517 * 2f), v114);
												let v4519 = ((!(v4517 > 0f)) | (!(v4518 < v2706)));
												let v4520 = select(v4518, v2706, v4519);
												var v4521 = v4514;
												if (!select((v3580 > (v3572 + v4520)), true, (v3572 >= v4520))) {
													let v4522 = select(0f, v115, (v2700 & v4519));
													let v4523 = (v4522 > 0f);
													var v4524 = false;
													if v4523 {
														let v4525 = colliders_[v3206];
														let v4526 = (v3289 * 3u);
														let v4527 = v4525.z + v4526;
														let v4528 = colliders_[v3206 + 5u];
														let v4529 = (((v3574 * bitcast<f32>(v4528.x)) + (v3575 * bitcast<f32>(v4528.y))) + (v3576 * bitcast<f32>(v4528.z)));
														let v4530 = colliders_[v3206 + 6u];
														let v4531 = (((v3574 * bitcast<f32>(v4528.w)) + (v3575 * bitcast<f32>(v4530.x))) + (v3576 * bitcast<f32>(v4530.y)));
														let v4532 = colliders_[v3206 + 7u];
														let v4533 = (((v3574 * bitcast<f32>(v4530.z)) + (v3575 * bitcast<f32>(v4530.w))) + (v3576 * bitcast<f32>(v4532.x)));
														let v4534 = pool_[v4527 * 4u];
														let v4535 = bitcast<f32>(v4534);
														let v4536 = pool_[v4527 * 4u + 1u];
														let v4537 = bitcast<f32>(v4536);
														let v4538 = pool_[v4527 * 4u + 2u];
														let v4539 = bitcast<f32>(v4538);
														let v4540 = pool_[v4527 * 4u + 4u];
														let v4541 = pool_[v4527 * 4u + 5u];
														let v4542 = pool_[v4527 * 4u + 6u];
														let v4543 = (bitcast<f32>(v4540) - v4535);
														let v4544 = (bitcast<f32>(v4541) - v4537);
														let v4545 = (bitcast<f32>(v4542) - v4539);
														let v4546 = pool_[v4527 * 4u + 8u];
														let v4547 = pool_[v4527 * 4u + 9u];
														let v4548 = pool_[v4527 * 4u + 10u];
														let v4549 = (bitcast<f32>(v4546) - v4535);
														let v4550 = (bitcast<f32>(v4547) - v4537);
														let v4551 = (bitcast<f32>(v4548) - v4539);
														let v4552 = (((v4533 * ((v4543 * v4550) - (v4544 * v4549))) + ((v4529 * ((v4544 * v4551) - (v4545 * v4550))) + (v4531 * ((v4545 * v4549) - (v4543 * v4551))))) < 0f);
														let v4553 = colliders_[v3206 + 1u];
														var v4554 = 0f;
														var v4555 = 0u;
														var v4556 = f32();
														loop {
															let v4557 = v4554;
															let v4558 = v4555;
															let v4559 = (v4558 + v4526);
															let v4560 = (v4558 + 1u);
															let v4561 = (v4560 == 3u);
															let v4562 = (select(v4560, 0u, v4561) + v4526);
															let v4563 = v4525.z + v4562;
															let v4564 = pool_[v4563 * 4u];
															let v4565 = pool_[v4563 * 4u + 1u];
															let v4566 = pool_[v4563 * 4u + 2u];
															let v4567 = v4525.z + v4559;
															let v4568 = pool_[v4567 * 4u];
															let v4569 = pool_[v4567 * 4u + 1u];
															let v4570 = pool_[v4567 * 4u + 2u];
															let v4571 = (bitcast<f32>(v4564) - bitcast<f32>(v4568));
															let v4572 = (bitcast<f32>(v4565) - bitcast<f32>(v4569));
															let v4573 = (bitcast<f32>(v4566) - bitcast<f32>(v4570));
															let v4574 = v4553.x * 4u + v4559;
															let v4575 = pool_[v4574];
															let v4576 = v4553.x * 4u + v4562;
															let v4577 = pool_[v4576];
															let v4578 = ((v4571 * f32(i32((u32(i32((v4575 << 22u)) >> 22u) - u32(i32((v4577 << 22u)) >> 22u))))) + (v4572 * f32(i32((u32(i32((v4575 << 12u)) >> 22u) - u32(i32((v4577 << 12u)) >> 22u))))));
															let v4579 = ((v4573 * f32(i32((u32(i32((v4575 << 2u)) >> 22u) - u32(i32((v4577 << 2u)) >> 22u))))) + v4578);
															let v4580 = max(v4557, (select(v4579, (-v4579), v4552) / (((((v4571 * v4571) + (v4572 * v4572)) + (v4573 * v4573)) * 512f) + 1e-36f)));
															if v4561 {
																v4556 = v4580;
																break;
															}
															else {
																v4554 = v4580;
																v4555 = v4560;
																continue;
															}
														}
														let v4581 = (v4556 / sqrt((((v4529 * v4529) + (v4531 * v4531)) + (v4533 * v4533))));
														let v4582 = select(0f, (-sqrt(v4581)), ((v28 * v4581) > 0.25f));
														let v4583 = (v3574 * v4582);
														let v4584 = (v3575 * v4582);
														let v4585 = (v3576 * v4582);
														v4524 = (!(((v4585 * v4585) + ((v4583 * v4583) + (v4584 * v4584))) > 0f));
													}
													let v4586 = (v4520 * v4520);
													let v4587 = select(0.3f, 0.050000012f, v4524);
													let v4588 = select(0.85f, 0.95f, v4524);
													let v4589 = (v4587 + (-1f));
													let v4590 = (v3572 * v4589);
													let v4591 = (abs(v3572) * v4587);
													let v4592 = (v3572 * v3574);
													let v4593 = (v3572 * v3575);
													let v4594 = (v3572 * v3576);
													var v4595 = v3576;
													var v4596 = v3575;
													var v4597 = v3574;
													var v4598 = v3572;
													var v4599 = v3576;
													var v4600 = v3575;
													var v4601 = v3574;
													var v4602 = v3572;
													var v4603 = 1u;
													var v4604 = v4514;
													var v4605 = u32();
													loop {
														let v4606 = v4595;
														let v4607 = v4596;
														let v4608 = v4597;
														let v4609 = v4598;
														let v4610 = v4599;
														let v4611 = v4600;
														let v4612 = v4601;
														let v4613 = v4602;
														let v4614 = v4603;
														let v4615 = v4604;
														let v4616 = colliders_[v3206 + 5u];
														let v4617 = bitcast<f32>(v4616.x);
														let v4618 = bitcast<f32>(v4616.y);
														let v4619 = bitcast<f32>(v4616.z);
														let v4620 = bitcast<f32>(v4616.w);
														let v4621 = colliders_[v3206 + 6u];
														let v4622 = bitcast<f32>(v4621.x);
														let v4623 = bitcast<f32>(v4621.y);
														let v4624 = bitcast<f32>(v4621.z);
														let v4625 = bitcast<f32>(v4621.w);
														let v4626 = colliders_[v3206 + 7u];
														let v4627 = bitcast<f32>(v4626.x);
														let v4628 = colliders_[v3206 + 2u];
														let v4629 = bitcast<f32>(v4626.y);
														let v4630 = bitcast<f32>(v4626.z);
														let v4631 = bitcast<f32>(v4626.w);
														let v4632 = colliders_[v3206 + 8u];
														let v4633 = bitcast<f32>(v4632.x);
														let v4634 = bitcast<f32>(v4632.y);
														let v4635 = bitcast<f32>(v4632.z);
														let v4636 = bitcast<f32>(v4632.w);
														let v4637 = colliders_[v3206 + 9u];
														let v4638 = bitcast<f32>(v4637.x);
														let v4639 = bitcast<f32>(v4637.y);
														let v4640 = bitcast<f32>(v4637.z);
														let v4641 = bitcast<f32>(v4637.w);
														let v4642 = colliders_[v3206 + 10u];
														let v4643 = bitcast<f32>(v4642.x);
														let v4644 = (((v3574 * v4617) + (v3575 * v4618)) + (v3576 * v4619));
														let v4645 = (((v3574 * v4620) + (v3575 * v4622)) + (v3576 * v4623));
														let v4646 = (((v3574 * v4624) + (v3575 * v4625)) + (v3576 * v4627));
														let v4647 = (((v4612 * v4617) + (v4611 * v4618)) + (v4610 * v4619));
														let v4648 = (((v4612 * v4620) + (v4611 * v4622)) + (v4610 * v4623));
														let v4649 = (((v4612 * v4624) + (v4611 * v4625)) + (v4610 * v4627));
														let v4650 = (((v4608 * v4617) + (v4607 * v4618)) + (v4606 * v4619));
														let v4651 = (((v4608 * v4620) + (v4607 * v4622)) + (v4606 * v4623));
														let v4652 = (((v4608 * v4624) + (v4607 * v4625)) + (v4606 * v4627));
														let v4653 = select(0f, (bitcast<f32>(v4628.w) + 0f), (bitcast<f32>(v4628.z) > 0f));
														let v4654 = (((v3251 * v4629) + (v3252 * v4633)) + (v3253 * v4636));
														let v4655 = (((v3251 * v4630) + (v3252 * v4634)) + (v3253 * v4638));
														let v4656 = (((v3251 * v4631) + (v3252 * v4635)) + (v3253 * v4639));
														let v4657 = colliders_[v3206 + 3u];
														let v4658 = colliders_[v3206];
														let v4659 = v4658.x + (v4657.x * u32(min(max((bitcast<f32>(v4657.y) * v4653), 0f), 7f))) * 2u;
														let v4660 = pool_[v4659 * 4u];
														let v4661 = bitcast<f32>(v4660);
														let v4662 = pool_[v4659 * 4u + 1u];
														let v4663 = bitcast<f32>(v4662);
														let v4664 = pool_[v4659 * 4u + 2u];
														let v4665 = bitcast<f32>(v4664);
														let v4666 = pool_[v4659 * 4u + 3u];
														let v4667 = pool_[v4659 * 4u + 4u];
														let v4668 = bitcast<f32>(v4667);
														let v4669 = pool_[v4659 * 4u + 5u];
														let v4670 = bitcast<f32>(v4669);
														let v4671 = pool_[v4659 * 4u + 6u];
														let v4672 = bitcast<f32>(v4671);
														let v4673 = pool_[v4659 * 4u + 7u];
														let v4674 = (v4673 | (v4666 << 3u));
														let v4675 = (v4661 - v4654);
														let v4676 = (v4663 - v4655);
														let v4677 = (v4665 - v4656);
														let v4678 = (v4668 - v4654);
														let v4679 = (v4670 - v4655);
														let v4680 = (v4672 - v4656);
														var v4681 = 3e+38f;
														if (!(((max((v4644 * v4675), (v4644 * v4678)) + max((v4645 * v4676), (v4645 * v4679))) + max((v4646 * v4677), (v4646 * v4680))) <= v4590)) {
															let v4682 = (v4614 > 1u);
															var v4683 = (!v4682);
															if v4682 {
																v4683 = (!(((max((v4647 * v4675), (v4647 * v4678)) + max((v4648 * v4676), (v4648 * v4679))) + max((v4649 * v4677), (v4649 * v4680))) <= (v4589 * v4613)));
															}
															var v4684 = 3e+38f;
															if v4683 {
																let v4685 = (v4614 > 2u);
																var v4686 = (!v4685);
																if v4685 {
																	v4686 = (!(((max((v4650 * v4675), (v4650 * v4678)) + max((v4651 * v4676), (v4651 * v4679))) + max((v4652 * v4677), (v4652 * v4680))) <= (v4589 * v4609)));
																}
																var v4687 = 3e+38f;
																if v4686 {
																	let v4688 = (v4640 * max(max(v4675, ((v4654 - v4668) + 0f)), 0f));
																	let v4689 = (v4641 * max(max(v4676, ((v4655 - v4670) + 0f)), 0f));
																	let v4690 = (v4643 * max(max(v4677, ((v4656 - v4672) + 0f)), 0f));
																	v4687 = (((v4688 * v4688) + (v4689 * v4689)) + (v4690 * v4690));
																}
																v4684 = v4687;
															}
															v4681 = v4684;
														}
														let v4691 = (!(v4653 == 0f));
														let v4692 = (!((((v4624 * ((v4618 * v4623) - (v4619 * v4622))) + (((v4619 * v4620) - (v4617 * v4623)) * v4625)) + (((v4617 * v4622) - (v4618 * v4620)) * v4627)) > 0f));
														let v4693 = (v4614 > 1u);
														let v4694 = (!v4693);
														let v4695 = (v4589 * v4613);
														let v4696 = (v4614 > 2u);
														let v4697 = (!v4696);
														let v4698 = (v4589 * v4609);
														let v4699 = (v4587 * abs(v4613));
														let v4700 = (v4587 * abs(v4609));
														let v4701 = (v4612 * v4613);
														let v4702 = (v4611 * v4613);
														let v4703 = (v4610 * v4613);
														let v4704 = (v4608 * v4609);
														let v4705 = (v4607 * v4609);
														let v4706 = (v4606 * v4609);
														var v4707 = false;
														var v4708 = 0u;
														var v4709 = false;
														var v4710 = 0f;
														var v4711 = 0f;
														var v4712 = 0f;
														var v4713 = v4586;
														var v4714 = false;
														var v4715 = v4681;
														var v4716 = v4674;
														var v4717 = 3e+38f;
														var v4718 = 0u;
														var v4719 = bool();
														var v4720 = u32();
														var v4721 = bool();
														var v4722 = f32();
														var v4723 = f32();
														var v4724 = f32();
														var v4725 = f32();
														var v4726 = bool();
														var v4727 = f32();
														var v4728 = bool();
														loop {
															let v4729 = v4707;
															let v4730 = v4708;
															let v4731 = v4709;
															let v4732 = v4710;
															let v4733 = v4711;
															let v4734 = v4712;
															let v4735 = v4713;
															let v4736 = v4714;
															let v4737 = v4715;
															let v4738 = v4716;
															let v4739 = v4717;
															let v4740 = v4718;
															let v4741 = (v4737 < v4735);
															let v4742 = (v4738 & 7u);
															var v4743 = v4737;
															var v4744 = v4738;
															var v4745 = v4739;
															var v4746 = v4740;
															var v4747 = v4741;
															var v4748 = v4742;
															if (v4741 & (v4742 == 0u)) {
																var v4749 = v4740;
																var v4750 = v4739;
																var v4751 = v4738;
																var v4752 = f32();
																var v4753 = u32();
																var v4754 = bool();
																var v4755 = u32();
																var v4756 = u32();
																var v4757 = f32();
																loop {
																	let v4758 = v4749;
																	let v4759 = v4750;
																	let v4760 = v4751;
																	let v4761 = v4659 + (v4760 >> 3u) * 2u;
																	let v4762 = pool_[v4761 * 4u];
																	let v4763 = pool_[v4761 * 4u + 1u];
																	let v4764 = pool_[v4761 * 4u + 2u];
																	let v4765 = pool_[v4761 * 4u + 3u];
																	let v4766 = pool_[v4761 * 4u + 4u];
																	let v4767 = bitcast<f32>(v4766);
																	let v4768 = pool_[v4761 * 4u + 5u];
																	let v4769 = bitcast<f32>(v4768);
																	let v4770 = pool_[v4761 * 4u + 6u];
																	let v4771 = bitcast<f32>(v4770);
																	let v4772 = pool_[v4761 * 4u + 7u];
																	let v4773 = (v4772 | (v4765 << 3u));
																	let v4774 = (bitcast<f32>(v4762) - v4654);
																	let v4775 = (bitcast<f32>(v4763) - v4655);
																	let v4776 = (bitcast<f32>(v4764) - v4656);
																	let v4777 = (v4767 - v4654);
																	let v4778 = (v4769 - v4655);
																	let v4779 = (v4771 - v4656);
																	var v4780 = 3e+38f;
																	if (!(((max((v4644 * v4774), (v4644 * v4777)) + max((v4645 * v4775), (v4645 * v4778))) + max((v4646 * v4776), (v4646 * v4779))) <= v4590)) {
																		var v4781 = v4694;
																		if v4693 {
																			v4781 = (!(((max((v4647 * v4774), (v4647 * v4777)) + max((v4648 * v4775), (v4648 * v4778))) + max((v4649 * v4776), (v4649 * v4779))) <= v4695));
																		}
																		var v4782 = 3e+38f;
																		if v4781 {
																			var v4783 = v4697;
																			if v4696 {
																				v4783 = (!(((max((v4650 * v4774), (v4650 * v4777)) + max((v4651 * v4775), (v4651 * v4778))) + max((v4652 * v4776), (v4652 * v4779))) <= v4698));
																			}
																			var v4784 = 3e+38f;
																			if v4783 {
																				let v4785 = (v4640 * max(max(v4774, ((v4654 - v4767) + 0f)), 0f));
																				let v4786 = (v4641 * max(max(v4775, ((v4655 - v4769) + 0f)), 0f));
																				let v4787 = (v4643 * max(max(v4776, ((v4656 - v4771) + 0f)), 0f));
																				v4784 = (((v4785 * v4785) + (v4786 * v4786)) + (v4787 * v4787));
																			}
																			v4782 = v4784;
																		}
																		v4780 = v4782;
																	}
																	let v4788 = pool_[v4761 * 4u + 8u];
																	let v4789 = pool_[v4761 * 4u + 9u];
																	let v4790 = pool_[v4761 * 4u + 10u];
																	let v4791 = pool_[v4761 * 4u + 11u];
																	let v4792 = pool_[v4761 * 4u + 12u];
																	let v4793 = bitcast<f32>(v4792);
																	let v4794 = pool_[v4761 * 4u + 13u];
																	let v4795 = bitcast<f32>(v4794);
																	let v4796 = pool_[v4761 * 4u + 14u];
																	let v4797 = bitcast<f32>(v4796);
																	let v4798 = pool_[v4761 * 4u + 15u];
																	let v4799 = (v4798 | (v4791 << 3u));
																	let v4800 = (bitcast<f32>(v4788) - v4654);
																	let v4801 = (bitcast<f32>(v4789) - v4655);
																	let v4802 = (bitcast<f32>(v4790) - v4656);
																	let v4803 = (v4793 - v4654);
																	let v4804 = (v4795 - v4655);
																	let v4805 = (v4797 - v4656);
																	var v4806 = 3e+38f;
																	if (!(((max((v4644 * v4800), (v4644 * v4803)) + max((v4645 * v4801), (v4645 * v4804))) + max((v4646 * v4802), (v4646 * v4805))) <= v4590)) {
																		var v4807 = v4694;
																		if v4693 {
																			v4807 = (!(((max((v4647 * v4800), (v4647 * v4803)) + max((v4648 * v4801), (v4648 * v4804))) + max((v4649 * v4802), (v4649 * v4805))) <= v4695));
																		}
																		var v4808 = 3e+38f;
																		if v4807 {
																			var v4809 = v4697;
																			if v4696 {
																				v4809 = (!(((max((v4650 * v4800), (v4650 * v4803)) + max((v4651 * v4801), (v4651 * v4804))) + max((v4652 * v4802), (v4652 * v4805))) <= v4698));
																			}
																			var v4810 = 3e+38f;
																			if v4809 {
																				let v4811 = (v4640 * max(max(v4800, ((v4654 - v4793) + 0f)), 0f));
																				let v4812 = (v4641 * max(max(v4801, ((v4655 - v4795) + 0f)), 0f));
																				let v4813 = (v4643 * max(max(v4802, ((v4656 - v4797) + 0f)), 0f));
																				v4810 = (((v4811 * v4811) + (v4812 * v4812)) + (v4813 * v4813));
																			}
																			v4808 = v4810;
																		}
																		v4806 = v4808;
																	}
																	let v4814 = (v4780 <= v4806);
																	let v4815 = select(v4780, v4806, v4814);
																	let v4816 = select(v4799, v4773, v4814);
																	let v4817 = select(v4806, v4780, v4814);
																	var v4818 = f32();
																	var v4819 = true;
																	if (!(v4815 < v4735)) {
																		v4818 = min(v4815, v4759);
																		v4819 = false;
																	}
																	var v4820 = v4818;
																	var v4821 = v4758;
																	if v4819 {
																		stack[v4758 * 2u] = select(v4773, v4799, v4814);
																		stack[v4758 * 2u + 1u] = bitcast<u32>(v4815);
																		v4820 = v4759;
																		v4821 = (v4758 + 1u);
																	}
																	let v4822 = (v4817 < v4735);
																	let v4823 = (v4816 & 7u);
																	if (!(v4822 & (v4823 == 0u))) {
																		v4752 = v4820;
																		v4753 = v4821;
																		v4754 = v4822;
																		v4755 = v4823;
																		v4756 = v4816;
																		v4757 = v4817;
																		break;
																	}
																	else {
																		v4749 = v4821;
																		v4750 = v4820;
																		v4751 = v4816;
																		continue;
																	}
																}
																v4743 = v4757;
																v4744 = v4756;
																v4745 = v4752;
																v4746 = v4753;
																v4747 = v4754;
																v4748 = v4755;
															}
															var v4824 = f32();
															var v4825 = true;
															if (!v4747) {
																v4824 = min(v4743, v4745);
																v4825 = false;
															}
															var v4826 = v4729;
															var v4827 = v4730;
															var v4828 = v4731;
															var v4829 = v4732;
															var v4830 = v4733;
															var v4831 = v4734;
															var v4832 = v4735;
															var v4833 = v4736;
															var v4834 = v4824;
															if v4825 {
																var v4835 = v4736;
																var v4836 = v4735;
																var v4837 = v4734;
																var v4838 = v4733;
																var v4839 = v4732;
																var v4840 = v4731;
																var v4841 = v4730;
																var v4842 = v4729;
																if (v4748 != 0u) {
																	let v4843 = (v4744 >> 3u);
																	let v4844 = colliders_[v3206];
																	var v4845 = 0u;
																	var v4846 = v4735;
																	var v4847 = v4734;
																	var v4848 = v4733;
																	var v4849 = v4732;
																	var v4850 = v4731;
																	var v4851 = v4730;
																	var v4852 = v4729;
																	var v4853 = bool();
																	var v4854 = u32();
																	var v4855 = bool();
																	var v4856 = f32();
																	var v4857 = f32();
																	var v4858 = f32();
																	var v4859 = f32();
																	loop {
																		let v4860 = v4845;
																		let v4861 = v4846;
																		let v4862 = v4847;
																		let v4863 = v4848;
																		let v4864 = v4849;
																		let v4865 = v4850;
																		let v4866 = v4851;
																		let v4867 = v4852;
																		let v4868 = (v4860 + v4843);
																		let v4869 = (v4868 * 3u);
																		let v4870 = v4844.z + v4869;
																		let v4871 = pool_[v4870 * 4u];
																		let v4872 = bitcast<f32>(v4871);
																		let v4873 = pool_[v4870 * 4u + 1u];
																		let v4874 = bitcast<f32>(v4873);
																		let v4875 = pool_[v4870 * 4u + 2u];
																		let v4876 = bitcast<f32>(v4875);
																		let v4877 = pool_[v4870 * 4u + 4u];
																		let v4878 = bitcast<f32>(v4877);
																		let v4879 = pool_[v4870 * 4u + 5u];
																		let v4880 = bitcast<f32>(v4879);
																		let v4881 = pool_[v4870 * 4u + 6u];
																		let v4882 = bitcast<f32>(v4881);
																		let v4883 = pool_[v4870 * 4u + 8u];
																		let v4884 = bitcast<f32>(v4883);
																		let v4885 = pool_[v4870 * 4u + 9u];
																		let v4886 = bitcast<f32>(v4885);
																		let v4887 = pool_[v4870 * 4u + 10u];
																		let v4888 = bitcast<f32>(v4887);
																		var v4889 = v4872;
																		var v4890 = v4874;
																		var v4891 = v4876;
																		var v4892 = v4878;
																		var v4893 = v4880;
																		var v4894 = v4882;
																		var v4895 = v4884;
																		var v4896 = v4886;
																		var v4897 = v4888;
																		if v4691 {
																			let v4898 = colliders_[v3206 + 2u];
																			let v4899 = v4898.x + v4869;
																			let v4900 = pool_[v4899 * 4u];
																			let v4901 = pool_[v4899 * 4u + 1u];
																			let v4902 = pool_[v4899 * 4u + 2u];
																			let v4903 = pool_[v4899 * 4u + 4u];
																			let v4904 = pool_[v4899 * 4u + 5u];
																			let v4905 = pool_[v4899 * 4u + 6u];
																			let v4906 = pool_[v4899 * 4u + 8u];
																			let v4907 = pool_[v4899 * 4u + 9u];
																			let v4908 = pool_[v4899 * 4u + 10u];
																			v4889 = (v4872 - (v4653 * bitcast<f32>(v4900)));
																			v4890 = (v4874 - (v4653 * bitcast<f32>(v4901)));
																			v4891 = (v4876 - (v4653 * bitcast<f32>(v4902)));
																			v4892 = (v4878 - (v4653 * bitcast<f32>(v4903)));
																			v4893 = (v4880 - (v4653 * bitcast<f32>(v4904)));
																			v4894 = (v4882 - (v4653 * bitcast<f32>(v4905)));
																			v4895 = (v4884 - (v4653 * bitcast<f32>(v4906)));
																			v4896 = (v4886 - (v4653 * bitcast<f32>(v4907)));
																			v4897 = (v4888 - (v4653 * bitcast<f32>(v4908)));
																		}
																		let v4909 = (v4889 - v4654);
																		let v4910 = (v4890 - v4655);
																		let v4911 = (v4891 - v4656);
																		let v4912 = (v4892 - v4654);
																		let v4913 = (v4893 - v4655);
																		let v4914 = (v4894 - v4656);
																		let v4915 = (v4895 - v4654);
																		let v4916 = (v4896 - v4655);
																		let v4917 = (v4897 - v4656);
																		let v4918 = max(max((((v4644 * v4909) + (v4645 * v4910)) + (v4646 * v4911)), (((v4644 * v4912) + (v4645 * v4913)) + (v4646 * v4914))), (((v4644 * v4915) + (v4645 * v4916)) + (v4646 * v4917)));
																		var v4919 = v4867;
																		var v4920 = v4866;
																		var v4921 = v4865;
																		var v4922 = v4864;
																		var v4923 = v4863;
																		var v4924 = v4862;
																		var v4925 = v4861;
																		if (!(v4918 <= v4590)) {
																			var v4926 = v4694;
																			if v4693 {
																				let v4927 = max(max((((v4647 * v4909) + (v4648 * v4910)) + (v4649 * v4911)), (((v4647 * v4912) + (v4648 * v4913)) + (v4649 * v4914))), (((v4647 * v4915) + (v4648 * v4916)) + (v4649 * v4917)));
																				v4926 = (!(v4927 <= v4695));
																			}
																			var v4928 = v4861;
																			var v4929 = v4862;
																			var v4930 = v4863;
																			var v4931 = v4864;
																			var v4932 = v4865;
																			var v4933 = v4866;
																			var v4934 = v4867;
																			if v4926 {
																				var v4935 = v4697;
																				if v4696 {
																					let v4936 = max(max((((v4650 * v4909) + (v4651 * v4910)) + (v4652 * v4911)), (((v4650 * v4912) + (v4651 * v4913)) + (v4652 * v4914))), (((v4650 * v4915) + (v4651 * v4916)) + (v4652 * v4917)));
																					v4935 = (!(v4936 <= v4698));
																				}
																				var v4937 = v4861;
																				var v4938 = v4862;
																				var v4939 = v4863;
																				var v4940 = v4864;
																				var v4941 = v4865;
																				var v4942 = v4866;
																				var v4943 = v4867;
																				if v4935 {
																					let v4944 = (v4640 * max(max(min(min(v4909, v4912), v4915), (0f - max(max(v4909, v4912), v4915))), 0f));
																					let v4945 = (v4641 * max(max(min(min(v4910, v4913), v4916), (0f - max(max(v4910, v4913), v4916))), 0f));
																					let v4946 = (v4643 * max(max(min(min(v4911, v4914), v4917), (0f - max(max(v4911, v4914), v4917))), 0f));
																					var v4947 = v4861;
																					var v4948 = v4862;
																					var v4949 = v4863;
																					var v4950 = v4864;
																					var v4951 = v4865;
																					var v4952 = v4866;
																					var v4953 = v4867;
																					if (!((((v4944 * v4944) + (v4945 * v4945)) + (v4946 * v4946)) >= v4861)) {
																						let v4954 = (((v4617 * v4909) + (v4620 * v4910)) + (v4624 * v4911));
																						let v4955 = (((v4618 * v4909) + (v4622 * v4910)) + (v4625 * v4911));
																						let v4956 = (((v4619 * v4909) + (v4623 * v4910)) + (v4627 * v4911));
																						let v4957 = (((v4617 * v4912) + (v4620 * v4913)) + (v4624 * v4914));
																						let v4958 = (((v4618 * v4912) + (v4622 * v4913)) + (v4625 * v4914));
																						let v4959 = (((v4619 * v4912) + (v4623 * v4913)) + (v4627 * v4914));
																						let v4960 = (((v4617 * v4915) + (v4620 * v4916)) + (v4624 * v4917));
																						let v4961 = (((v4618 * v4915) + (v4622 * v4916)) + (v4625 * v4917));
																						let v4962 = (((v4619 * v4915) + (v4623 * v4916)) + (v4627 * v4917));
																						let v4963 = (v4957 - v4954);
																						let v4964 = (v4958 - v4955);
																						let v4965 = (v4959 - v4956);
																						let v4966 = (v4960 - v4957);
																						let v4967 = (v4961 - v4958);
																						let v4968 = (v4962 - v4959);
																						let v4969 = (v4954 - v4960);
																						let v4970 = (v4955 - v4961);
																						let v4971 = (v4956 - v4962);
																						let v4972 = ((v4964 * v4968) - (v4965 * v4967));
																						let v4973 = ((v4965 * v4966) - (v4963 * v4968));
																						let v4974 = ((v4963 * v4967) - (v4964 * v4966));
																						let v4975 = inverseSqrt((((v4974 * v4974) + ((v4972 * v4972) + (v4973 * v4973))) + 1e-30f));
																						let v4976 = (v4972 * v4975);
																						let v4977 = (v4973 * v4975);
																						let v4978 = (v4974 * v4975);
																						let v4979 = ((v4956 * v4978) + ((v4954 * v4976) + (v4955 * v4977)));
																						let v4980 = (-v4979);
																						var v4981 = v4861;
																						var v4982 = v4862;
																						var v4983 = v4863;
																						var v4984 = v4864;
																						var v4985 = v4865;
																						var v4986 = v4866;
																						var v4987 = v4867;
																						if (!((v4979 * v4979) >= v4861)) {
																							let v4988 = ((((((v4954 * v4964) - (v4955 * v4963)) * v4978) + ((((v4955 * v4965) - (v4956 * v4964)) * v4976) + (((v4956 * v4963) - (v4954 * v4965)) * v4977))) > 0f) & (((((v4957 * v4967) - (v4958 * v4966)) * v4978) + ((((v4958 * v4968) - (v4959 * v4967)) * v4976) + (((v4959 * v4966) - (v4957 * v4968)) * v4977))) > 0f));
																							let v4989 = ((((((v4960 * v4970) - (v4961 * v4969)) * v4978) + ((((v4961 * v4971) - (v4962 * v4970)) * v4976) + (((v4962 * v4969) - (v4960 * v4971)) * v4977))) > 0f) & v4988);
																							var v4990 = f32();
																							var v4991 = f32();
																							var v4992 = f32();
																							var v4993 = false;
																							var v4994 = true;
																							if (!v4989) {
																								let v4995 = min(max(((-((v4956 * v4965) + ((v4954 * v4963) + (v4955 * v4964)))) / (((v4965 * v4965) + ((v4963 * v4963) + (v4964 * v4964))) + 1e-36f)), 0f), 1f);
																								let v4996 = (v4954 + (v4963 * v4995));
																								let v4997 = (v4955 + (v4964 * v4995));
																								let v4998 = (v4956 + (v4965 * v4995));
																								let v4999 = min(max(((-((v4959 * v4968) + ((v4957 * v4966) + (v4958 * v4967)))) / (((v4968 * v4968) + ((v4966 * v4966) + (v4967 * v4967))) + 1e-36f)), 0f), 1f);
																								let v5000 = (v4957 + (v4966 * v4999));
																								let v5001 = (v4958 + (v4967 * v4999));
																								let v5002 = (v4959 + (v4968 * v4999));
																								let v5003 = (((v4998 * v4998) + ((v4996 * v4996) + (v4997 * v4997))) < ((v5002 * v5002) + ((v5000 * v5000) + (v5001 * v5001))));
																								let v5004 = select(v5000, v4996, v5003);
																								let v5005 = select(v5001, v4997, v5003);
																								let v5006 = select(v5002, v4998, v5003);
																								let v5007 = min(max(((-((v4962 * v4971) + ((v4960 * v4969) + (v4961 * v4970)))) / (((v4971 * v4971) + ((v4969 * v4969) + (v4970 * v4970))) + 1e-36f)), 0f), 1f);
																								let v5008 = (v4960 + (v4969 * v5007));
																								let v5009 = (v4961 + (v4970 * v5007));
																								let v5010 = (v4962 + (v4971 * v5007));
																								let v5011 = (((v5006 * v5006) + ((v5004 * v5004) + (v5005 * v5005))) < ((v5010 * v5010) + ((v5008 * v5008) + (v5009 * v5009))));
																								let v5012 = select(v5008, v5004, v5011);
																								let v5013 = select(v5009, v5005, v5011);
																								let v5014 = select(v5010, v5006, v5011);
																								v4990 = (-v5014);
																								v4991 = (-v5013);
																								v4992 = (-v5012);
																								v4993 = (((v5014 * v5014) + ((v5012 * v5012) + (v5013 * v5013))) < v4861);
																								v4994 = false;
																							}
																							var v5015 = v4990;
																							var v5016 = v4991;
																							var v5017 = v4992;
																							var v5018 = v4993;
																							if v4994 {
																								v5015 = (v4978 * v4980);
																								v5016 = (v4977 * v4980);
																								v5017 = (v4976 * v4980);
																								v5018 = true;
																							}
																							var v5019 = v4861;
																							var v5020 = v4862;
																							var v5021 = v4863;
																							var v5022 = v4864;
																							var v5023 = v4865;
																							var v5024 = v4866;
																							var v5025 = v4867;
																							if v5018 {
																								var v5026 = v4861;
																								var v5027 = v4862;
																								var v5028 = v4863;
																								var v5029 = v4864;
																								var v5030 = v4865;
																								var v5031 = v4866;
																								var v5032 = v4867;
																								if (!((v3572 - (((v3574 * v5017) + (v3575 * v5016)) + (v3576 * v5015))) <= v4591)) {
																									var v5033 = v4694;
																									if v4693 {
																										v5033 = (!((v4613 - (((v4612 * v5017) + (v4611 * v5016)) + (v4610 * v5015))) <= v4699));
																									}
																									var v5034 = v4861;
																									var v5035 = v4862;
																									var v5036 = v4863;
																									var v5037 = v4864;
																									var v5038 = v4865;
																									var v5039 = v4866;
																									var v5040 = v4867;
																									if v5033 {
																										var v5041 = v4697;
																										if v4696 {
																											v5041 = (!((v4609 - (((v4608 * v5017) + (v4607 * v5016)) + (v4606 * v5015))) <= v4700));
																										}
																										var v5042 = v4861;
																										var v5043 = v4862;
																										var v5044 = v4863;
																										var v5045 = v4864;
																										var v5046 = v4865;
																										var v5047 = v4866;
																										var v5048 = v4867;
																										if v5041 {
																											let v5049 = (((v4976 * v5017) + (v4977 * v5016)) + (v4978 * v5015));
																											var v5050 = 0f;
																											if v4523 {
																												let v5051 = (v4692 != (v5049 > 0f));
																												let v5052 = colliders_[v3206 + 1u];
																												var v5053 = 0f;
																												var v5054 = 0u;
																												var v5055 = f32();
																												loop {
																													let v5056 = v5053;
																													let v5057 = v5054;
																													let v5058 = (v5057 + v4869);
																													let v5059 = (v5057 + 1u);
																													let v5060 = (v5059 == 3u);
																													let v5061 = (select(v5059, 0u, v5060) + v4869);
																													let v5062 = v4844.z + v5061;
																													let v5063 = pool_[v5062 * 4u];
																													let v5064 = pool_[v5062 * 4u + 1u];
																													let v5065 = pool_[v5062 * 4u + 2u];
																													let v5066 = v4844.z + v5058;
																													let v5067 = pool_[v5066 * 4u];
																													let v5068 = pool_[v5066 * 4u + 1u];
																													let v5069 = pool_[v5066 * 4u + 2u];
																													let v5070 = (bitcast<f32>(v5063) - bitcast<f32>(v5067));
																													let v5071 = (bitcast<f32>(v5064) - bitcast<f32>(v5068));
																													let v5072 = (bitcast<f32>(v5065) - bitcast<f32>(v5069));
																													let v5073 = v5052.x * 4u + v5058;
																													let v5074 = pool_[v5073];
																													let v5075 = v5052.x * 4u + v5061;
																													let v5076 = pool_[v5075];
																													let v5077 = ((v5070 * f32(i32((u32(i32((v5074 << 22u)) >> 22u) - u32(i32((v5076 << 22u)) >> 22u))))) + (v5071 * f32(i32((u32(i32((v5074 << 12u)) >> 22u) - u32(i32((v5076 << 12u)) >> 22u))))));
																													let v5078 = ((v5072 * f32(i32((u32(i32((v5074 << 2u)) >> 22u) - u32(i32((v5076 << 2u)) >> 22u))))) + v5077);
																													let v5079 = max(v5056, (select((-v5078), v5078, v5051) / (((((v5070 * v5070) + (v5071 * v5071)) + (v5072 * v5072)) * 512f) + 1e-36f)));
																													if v5060 {
																														v5055 = v5079;
																														break;
																													}
																													else {
																														v5053 = v5079;
																														v5054 = v5059;
																														continue;
																													}
																												}
																												v5050 = v5055;
																											}
																											let v5080 = ((v4619 * v4978) + ((v4617 * v4976) + (v4618 * v4977)));
																											let v5081 = ((v4623 * v4978) + ((v4620 * v4976) + (v4622 * v4977)));
																											let v5082 = ((v4627 * v4978) + ((v4624 * v4976) + (v4625 * v4977)));
																											let v5083 = (v5049 < 0f);
																											let v5084 = abs(v5049);
																											let v5085 = select(0f, (v5050 * 2f), (!(v5050 <= (v4522 * sqrt(((v5082 * v5082) + ((v5080 * v5080) + (v5081 * v5081))))))));
																											let v5086 = ((v3576 * v4978) + ((v3574 * v4976) + (v3575 * v4977)));
																											let v5087 = select(v5086, (-v5086), v5083);
																											var v5088 = v4861;
																											var v5089 = v4862;
																											var v5090 = v4863;
																											var v5091 = v4864;
																											var v5092 = v4865;
																											var v5093 = v4866;
																											var v5094 = v4867;
																											if select((!(v5084 >= v3572)), true, (!(v5087 > v4588))) {
																												let v5095 = (v4592 - v5017);
																												let v5096 = (v4593 - v5016);
																												let v5097 = (v4594 - v5015);
																												let v5098 = ((((v4631 * v5095) + (v4635 * v5096)) + (v4639 * v5097)) * v5085);
																												let v5099 = ((((v4630 * v5095) + (v4634 * v5096)) + (v4638 * v5097)) * v5085);
																												let v5100 = ((((v4629 * v5095) + (v4633 * v5096)) + (v4636 * v5097)) * v5085);
																												var v5101 = v4861;
																												var v5102 = v4862;
																												var v5103 = v4863;
																												var v5104 = v4864;
																												var v5105 = v4865;
																												var v5106 = v4866;
																												var v5107 = v4867;
																												if (!((2f - (v5087 * 2f)) < ((v5098 * v5098) + ((v5100 * v5100) + (v5099 * v5099))))) {
																													var v5108 = true;
																													if v4693 {
																														let v5109 = ((v4610 * v4978) + ((v4612 * v4976) + (v4611 * v4977)));
																														let v5110 = select(v5109, (-v5109), v5083);
																														var v5111 = false;
																														if select((!(v5084 >= v4613)), true, (!(v5110 > v4588))) {
																															let v5112 = (v4701 - v5017);
																															let v5113 = (v4702 - v5016);
																															let v5114 = (v4703 - v5015);
																															let v5115 = ((((v4631 * v5112) + (v4635 * v5113)) + (v4639 * v5114)) * v5085);
																															let v5116 = ((((v4630 * v5112) + (v4634 * v5113)) + (v4638 * v5114)) * v5085);
																															let v5117 = ((((v4629 * v5112) + (v4633 * v5113)) + (v4636 * v5114)) * v5085);
																															v5111 = (!((2f - (v5110 * 2f)) < ((v5115 * v5115) + ((v5117 * v5117) + (v5116 * v5116)))));
																														}
																														v5108 = v5111;
																													}
																													var v5118 = v4861;
																													var v5119 = v4862;
																													var v5120 = v4863;
																													var v5121 = v4864;
																													var v5122 = v4865;
																													var v5123 = v4866;
																													var v5124 = v4867;
																													if v5108 {
																														var v5125 = true;
																														if v4696 {
																															let v5126 = ((v4606 * v4978) + ((v4608 * v4976) + (v4607 * v4977)));
																															let v5127 = select(v5126, (-v5126), v5083);
																															var v5128 = false;
																															if select((!(v5084 >= v4609)), true, (!(v5127 > v4588))) {
																																let v5129 = (v4704 - v5017);
																																let v5130 = (v4705 - v5016);
																																let v5131 = (v4706 - v5015);
																																let v5132 = ((((v4631 * v5129) + (v4635 * v5130)) + (v4639 * v5131)) * v5085);
																																let v5133 = ((((v4630 * v5129) + (v4634 * v5130)) + (v4638 * v5131)) * v5085);
																																let v5134 = ((((v4629 * v5129) + (v4633 * v5130)) + (v4636 * v5131)) * v5085);
																																v5128 = (!((2f - (v5127 * 2f)) < ((v5132 * v5132) + ((v5134 * v5134) + (v5133 * v5133)))));
																															}
																															v5125 = v5128;
																														}
																														var v5135 = v4861;
																														var v5136 = v4862;
																														var v5137 = v4863;
																														var v5138 = v4864;
																														var v5139 = v4865;
																														var v5140 = v4866;
																														var v5141 = v4867;
																														if v5125 {
																															let v5142 = (((v5017 * v5017) + (v5016 * v5016)) + (v5015 * v5015));
																															let v5143 = (v5142 > 1e-24f);
																															v5135 = v5142;
																															v5136 = select(v4976, v5017, v5143);
																															v5137 = select(v4977, v5016, v5143);
																															v5138 = select(v4978, v5015, v5143);
																															v5139 = true;
																															v5140 = v4868;
																															v5141 = ((v5049 * v5049) < (v5142 * 0.9999f));
																														}
																														v5118 = v5135;
																														v5119 = v5136;
																														v5120 = v5137;
																														v5121 = v5138;
																														v5122 = v5139;
																														v5123 = v5140;
																														v5124 = v5141;
																													}
																													v5101 = v5118;
																													v5102 = v5119;
																													v5103 = v5120;
																													v5104 = v5121;
																													v5105 = v5122;
																													v5106 = v5123;
																													v5107 = v5124;
																												}
																												v5088 = v5101;
																												v5089 = v5102;
																												v5090 = v5103;
																												v5091 = v5104;
																												v5092 = v5105;
																												v5093 = v5106;
																												v5094 = v5107;
																											}
																											v5042 = v5088;
																											v5043 = v5089;
																											v5044 = v5090;
																											v5045 = v5091;
																											v5046 = v5092;
																											v5047 = v5093;
																											v5048 = v5094;
																										}
																										v5034 = v5042;
																										v5035 = v5043;
																										v5036 = v5044;
																										v5037 = v5045;
																										v5038 = v5046;
																										v5039 = v5047;
																										v5040 = v5048;
																									}
																									v5026 = v5034;
																									v5027 = v5035;
																									v5028 = v5036;
																									v5029 = v5037;
																									v5030 = v5038;
																									v5031 = v5039;
																									v5032 = v5040;
																								}
																								v5019 = v5026;
																								v5020 = v5027;
																								v5021 = v5028;
																								v5022 = v5029;
																								v5023 = v5030;
																								v5024 = v5031;
																								v5025 = v5032;
																							}
																							v4981 = v5019;
																							v4982 = v5020;
																							v4983 = v5021;
																							v4984 = v5022;
																							v4985 = v5023;
																							v4986 = v5024;
																							v4987 = v5025;
																						}
																						v4947 = v4981;
																						v4948 = v4982;
																						v4949 = v4983;
																						v4950 = v4984;
																						v4951 = v4985;
																						v4952 = v4986;
																						v4953 = v4987;
																					}
																					v4937 = v4947;
																					v4938 = v4948;
																					v4939 = v4949;
																					v4940 = v4950;
																					v4941 = v4951;
																					v4942 = v4952;
																					v4943 = v4953;
																				}
																				v4928 = v4937;
																				v4929 = v4938;
																				v4930 = v4939;
																				v4931 = v4940;
																				v4932 = v4941;
																				v4933 = v4942;
																				v4934 = v4943;
																			}
																			v4919 = v4934;
																			v4920 = v4933;
																			v4921 = v4932;
																			v4922 = v4931;
																			v4923 = v4930;
																			v4924 = v4929;
																			v4925 = v4928;
																		}
																		let v5144 = (v4860 + 1u);
																		if (v5144 == v4748) {
																			v4853 = v4919;
																			v4854 = v4920;
																			v4855 = v4921;
																			v4856 = v4922;
																			v4857 = v4923;
																			v4858 = v4924;
																			v4859 = v4925;
																			break;
																		}
																		else {
																			v4845 = v5144;
																			v4846 = v4925;
																			v4847 = v4924;
																			v4848 = v4923;
																			v4849 = v4922;
																			v4850 = v4921;
																			v4851 = v4920;
																			v4852 = v4919;
																			continue;
																		}
																	}
																	v4835 = true;
																	v4836 = v4859;
																	v4837 = v4858;
																	v4838 = v4857;
																	v4839 = v4856;
																	v4840 = v4855;
																	v4841 = v4854;
																	v4842 = v4853;
																}
																v4826 = v4842;
																v4827 = v4841;
																v4828 = v4840;
																v4829 = v4839;
																v4830 = v4838;
																v4831 = v4837;
																v4832 = v4836;
																v4833 = v4835;
																v4834 = v4745;
															}
															let v5145 = (!v4826);
															var v5146 = u32();
															var v5147 = u32();
															var v5148 = f32();
															var v5149 = true;
															if (v4746 != 0u) {
																let v5150 = (v4746 + 4294967295u);
																let v5151 = stack[v5150 * 2u];
																let v5152 = stack[v5150 * 2u + 1u];
																v5146 = v5150;
																v5147 = v5151;
																v5148 = bitcast<f32>(v5152);
																v5149 = false;
															}
															if v5149 {
																v4719 = v4826;
																v4720 = v4827;
																v4721 = v4828;
																v4722 = v4829;
																v4723 = v4830;
																v4724 = v4831;
																v4725 = v4832;
																v4726 = v4833;
																v4727 = v4834;
																v4728 = v5145;
																break;
															}
															else {
																v4707 = v4826;
																v4708 = v4827;
																v4709 = v4828;
																v4710 = v4829;
																v4711 = v4830;
																v4712 = v4831;
																v4713 = v4832;
																v4714 = v4833;
																v4715 = v5148;
																v4716 = v5147;
																v4717 = v4834;
																v4718 = v5146;
																continue;
															}
														}
														let v5153 = select(select(max(sqrt(v4727), v4520), v4520, v4726), sqrt(v4725), v4721);
														let v5154 = inverseSqrt((((v4722 * v4722) + ((v4723 * v4723) + (v4724 * v4724))) + 1e-30f));
														let v5155 = (v4724 * v5154);
														let v5156 = (v4723 * v5154);
														let v5157 = (v4722 * v5154);
														var v5158 = v4615;
														var v5159 = u32();
														var v5160 = f32();
														var v5161 = f32();
														var v5162 = f32();
														var v5163 = f32();
														var v5164 = true;
														if (v5153 < v4520) {
															var v5165 = true;
															if (v4524 & v4719) {
																let v5166 = (v5153 * 0.25f);
																let v5167 = (v5153 - v5166);
																let v5168 = (v3251 - (v5167 * v5155));
																let v5169 = (v3252 - (v5167 * v5156));
																let v5170 = (v3253 - (v5167 * v5157));
																let v5171 = (v5166 * 0.95f);
																let v5172 = ((v4636 * v5170) + ((v4629 * v5168) + (v4633 * v5169)));
																let v5173 = ((v4638 * v5170) + ((v4630 * v5168) + (v4634 * v5169)));
																let v5174 = ((v4639 * v5170) + ((v4631 * v5168) + (v4635 * v5169)));
																let v5175 = (v4640 * max(max((v4661 - v5172), ((v5172 - v4668) + 0f)), 0f));
																let v5176 = (v4641 * max(max((v4663 - v5173), ((v5173 - v4670) + 0f)), 0f));
																let v5177 = (v4643 * max(max((v4665 - v5174), ((v5174 - v4672) + 0f)), 0f));
																var v5178 = false;
																var v5179 = (v5171 * v5171);
																var v5180 = false;
																var v5181 = ((v5177 * v5177) + ((v5175 * v5175) + (v5176 * v5176)));
																var v5182 = v4674;
																var v5183 = 3e+38f;
																var v5184 = 0u;
																var v5185 = bool();
																var v5186 = f32();
																var v5187 = bool();
																var v5188 = f32();
																loop {
																	let v5189 = v5178;
																	let v5190 = v5179;
																	let v5191 = v5180;
																	let v5192 = v5181;
																	let v5193 = v5182;
																	let v5194 = v5183;
																	let v5195 = v5184;
																	let v5196 = (v5192 < v5190);
																	let v5197 = (v5193 & 7u);
																	var v5198 = v5192;
																	var v5199 = v5193;
																	var v5200 = v5194;
																	var v5201 = v5195;
																	var v5202 = v5196;
																	var v5203 = v5197;
																	if (v5196 & (v5197 == 0u)) {
																		var v5204 = v5195;
																		var v5205 = v5194;
																		var v5206 = v5193;
																		var v5207 = f32();
																		var v5208 = u32();
																		var v5209 = bool();
																		var v5210 = u32();
																		var v5211 = u32();
																		var v5212 = f32();
																		loop {
																			let v5213 = v5204;
																			let v5214 = v5205;
																			let v5215 = v5206;
																			let v5216 = v4659 + (v5215 >> 3u) * 2u;
																			let v5217 = pool_[v5216 * 4u];
																			let v5218 = pool_[v5216 * 4u + 1u];
																			let v5219 = pool_[v5216 * 4u + 2u];
																			let v5220 = pool_[v5216 * 4u + 3u];
																			let v5221 = pool_[v5216 * 4u + 4u];
																			let v5222 = pool_[v5216 * 4u + 5u];
																			let v5223 = pool_[v5216 * 4u + 6u];
																			let v5224 = pool_[v5216 * 4u + 7u];
																			let v5225 = (v5224 | (v5220 << 3u));
																			let v5226 = (v4640 * max(max((bitcast<f32>(v5217) - v5172), ((v5172 - bitcast<f32>(v5221)) + 0f)), 0f));
																			let v5227 = (v4641 * max(max((bitcast<f32>(v5218) - v5173), ((v5173 - bitcast<f32>(v5222)) + 0f)), 0f));
																			let v5228 = (v4643 * max(max((bitcast<f32>(v5219) - v5174), ((v5174 - bitcast<f32>(v5223)) + 0f)), 0f));
																			let v5229 = (((v5226 * v5226) + (v5227 * v5227)) + (v5228 * v5228));
																			let v5230 = pool_[v5216 * 4u + 8u];
																			let v5231 = pool_[v5216 * 4u + 9u];
																			let v5232 = pool_[v5216 * 4u + 10u];
																			let v5233 = pool_[v5216 * 4u + 11u];
																			let v5234 = pool_[v5216 * 4u + 12u];
																			let v5235 = pool_[v5216 * 4u + 13u];
																			let v5236 = pool_[v5216 * 4u + 14u];
																			let v5237 = pool_[v5216 * 4u + 15u];
																			let v5238 = (v5237 | (v5233 << 3u));
																			let v5239 = (v4640 * max(max((bitcast<f32>(v5230) - v5172), ((v5172 - bitcast<f32>(v5234)) + 0f)), 0f));
																			let v5240 = (v4641 * max(max((bitcast<f32>(v5231) - v5173), ((v5173 - bitcast<f32>(v5235)) + 0f)), 0f));
																			let v5241 = (v4643 * max(max((bitcast<f32>(v5232) - v5174), ((v5174 - bitcast<f32>(v5236)) + 0f)), 0f));
																			let v5242 = (((v5239 * v5239) + (v5240 * v5240)) + (v5241 * v5241));
																			let v5243 = (v5229 <= v5242);
																			let v5244 = select(v5229, v5242, v5243);
																			let v5245 = select(v5238, v5225, v5243);
																			let v5246 = select(v5242, v5229, v5243);
																			var v5247 = f32();
																			var v5248 = true;
																			if (!(v5244 < v5190)) {
																				v5247 = min(v5244, v5214);
																				v5248 = false;
																			}
																			var v5249 = v5247;
																			var v5250 = v5213;
																			if v5248 {
																				stack[v5213 * 2u] = select(v5225, v5238, v5243);
																				stack[v5213 * 2u + 1u] = bitcast<u32>(v5244);
																				v5249 = v5214;
																				v5250 = (v5213 + 1u);
																			}
																			let v5251 = (v5246 < v5190);
																			let v5252 = (v5245 & 7u);
																			if (!(v5251 & (v5252 == 0u))) {
																				v5207 = v5249;
																				v5208 = v5250;
																				v5209 = v5251;
																				v5210 = v5252;
																				v5211 = v5245;
																				v5212 = v5246;
																				break;
																			}
																			else {
																				v5204 = v5250;
																				v5205 = v5249;
																				v5206 = v5245;
																				continue;
																			}
																		}
																		v5198 = v5212;
																		v5199 = v5211;
																		v5200 = v5207;
																		v5201 = v5208;
																		v5202 = v5209;
																		v5203 = v5210;
																	}
																	var v5253 = f32();
																	var v5254 = true;
																	if (!v5202) {
																		v5253 = min(v5198, v5200);
																		v5254 = false;
																	}
																	var v5255 = v5189;
																	var v5256 = v5190;
																	var v5257 = v5191;
																	var v5258 = v5253;
																	if v5254 {
																		var v5259 = v5191;
																		var v5260 = v5190;
																		var v5261 = v5189;
																		if (v5203 != 0u) {
																			let v5262 = (v5199 >> 3u);
																			let v5263 = colliders_[v3206];
																			var v5264 = 0u;
																			var v5265 = v5190;
																			var v5266 = v5189;
																			var v5267 = bool();
																			var v5268 = f32();
																			loop {
																				let v5269 = v5264;
																				let v5270 = v5265;
																				let v5271 = v5266;
																				let v5272 = ((v5269 + v5262) * 3u);
																				let v5273 = v5263.z + v5272;
																				let v5274 = pool_[v5273 * 4u];
																				let v5275 = bitcast<f32>(v5274);
																				let v5276 = pool_[v5273 * 4u + 1u];
																				let v5277 = bitcast<f32>(v5276);
																				let v5278 = pool_[v5273 * 4u + 2u];
																				let v5279 = bitcast<f32>(v5278);
																				let v5280 = pool_[v5273 * 4u + 4u];
																				let v5281 = bitcast<f32>(v5280);
																				let v5282 = pool_[v5273 * 4u + 5u];
																				let v5283 = bitcast<f32>(v5282);
																				let v5284 = pool_[v5273 * 4u + 6u];
																				let v5285 = bitcast<f32>(v5284);
																				let v5286 = pool_[v5273 * 4u + 8u];
																				let v5287 = bitcast<f32>(v5286);
																				let v5288 = pool_[v5273 * 4u + 9u];
																				let v5289 = bitcast<f32>(v5288);
																				let v5290 = pool_[v5273 * 4u + 10u];
																				let v5291 = bitcast<f32>(v5290);
																				var v5292 = v5275;
																				var v5293 = v5277;
																				var v5294 = v5279;
																				var v5295 = v5281;
																				var v5296 = v5283;
																				var v5297 = v5285;
																				var v5298 = v5287;
																				var v5299 = v5289;
																				var v5300 = v5291;
																				if v4691 {
																					let v5301 = colliders_[v3206 + 2u];
																					let v5302 = v5301.x + v5272;
																					let v5303 = pool_[v5302 * 4u];
																					let v5304 = pool_[v5302 * 4u + 1u];
																					let v5305 = pool_[v5302 * 4u + 2u];
																					let v5306 = pool_[v5302 * 4u + 4u];
																					let v5307 = pool_[v5302 * 4u + 5u];
																					let v5308 = pool_[v5302 * 4u + 6u];
																					let v5309 = pool_[v5302 * 4u + 8u];
																					let v5310 = pool_[v5302 * 4u + 9u];
																					let v5311 = pool_[v5302 * 4u + 10u];
																					v5292 = (v5275 - (v4653 * bitcast<f32>(v5303)));
																					v5293 = (v5277 - (v4653 * bitcast<f32>(v5304)));
																					v5294 = (v5279 - (v4653 * bitcast<f32>(v5305)));
																					v5295 = (v5281 - (v4653 * bitcast<f32>(v5306)));
																					v5296 = (v5283 - (v4653 * bitcast<f32>(v5307)));
																					v5297 = (v5285 - (v4653 * bitcast<f32>(v5308)));
																					v5298 = (v5287 - (v4653 * bitcast<f32>(v5309)));
																					v5299 = (v5289 - (v4653 * bitcast<f32>(v5310)));
																					v5300 = (v5291 - (v4653 * bitcast<f32>(v5311)));
																				}
																				let v5312 = (v5292 - v5172);
																				let v5313 = (v5293 - v5173);
																				let v5314 = (v5294 - v5174);
																				let v5315 = (v5295 - v5172);
																				let v5316 = (v5296 - v5173);
																				let v5317 = (v5297 - v5174);
																				let v5318 = (v5298 - v5172);
																				let v5319 = (v5299 - v5173);
																				let v5320 = (v5300 - v5174);
																				let v5321 = (v4640 * max(max(min(min(v5312, v5315), v5318), (0f - max(max(v5312, v5315), v5318))), 0f));
																				let v5322 = (v4641 * max(max(min(min(v5313, v5316), v5319), (0f - max(max(v5313, v5316), v5319))), 0f));
																				let v5323 = (v4643 * max(max(min(min(v5314, v5317), v5320), (0f - max(max(v5314, v5317), v5320))), 0f));
																				var v5324 = v5271;
																				var v5325 = v5270;
																				if (!((((v5321 * v5321) + (v5322 * v5322)) + (v5323 * v5323)) >= v5270)) {
																					let v5326 = (((v4617 * v5312) + (v4620 * v5313)) + (v4624 * v5314));
																					let v5327 = (((v4618 * v5312) + (v4622 * v5313)) + (v4625 * v5314));
																					let v5328 = (((v4619 * v5312) + (v4623 * v5313)) + (v4627 * v5314));
																					let v5329 = (((v4617 * v5315) + (v4620 * v5316)) + (v4624 * v5317));
																					let v5330 = (((v4618 * v5315) + (v4622 * v5316)) + (v4625 * v5317));
																					let v5331 = (((v4619 * v5315) + (v4623 * v5316)) + (v4627 * v5317));
																					let v5332 = (((v4617 * v5318) + (v4620 * v5319)) + (v4624 * v5320));
																					let v5333 = (((v4618 * v5318) + (v4622 * v5319)) + (v4625 * v5320));
																					let v5334 = (((v4619 * v5318) + (v4623 * v5319)) + (v4627 * v5320));
																					let v5335 = (v5329 - v5326);
																					let v5336 = (v5330 - v5327);
																					let v5337 = (v5331 - v5328);
																					let v5338 = (v5332 - v5329);
																					let v5339 = (v5333 - v5330);
																					let v5340 = (v5334 - v5331);
																					let v5341 = (v5326 - v5332);
																					let v5342 = (v5327 - v5333);
																					let v5343 = (v5328 - v5334);
																					let v5344 = ((v5336 * v5340) - (v5337 * v5339));
																					let v5345 = ((v5337 * v5338) - (v5335 * v5340));
																					let v5346 = ((v5335 * v5339) - (v5336 * v5338));
																					let v5347 = inverseSqrt((((v5346 * v5346) + ((v5344 * v5344) + (v5345 * v5345))) + 1e-30f));
																					let v5348 = (v5344 * v5347);
																					let v5349 = (v5345 * v5347);
																					let v5350 = (v5346 * v5347);
																					let v5351 = ((v5328 * v5350) + ((v5326 * v5348) + (v5327 * v5349)));
																					let v5352 = (-v5351);
																					var v5353 = v5270;
																					var v5354 = v5271;
																					if (!((v5351 * v5351) >= v5270)) {
																						let v5355 = ((((((v5326 * v5336) - (v5327 * v5335)) * v5350) + ((((v5327 * v5337) - (v5328 * v5336)) * v5348) + (((v5328 * v5335) - (v5326 * v5337)) * v5349))) > 0f) & (((((v5329 * v5339) - (v5330 * v5338)) * v5350) + ((((v5330 * v5340) - (v5331 * v5339)) * v5348) + (((v5331 * v5338) - (v5329 * v5340)) * v5349))) > 0f));
																						let v5356 = ((((((v5332 * v5342) - (v5333 * v5341)) * v5350) + ((((v5333 * v5343) - (v5334 * v5342)) * v5348) + (((v5334 * v5341) - (v5332 * v5343)) * v5349))) > 0f) & v5355);
																						var v5357 = f32();
																						var v5358 = f32();
																						var v5359 = f32();
																						var v5360 = false;
																						var v5361 = true;
																						if (!v5356) {
																							let v5362 = min(max(((-((v5328 * v5337) + ((v5326 * v5335) + (v5327 * v5336)))) / (((v5337 * v5337) + ((v5335 * v5335) + (v5336 * v5336))) + 1e-36f)), 0f), 1f);
																							let v5363 = (v5326 + (v5335 * v5362));
																							let v5364 = (v5327 + (v5336 * v5362));
																							let v5365 = (v5328 + (v5337 * v5362));
																							let v5366 = min(max(((-((v5331 * v5340) + ((v5329 * v5338) + (v5330 * v5339)))) / (((v5340 * v5340) + ((v5338 * v5338) + (v5339 * v5339))) + 1e-36f)), 0f), 1f);
																							let v5367 = (v5329 + (v5338 * v5366));
																							let v5368 = (v5330 + (v5339 * v5366));
																							let v5369 = (v5331 + (v5340 * v5366));
																							let v5370 = (((v5365 * v5365) + ((v5363 * v5363) + (v5364 * v5364))) < ((v5369 * v5369) + ((v5367 * v5367) + (v5368 * v5368))));
																							let v5371 = select(v5367, v5363, v5370);
																							let v5372 = select(v5368, v5364, v5370);
																							let v5373 = select(v5369, v5365, v5370);
																							let v5374 = min(max(((-((v5334 * v5343) + ((v5332 * v5341) + (v5333 * v5342)))) / (((v5343 * v5343) + ((v5341 * v5341) + (v5342 * v5342))) + 1e-36f)), 0f), 1f);
																							let v5375 = (v5332 + (v5341 * v5374));
																							let v5376 = (v5333 + (v5342 * v5374));
																							let v5377 = (v5334 + (v5343 * v5374));
																							let v5378 = (((v5373 * v5373) + ((v5371 * v5371) + (v5372 * v5372))) < ((v5377 * v5377) + ((v5375 * v5375) + (v5376 * v5376))));
																							let v5379 = select(v5375, v5371, v5378);
																							let v5380 = select(v5376, v5372, v5378);
																							let v5381 = select(v5377, v5373, v5378);
																							v5357 = (-v5381);
																							v5358 = (-v5380);
																							v5359 = (-v5379);
																							v5360 = (((v5381 * v5381) + ((v5379 * v5379) + (v5380 * v5380))) < v5270);
																							v5361 = false;
																						}
																						var v5382 = v5357;
																						var v5383 = v5358;
																						var v5384 = v5359;
																						var v5385 = v5360;
																						if v5361 {
																							v5382 = (v5350 * v5352);
																							v5383 = (v5349 * v5352);
																							v5384 = (v5348 * v5352);
																							v5385 = true;
																						}
																						var v5386 = v5270;
																						var v5387 = v5271;
																						if v5385 {
																							v5386 = (((v5384 * v5384) + (v5383 * v5383)) + (v5382 * v5382));
																							v5387 = true;
																						}
																						v5353 = v5386;
																						v5354 = v5387;
																					}
																					v5324 = v5354;
																					v5325 = v5353;
																				}
																				let v5388 = (v5269 + 1u);
																				if (v5388 == v5203) {
																					v5267 = v5324;
																					v5268 = v5325;
																					break;
																				}
																				else {
																					v5264 = v5388;
																					v5265 = v5325;
																					v5266 = v5324;
																					continue;
																				}
																			}
																			v5259 = true;
																			v5260 = v5268;
																			v5261 = v5267;
																		}
																		v5255 = v5261;
																		v5256 = v5260;
																		v5257 = v5259;
																		v5258 = v5200;
																	}
																	var v5389 = u32();
																	var v5390 = u32();
																	var v5391 = f32();
																	var v5392 = true;
																	if (v5201 != 0u) {
																		let v5393 = (v5201 + 4294967295u);
																		let v5394 = stack[v5393 * 2u];
																		let v5395 = stack[v5393 * 2u + 1u];
																		v5389 = v5393;
																		v5390 = v5394;
																		v5391 = bitcast<f32>(v5395);
																		v5392 = false;
																	}
																	if v5392 {
																		v5185 = v5255;
																		v5186 = v5256;
																		v5187 = v5257;
																		v5188 = v5258;
																		break;
																	}
																	else {
																		v5178 = v5255;
																		v5179 = v5256;
																		v5180 = v5257;
																		v5181 = v5391;
																		v5182 = v5390;
																		v5183 = v5258;
																		v5184 = v5389;
																		continue;
																	}
																}
																v5165 = (!(select(select(max(sqrt(v5188), v5171), v5171, v5187), sqrt(v5186), v5185) < v5171));
															}
															var v5396 = v4615;
															if v5165 {
																var v5397 = u32();
																var v5398 = u32();
																var v5399 = f32();
																var v5400 = f32();
																var v5401 = f32();
																var v5402 = f32();
																var v5403 = f32();
																var v5404 = f32();
																var v5405 = f32();
																var v5406 = u32();
																var v5407 = false;
																var v5408 = true;
																if v2701 {
																	let v5409 = colliders_[v3206 + 19u];
																	let v5410 = bitcast<f32>(v5409.z);
																	let v5411 = bitcast<f32>(v5409.w);
																	let v5412 = colliders_[v3206 + 20u];
																	let v5413 = bitcast<f32>(v5412.x);
																	let v5414 = bitcast<f32>(v5412.y);
																	let v5415 = bitcast<f32>(v5412.z);
																	let v5416 = bitcast<f32>(v5412.w);
																	let v5417 = colliders_[v3206 + 21u];
																	let v5418 = bitcast<f32>(v5417.x);
																	let v5419 = bitcast<f32>(v5417.y);
																	let v5420 = bitcast<f32>(v5417.z);
																	let v5421 = (((v5155 * v5410) + (v5156 * v5414)) + (v5157 * v5418));
																	let v5422 = (((v5155 * v5411) + (v5156 * v5415)) + (v5157 * v5419));
																	let v5423 = (((v5155 * v5413) + (v5156 * v5416)) + (v5157 * v5420));
																	let v5424 = (((v5410 * 0f) + (v5414 * 0f)) + (v5418 * 0f));
																	let v5425 = (((v5411 * 0f) + (v5415 * 0f)) + (v5419 * 0f));
																	let v5426 = (((v5413 * 0f) + (v5416 * 0f)) + (v5420 * 0f));
																	let v5427 = ((v4720 << 12u) | v3205);
																	var v5428 = 0u;
																	var v5429 = true;
																	if (v4615 != 0u) {
																		let v5430 = (v5153 * v5421);
																		let v5431 = (v5153 * v5422);
																		let v5432 = (v5153 * v5423);
																		var v5433 = 0u;
																		var v5434 = bool();
																		var v5435 = u32();
																		loop {
																			let v5436 = v5433;
																			let v5437 = v5436 * 2u;
																			let v5438 = stack[v5437 * 4u + 67u];
																			let v5439 = bitcast<f32>(v5438);
																			var v5440 = u32();
																			var v5441 = true;
																			var v5442 = v5436;
																			var v5443 = true;
																			if (v5439 <= v5153) {
																				let v5444 = stack[v5437 * 4u + 64u];
																				let v5445 = stack[v5437 * 4u + 65u];
																				let v5446 = stack[v5437 * 4u + 66u];
																				var v5447 = u32();
																				var v5448 = false;
																				var v5449 = true;
																				if (!((v5439 - ((v5432 * bitcast<f32>(v5446)) + ((v5430 * bitcast<f32>(v5444)) + (v5431 * bitcast<f32>(v5445))))) <= (abs(v5439) * 0.3f))) {
																					let v5450 = (v5436 + 1u);
																					v5447 = v5450;
																					v5448 = true;
																					v5449 = (v5450 == v4615);
																				}
																				v5440 = v5447;
																				v5441 = v5448;
																				v5442 = v4615;
																				v5443 = v5449;
																			}
																			if v5443 {
																				v5434 = v5441;
																				v5435 = v5442;
																				break;
																			}
																			else {
																				v5433 = v5440;
																				continue;
																			}
																		}
																		v5428 = v5435;
																		v5429 = v5434;
																	}
																	var v5451 = v4615;
																	var v5452 = u32();
																	var v5453 = f32();
																	var v5454 = f32();
																	var v5455 = f32();
																	var v5456 = f32();
																	var v5457 = f32();
																	var v5458 = f32();
																	var v5459 = f32();
																	var v5460 = u32();
																	var v5461 = false;
																	if v5429 {
																		var v5462 = v5428;
																		var v5463 = v5427;
																		var v5464 = v5426;
																		var v5465 = v5425;
																		var v5466 = v5424;
																		var v5467 = v5153;
																		var v5468 = v5423;
																		var v5469 = v5422;
																		var v5470 = v5421;
																		if (v5428 < v4615) {
																			let v5471 = (abs(v5153) * 0.3f);
																			var v5472 = v5428;
																			var v5473 = v5428;
																			var v5474 = v5427;
																			var v5475 = v5426;
																			var v5476 = v5425;
																			var v5477 = v5424;
																			var v5478 = v5153;
																			var v5479 = v5423;
																			var v5480 = v5422;
																			var v5481 = v5421;
																			var v5482 = f32();
																			var v5483 = f32();
																			var v5484 = f32();
																			var v5485 = f32();
																			var v5486 = f32();
																			var v5487 = f32();
																			var v5488 = f32();
																			var v5489 = u32();
																			var v5490 = u32();
																			loop {
																				let v5491 = v5472;
																				let v5492 = v5473;
																				let v5493 = v5474;
																				let v5494 = v5475;
																				let v5495 = v5476;
																				let v5496 = v5477;
																				let v5497 = v5478;
																				let v5498 = v5479;
																				let v5499 = v5480;
																				let v5500 = v5481;
																				let v5501 = v5491 * 2u;
																				let v5502 = stack[v5501 * 4u + 64u];
																				let v5503 = bitcast<f32>(v5502);
																				let v5504 = stack[v5501 * 4u + 65u];
																				let v5505 = bitcast<f32>(v5504);
																				let v5506 = stack[v5501 * 4u + 66u];
																				let v5507 = bitcast<f32>(v5506);
																				let v5508 = stack[v5501 * 4u + 67u];
																				let v5509 = bitcast<f32>(v5508);
																				var v5510 = v5500;
																				var v5511 = v5499;
																				var v5512 = v5498;
																				var v5513 = v5497;
																				var v5514 = v5496;
																				var v5515 = v5495;
																				var v5516 = v5494;
																				var v5517 = v5493;
																				var v5518 = v5492;
																				if (!((v5153 - ((v5423 * (v5507 * v5509)) + ((v5421 * (v5503 * v5509)) + (v5422 * (v5505 * v5509))))) <= v5471)) {
																					let v5519 = stack[v5501 * 4u + 71u];
																					let v5520 = stack[v5501 * 4u + 70u];
																					let v5521 = stack[v5501 * 4u + 69u];
																					let v5522 = stack[v5501 * 4u + 68u];
																					let v5523 = v5492 * 2u;
																					stack[v5523 * 4u + 64u] = bitcast<u32>(v5500);
																					stack[v5523 * 4u + 65u] = bitcast<u32>(v5499);
																					stack[v5523 * 4u + 66u] = bitcast<u32>(v5498);
																					stack[v5523 * 4u + 67u] = bitcast<u32>(v5497);
																					stack[v5523 * 4u + 68u] = bitcast<u32>(v5496);
																					stack[v5523 * 4u + 69u] = bitcast<u32>(v5495);
																					stack[v5523 * 4u + 70u] = bitcast<u32>(v5494);
																					stack[v5523 * 4u + 71u] = v5493;
																					v5510 = v5503;
																					v5511 = v5505;
																					v5512 = v5507;
																					v5513 = v5509;
																					v5514 = bitcast<f32>(v5522);
																					v5515 = bitcast<f32>(v5521);
																					v5516 = bitcast<f32>(v5520);
																					v5517 = v5519;
																					v5518 = (v5492 + 1u);
																				}
																				let v5524 = (v5491 + 1u);
																				if (v5524 == v4615) {
																					v5482 = v5510;
																					v5483 = v5511;
																					v5484 = v5512;
																					v5485 = v5513;
																					v5486 = v5514;
																					v5487 = v5515;
																					v5488 = v5516;
																					v5489 = v5517;
																					v5490 = v5518;
																					break;
																				}
																				else {
																					v5472 = v5524;
																					v5473 = v5518;
																					v5474 = v5517;
																					v5475 = v5516;
																					v5476 = v5515;
																					v5477 = v5514;
																					v5478 = v5513;
																					v5479 = v5512;
																					v5480 = v5511;
																					v5481 = v5510;
																					continue;
																				}
																			}
																			v5462 = v5490;
																			v5463 = v5489;
																			v5464 = v5488;
																			v5465 = v5487;
																			v5466 = v5486;
																			v5467 = v5485;
																			v5468 = v5484;
																			v5469 = v5483;
																			v5470 = v5482;
																		}
																		v5451 = v5462;
																		v5452 = v5463;
																		v5453 = v5464;
																		v5454 = v5465;
																		v5455 = v5466;
																		v5456 = v5467;
																		v5457 = v5468;
																		v5458 = v5469;
																		v5459 = v5470;
																		v5460 = v5462;
																		v5461 = (v5462 < 4u);
																	}
																	v5397 = v5451;
																	v5398 = v5452;
																	v5399 = v5453;
																	v5400 = v5454;
																	v5401 = v5455;
																	v5402 = v5456;
																	v5403 = v5457;
																	v5404 = v5458;
																	v5405 = v5459;
																	v5406 = v5460;
																	v5407 = v5461;
																	v5408 = false;
																}
																var v5525 = v5397;
																var v5526 = v5398;
																var v5527 = v5399;
																var v5528 = v5400;
																var v5529 = v5401;
																var v5530 = v5402;
																var v5531 = v5403;
																var v5532 = v5404;
																var v5533 = v5405;
																var v5534 = v5406;
																var v5535 = v5407;
																if v5408 {
																	let v5536 = colliders_[v3206 + 1u];
																	let v5537 = (v4720 * 3u);
																	let v5538 = v5536.x * 4u + v5537;
																	let v5539 = pool_[v5538];
																	let v5540 = pool_[v5538 + 1u];
																	let v5541 = pool_[v5538 + 2u];
																	let v5542 = ((v5540 | v5539) | v5541);
																	var v5543 = v5157;
																	var v5544 = v5156;
																	var v5545 = v5155;
																	var v5546 = v5153;
																	if ((v5542 & 1073741823u) != 0u) {
																		let v5547 = colliders_[v3206];
																		let v5548 = (v3253 - (v5153 * v5157));
																		let v5549 = (v3252 - (v5153 * v5156));
																		let v5550 = (v3251 - (v5153 * v5155));
																		let v5551 = v5547.z + v5537;
																		let v5552 = pool_[v5551 * 4u];
																		let v5553 = bitcast<f32>(v5552);
																		let v5554 = pool_[v5551 * 4u + 1u];
																		let v5555 = bitcast<f32>(v5554);
																		let v5556 = pool_[v5551 * 4u + 2u];
																		let v5557 = bitcast<f32>(v5556);
																		let v5558 = ((((v4617 * v5553) + (v4620 * v5555)) + (v4624 * v5557)) - v5550);
																		let v5559 = ((((v4618 * v5553) + (v4622 * v5555)) + (v4625 * v5557)) - v5549);
																		let v5560 = ((((v4619 * v5553) + (v4623 * v5555)) + (v4627 * v5557)) - v5548);
																		stack[0u] = bitcast<u32>(v5558);
																		stack[1u] = bitcast<u32>(v5559);
																		stack[2u] = bitcast<u32>(v5560);
																		let v5561 = pool_[v5551 * 4u + 4u];
																		let v5562 = bitcast<f32>(v5561);
																		let v5563 = pool_[v5551 * 4u + 5u];
																		let v5564 = bitcast<f32>(v5563);
																		let v5565 = pool_[v5551 * 4u + 6u];
																		let v5566 = bitcast<f32>(v5565);
																		let v5567 = ((((v4617 * v5562) + (v4620 * v5564)) + (v4624 * v5566)) - v5550);
																		let v5568 = ((((v4618 * v5562) + (v4622 * v5564)) + (v4625 * v5566)) - v5549);
																		let v5569 = ((((v4619 * v5562) + (v4623 * v5564)) + (v4627 * v5566)) - v5548);
																		stack[3u] = bitcast<u32>(v5567);
																		stack[4u] = bitcast<u32>(v5568);
																		stack[5u] = bitcast<u32>(v5569);
																		let v5570 = pool_[v5551 * 4u + 8u];
																		let v5571 = bitcast<f32>(v5570);
																		let v5572 = pool_[v5551 * 4u + 9u];
																		let v5573 = bitcast<f32>(v5572);
																		let v5574 = pool_[v5551 * 4u + 10u];
																		let v5575 = bitcast<f32>(v5574);
																		let v5576 = ((((v4617 * v5571) + (v4620 * v5573)) + (v4624 * v5575)) - v5550);
																		let v5577 = ((((v4618 * v5571) + (v4622 * v5573)) + (v4625 * v5575)) - v5549);
																		let v5578 = ((((v4619 * v5571) + (v4623 * v5573)) + (v4627 * v5575)) - v5548);
																		stack[6u] = bitcast<u32>(v5576);
																		stack[7u] = bitcast<u32>(v5577);
																		stack[8u] = bitcast<u32>(v5578);
																		let v5579 = (v5567 - v5558);
																		let v5580 = (v5568 - v5559);
																		let v5581 = (v5569 - v5560);
																		let v5582 = (v5576 - v5558);
																		let v5583 = (v5577 - v5559);
																		let v5584 = (v5578 - v5560);
																		let v5585 = ((v5580 * v5584) - (v5581 * v5583));
																		let v5586 = ((v5581 * v5582) - (v5579 * v5584));
																		let v5587 = ((v5579 * v5583) - (v5580 * v5582));
																		var v5588 = 1f;
																		if v4719 {
																			let v5589 = inverseSqrt((((v5587 * v5587) + ((v5585 * v5585) + (v5586 * v5586))) + 1e-30f));
																			v5588 = ((v5157 * (v5587 * v5589)) + ((v5155 * (v5585 * v5589)) + (v5156 * (v5586 * v5589))));
																		}
																		var v5590 = v5155;
																		var v5591 = v5156;
																		var v5592 = v5157;
																		if v4719 {
																			let v5593 = inverseSqrt((((v5587 * v5587) + ((v5585 * v5585) + (v5586 * v5586))) + 1e-30f));
																			let v5594 = select(1f, (-1f), (v5588 < 0f));
																			v5590 = (v5594 * (v5585 * v5593));
																			v5591 = (v5594 * (v5586 * v5593));
																			v5592 = (v5594 * (v5587 * v5593));
																		}
																		let v5595 = (((v4617 * v5590) + (v4618 * v5591)) + (v4619 * v5592));
																		let v5596 = (((v4620 * v5590) + (v4622 * v5591)) + (v4623 * v5592));
																		let v5597 = (((v4624 * v5590) + (v4625 * v5591)) + (v4627 * v5592));
																		let v5598 = (v5562 - v5553);
																		let v5599 = (v5564 - v5555);
																		let v5600 = (v5566 - v5557);
																		let v5601 = (v5571 - v5553);
																		let v5602 = (v5573 - v5555);
																		let v5603 = (v5575 - v5557);
																		let v5604 = sqrt(((v5597 * v5597) + ((v5595 * v5595) + (v5596 * v5596))));
																		let v5605 = select(v5604, (-v5604), (((((v5598 * v5602) - (v5599 * v5601)) * v5597) + ((((v5599 * v5603) - (v5600 * v5602)) * v5595) + (((v5600 * v5601) - (v5598 * v5603)) * v5596))) < 0f));
																		let v5606 = (v5605 * 0.001953125f);
																		let v5607 = (1f / (((v5585 * v5590) + (v5586 * v5591)) + (v5587 * v5592)));
																		let v5608 = min(min(v4640, v4641), v4643);
																		let v5609 = max(max((((v4617 * v4617) + (v4618 * v4618)) + (v4619 * v4619)), (((v4620 * v4620) + (v4622 * v4622)) + (v4623 * v4623))), (((v4624 * v4624) + (v4625 * v4625)) + (v4627 * v4627)));
																		let v5610 = ((!(v5608 == 0f)) & ((v5608 * v5608) > (v5609 * 0.6f)));
																		var v5611 = 0u;
																		var v5612 = f32();
																		var v5613 = f32();
																		var v5614 = f32();
																		var v5615 = f32();
																		var v5616 = f32();
																		var v5617 = f32();
																		var v5618 = f32();
																		var v5619 = f32();
																		var v5620 = u32();
																		loop {
																			let v5621 = v5611;
																			let v5622 = v5612;
																			let v5623 = v5613;
																			let v5624 = v5614;
																			let v5625 = v5615;
																			var v5626 = u32();
																			var v5627 = v5625;
																			var v5628 = v5624;
																			var v5629 = v5623;
																			var v5630 = v5622;
																			var v5631 = true;
																			if (v5621 != 3u) {
																				let v5632 = (v5621 + 1u);
																				let v5633 = v5538 + v5621;
																				let v5634 = pool_[v5633];
																				let v5635 = f32(i32(u32(i32((v5634 << 22u)) >> 22u)));
																				let v5636 = f32(i32(u32(i32((v5634 << 12u)) >> 22u)));
																				let v5637 = f32(i32(u32(i32((v5634 << 2u)) >> 22u)));
																				let v5638 = (v5606 * ((v4631 * v5637) + ((v4629 * v5635) + (v4630 * v5636))));
																				let v5639 = (v5606 * ((v4635 * v5637) + ((v4633 * v5635) + (v4634 * v5636))));
																				let v5640 = (v5606 * ((v4639 * v5637) + ((v4636 * v5635) + (v4638 * v5636))));
																				let v5641 = v5621 * 3u;
																				stack[v5641 + 9u] = bitcast<u32>(v5638);
																				stack[v5641 + 10u] = bitcast<u32>(v5639);
																				stack[v5641 + 11u] = bitcast<u32>(v5640);
																				let v5642 = select(v5610, true, (!(((v5640 * v5640) + ((v5638 * v5638) + (v5639 * v5639))) > 0.09f)));
																				let v5643 = (!v5642);
																				var v5644 = v5153;
																				var v5645 = v5155;
																				var v5646 = v5156;
																				var v5647 = v5157;
																				if v5642 {
																					let v5648 = ((v5621 + 2u) % 3u) * 3u;
																					let v5649 = stack[v5648];
																					let v5650 = stack[v5648 + 1u];
																					let v5651 = stack[v5648 + 2u];
																					let v5652 = select(v5632, 0u, (v5632 == 3u)) * 3u;
																					let v5653 = stack[v5652];
																					let v5654 = bitcast<f32>(v5653);
																					let v5655 = stack[v5652 + 1u];
																					let v5656 = bitcast<f32>(v5655);
																					let v5657 = stack[v5652 + 2u];
																					let v5658 = bitcast<f32>(v5657);
																					let v5659 = (bitcast<f32>(v5649) - v5654);
																					let v5660 = (bitcast<f32>(v5650) - v5656);
																					let v5661 = (bitcast<f32>(v5651) - v5658);
																					let v5662 = (v5607 * ((v5591 * v5661) - (v5592 * v5660)));
																					let v5663 = (v5607 * ((v5592 * v5659) - (v5590 * v5661)));
																					let v5664 = (v5607 * ((v5590 * v5660) - (v5591 * v5659)));
																					let v5665 = v5621 * 3u;
																					stack[v5665 + 18u] = bitcast<u32>(v5662);
																					stack[v5665 + 19u] = bitcast<u32>(v5663);
																					stack[v5665 + 20u] = bitcast<u32>(v5664);
																					local1[v5621] = bitcast<u32>((-((v5658 * v5664) + ((v5654 * v5662) + (v5656 * v5663)))));
																					v5644 = v5622;
																					v5645 = v5623;
																					v5646 = v5624;
																					v5647 = v5625;
																				}
																				v5626 = v5632;
																				v5627 = v5647;
																				v5628 = v5646;
																				v5629 = v5645;
																				v5630 = v5644;
																				v5631 = v5643;
																			}
																			if v5631 {
																				v5616 = v5627;
																				v5617 = v5628;
																				v5618 = v5629;
																				v5619 = v5630;
																				v5620 = v5621;
																				break;
																			}
																			else {
																				v5611 = v5626;
																				v5612 = v5630;
																				v5613 = v5629;
																				v5614 = v5628;
																				v5615 = v5627;
																				continue;
																			}
																		}
																		var v5666 = v5616;
																		var v5667 = v5617;
																		var v5668 = v5618;
																		var v5669 = v5619;
																		if (v5620 > 2u) {
																			var v5670 = 0u;
																			var v5671 = 0f;
																			var v5672 = 0f;
																			var v5673 = 0f;
																			var v5674 = 0f;
																			var v5675 = f32();
																			var v5676 = f32();
																			var v5677 = f32();
																			var v5678 = f32();
																			loop {
																				let v5679 = v5670;
																				let v5680 = v5671;
																				let v5681 = v5672;
																				let v5682 = v5673;
																				let v5683 = v5674;
																				let v5684 = (v5679 + 1u);
																				let v5685 = (v5684 == 3u);
																				let v5686 = select(v5684, 0u, v5685);
																				let v5687 = v5679 * 3u;
																				let v5688 = stack[v5687];
																				let v5689 = stack[v5687 + 1u];
																				let v5690 = stack[v5687 + 2u];
																				let v5691 = v5686 * 3u;
																				let v5692 = stack[v5691];
																				let v5693 = stack[v5691 + 1u];
																				let v5694 = stack[v5691 + 2u];
																				let v5695 = (bitcast<f32>(v5688) - bitcast<f32>(v5692));
																				let v5696 = (bitcast<f32>(v5689) - bitcast<f32>(v5693));
																				let v5697 = (bitcast<f32>(v5690) - bitcast<f32>(v5694));
																				let v5698 = v5679 * 3u;
																				let v5699 = stack[v5698 + 9u];
																				let v5700 = stack[v5698 + 10u];
																				let v5701 = stack[v5698 + 11u];
																				let v5702 = v5686 * 3u;
																				let v5703 = stack[v5702 + 9u];
																				let v5704 = stack[v5702 + 10u];
																				let v5705 = stack[v5702 + 11u];
																				let v5706 = (((v5695 * (bitcast<f32>(v5699) - bitcast<f32>(v5703))) + (v5696 * (bitcast<f32>(v5700) - bitcast<f32>(v5704)))) + (v5697 * (bitcast<f32>(v5701) - bitcast<f32>(v5705))));
																				let v5707 = ((v5706 * 0.5f) * min(max((4f - ((abs(v5706) * 4f) / (sqrt((((v5695 * v5695) + (v5696 * v5696)) + (v5697 * v5697))) * 0.7f))), 0f), 1f));
																				let v5708 = local1[v5679];
																				let v5709 = bitcast<f32>(v5708);
																				let v5710 = local1[v5686];
																				let v5711 = bitcast<f32>(v5710);
																				let v5712 = (v5680 + ((v5709 * v5711) * v5707));
																				let v5713 = v5679 * 3u;
																				let v5714 = stack[v5713 + 18u];
																				let v5715 = stack[v5713 + 19u];
																				let v5716 = stack[v5713 + 20u];
																				let v5717 = v5686 * 3u;
																				let v5718 = stack[v5717 + 18u];
																				let v5719 = stack[v5717 + 19u];
																				let v5720 = stack[v5717 + 20u];
																				let v5721 = (v5681 + (((v5711 * bitcast<f32>(v5714)) + (v5709 * bitcast<f32>(v5718))) * v5707));
																				let v5722 = (v5682 + (((v5711 * bitcast<f32>(v5715)) + (v5709 * bitcast<f32>(v5719))) * v5707));
																				let v5723 = (v5683 + (((v5711 * bitcast<f32>(v5716)) + (v5709 * bitcast<f32>(v5720))) * v5707));
																				if v5685 {
																					v5675 = v5712;
																					v5676 = v5721;
																					v5677 = v5722;
																					v5678 = v5723;
																					break;
																				}
																				else {
																					v5670 = v5684;
																					v5671 = v5712;
																					v5672 = v5721;
																					v5673 = v5722;
																					v5674 = v5723;
																					continue;
																				}
																			}
																			var v5724 = v5157;
																			var v5725 = v5156;
																			var v5726 = v5155;
																			var v5727 = v5153;
																			if (!(v5675 >= 0f)) {
																				let v5728 = min(max((((v5675 * 2f) / v113) + 2f), 0f), 1f);
																				let v5729 = ((v5592 * v5678) + ((v5591 * v5677) + (v5590 * v5676)));
																				let v5730 = (v5590 - ((v5676 - (v5590 * v5729)) * v5728));
																				let v5731 = (v5591 - ((v5677 - (v5591 * v5729)) * v5728));
																				let v5732 = (v5592 - ((v5678 - (v5592 * v5729)) * v5728));
																				let v5733 = inverseSqrt((((v5732 * v5732) + ((v5730 * v5730) + (v5731 * v5731))) + 1e-30f));
																				v5724 = (v5732 * v5733);
																				v5725 = (v5731 * v5733);
																				v5726 = (v5730 * v5733);
																				v5727 = (v5153 + (abs(v5588) * min((-v5675), v113)));
																			}
																			v5666 = v5724;
																			v5667 = v5725;
																			v5668 = v5726;
																			v5669 = v5727;
																		}
																		v5543 = v5666;
																		v5544 = v5667;
																		v5545 = v5668;
																		v5546 = v5669;
																	}
																	var v5734 = u32();
																	var v5735 = u32();
																	var v5736 = f32();
																	var v5737 = f32();
																	var v5738 = f32();
																	var v5739 = f32();
																	var v5740 = f32();
																	var v5741 = f32();
																	var v5742 = f32();
																	var v5743 = u32();
																	var v5744 = v5407;
																	var v5745 = true;
																	if v4728 {
																		let v5746 = colliders_[v3206];
																		let v5747 = v5746.z + v5537;
																		let v5748 = ((v4619 * v5157) + ((v4617 * v5155) + (v4618 * v5156)));
																		let v5749 = ((v4623 * v5157) + ((v4620 * v5155) + (v4622 * v5156)));
																		let v5750 = ((v4627 * v5157) + ((v4624 * v5155) + (v4625 * v5156)));
																		let v5751 = pool_[v5747 * 4u];
																		let v5752 = bitcast<f32>(v5751);
																		let v5753 = pool_[v5747 * 4u + 1u];
																		let v5754 = bitcast<f32>(v5753);
																		let v5755 = pool_[v5747 * 4u + 2u];
																		let v5756 = bitcast<f32>(v5755);
																		let v5757 = pool_[v5747 * 4u + 4u];
																		let v5758 = pool_[v5747 * 4u + 5u];
																		let v5759 = pool_[v5747 * 4u + 6u];
																		let v5760 = (bitcast<f32>(v5757) - v5752);
																		let v5761 = (bitcast<f32>(v5758) - v5754);
																		let v5762 = (bitcast<f32>(v5759) - v5756);
																		let v5763 = pool_[v5747 * 4u + 8u];
																		let v5764 = pool_[v5747 * 4u + 9u];
																		let v5765 = pool_[v5747 * 4u + 10u];
																		let v5766 = (bitcast<f32>(v5763) - v5752);
																		let v5767 = (bitcast<f32>(v5764) - v5754);
																		let v5768 = (bitcast<f32>(v5765) - v5756);
																		let v5769 = (((v5750 * ((v5760 * v5767) - (v5761 * v5766))) + ((v5748 * ((v5761 * v5768) - (v5762 * v5767))) + (v5749 * ((v5762 * v5766) - (v5760 * v5768))))) < 0f);
																		var v5770 = 0f;
																		var v5771 = 0u;
																		var v5772 = f32();
																		loop {
																			let v5773 = v5770;
																			let v5774 = v5771;
																			let v5775 = (v5774 + v5537);
																			let v5776 = (v5774 + 1u);
																			let v5777 = (v5776 == 3u);
																			let v5778 = (select(v5776, 0u, v5777) + v5537);
																			let v5779 = v5746.z + v5778;
																			let v5780 = pool_[v5779 * 4u];
																			let v5781 = pool_[v5779 * 4u + 1u];
																			let v5782 = pool_[v5779 * 4u + 2u];
																			let v5783 = v5746.z + v5775;
																			let v5784 = pool_[v5783 * 4u];
																			let v5785 = pool_[v5783 * 4u + 1u];
																			let v5786 = pool_[v5783 * 4u + 2u];
																			let v5787 = (bitcast<f32>(v5780) - bitcast<f32>(v5784));
																			let v5788 = (bitcast<f32>(v5781) - bitcast<f32>(v5785));
																			let v5789 = (bitcast<f32>(v5782) - bitcast<f32>(v5786));
																			let v5790 = v5536.x * 4u + v5775;
																			let v5791 = pool_[v5790];
																			let v5792 = v5536.x * 4u + v5778;
																			let v5793 = pool_[v5792];
																			let v5794 = ((v5787 * f32(i32((u32(i32((v5791 << 22u)) >> 22u) - u32(i32((v5793 << 22u)) >> 22u))))) + (v5788 * f32(i32((u32(i32((v5791 << 12u)) >> 22u) - u32(i32((v5793 << 12u)) >> 22u))))));
																			let v5795 = ((v5789 * f32(i32((u32(i32((v5791 << 2u)) >> 22u) - u32(i32((v5793 << 2u)) >> 22u))))) + v5794);
																			let v5796 = max(v5773, (select(v5795, (-v5795), v5769) / (((((v5787 * v5787) + (v5788 * v5788)) + (v5789 * v5789)) * 512f) + 1e-36f)));
																			if v5777 {
																				v5772 = v5796;
																				break;
																			}
																			else {
																				v5770 = v5796;
																				v5771 = v5776;
																				continue;
																			}
																		}
																		let v5797 = colliders_[v3206 + 25u];
																		var v5798 = v4615;
																		var v5799 = u32();
																		var v5800 = f32();
																		var v5801 = f32();
																		var v5802 = f32();
																		var v5803 = f32();
																		var v5804 = f32();
																		var v5805 = f32();
																		var v5806 = f32();
																		var v5807 = u32();
																		var v5808 = v5407;
																		if (!(bitcast<f32>(v5797.y) > 0f)) {
																			let v5809 = (v5772 / sqrt(((v5750 * v5750) + ((v5748 * v5748) + (v5749 * v5749)))));
																			let v5810 = select(0f, (-sqrt(v5809)), ((v28 * v5809) > 0.25f));
																			let v5811 = (v5157 * v5810);
																			let v5812 = (v5156 * v5810);
																			let v5813 = (v5155 * v5810);
																			let v5814 = colliders_[v3206 + 26u];
																			let v5815 = (v111 * bitcast<f32>(v5814.y));
																			let v5816 = (v111 * bitcast<f32>(v5814.z));
																			let v5817 = (v111 * bitcast<f32>(v5814.w));
																			let v5818 = (v5546 + (v28 * min((((((v5815 + v5816) + v5817) * 0.7853982f) / (((v5815 * v5817) + ((v5815 * v5816) + (v5816 * v5817))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5819 = colliders_[v3206 + 19u];
																			let v5820 = bitcast<f32>(v5819.z);
																			let v5821 = bitcast<f32>(v5819.w);
																			let v5822 = colliders_[v3206 + 20u];
																			let v5823 = bitcast<f32>(v5822.x);
																			let v5824 = bitcast<f32>(v5822.y);
																			let v5825 = bitcast<f32>(v5822.z);
																			let v5826 = bitcast<f32>(v5822.w);
																			let v5827 = colliders_[v3206 + 21u];
																			let v5828 = bitcast<f32>(v5827.x);
																			let v5829 = bitcast<f32>(v5827.y);
																			let v5830 = bitcast<f32>(v5827.z);
																			let v5831 = (((v5545 * v5820) + (v5544 * v5824)) + (v5543 * v5828));
																			let v5832 = (((v5545 * v5821) + (v5544 * v5825)) + (v5543 * v5829));
																			let v5833 = (((v5545 * v5823) + (v5544 * v5826)) + (v5543 * v5830));
																			let v5834 = (((v5813 * v5820) + (v5812 * v5824)) + (v5811 * v5828));
																			let v5835 = (((v5813 * v5821) + (v5812 * v5825)) + (v5811 * v5829));
																			let v5836 = (((v5813 * v5823) + (v5812 * v5826)) + (v5811 * v5830));
																			let v5837 = ((v4720 << 12u) | v3205);
																			var v5838 = 0u;
																			var v5839 = true;
																			if (v4615 != 0u) {
																				let v5840 = (!((((v5834 * v5834) + (v5835 * v5835)) + (v5836 * v5836)) == 0f));
																				let v5841 = (v5831 * v5818);
																				let v5842 = (v5832 * v5818);
																				let v5843 = (v5818 * v5833);
																				var v5844 = 0u;
																				var v5845 = bool();
																				var v5846 = u32();
																				loop {
																					let v5847 = v5844;
																					let v5848 = v5847 * 2u;
																					let v5849 = stack[v5848 * 4u + 67u];
																					let v5850 = bitcast<f32>(v5849);
																					var v5851 = u32();
																					var v5852 = true;
																					var v5853 = v5847;
																					var v5854 = true;
																					if (v5850 <= v5818) {
																						let v5855 = stack[v5848 * 4u + 64u];
																						let v5856 = bitcast<f32>(v5855);
																						let v5857 = stack[v5848 * 4u + 65u];
																						let v5858 = bitcast<f32>(v5857);
																						let v5859 = stack[v5848 * 4u + 66u];
																						let v5860 = bitcast<f32>(v5859);
																						let v5861 = (((v5831 * v5856) + (v5832 * v5858)) + (v5833 * v5860));
																						var v5862 = bool();
																						var v5863 = false;
																						var v5864 = true;
																						if v5840 {
																							var v5865 = bool();
																							var v5866 = false;
																							if (!(v5861 > 0.48f)) {
																								v5865 = ((v5850 - ((v5843 * v5860) + ((v5841 * v5856) + (v5842 * v5858)))) <= (abs(v5850) * 0.3f));
																								v5866 = true;
																							}
																							v5862 = v5865;
																							v5863 = v5866;
																							v5864 = false;
																						}
																						var v5867 = v5862;
																						var v5868 = v5863;
																						if v5864 {
																							v5867 = (v5861 > 0.95f);
																							v5868 = true;
																						}
																						var v5869 = u32();
																						var v5870 = v5864;
																						var v5871 = true;
																						if v5868 {
																							var v5872 = u32();
																							var v5873 = false;
																							var v5874 = true;
																							if (!v5867) {
																								let v5875 = (v5847 + 1u);
																								v5872 = v5875;
																								v5873 = true;
																								v5874 = (v5875 == v4615);
																							}
																							v5869 = v5872;
																							v5870 = v5873;
																							v5871 = v5874;
																						}
																						v5851 = v5869;
																						v5852 = v5870;
																						v5853 = v4615;
																						v5854 = v5871;
																					}
																					if v5854 {
																						v5845 = v5852;
																						v5846 = v5853;
																						break;
																					}
																					else {
																						v5844 = v5851;
																						continue;
																					}
																				}
																				v5838 = v5846;
																				v5839 = v5845;
																			}
																			var v5876 = v4615;
																			var v5877 = u32();
																			var v5878 = f32();
																			var v5879 = f32();
																			var v5880 = f32();
																			var v5881 = f32();
																			var v5882 = f32();
																			var v5883 = f32();
																			var v5884 = f32();
																			var v5885 = u32();
																			var v5886 = v5407;
																			if v5839 {
																				var v5887 = v5838;
																				var v5888 = v5837;
																				var v5889 = v5836;
																				var v5890 = v5835;
																				var v5891 = v5834;
																				var v5892 = v5818;
																				var v5893 = v5833;
																				var v5894 = v5832;
																				var v5895 = v5831;
																				if (v5838 < v4615) {
																					let v5896 = (abs(v5818) * 0.3f);
																					var v5897 = v5838;
																					var v5898 = v5838;
																					var v5899 = v5837;
																					var v5900 = v5836;
																					var v5901 = v5835;
																					var v5902 = v5834;
																					var v5903 = v5818;
																					var v5904 = v5833;
																					var v5905 = v5832;
																					var v5906 = v5831;
																					var v5907 = f32();
																					var v5908 = f32();
																					var v5909 = f32();
																					var v5910 = f32();
																					var v5911 = f32();
																					var v5912 = f32();
																					var v5913 = f32();
																					var v5914 = u32();
																					var v5915 = u32();
																					loop {
																						let v5916 = v5897;
																						let v5917 = v5898;
																						let v5918 = v5899;
																						let v5919 = v5900;
																						let v5920 = v5901;
																						let v5921 = v5902;
																						let v5922 = v5903;
																						let v5923 = v5904;
																						let v5924 = v5905;
																						let v5925 = v5906;
																						let v5926 = v5916 * 2u;
																						let v5927 = stack[v5926 * 4u + 64u];
																						let v5928 = bitcast<f32>(v5927);
																						let v5929 = stack[v5926 * 4u + 65u];
																						let v5930 = bitcast<f32>(v5929);
																						let v5931 = stack[v5926 * 4u + 66u];
																						let v5932 = bitcast<f32>(v5931);
																						let v5933 = stack[v5926 * 4u + 67u];
																						let v5934 = bitcast<f32>(v5933);
																						let v5935 = stack[v5926 * 4u + 68u];
																						let v5936 = bitcast<f32>(v5935);
																						let v5937 = stack[v5926 * 4u + 69u];
																						let v5938 = bitcast<f32>(v5937);
																						let v5939 = stack[v5926 * 4u + 70u];
																						let v5940 = bitcast<f32>(v5939);
																						let v5941 = stack[v5926 * 4u + 71u];
																						let v5942 = (((v5831 * v5928) + (v5832 * v5930)) + (v5833 * v5932));
																						var v5943 = bool();
																						var v5944 = false;
																						var v5945 = true;
																						if (!((((v5936 * v5936) + (v5938 * v5938)) + (v5940 * v5940)) == 0f)) {
																							var v5946 = bool();
																							var v5947 = false;
																							if (!(v5942 > 0.48f)) {
																								v5946 = ((v5818 - ((v5833 * (v5932 * v5934)) + ((v5831 * (v5928 * v5934)) + (v5832 * (v5930 * v5934))))) <= v5896);
																								v5947 = true;
																							}
																							v5943 = v5946;
																							v5944 = v5947;
																							v5945 = false;
																						}
																						var v5948 = v5943;
																						var v5949 = v5944;
																						if v5945 {
																							v5948 = (v5942 > 0.95f);
																							v5949 = true;
																						}
																						var v5950 = v5925;
																						var v5951 = v5924;
																						var v5952 = v5923;
																						var v5953 = v5922;
																						var v5954 = v5921;
																						var v5955 = v5920;
																						var v5956 = v5919;
																						var v5957 = v5918;
																						var v5958 = v5917;
																						if v5949 {
																							var v5959 = v5917;
																							var v5960 = v5918;
																							var v5961 = v5919;
																							var v5962 = v5920;
																							var v5963 = v5921;
																							var v5964 = v5922;
																							var v5965 = v5923;
																							var v5966 = v5924;
																							var v5967 = v5925;
																							if (!v5948) {
																								let v5968 = v5917 * 2u;
																								stack[v5968 * 4u + 64u] = bitcast<u32>(v5925);
																								stack[v5968 * 4u + 65u] = bitcast<u32>(v5924);
																								stack[v5968 * 4u + 66u] = bitcast<u32>(v5923);
																								stack[v5968 * 4u + 67u] = bitcast<u32>(v5922);
																								stack[v5968 * 4u + 68u] = bitcast<u32>(v5921);
																								stack[v5968 * 4u + 69u] = bitcast<u32>(v5920);
																								stack[v5968 * 4u + 70u] = bitcast<u32>(v5919);
																								stack[v5968 * 4u + 71u] = v5918;
																								v5959 = (v5917 + 1u);
																								v5960 = v5941;
																								v5961 = v5940;
																								v5962 = v5938;
																								v5963 = v5936;
																								v5964 = v5934;
																								v5965 = v5932;
																								v5966 = v5930;
																								v5967 = v5928;
																							}
																							v5950 = v5967;
																							v5951 = v5966;
																							v5952 = v5965;
																							v5953 = v5964;
																							v5954 = v5963;
																							v5955 = v5962;
																							v5956 = v5961;
																							v5957 = v5960;
																							v5958 = v5959;
																						}
																						let v5969 = (v5916 + 1u);
																						if (v5969 == v4615) {
																							v5907 = v5950;
																							v5908 = v5951;
																							v5909 = v5952;
																							v5910 = v5953;
																							v5911 = v5954;
																							v5912 = v5955;
																							v5913 = v5956;
																							v5914 = v5957;
																							v5915 = v5958;
																							break;
																						}
																						else {
																							v5897 = v5969;
																							v5898 = v5958;
																							v5899 = v5957;
																							v5900 = v5956;
																							v5901 = v5955;
																							v5902 = v5954;
																							v5903 = v5953;
																							v5904 = v5952;
																							v5905 = v5951;
																							v5906 = v5950;
																							continue;
																						}
																					}
																					v5887 = v5915;
																					v5888 = v5914;
																					v5889 = v5913;
																					v5890 = v5912;
																					v5891 = v5911;
																					v5892 = v5910;
																					v5893 = v5909;
																					v5894 = v5908;
																					v5895 = v5907;
																				}
																				v5876 = v5887;
																				v5877 = v5888;
																				v5878 = v5889;
																				v5879 = v5890;
																				v5880 = v5891;
																				v5881 = v5892;
																				v5882 = v5893;
																				v5883 = v5894;
																				v5884 = v5895;
																				v5885 = v5887;
																				v5886 = (v5887 < 4u);
																			}
																			v5798 = v5876;
																			v5799 = v5877;
																			v5800 = v5878;
																			v5801 = v5879;
																			v5802 = v5880;
																			v5803 = v5881;
																			v5804 = v5882;
																			v5805 = v5883;
																			v5806 = v5884;
																			v5807 = v5885;
																			v5808 = v5886;
																		}
																		v5734 = v5798;
																		v5735 = v5799;
																		v5736 = v5800;
																		v5737 = v5801;
																		v5738 = v5802;
																		v5739 = v5803;
																		v5740 = v5804;
																		v5741 = v5805;
																		v5742 = v5806;
																		v5743 = v5807;
																		v5744 = v5808;
																		v5745 = false;
																	}
																	var v5970 = v5734;
																	var v5971 = v5735;
																	var v5972 = v5736;
																	var v5973 = v5737;
																	var v5974 = v5738;
																	var v5975 = v5739;
																	var v5976 = v5740;
																	var v5977 = v5741;
																	var v5978 = v5742;
																	var v5979 = v5743;
																	var v5980 = v5744;
																	if v5745 {
																		let v5981 = colliders_[v3206];
																		var v5982 = f32();
																		var v5983 = f32();
																		var v5984 = f32();
																		var v5985 = f32();
																		var v5986 = f32();
																		var v5987 = f32();
																		var v5988 = f32();
																		var v5989 = f32();
																		var v5990 = f32();
																		var v5991 = f32();
																		var v5992 = f32();
																		var v5993 = f32();
																		var v5994 = f32();
																		var v5995 = true;
																		if ((v5542 & 1073741824u) != 0u) {
																			let v5996 = (v5153 * v5155);
																			let v5997 = (v5153 * v5156);
																			let v5998 = (v5153 * v5157);
																			let v5999 = v5981.z + v5537;
																			let v6000 = pool_[v5999 * 4u];
																			let v6001 = bitcast<f32>(v6000);
																			let v6002 = pool_[v5999 * 4u + 1u];
																			let v6003 = bitcast<f32>(v6002);
																			let v6004 = pool_[v5999 * 4u + 2u];
																			let v6005 = bitcast<f32>(v6004);
																			let v6006 = pool_[v5999 * 4u + 4u];
																			let v6007 = bitcast<f32>(v6006);
																			let v6008 = pool_[v5999 * 4u + 5u];
																			let v6009 = bitcast<f32>(v6008);
																			let v6010 = pool_[v5999 * 4u + 6u];
																			let v6011 = bitcast<f32>(v6010);
																			let v6012 = pool_[v5999 * 4u + 8u];
																			let v6013 = bitcast<f32>(v6012);
																			let v6014 = pool_[v5999 * 4u + 9u];
																			let v6015 = bitcast<f32>(v6014);
																			let v6016 = pool_[v5999 * 4u + 10u];
																			let v6017 = bitcast<f32>(v6016);
																			var v6018 = v6001;
																			var v6019 = v6003;
																			var v6020 = v6005;
																			var v6021 = v6007;
																			var v6022 = v6009;
																			var v6023 = v6011;
																			var v6024 = v6013;
																			var v6025 = v6015;
																			var v6026 = v6017;
																			if v4691 {
																				let v6027 = colliders_[v3206 + 2u];
																				let v6028 = v6027.x + v5537;
																				let v6029 = pool_[v6028 * 4u];
																				let v6030 = pool_[v6028 * 4u + 1u];
																				let v6031 = pool_[v6028 * 4u + 2u];
																				let v6032 = pool_[v6028 * 4u + 4u];
																				let v6033 = pool_[v6028 * 4u + 5u];
																				let v6034 = pool_[v6028 * 4u + 6u];
																				let v6035 = pool_[v6028 * 4u + 8u];
																				let v6036 = pool_[v6028 * 4u + 9u];
																				let v6037 = pool_[v6028 * 4u + 10u];
																				v6018 = (v6001 - (v4653 * bitcast<f32>(v6029)));
																				v6019 = (v6003 - (v4653 * bitcast<f32>(v6030)));
																				v6020 = (v6005 - (v4653 * bitcast<f32>(v6031)));
																				v6021 = (v6007 - (v4653 * bitcast<f32>(v6032)));
																				v6022 = (v6009 - (v4653 * bitcast<f32>(v6033)));
																				v6023 = (v6011 - (v4653 * bitcast<f32>(v6034)));
																				v6024 = (v6013 - (v4653 * bitcast<f32>(v6035)));
																				v6025 = (v6015 - (v4653 * bitcast<f32>(v6036)));
																				v6026 = (v6017 - (v4653 * bitcast<f32>(v6037)));
																			}
																			let v6038 = (v3253 - v5998);
																			let v6039 = (v3252 - v5997);
																			let v6040 = (v3251 - v5996);
																			let v6041 = ((((v4617 * v6018) + (v4620 * v6019)) + (v4624 * v6020)) - v6040);
																			let v6042 = ((((v4618 * v6018) + (v4622 * v6019)) + (v4625 * v6020)) - v6039);
																			let v6043 = ((((v4619 * v6018) + (v4623 * v6019)) + (v4627 * v6020)) - v6038);
																			let v6044 = ((((v4617 * v6021) + (v4620 * v6022)) + (v4624 * v6023)) - v6040);
																			let v6045 = ((((v4618 * v6021) + (v4622 * v6022)) + (v4625 * v6023)) - v6039);
																			let v6046 = ((((v4619 * v6021) + (v4623 * v6022)) + (v4627 * v6023)) - v6038);
																			let v6047 = ((((v4617 * v6024) + (v4620 * v6025)) + (v4624 * v6026)) - v6040);
																			let v6048 = ((((v4618 * v6024) + (v4622 * v6025)) + (v4625 * v6026)) - v6039);
																			let v6049 = ((((v4619 * v6024) + (v4623 * v6025)) + (v4627 * v6026)) - v6038);
																			let v6050 = (v5153 * 0.01f);
																			var v6051 = v6043;
																			var v6052 = v6042;
																			var v6053 = v6041;
																			if (i32(v5539) <= i32(4294967295u)) {
																				let v6054 = (v6044 - v6041);
																				let v6055 = (v6045 - v6042);
																				let v6056 = (v6046 - v6043);
																				let v6057 = inverseSqrt((((v6056 * v6056) + ((v6054 * v6054) + (v6055 * v6055))) + 1e-30f));
																				let v6058 = (v6054 * v6057);
																				let v6059 = (v6055 * v6057);
																				let v6060 = (v6056 * v6057);
																				v6051 = ((v6041 * v6059) - (v6042 * v6058));
																				v6052 = ((v6043 * v6058) - (v6041 * v6060));
																				v6053 = ((v6042 * v6060) - (v6043 * v6059));
																			}
																			var v6061 = 0u;
																			if ((v5539 & 1073741824u) != 0u) {
																				v6061 = u32((sqrt(((v6051 * v6051) + ((v6052 * v6052) + (v6053 * v6053)))) < v6050));
																			}
																			var v6062 = v6046;
																			var v6063 = v6045;
																			var v6064 = v6044;
																			if (i32(v5540) <= i32(4294967295u)) {
																				let v6065 = (v6047 - v6044);
																				let v6066 = (v6048 - v6045);
																				let v6067 = (v6049 - v6046);
																				let v6068 = inverseSqrt((((v6067 * v6067) + ((v6065 * v6065) + (v6066 * v6066))) + 1e-30f));
																				let v6069 = (v6065 * v6068);
																				let v6070 = (v6066 * v6068);
																				let v6071 = (v6067 * v6068);
																				v6062 = ((v6044 * v6070) - (v6045 * v6069));
																				v6063 = ((v6046 * v6069) - (v6044 * v6071));
																				v6064 = ((v6045 * v6071) - (v6046 * v6070));
																			}
																			var v6072 = v6061;
																			if ((v5540 & 1073741824u) != 0u) {
																				v6072 = (v6061 | u32((sqrt(((v6062 * v6062) + ((v6063 * v6063) + (v6064 * v6064)))) < v6050)));
																			}
																			var v6073 = v6049;
																			var v6074 = v6048;
																			var v6075 = v6047;
																			if (i32(v5541) <= i32(4294967295u)) {
																				let v6076 = (v6041 - v6047);
																				let v6077 = (v6042 - v6048);
																				let v6078 = (v6043 - v6049);
																				let v6079 = inverseSqrt((((v6078 * v6078) + ((v6076 * v6076) + (v6077 * v6077))) + 1e-30f));
																				let v6080 = (v6076 * v6079);
																				let v6081 = (v6077 * v6079);
																				let v6082 = (v6078 * v6079);
																				v6073 = ((v6047 * v6081) - (v6048 * v6080));
																				v6074 = ((v6049 * v6080) - (v6047 * v6082));
																				v6075 = ((v6048 * v6082) - (v6049 * v6081));
																			}
																			var v6083 = v6072;
																			if ((v5541 & 1073741824u) != 0u) {
																				v6083 = (v6072 | u32((sqrt(((v6073 * v6073) + ((v6074 * v6074) + (v6075 * v6075)))) < v6050)));
																			}
																			var v6084 = v5157;
																			var v6085 = v5156;
																			var v6086 = v5155;
																			var v6087 = v5153;
																			if (v6083 != 0u) {
																				let v6088 = (v6044 - v6041);
																				let v6089 = (v6045 - v6042);
																				let v6090 = (v6046 - v6043);
																				let v6091 = (v6047 - v6041);
																				let v6092 = (v6048 - v6042);
																				let v6093 = (v6049 - v6043);
																				let v6094 = ((v6089 * v6093) - (v6090 * v6092));
																				let v6095 = ((v6090 * v6091) - (v6088 * v6093));
																				let v6096 = ((v6088 * v6092) - (v6089 * v6091));
																				let v6097 = inverseSqrt((((v6096 * v6096) + ((v6094 * v6094) + (v6095 * v6095))) + 1e-30f));
																				let v6098 = (v6094 * v6097);
																				let v6099 = (v6095 * v6097);
																				let v6100 = (v6096 * v6097);
																				let v6101 = ((v5998 * v6100) + ((v5996 * v6098) + (v5997 * v6099)));
																				let v6102 = (v5996 - (v6098 * v6101));
																				let v6103 = (v5997 - (v6099 * v6101));
																				let v6104 = (v5998 - (v6100 * v6101));
																				let v6105 = (v5996 + (v6102 * 2f));
																				let v6106 = (v5997 + (v6103 * 2f));
																				let v6107 = (v5998 + (v6104 * 2f));
																				let v6108 = (v5996 + (v6102 * 8f));
																				let v6109 = (v5997 + (v6103 * 8f));
																				let v6110 = (v5998 + (v6104 * 8f));
																				let v6111 = inverseSqrt((((v6110 * v6110) + ((v6108 * v6108) + (v6109 * v6109))) + 1e-30f));
																				v6084 = (v6111 * v6110);
																				v6085 = (v6111 * v6109);
																				v6086 = (v6111 * v6108);
																				v6087 = sqrt(((v6107 * v6107) + ((v6105 * v6105) + (v6106 * v6106))));
																			}
																			v5982 = v6084;
																			v5983 = v6085;
																			v5984 = v6086;
																			v5985 = v6087;
																			v5986 = v6001;
																			v5987 = v6003;
																			v5988 = v6005;
																			v5989 = v6007;
																			v5990 = v6009;
																			v5991 = v6011;
																			v5992 = v6013;
																			v5993 = v6015;
																			v5994 = v6017;
																			v5995 = false;
																		}
																		var v6112 = v5994;
																		var v6113 = v5993;
																		var v6114 = v5992;
																		var v6115 = v5991;
																		var v6116 = v5990;
																		var v6117 = v5989;
																		var v6118 = v5988;
																		var v6119 = v5987;
																		var v6120 = v5986;
																		var v6121 = v5985;
																		var v6122 = v5984;
																		var v6123 = v5983;
																		var v6124 = v5982;
																		if v5995 {
																			let v6125 = v5981.z + v5537;
																			let v6126 = pool_[v6125 * 4u];
																			let v6127 = pool_[v6125 * 4u + 1u];
																			let v6128 = pool_[v6125 * 4u + 2u];
																			let v6129 = pool_[v6125 * 4u + 4u];
																			let v6130 = pool_[v6125 * 4u + 5u];
																			let v6131 = pool_[v6125 * 4u + 6u];
																			let v6132 = pool_[v6125 * 4u + 8u];
																			let v6133 = pool_[v6125 * 4u + 9u];
																			let v6134 = pool_[v6125 * 4u + 10u];
																			v6112 = bitcast<f32>(v6134);
																			v6113 = bitcast<f32>(v6133);
																			v6114 = bitcast<f32>(v6132);
																			v6115 = bitcast<f32>(v6131);
																			v6116 = bitcast<f32>(v6130);
																			v6117 = bitcast<f32>(v6129);
																			v6118 = bitcast<f32>(v6128);
																			v6119 = bitcast<f32>(v6127);
																			v6120 = bitcast<f32>(v6126);
																			v6121 = v5153;
																			v6122 = v5155;
																			v6123 = v5156;
																			v6124 = v5157;
																		}
																		let v6135 = ((v5546 - v5153) + v6121);
																		var v6136 = v6120;
																		var v6137 = v6119;
																		var v6138 = v6118;
																		var v6139 = v6117;
																		var v6140 = v6116;
																		var v6141 = v6115;
																		var v6142 = v6114;
																		var v6143 = v6113;
																		var v6144 = v6112;
																		if v4691 {
																			let v6145 = colliders_[v3206 + 2u];
																			let v6146 = v6145.x + v5537;
																			let v6147 = pool_[v6146 * 4u];
																			let v6148 = pool_[v6146 * 4u + 1u];
																			let v6149 = pool_[v6146 * 4u + 2u];
																			let v6150 = pool_[v6146 * 4u + 4u];
																			let v6151 = pool_[v6146 * 4u + 5u];
																			let v6152 = pool_[v6146 * 4u + 6u];
																			let v6153 = pool_[v6146 * 4u + 8u];
																			let v6154 = pool_[v6146 * 4u + 9u];
																			let v6155 = pool_[v6146 * 4u + 10u];
																			v6136 = (v6120 - (v4653 * bitcast<f32>(v6147)));
																			v6137 = (v6119 - (v4653 * bitcast<f32>(v6148)));
																			v6138 = (v6118 - (v4653 * bitcast<f32>(v6149)));
																			v6139 = (v6117 - (v4653 * bitcast<f32>(v6150)));
																			v6140 = (v6116 - (v4653 * bitcast<f32>(v6151)));
																			v6141 = (v6115 - (v4653 * bitcast<f32>(v6152)));
																			v6142 = (v6114 - (v4653 * bitcast<f32>(v6153)));
																			v6143 = (v6113 - (v4653 * bitcast<f32>(v6154)));
																			v6144 = (v6112 - (v4653 * bitcast<f32>(v6155)));
																		}
																		let v6156 = (v6139 - v6136);
																		let v6157 = (v6140 - v6137);
																		let v6158 = (v6141 - v6138);
																		let v6159 = (v6142 - v6139);
																		let v6160 = (v6143 - v6140);
																		let v6161 = (v6144 - v6141);
																		let v6162 = (v6136 - v6142);
																		let v6163 = (v6137 - v6143);
																		let v6164 = (v6138 - v6144);
																		let v6165 = (((v4617 * v6156) + (v4620 * v6157)) + (v4624 * v6158));
																		let v6166 = (((v4618 * v6156) + (v4622 * v6157)) + (v4625 * v6158));
																		let v6167 = (((v4619 * v6156) + (v4623 * v6157)) + (v4627 * v6158));
																		let v6168 = inverseSqrt((((v6167 * v6167) + ((v6165 * v6165) + (v6166 * v6166))) + 1e-30f));
																		let v6169 = (v6168 * v6165);
																		let v6170 = (v6168 * v6166);
																		let v6171 = (v6168 * v6167);
																		var v6172 = v5155;
																		var v6173 = v5156;
																		var v6174 = v5157;
																		if (abs(((v5157 * v6171) + ((v5155 * v6169) + (v5156 * v6170)))) < 0.001f) {
																			v6172 = ((v5156 * v6171) - (v5157 * v6170));
																			v6173 = ((v5157 * v6169) - (v5155 * v6171));
																			v6174 = ((v5155 * v6170) - (v5156 * v6169));
																		}
																		let v6175 = (((v4617 * v6159) + (v4620 * v6160)) + (v4624 * v6161));
																		let v6176 = (((v4618 * v6159) + (v4622 * v6160)) + (v4625 * v6161));
																		let v6177 = (((v4619 * v6159) + (v4623 * v6160)) + (v4627 * v6161));
																		let v6178 = inverseSqrt((((v6177 * v6177) + ((v6175 * v6175) + (v6176 * v6176))) + 1e-30f));
																		let v6179 = (v6178 * v6175);
																		let v6180 = (v6178 * v6176);
																		let v6181 = (v6178 * v6177);
																		var v6182 = v6172;
																		var v6183 = v6173;
																		var v6184 = v6174;
																		if (abs(((v5157 * v6181) + ((v5155 * v6179) + (v5156 * v6180)))) < 0.001f) {
																			v6182 = ((v5156 * v6181) - (v5157 * v6180));
																			v6183 = ((v5157 * v6179) - (v5155 * v6181));
																			v6184 = ((v5155 * v6180) - (v5156 * v6179));
																		}
																		let v6185 = (((v4617 * v6162) + (v4620 * v6163)) + (v4624 * v6164));
																		let v6186 = (((v4618 * v6162) + (v4622 * v6163)) + (v4625 * v6164));
																		let v6187 = (((v4619 * v6162) + (v4623 * v6163)) + (v4627 * v6164));
																		let v6188 = inverseSqrt((((v6187 * v6187) + ((v6185 * v6185) + (v6186 * v6186))) + 1e-30f));
																		let v6189 = (v6188 * v6185);
																		let v6190 = (v6188 * v6186);
																		let v6191 = (v6188 * v6187);
																		var v6192 = v6182;
																		var v6193 = v6183;
																		var v6194 = v6184;
																		if (abs(((v5157 * v6191) + ((v5155 * v6189) + (v5156 * v6190)))) < 0.001f) {
																			v6192 = ((v5156 * v6191) - (v5157 * v6190));
																			v6193 = ((v5157 * v6189) - (v5155 * v6191));
																			v6194 = ((v5155 * v6190) - (v5156 * v6189));
																		}
																		let v6195 = inverseSqrt(max(v5153, 1e-09f));
																		let v6196 = colliders_[v3206 + 25u];
																		var v6197 = v4615;
																		var v6198 = u32();
																		var v6199 = f32();
																		var v6200 = f32();
																		var v6201 = f32();
																		var v6202 = f32();
																		var v6203 = f32();
																		var v6204 = f32();
																		var v6205 = f32();
																		var v6206 = u32();
																		var v6207 = v5744;
																		if (!(bitcast<f32>(v6196.y) > 0f)) {
																			let v6208 = (v6194 * v6195);
																			let v6209 = (v6193 * v6195);
																			let v6210 = (v6192 * v6195);
																			let v6211 = colliders_[v3206 + 26u];
																			let v6212 = (v111 * bitcast<f32>(v6211.y));
																			let v6213 = (v111 * bitcast<f32>(v6211.z));
																			let v6214 = (v111 * bitcast<f32>(v6211.w));
																			let v6215 = (v6135 + (v28 * min(((((v6214 + (v6212 + v6213)) * 0.7853982f) / (((v6212 * v6214) + ((v6212 * v6213) + (v6213 * v6214))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6216 = colliders_[v3206 + 19u];
																			let v6217 = bitcast<f32>(v6216.z);
																			let v6218 = bitcast<f32>(v6216.w);
																			let v6219 = colliders_[v3206 + 20u];
																			let v6220 = bitcast<f32>(v6219.x);
																			let v6221 = bitcast<f32>(v6219.y);
																			let v6222 = bitcast<f32>(v6219.z);
																			let v6223 = bitcast<f32>(v6219.w);
																			let v6224 = colliders_[v3206 + 21u];
																			let v6225 = bitcast<f32>(v6224.x);
																			let v6226 = bitcast<f32>(v6224.y);
																			let v6227 = bitcast<f32>(v6224.z);
																			let v6228 = (((v6122 * v6217) + (v6123 * v6221)) + (v6124 * v6225));
																			let v6229 = (((v6122 * v6218) + (v6123 * v6222)) + (v6124 * v6226));
																			let v6230 = (((v6122 * v6220) + (v6123 * v6223)) + (v6124 * v6227));
																			let v6231 = (((v6210 * v6217) + (v6209 * v6221)) + (v6208 * v6225));
																			let v6232 = (((v6210 * v6218) + (v6209 * v6222)) + (v6208 * v6226));
																			let v6233 = (((v6210 * v6220) + (v6209 * v6223)) + (v6208 * v6227));
																			let v6234 = ((v4720 << 12u) | v3205);
																			var v6235 = 0u;
																			var v6236 = true;
																			if (v4615 != 0u) {
																				let v6237 = (!((((v6231 * v6231) + (v6232 * v6232)) + (v6233 * v6233)) == 0f));
																				let v6238 = (v6228 * v6215);
																				let v6239 = (v6229 * v6215);
																				let v6240 = (v6215 * v6230);
																				var v6241 = 0u;
																				var v6242 = bool();
																				var v6243 = u32();
																				loop {
																					let v6244 = v6241;
																					let v6245 = v6244 * 2u;
																					let v6246 = stack[v6245 * 4u + 67u];
																					let v6247 = bitcast<f32>(v6246);
																					var v6248 = u32();
																					var v6249 = true;
																					var v6250 = v6244;
																					var v6251 = true;
																					if (v6247 <= v6215) {
																						let v6252 = stack[v6245 * 4u + 64u];
																						let v6253 = bitcast<f32>(v6252);
																						let v6254 = stack[v6245 * 4u + 65u];
																						let v6255 = bitcast<f32>(v6254);
																						let v6256 = stack[v6245 * 4u + 66u];
																						let v6257 = bitcast<f32>(v6256);
																						let v6258 = (((v6228 * v6253) + (v6229 * v6255)) + (v6230 * v6257));
																						var v6259 = bool();
																						var v6260 = false;
																						var v6261 = true;
																						if v6237 {
																							var v6262 = bool();
																							var v6263 = false;
																							if (!(v6258 > 0.48f)) {
																								v6262 = ((v6247 - ((v6240 * v6257) + ((v6238 * v6253) + (v6239 * v6255)))) <= (abs(v6247) * 0.3f));
																								v6263 = true;
																							}
																							v6259 = v6262;
																							v6260 = v6263;
																							v6261 = false;
																						}
																						var v6264 = v6259;
																						var v6265 = v6260;
																						if v6261 {
																							v6264 = (v6258 > 0.95f);
																							v6265 = true;
																						}
																						var v6266 = u32();
																						var v6267 = v6261;
																						var v6268 = true;
																						if v6265 {
																							var v6269 = u32();
																							var v6270 = false;
																							var v6271 = true;
																							if (!v6264) {
																								let v6272 = (v6244 + 1u);
																								v6269 = v6272;
																								v6270 = true;
																								v6271 = (v6272 == v4615);
																							}
																							v6266 = v6269;
																							v6267 = v6270;
																							v6268 = v6271;
																						}
																						v6248 = v6266;
																						v6249 = v6267;
																						v6250 = v4615;
																						v6251 = v6268;
																					}
																					if v6251 {
																						v6242 = v6249;
																						v6243 = v6250;
																						break;
																					}
																					else {
																						v6241 = v6248;
																						continue;
																					}
																				}
																				v6235 = v6243;
																				v6236 = v6242;
																			}
																			var v6273 = v4615;
																			var v6274 = u32();
																			var v6275 = f32();
																			var v6276 = f32();
																			var v6277 = f32();
																			var v6278 = f32();
																			var v6279 = f32();
																			var v6280 = f32();
																			var v6281 = f32();
																			var v6282 = u32();
																			var v6283 = v5744;
																			if v6236 {
																				var v6284 = v6235;
																				var v6285 = v6234;
																				var v6286 = v6233;
																				var v6287 = v6232;
																				var v6288 = v6231;
																				var v6289 = v6215;
																				var v6290 = v6230;
																				var v6291 = v6229;
																				var v6292 = v6228;
																				if (v6235 < v4615) {
																					let v6293 = (abs(v6215) * 0.3f);
																					var v6294 = v6235;
																					var v6295 = v6235;
																					var v6296 = v6234;
																					var v6297 = v6233;
																					var v6298 = v6232;
																					var v6299 = v6231;
																					var v6300 = v6215;
																					var v6301 = v6230;
																					var v6302 = v6229;
																					var v6303 = v6228;
																					var v6304 = f32();
																					var v6305 = f32();
																					var v6306 = f32();
																					var v6307 = f32();
																					var v6308 = f32();
																					var v6309 = f32();
																					var v6310 = f32();
																					var v6311 = u32();
																					var v6312 = u32();
																					loop {
																						let v6313 = v6294;
																						let v6314 = v6295;
																						let v6315 = v6296;
																						let v6316 = v6297;
																						let v6317 = v6298;
																						let v6318 = v6299;
																						let v6319 = v6300;
																						let v6320 = v6301;
																						let v6321 = v6302;
																						let v6322 = v6303;
																						let v6323 = v6313 * 2u;
																						let v6324 = stack[v6323 * 4u + 64u];
																						let v6325 = bitcast<f32>(v6324);
																						let v6326 = stack[v6323 * 4u + 65u];
																						let v6327 = bitcast<f32>(v6326);
																						let v6328 = stack[v6323 * 4u + 66u];
																						let v6329 = bitcast<f32>(v6328);
																						let v6330 = stack[v6323 * 4u + 67u];
																						let v6331 = bitcast<f32>(v6330);
																						let v6332 = stack[v6323 * 4u + 68u];
																						let v6333 = bitcast<f32>(v6332);
																						let v6334 = stack[v6323 * 4u + 69u];
																						let v6335 = bitcast<f32>(v6334);
																						let v6336 = stack[v6323 * 4u + 70u];
																						let v6337 = bitcast<f32>(v6336);
																						let v6338 = stack[v6323 * 4u + 71u];
																						let v6339 = (((v6228 * v6325) + (v6229 * v6327)) + (v6230 * v6329));
																						var v6340 = bool();
																						var v6341 = false;
																						var v6342 = true;
																						if (!((((v6333 * v6333) + (v6335 * v6335)) + (v6337 * v6337)) == 0f)) {
																							var v6343 = bool();
																							var v6344 = false;
																							if (!(v6339 > 0.48f)) {
																								v6343 = ((v6215 - ((v6230 * (v6329 * v6331)) + ((v6228 * (v6325 * v6331)) + (v6229 * (v6327 * v6331))))) <= v6293);
																								v6344 = true;
																							}
																							v6340 = v6343;
																							v6341 = v6344;
																							v6342 = false;
																						}
																						var v6345 = v6340;
																						var v6346 = v6341;
																						if v6342 {
																							v6345 = (v6339 > 0.95f);
																							v6346 = true;
																						}
																						var v6347 = v6322;
																						var v6348 = v6321;
																						var v6349 = v6320;
																						var v6350 = v6319;
																						var v6351 = v6318;
																						var v6352 = v6317;
																						var v6353 = v6316;
																						var v6354 = v6315;
																						var v6355 = v6314;
																						if v6346 {
																							var v6356 = v6314;
																							var v6357 = v6315;
																							var v6358 = v6316;
																							var v6359 = v6317;
																							var v6360 = v6318;
																							var v6361 = v6319;
																							var v6362 = v6320;
																							var v6363 = v6321;
																							var v6364 = v6322;
																							if (!v6345) {
																								let v6365 = v6314 * 2u;
																								stack[v6365 * 4u + 64u] = bitcast<u32>(v6322);
																								stack[v6365 * 4u + 65u] = bitcast<u32>(v6321);
																								stack[v6365 * 4u + 66u] = bitcast<u32>(v6320);
																								stack[v6365 * 4u + 67u] = bitcast<u32>(v6319);
																								stack[v6365 * 4u + 68u] = bitcast<u32>(v6318);
																								stack[v6365 * 4u + 69u] = bitcast<u32>(v6317);
																								stack[v6365 * 4u + 70u] = bitcast<u32>(v6316);
																								stack[v6365 * 4u + 71u] = v6315;
																								v6356 = (v6314 + 1u);
																								v6357 = v6338;
																								v6358 = v6337;
																								v6359 = v6335;
																								v6360 = v6333;
																								v6361 = v6331;
																								v6362 = v6329;
																								v6363 = v6327;
																								v6364 = v6325;
																							}
																							v6347 = v6364;
																							v6348 = v6363;
																							v6349 = v6362;
																							v6350 = v6361;
																							v6351 = v6360;
																							v6352 = v6359;
																							v6353 = v6358;
																							v6354 = v6357;
																							v6355 = v6356;
																						}
																						let v6366 = (v6313 + 1u);
																						if (v6366 == v4615) {
																							v6304 = v6347;
																							v6305 = v6348;
																							v6306 = v6349;
																							v6307 = v6350;
																							v6308 = v6351;
																							v6309 = v6352;
																							v6310 = v6353;
																							v6311 = v6354;
																							v6312 = v6355;
																							break;
																						}
																						else {
																							v6294 = v6366;
																							v6295 = v6355;
																							v6296 = v6354;
																							v6297 = v6353;
																							v6298 = v6352;
																							v6299 = v6351;
																							v6300 = v6350;
																							v6301 = v6349;
																							v6302 = v6348;
																							v6303 = v6347;
																							continue;
																						}
																					}
																					v6284 = v6312;
																					v6285 = v6311;
																					v6286 = v6310;
																					v6287 = v6309;
																					v6288 = v6308;
																					v6289 = v6307;
																					v6290 = v6306;
																					v6291 = v6305;
																					v6292 = v6304;
																				}
																				v6273 = v6284;
																				v6274 = v6285;
																				v6275 = v6286;
																				v6276 = v6287;
																				v6277 = v6288;
																				v6278 = v6289;
																				v6279 = v6290;
																				v6280 = v6291;
																				v6281 = v6292;
																				v6282 = v6284;
																				v6283 = (v6284 < 4u);
																			}
																			v6197 = v6273;
																			v6198 = v6274;
																			v6199 = v6275;
																			v6200 = v6276;
																			v6201 = v6277;
																			v6202 = v6278;
																			v6203 = v6279;
																			v6204 = v6280;
																			v6205 = v6281;
																			v6206 = v6282;
																			v6207 = v6283;
																		}
																		v5970 = v6197;
																		v5971 = v6198;
																		v5972 = v6199;
																		v5973 = v6200;
																		v5974 = v6201;
																		v5975 = v6202;
																		v5976 = v6203;
																		v5977 = v6204;
																		v5978 = v6205;
																		v5979 = v6206;
																		v5980 = v6207;
																	}
																	v5525 = v5970;
																	v5526 = v5971;
																	v5527 = v5972;
																	v5528 = v5973;
																	v5529 = v5974;
																	v5530 = v5975;
																	v5531 = v5976;
																	v5532 = v5977;
																	v5533 = v5978;
																	v5534 = v5979;
																	v5535 = v5980;
																}
																var v6367 = v5525;
																if v5535 {
																	let v6368 = v5534 * 2u;
																	stack[v6368 * 4u + 64u] = bitcast<u32>(v5533);
																	stack[v6368 * 4u + 65u] = bitcast<u32>(v5532);
																	stack[v6368 * 4u + 66u] = bitcast<u32>(v5531);
																	stack[v6368 * 4u + 67u] = bitcast<u32>(v5530);
																	stack[v6368 * 4u + 68u] = bitcast<u32>(v5529);
																	stack[v6368 * 4u + 69u] = bitcast<u32>(v5528);
																	stack[v6368 * 4u + 70u] = bitcast<u32>(v5527);
																	stack[v6368 * 4u + 71u] = v5526;
																	v6367 = (v5534 + 1u);
																}
																v5396 = v6367;
															}
															var v6369 = v4610;
															var v6370 = v4611;
															var v6371 = v4612;
															var v6372 = v4613;
															if (v4614 == 1u) {
																v6369 = v5157;
																v6370 = v5156;
																v6371 = v5155;
																v6372 = v5153;
															}
															let v6373 = (v4614 + 1u);
															v5158 = v5396;
															v5159 = v6373;
															v5160 = v6372;
															v5161 = v6371;
															v5162 = v6370;
															v5163 = v6369;
															v5164 = (v6373 == 4u);
														}
														if v5164 {
															v4605 = v5158;
															break;
														}
														else {
															v4595 = v5157;
															v4596 = v5156;
															v4597 = v5155;
															v4598 = v5153;
															v4599 = v5163;
															v4600 = v5162;
															v4601 = v5161;
															v4602 = v5160;
															v4603 = v5159;
															v4604 = v5158;
															continue;
														}
													}
													v4521 = v4605;
												}
												v3581 = v4521;
											}
											let v6374 = colliders_[v3206 + 22u];
											let v6375 = colliders_[v3206 + 23u];
											let v6376 = bitcast<f32>(v6375.y);
											let v6377 = bitcast<f32>(v6375.z);
											let v6378 = bitcast<f32>(v6375.w);
											let v6379 = colliders_[v3206 + 21u];
											let v6380 = (v2703 - bitcast<f32>(v6379.w));
											let v6381 = (v2704 - bitcast<f32>(v6374.x));
											let v6382 = (v2705 - bitcast<f32>(v6374.y));
											let v6383 = (bitcast<f32>(v6374.z) + ((v6377 * v6382) - (v6378 * v6381)));
											let v6384 = (bitcast<f32>(v6374.w) + ((v6378 * v6380) - (v6376 * v6382)));
											let v6385 = (bitcast<f32>(v6375.x) + ((v6376 * v6381) - (v6377 * v6380)));
											let v6386 = colliders_[v3206 + 2u];
											let v6387 = (bitcast<f32>(v6386.z) + (sqrt(((v6385 * v6385) + ((v6383 * v6383) + (v6384 * v6384)))) * 2f));
											let v6388 = colliders_[v3206 + 24u];
											let v6389 = (v3572 - (v27 * v6387));
											let v6390 = min(v3202, v6389);
											let v6391 = min(v3204, (v6389 - select(3e+38f, (v112 * v6387), (v6388.w == 4294967295u))));
											let v6392 = (v3201 + 1u);
											if (v6392 == v3193) {
												v3198 = v6390;
												v3199 = v6391;
												v3200 = v3581;
												break;
											}
											else {
												v3194 = v6392;
												v3195 = v6390;
												v3196 = v3581;
												v3197 = v6391;
												continue;
											}
										}
										v3190 = v3198;
										v3191 = v3200;
										v3192 = v3199;
									}
									let v6393 = (v2727 + 8u);
									if (v2731 <= v6393) {
										v2719 = v3190;
										v2720 = v3191;
										v2721 = v3192;
										v2722 = v2732;
										break;
									}
									else {
										v2714 = (v2723 + 4294967288u);
										v2715 = v3192;
										v2716 = v3191;
										v2717 = v3190;
										v2718 = v6393;
										continue;
									}
								}
								let v6394 = select(v2719, min(v2721, v2722), (v2721 > v2706));
								if (v2720 != 0u) {
									let v6395 = (v2720 & 1u);
									var v6396 = 0u;
									var v6397 = true;
									if (v2720 != 1u) {
										let v6398 = (v2720 & 4294967294u);
										let v6399 = v18 + v143 * 2u;
										var v6400 = 0u;
										loop {
											let v6401 = v6400;
											let v6402 = v6401 * 2u;
											let v6403 = v6399 + (v6401 * v19) * 2u;
											let v6404 = stack[v6402 * 4u + 64u];
											let v6405 = stack[v6402 * 4u + 65u];
											let v6406 = stack[v6402 * 4u + 66u];
											let v6407 = stack[v6402 * 4u + 67u];
											let v6408 = stack[v6402 * 4u + 68u];
											let v6409 = stack[v6402 * 4u + 69u];
											let v6410 = stack[v6402 * 4u + 70u];
											let v6411 = stack[v6402 * 4u + 71u];
											contacts_[v6403] = vec4u(v6404, v6405, v6406, v6407);
											let v6412 = (v6401 | 1u);
											let v6413 = v6412 * 2u;
											let v6414 = v6399 + (v6412 * v19) * 2u;
											let v6415 = stack[v6413 * 4u + 64u];
											let v6416 = stack[v6413 * 4u + 65u];
											let v6417 = stack[v6413 * 4u + 66u];
											let v6418 = stack[v6413 * 4u + 67u];
											let v6419 = stack[v6413 * 4u + 68u];
											let v6420 = stack[v6413 * 4u + 69u];
											let v6421 = stack[v6413 * 4u + 70u];
											let v6422 = stack[v6413 * 4u + 71u];
											contacts_[v6403 + 1u] = vec4u(v6408, v6409, v6410, v6411);
											contacts_[v6414] = vec4u(v6415, v6416, v6417, v6418);
											let v6423 = (v6401 + 2u);
											contacts_[v6414 + 1u] = vec4u(v6419, v6420, v6421, v6422);
											if (v6423 == v6398) {
												break;
											}
											else {
												v6400 = v6423;
												continue;
											}
										}
										v6396 = v6398;
										v6397 = (v6395 != 0u);
									}
									if v6397 {
										let v6424 = v6396 * 2u;
										let v6425 = v18 + (v6396 * v19) * 2u;
										let v6426 = v6425 + v143 * 2u;
										let v6427 = stack[v6424 * 4u + 64u];
										let v6428 = stack[v6424 * 4u + 65u];
										let v6429 = stack[v6424 * 4u + 66u];
										let v6430 = stack[v6424 * 4u + 67u];
										let v6431 = stack[v6424 * 4u + 68u];
										let v6432 = stack[v6424 * 4u + 69u];
										let v6433 = stack[v6424 * 4u + 70u];
										let v6434 = stack[v6424 * 4u + 71u];
										contacts_[v6426] = vec4u(v6427, v6428, v6429, v6430);
										contacts_[v6426 + 1u] = vec4u(v6431, v6432, v6433, v6434);
									}
								}
								let v6435 = v16 * 2u + v143;
								nearby_[v6435] = vec2u(v2720, bitcast<u32>(v6394));
								v2698 = false;
							}
							if v2698 {
								let v6436 = v16 * 2u + v143;
								nearby_[v6436] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v6437 = (v141 + v1);
				let v6438 = state_[v7 + 1u];
				if (v6437 >= v6438.y) {
					break;
				}
				else {
					v140 = v6437;
					continue;
				}
			}
		}
	}
}
